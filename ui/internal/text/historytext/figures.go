package historytext

import (
	"math"
	"time"

	"saloon/game/archive"
	"saloon/internal/lang"
)

// OutOf spells a part of a whole, as in "3 of 7".
func (w Words) OutOf(part, whole int) string {
	return w.Say("history.out-of", lang.Parts{"Part": w.Number(part), "Whole": w.Number(whole)})
}

// Wins spells a tally, as in "3 won of 7 games".
func (w Words) Wins(tally archive.Tally) string {
	if tally.Played == 0 {
		return w.Say("history.no-finished-game")
	}
	return w.Count("history.won-of", tally.Played, lang.Parts{"Won": w.Number(tally.Won)})
}

// When spells a moment in the person's time zone, and says "Today" and "Yesterday".
func (w Words) When(moment, now time.Time) string {
	moment, now = moment.Local(), now.Local()
	switch moment.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return w.Say("history.today-at", lang.Parts{"Time": w.Time(moment)})
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return w.Say("history.yesterday-at", lang.Parts{"Time": w.Time(moment)})
	}
	return w.DateTime(moment)
}

// Below these chances, a difference is called unusual, and more than chance.
const (
	unusual  = 0.05
	unlikely = 0.01
)

// DiceVerdict says whether the dice differ from fair ones by more than chance.
func (w Words) DiceVerdict(thrown archive.Dice) string {
	chance, known := thrown.Chance()
	times := min(99, int(math.Round(100*chance)))
	switch {
	case !known:
		return w.Count("history.dice-too-early", archive.EnoughDice)
	case chance < unlikely:
		return w.Say("history.dice-unlikely")
	case chance < unusual:
		return w.Count("history.dice-unusual", times)
	}
	return w.Count("history.dice-fair", times)
}
