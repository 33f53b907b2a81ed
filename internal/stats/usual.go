// Package stats computes the finer statistics from the saved games: each person's own games, and the
// wins by character and against each regular.
package stats

import (
	_ "embed"
	"encoding/json"
	"sync"

	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

//go:generate go run ./measure -o usual.json

//go:embed usual.json
var usualJSON []byte

// Shares holds, by level, table size and role, the part of its games that the role wins when every
// seat plays at that level.
type Shares map[ai.Level]map[int]map[string]float64

var usual = sync.OnceValue(func() (shares Shares) {
	if err := json.Unmarshal(usualJSON, &shares); err != nil {
		panic(err) // the file is ours, and a test reads it
	}
	return shares
})

// Usual returns how often a role wins the base game at a table of bots of one level. Hard bots stand
// in for experts and for people.
func Usual(level ai.Level, players int, role roles.Role) float64 {
	if usual()[level] == nil {
		level = ai.Hard
	}
	return usual()[level][players][role.String()]
}
