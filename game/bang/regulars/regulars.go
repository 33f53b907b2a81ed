// Package regulars holds the saloon's regular customers: bots with a name and a manner that a person
// can notice and use, and their table talk.
//
// A bot is a level and a manner. The level picks a move; the manner may swap it for one that it likes
// better and that gives away little of the chance to win. Talk is data: who speaks, what kind of thing,
// and about whom. The words are in the catalogues.
package regulars

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang/ai"
	"saloon/game/internal/chance"
)

// ID names a regular in records and on the command line. The empty ID is nobody.
type ID string

// The regulars.
const (
	// Dusty bluffs, and lies more than anybody.
	Dusty ID = "dusty"
	// Hattie lies low until the Sheriff is weak.
	Hattie ID = "hattie"
	// Gideon holds a grudge against whoever has shot him.
	Gideon ID = "gideon"
	// Pearl gambles on the Gatling.
	Pearl ID = "pearl"
	// Amos plays safe.
	Amos ID = "amos"
	// Nell picks on the weakest.
	Nell ID = "nell"
	// Mabel gives her Beer away.
	Mabel ID = "mabel"
	// Colt keeps every shot.
	Colt ID = "colt"
	// Winslow shoots the strongest, and never lies.
	Winslow ID = "winslow"
	// Lupe throws again whenever she can.
	Lupe ID = "lupe"
)

// regular is all that sets one regular apart.
type regular struct {
	id     ID
	manner manner
	// budget is the most that the manner may give away on one move, in log-odds of winning. A tenth is
	// 2.5 points in an even game, and less in a lopsided one.
	budget float64
	// talks is how often it speaks when it has cause, and lies how often it then lies about roles.
	talks, lies float64
}

var everybody = [...]regular{
	{id: Dusty, manner: bluffs, budget: 0.25, talks: 0.7, lies: 0.7},
	{id: Hattie, manner: liesLow, budget: 0.15, talks: 0.2, lies: 0.4},
	{id: Gideon, manner: holdsAGrudge, budget: 0.4, talks: 0.5, lies: 0.1},
	{id: Pearl, manner: chasesTheGatling, budget: 0.1, talks: 0.5, lies: 0.2},
	{id: Amos, manner: playsSafe, budget: 0.08, talks: 0.4, lies: 0.1},
	{id: Nell, manner: picksOnTheWeakest, budget: 0.15, talks: 0.5, lies: 0.5},
	{id: Mabel, manner: sharesHerBeer, budget: 0.15, talks: 0.6, lies: 0.05},
	{id: Colt, manner: keepsEveryShot, budget: 0.25, talks: 0.6, lies: 0.3},
	{id: Winslow, manner: picksOnTheStrongest, budget: 0.2, talks: 0.5},
	{id: Lupe, manner: throwsAgain, budget: 0.07, talks: 0.5, lies: 0.3},
}

// All returns every regular.
func All() []ID {
	ids := make([]ID, len(everybody))
	for i := range everybody {
		ids[i] = everybody[i].id
	}
	return ids
}

// Parse reads a regular's id, in any letter case.
func Parse(text string) (ID, error) {
	if id := ID(strings.ToLower(text)); id.regular() != nil {
		return id, nil
	}
	var names []string
	for _, id := range All() {
		names = append(names, string(id))
	}
	return "", fmt.Errorf("%.40q is not a regular: use one of %s", text, strings.Join(names, ", "))
}

// regular returns nil for an id that names nobody.
func (id ID) regular() *regular {
	for i := range everybody {
		if everybody[i].id == id {
			return &everybody[i]
		}
	}
	return nil
}

// Fill returns different regulars for that many seats, in a random order: those wanted, as far as there
// is room, and then whoever comes. There are more regulars than any table has seats.
func Fill(wanted []ID, seats int, key ai.Key) []ID {
	draws, comers := chance.From(uint64(key)), All()
	chance.Shuffle(&draws, comers)
	var seated []ID
	for _, id := range slices.Concat(wanted, comers) {
		if len(seated) < seats && id.regular() != nil && !slices.Contains(seated, id) {
			seated = append(seated, id)
		}
	}
	chance.Shuffle(&draws, seated)
	return seated
}
