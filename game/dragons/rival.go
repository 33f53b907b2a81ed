package dragons

import (
	"fmt"
	"strings"

	"saloon/game/dragons/internal/master"
	"saloon/game/internal/chance"
)

// Rival is the trainer on the other side.
type Rival uint8

// The two rivals.
const (
	// Random picks each dragon with equal chance.
	Random Rival = iota
	// Master predicts the player from what people do and from what this player has done.
	Master
)

// String returns "random" or "master".
func (r Rival) String() string {
	switch r {
	case Random:
		return "random"
	case Master:
		return "master"
	}
	return fmt.Sprintf("Rival(%d)", uint8(r))
}

// ParseRival reads a rival's name, in any letter case.
func ParseRival(name string) (Rival, error) {
	for _, r := range []Rival{Random, Master} {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
	}
	return Random, fmt.Errorf("the rival is %v or %v, not %.40q", Random, Master, name)
}

// faceDown returns the rival's next dragon. It is not handed the player's move, so cannot use it.
func (g *Game) faceDown() Dragon {
	draws := chance.At(g.setup.Seed, uint64(len(g.matches)))
	if g.setup.Rival == Master {
		return dragonOf(g.mind().Choose(&draws))
	}
	return All()[draws.IntN(3)]
}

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
