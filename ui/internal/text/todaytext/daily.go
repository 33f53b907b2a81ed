// Package todaytext puts the daily challenges, the puzzles and the ratings into words, for window and
// terminal.
package todaytext

import (
	"fmt"
	"math"
	"strings"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/historytext"
)

// Words tells of the challenges in one language.
type Words struct{ historytext.Words }

// In returns the words of p's language.
func In(p lang.Printer) Words { return Words{historytext.In(p)} }

// Title names a day.
func (w Words) Title(day, today daily.Day) string {
	if day == today {
		return w.Say("today.title-today", lang.Parts{"Date": w.Date(day.Time())})
	}
	return w.Date(day.Time())
}

// Challenge says what a day's challenge in one game is.
func (w Words) Challenge(day daily.Day, game record.Kind) string {
	switch game {
	case record.Cazador:
		return cazadortext.In(w.Printer).Kind(day.Hunt().Setup.Kind())
	case record.Dragons:
		return w.Say("today.about-duel", lang.Parts{"Rival": dragonstext.In(w.Printer).Rival(day.Duel().Rival)})
	default:
		return w.Say("today.about-puzzle")
	}
}

// Try says how a challenge went, and gives nothing of it away.
func (w Words) Try(try daily.Try) string {
	switch {
	case try.Outcome == daily.Untried:
		return w.Say("today.untried")
	case try.Outcome == daily.Started:
		return w.Say("today.started")
	case try.Outcome == daily.GivenUp:
		return w.Say("today.given-up")
	case try.Game == nil && try.Outcome == daily.Won:
		return w.Say("today.solved")
	case try.Game == nil:
		return w.Say("today.missed")
	case try.Game.Game == record.Cazador:
		return w.hunt(try.Game.Hunt)
	}
	score := try.Game.Duel.Score
	key := map[archive.Result]lang.Key{archive.Won: "today.duel-won", archive.Tied: "today.duel-tied", archive.Lost: "today.duel-lost"}
	return w.Say(key[try.Game.Result], lang.Parts{"Score": fmt.Sprintf("%d–%d", score.Won, score.Lost)})
}

func (w Words) hunt(hunt archive.Hunt) string {
	if !hunt.Grade.Won {
		return w.Say("today.hunt-lost", lang.Parts{"Caught": w.Number(hunt.Score.CP), "All": w.Number(hunt.Size.Animals())})
	}
	return w.Say("today.hunt-won", lang.Parts{"Time": cazadortext.Clock(hunt.Played), "Stars": w.OutOf(hunt.Grade.Stars(), historytext.MostStars)})
}

// Streak says how many days in a row have been played, and the best or else how to begin.
func (w Words) Streak(streak daily.Streak) (current, more string) {
	current, more = w.Say("today.no-streak"), w.Say("today.about-streak")
	if streak.Current > 0 {
		current = w.Count("today.streak", streak.Current)
	}
	if streak.Best > 1 {
		more = w.Count("today.best-streak", streak.Best)
	}
	return current, more
}

var marks = map[daily.Outcome]string{daily.Untried: "⬜", daily.Started: "⬜", daily.GivenUp: "🟥", daily.Lost: "🟥", daily.Won: "🟩"}

// Share is a day's result to paste to friends. It ends with the streak, if there is one.
func (w Words) Share(day daily.Day, tries daily.Tries, streak daily.Streak) string {
	lines := []string{w.Say("today.share-title", lang.Parts{"Date": w.Date(day.Time())})}
	for _, game := range daily.Games() {
		lines = append(lines, w.Say("today.share-line", lang.Parts{"Mark": marks[tries[game].Outcome], "Game": w.Game(game), "Result": w.Try(tries[game])}))
	}
	if streak.Current > 0 {
		lines = append(lines, "🔥 "+w.Count("today.streak", streak.Current))
	}
	return strings.Join(lines, "\n")
}

// Rating spells the latest rating, with how far off it may be.
func (w Words) Rating(history rating.History) string {
	if history.Results() == 0 {
		return w.Say("today.unrated")
	}
	return w.Say("today.rating", lang.Parts{"Value": Points(history.Now().Value), "Margin": Points(history.Now().Margin())})
}

// Points spells a rating, which has no mark between its thousands.
func Points(value float64) string { return fmt.Sprint(int(math.Round(value))) }

// Change spells what the latest result did to a rating, with its sign. There must be a result.
func Change(history rating.History) string {
	by := math.Round(history.Now().Value) - math.Round(history[len(history)-2].Value)
	if by < 0 {
		return "−" + Points(-by)
	}
	return "+" + Points(by)
}

// NewRating is [Words.Rating] after a result, with the change if that result counted.
func (w Words) NewRating(before, after rating.History) string {
	if after.Results() <= before.Results() {
		return w.Rating(after)
	}
	return w.Rating(after) + " (" + Change(after) + ")"
}
