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
	// expected is what the master expected in the latest match.
	expected *dragons.Expectation

	daily, practice, replaying, canResign bool
}

// sceneAt returns a session as it stood after step matches.
func sceneAt(session *dragons.Session, step play.Step) scene {
	now := scene{daily: session.Note(record.NoteDaily) != "", practice: session.Note(record.NotePractice) != ""}
	game := session.Game()
	if step < session.Step() {
		game = session.At(step)
	}
	now.View = game.View()
	if expected, ok := game.Expectation(); ok {
		now.expected = &expected
	}
	if step < session.Step() {
		return now
	}
	now.ended, now.resigned, now.outcome = session.Over(), session.Resigned(), dragons.Outcome(session)
	if habit, found := session.Game().Habit(); found {
		now.habit = &habit
	}
	return now
}

// climbs reports whether the game has just opened the rival above.
func (s scene) climbs() bool {
	_, above := s.Rival.Above()
	return above && s.OnLadder() && s.ended && s.outcome == dragons.Win && !s.practice
}

// latest returns the latest match, if there has been one.
func (s scene) latest() (dragons.Match, bool) {
	if len(s.Matches) == 0 {
		return dragons.Match{}, false
	}
	return s.Matches[len(s.Matches)-1], true
}
