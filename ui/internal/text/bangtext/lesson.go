package bangtext

import (
	"saloon/game/bang/lesson"
	"saloon/internal/lang"
)

// Card is what the lesson says at one beat.
type Card struct {
	Title string
	// Text teaches, and ends with what to do.
	Text string
	// Wrong says why another move is not taken.
	Wrong string
}

// beatIDs spells each beat in the catalogue's keys.
var beatIDs = [...]lang.Key{
	lesson.Welcome:        "welcome",
	lesson.Keeping:        "keeping",
	lesson.Arrows:         "arrows",
	lesson.ShootingOne:    "shooting-one",
	lesson.FinishingOff:   "finishing-off",
	lesson.Drinking:       "drinking",
	lesson.WatchRoles:     "watch-roles",
	lesson.PileRunsLow:    "pile-runs-low",
	lesson.Attack:         "attack",
	lesson.ShootingTwo:    "shooting-two",
	lesson.SharingBeer:    "sharing-beer",
	lesson.WatchRenegade:  "watch-renegade",
	lesson.LastTurn:       "last-turn",
	lesson.ChasingGatling: "chasing-gatling",
	lesson.Staying:        "staying",
	lesson.Won:            "won",
}

// Lesson returns the words for a beat of the lesson.
func (n Narrator) Lesson(beat lesson.Beat) Card {
	key := "bang-lesson." + beatIDs[beat]
	return Card{Title: n.p.Say(key + "-title"), Text: n.p.Say(key + "-text"), Wrong: n.p.Say(key + "-wrong")}
}

// LessonStep heads a beat of the lesson.
func (n Narrator) LessonStep(beat, of int, card Card) string {
	return n.p.Say("bang-lesson.step", lang.Parts{"Step": n.p.Number(beat), "Steps": n.p.Number(of), "Title": card.Title})
}
