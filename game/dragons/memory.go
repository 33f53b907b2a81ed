package dragons

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"saloon/game/dragons/internal/master"
)

// memorySpan is how many matches the master carries from game to game: as many as each of the
// people it learnt from played.
const memorySpan = 300

// Memory is what the master knows of one player: their latest matches, and how far it has been
// outguessed. It holds facts and no weights, so it outlives a retrained master. It is a value that
// never changes, and the zero Memory knows nothing.
type Memory struct {
	matches []Match
	debt    master.Debt
}

// Matches returns how many matches are remembered.
func (m Memory) Matches() int { return len(m.matches) }

// Forgotten returns the memory without its matches. How far the master has been outguessed stays, or
// else a player who sees through it could renew its credit again and again.
func (m Memory) Forgotten() Memory { return Memory{debt: m.debt} }

// String spells the memory on one line: the debt, then the player's and the rival's initial for
// each match, as in "debt 995 after FW PF". The zero Memory is the empty string.
func (m Memory) String() string {
	if len(m.matches) == 0 && m.debt == 0 {
		return ""
	}
	words := []string{"debt", strconv.Itoa(int(m.debt)), "after"}
	for _, match := range m.matches {
		words = append(words, match.Player.String()[:1]+match.Rival.String()[:1])
	}
	return strings.Join(words, " ")
}

// ParseMemory reads a memory as [Memory.String] spells it, in any letter case.
func ParseMemory(text string) (Memory, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return Memory{}, nil
	}
	if len(words) < 3 || words[0] != "debt" || words[2] != "after" {
		return Memory{}, fmt.Errorf("the master's memory %.40q is not like %q", text, "debt 995 after FW PF")
	}
	debt, err := strconv.Atoi(words[1])
	if err != nil || master.Debt(debt) != master.Debt(debt).Add(0) {
		return Memory{}, fmt.Errorf("the master's memory holds an impossible debt, %.40q", words[1])
	}
	memory := Memory{debt: master.Debt(debt)}
	for _, pair := range latest(words[3:], memorySpan) {
		match := Match{Named(pair[:1]), Named(pair[1:])}
		if len(pair) != 2 || match.Player == None || match.Rival == None {
			return Memory{}, fmt.Errorf("the master's memory holds %.40q, which is not a match", pair)
		}
		memory.matches = append(memory.matches, match)
	}
	return memory, nil
}

// MarshalText returns what [Memory.String] does.
func (m Memory) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what [ParseMemory] does. After an error m knows nothing.
func (m *Memory) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMemory(string(text))
	return err
}

// Lesson is what the master learnt from one match.
type Lesson struct {
	match Match
	cost  master.Debt
}

// Lesson returns what the latest match taught. Only two dragons in a match against the master teach
// anything.
func (g *Game) Lesson() (Lesson, bool) {
	if g.setup.Rival != Master || len(g.matches) == 0 {
		return Lesson{}, false
	}
	match := g.matches[len(g.matches)-1]
	return Lesson{match, g.mind().LatestCost()}, match.Player != None
}

// With returns the memory with a lesson added. The lesson may come from a game that began with
// another memory, as when two games run at once.
func (m Memory) With(lesson Lesson) Memory {
	if lesson.match.Player == None {
		return m
	}
	return Memory{
		matches: latest(slices.Concat(m.matches, []Match{lesson.match}), memorySpan),
		debt:    m.debt.Add(lesson.cost),
	}
}

func (m Memory) recall() *master.Mind {
	past := make([]master.Round, len(m.matches))
	for i, match := range m.matches {
		past[i] = roundOf(match)
	}
	return master.Recall(master.Learnt(), past, m.debt)
}

func latest[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }
