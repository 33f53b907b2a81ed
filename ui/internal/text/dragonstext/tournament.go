package dragonstext

import (
	"strconv"

	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/internal/lang"
)

// Tally is a score as the parts Won, Lost and Tied. Its numbers have no separators, since scripts
// read the closing line.
func Tally(s dragons.Score) lang.Parts {
	return lang.Parts{"Won": strconv.Itoa(s.Won), "Lost": strconv.Itoa(s.Lost), "Tied": strconv.Itoa(s.Tied)}
}

// Score sums up a tournament.
func (w Words) Score(s dragons.Score) string {
	return w.Count("dragons.score", s.Played(), Tally(s), lang.Parts{"Played": strconv.Itoa(s.Played())})
}

// Standing says how an unfinished tournament stands.
func (w Words) Standing(s dragons.Score) string { return w.Say("dragons.standing", Tally(s)) }

// Ending names the winner of a tournament.
func (w Words) Ending(result dragons.Result) string {
	return w.Say(lang.Key("dragons.ending-" + result.String()))
}

// Closing returns the lines that end a session: the score, the winner, and a habit of the rival's or
// the player's. An unfinished game has none, nor has a single match that was played.
func (w Words) Closing(session *dragons.Session) []string {
	view := session.Game().View()
	if session.Resigned() {
		return []string{w.Score(view.Score), w.Say("dragons.resigned")}
	}
	if !view.Over || !view.Format.Tournament() {
		return nil
	}
	result := dragons.Outcome(session)
	lines := []string{w.Score(view.Score), w.Ending(result)}
	if view.OnLadder() {
		return append(lines, w.LadderEnding(view.Rival, result))
	}
	if session.Note(record.NoteDaily) != "" {
		return append(lines, w.DailyEnding(view))
	}
	if habit, found := session.Game().Habit(); found {
		lines = append(lines, w.Habit(habit))
	}
	return lines
}

func (w Words) lengths(f dragons.Format) lang.Parts {
	return lang.Parts{"Wins": strconv.Itoa(f.Wins()), "Losses": w.Number(f.Losses()), "Matches": strconv.Itoa(f.Matches())}
}

// byFormat says the sentence that suits a format.
func (w Words) byFormat(f dragons.Format, single, firstTo, series lang.Key) string {
	switch {
	case f.Wins() != f.Losses():
		return w.Say("dragons.ladder-format", w.lengths(f))
	case f.Wins() > 0:
		return w.Count(firstTo, f.Wins(), w.lengths(f))
	case f.Tournament():
		return w.Count(series, f.Matches(), w.lengths(f))
	}
	return w.Say(single)
}

// Format names a format, as a title.
func (w Words) Format(f dragons.Format) string {
	return w.byFormat(f, "dragons.single", "dragons.first-to", "dragons.series")
}

// Story tells a whole session, one line after another.
func (w Words) Story(session *dragons.Session) []string {
	view := session.Game().View()
	lines := []string{w.storyTitle(view)}
	for i, match := range view.Matches {
		lines = append(lines, "", w.Say("dragons.story-match", lang.Parts{"Number": strconv.Itoa(i + 1)}))
		lines = append(lines, w.Match(match).Lines()...)
	}
	if !session.Over() {
		return append(lines, "", w.Standing(view.Score), w.Say("dragons.story-unfinished"))
	}
	if closing := w.Closing(session); closing != nil {
		return append(append(lines, ""), closing...)
	}
	return lines
}

func (w Words) storyTitle(view dragons.View) string {
	format := lang.Parts{"Format": w.byFormat(view.Format, "dragons.story-single", "dragons.story-first-to", "dragons.story-series")}
	switch {
	case view.Rival == dragons.Random:
		return w.Say("dragons.story-random", format)
	case view.Rival == dragons.Master && !view.OnLadder():
		return w.Say("dragons.story-master", format)
	}
	return w.Say("dragons.story-ladder", lang.Parts{"Rival": w.Rival(view.Rival)})
}
