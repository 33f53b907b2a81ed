package dragons

import (
	"saloon/game/dragons"
	"saloon/game/play"
	"saloon/game/record"
)

// scene is all that the board draws. It is made of the player's view, and so cannot hold the dragon
// that lies face down.
type scene struct {
	dragons.View
	// ended is Over, or resigned. The outcome and the habit count only then.
	ended, resigned bool
	outcome         dragons.Result
	habit           *dragons.Habit

	practice, replaying, canResign bool
}

// sceneAt returns a session as it stood after step matches.
func sceneAt(session *dragons.Session, step play.Step) scene {
	now := scene{practice: session.Note(record.NotePractice) != ""}
	if step < session.Step() {
		now.View = session.At(step).View()
		return now
	}
	now.View = session.Game().View()
	now.ended, now.resigned, now.outcome = session.Over(), session.Resigned(), dragons.Outcome(session)
	if habit, found := session.Game().Habit(); found {
		now.habit = &habit
	}
	return now
}

// latest returns the latest match, if there has been one.
func (s scene) latest() (dragons.Match, bool) {
	if len(s.Matches) == 0 {
		return dragons.Match{}, false
	}
	return s.Matches[len(s.Matches)-1], true
}
