package cazador

import (
	"time"

	"saloon/game/record"
)

// Grade is how well a hunt was won. That of a hunt which is not won is the zero Grade.
type Grade struct {
	Won bool
	// Unhurt says that no predator attacked, Unaided that neither hints nor odds were used, and Quick
	// that the time was within [Kind.Target].
	Unhurt, Unaided, Quick bool
}

// GradeOf grades a hunt.
func GradeOf(s *Session) Grade {
	outcome := s.Game().Outcome()
	if !outcome.IsWin() {
		return Grade{}
	}
	timed := s.Note(record.NotePlayed) != ""
	quick := timed && Played(s).Truncate(time.Second) <= s.Game().setup.Kind().Target()
	return Grade{Won: true, Unhurt: outcome == WonUnhurt, Unaided: !Aided(s), Quick: quick}
}

// Stars counts one star each for being unhurt, unaided and quick.
func (g Grade) Stars() (stars int) {
	for _, earned := range []bool{g.Unhurt, g.Unaided, g.Quick} {
		if earned {
			stars++
		}
	}
	return stars
}

// timePerSquare is the time that a quick hunter may spend on each square.
var timePerSquare = map[Difficulty]time.Duration{
	Easy: time.Second, BySize: 1250 * time.Millisecond, Medium: 1500 * time.Millisecond, Hard: 2 * time.Second,
}

// Target returns the longest time that still earns the star for a quick hunt.
func (k Kind) Target() time.Duration {
	return (time.Duration(k.Size*k.Size) * timePerSquare[k.Difficulty]).Round(10 * time.Second)
}

// noteOdds is "yes" on a hunt in which the odds were shown.
const noteOdds record.Key = "odds"

// NoteOdds notes that the hunter has seen the odds.
func NoteOdds(s *Session) { s.SetNote(noteOdds, "yes") }

// SawOdds reports whether the hunter has seen the odds.
func SawOdds(s *Session) bool { return s.Note(noteOdds) != "" }

// Aided reports whether the hunter had a hint or saw the odds.
func Aided(s *Session) bool { return s.Hints() > 0 || SawOdds(s) }
