package dragons

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/dragons/internal/master"
	"saloon/game/internal/chance"
)

// Rival is the trainer on the other side.
type Rival uint8

// The rivals. Those after the master are met on the [Ladder], and each mostly follows one habit.
const (
	// Random picks each dragon with equal chance.
	Random Rival = iota
	// Master predicts the player from what people do and from what this player has done.
	Master
	// Stubborn sends Fire.
	Stubborn
	// Circler sends Fire, Plant and Water in turn.
	Circler
	// Copycat sends the player's last dragon.
	Copycat
	// Avenger sends the dragon that defeats the player's last.
	Avenger
	// Doubler sends Water twice, Plant twice and Fire twice, and starts again.
	Doubler
	// Dodger sends the dragon that was not in the last match, and after a tie the same again.
	Dodger
	// Gambler keeps a dragon that won, and else sends the one that defeats its own last.
	Gambler
)

var rivalNames = []string{
	Random: "random", Master: "master", Stubborn: "stubborn", Circler: "circler", Copycat: "copycat",
	Avenger: "avenger", Doubler: "doubler", Dodger: "dodger", Gambler: "gambler",
}

// String returns the rival's name in a record, such as "random" or "master".
func (r Rival) String() string {
	if !r.exists() {
		return fmt.Sprintf("Rival(%d)", uint8(r))
	}
	return rivalNames[r]
}

func (r Rival) exists() bool { return int(r) < len(rivalNames) }

// ParseRival reads a rival's name, in any letter case.
func ParseRival(name string) (Rival, error) {
	if index := slices.Index(rivalNames, strings.ToLower(name)); index >= 0 {
		return Rival(index), nil
	}
	return Random, fmt.Errorf("the rival is %v or %v, not %.40q", Random, Master, name)
}

// faceDown returns the rival's next dragon. It is not handed the player's move, so cannot use it.
func (g *Game) faceDown() Dragon {
	draws := g.drawsFor(len(g.matches))
	if g.setup.Rival == Master {
		return dragonOf(g.mind().Choose(&draws))
	}
	if usual := g.setup.Rival.usual(g.matches); usual != None && draws.Float64() < habitChance {
		return usual
	}
	return All()[draws.IntN(3)]
}

func (g *Game) drawsFor(match int) chance.Stream { return chance.At(g.setup.Seed, uint64(match)) }

// reader is the master's mind, and how many of the game's matches it has seen.
type reader struct {
	mind *master.Mind
	seen int
}

// mind returns the master, once it has seen every match so far.
func (g *Game) mind() *master.Mind {
	if g.reader == nil {
		g.reader = &reader{mind: g.setup.Memory.recall()}
	}
	for _, match := range g.matches[g.reader.seen:] {
		if match.Player != None {
			g.reader.mind.See(roundOf(match))
		}
	}
	g.reader.seen = len(g.matches)
	return g.reader.mind
}

// The master counts the other way round: each of its throws beats the one before.
func throwOf(d Dragon) master.Throw  { return master.Throw(Water - d) }
func dragonOf(t master.Throw) Dragon { return Water - Dragon(t) }

func roundOf(m Match) master.Round {
	return master.Round{Person: throwOf(m.Player), Rival: throwOf(m.Rival)}
}
