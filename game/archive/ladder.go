package archive

import (
	"slices"

	"saloon/game/dragons"
	"saloon/game/record"
)

// Ladder is how many rivals of [dragons.Ladder] have been beaten, from the first and with no gap.
type Ladder int

// LadderOf finds how far the games that count have climbed the ladder.
func LadderOf(games []Summary) (climbed Ladder) {
	for _, rival := range dragons.Ladder() {
		if !slices.ContainsFunc(games, func(s Summary) bool {
			return s.Game == record.Dragons && s.Duel.Ladder && s.Duel.Rival == rival && s.Result == Won && s.Counts()
		}) {
			break
		}
		climbed++
	}
	return climbed
}

// Beaten reports whether a rival has been beaten.
func (l Ladder) Beaten(rival dragons.Rival) bool { return slices.Contains(dragons.Ladder()[:l], rival) }

// Open reports whether a rival can be played.
func (l Ladder) Open(rival dragons.Rival) bool { return l.Beaten(rival) || rival == l.Next() }

// Next returns the rival to beat now. At the top, that is still the master.
func (l Ladder) Next() dragons.Rival {
	ladder := dragons.Ladder()
	return ladder[min(int(l), len(ladder)-1)]
}
