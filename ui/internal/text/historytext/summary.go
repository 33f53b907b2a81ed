// Package historytext puts saved games and their statistics into words, for window and terminal.
package historytext

import (
	"errors"
	"path/filepath"
	"strings"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/plain"
)

// Words tells of saved games in one language.
type Words struct{ lang.Printer }

// In returns the words of p's language.
func In(p lang.Printer) Words { return Words{p} }

// games is the one list of the words for each kind of game. A new game needs a line here.
var games = map[record.Kind]func(Words) game{
	record.Bang:    func(w Words) game { return table{w} },
	record.Cazador: func(w Words) game { return hunt{w} },
	record.Dragons: func(w Words) game { return duel{w} },
}

// game is the words that differ from one kind of game to the next.
type game interface {
	headline(s *archive.Summary) string
	details(s *archive.Summary) []string
	facts(s *archive.Summary) []Fact
	// story is given a session of the game's own kind.
	story(session archive.Session) []string
}

// Game names a kind of game.
func (w Words) Game(kind record.Kind) string {
	if games[kind] == nil {
		return w.Say("history.unreadable")
	}
	return w.Say(lang.Key("history.game-" + kind))
}

// Story tells as much of a record as can be played, and returns the fault that stopped it.
func (w Words) Story(rec record.Record) ([]string, error) {
	session, err := archive.Open(rec)
	if session == nil {
		return nil, rec.Locate(err)
	}
	return games[rec.Game](w).story(session), err
}

// Headline says in a few words what a game was.
func (w Words) Headline(s *archive.Summary) string {
	if s.Game == "" {
		return FileName(s)
	}
	return games[s.Game](w).headline(s)
}

// FileName returns the name of a game's file, without its folder.
func FileName(s *archive.Summary) string { return plain.Printable(filepath.Base(s.Path)) }

// Brief adds the set-up, the score and whatever sets a game apart in the statistics.
func (w Words) Brief(s *archive.Summary) string {
	if s.Game == "" {
		return filetext.Cause(w.Printer, s.Fault)
	}
	details := games[s.Game](w).details(s)
	add := func(applies bool, key lang.Key) {
		if applies {
			details = append(details, w.Say(key))
		}
	}
	if s.Hints > 0 {
		details = append(details, w.Count("history.hints", s.Hints))
	}
	add(s.Aided && s.Hints == 0, "history.odds")
	add(s.Rated, "history.rated")
	add(s.Daily != "", "history.daily")
	add(s.Practice, "history.practice")
	add(s.Opened, "history.opened")
	return strings.Join(details, ", ")
}

// Result says in one word how a game stands.
func (w Words) Result(s *archive.Summary) string {
	_, newer := errors.AsType[*record.VersionError](s.Fault)
	switch {
	case newer:
		return w.Say("history.too-new")
	case s.Fault != nil:
		return w.Say("history.damaged")
	case s.Resigned:
		return w.Say("history.resigned")
	}
	return w.Say(lang.Key("history.result-" + s.Result.String()))
}

// Fact is one labelled detail of a game.
type Fact struct{ Label, Value string }

func (w Words) fact(label lang.Key, value string) Fact { return Fact{w.Say(label), value} }

// Facts lists a game's details. Like the summary, they give away no secret.
func (w Words) Facts(s *archive.Summary) (shown []Fact) {
	if s.Game == "" {
		return nil
	}
	for _, fact := range games[s.Game](w).facts(s) {
		if fact.Value != "" {
			shown = append(shown, Fact{fact.Label, plain.Printable(fact.Value)})
		}
	}
	return shown
}

// Standing says why the statistics leave a game out, or else nothing.
func (w Words) Standing(s *archive.Summary) string {
	switch {
	case s.Practice:
		return w.Say("history.standing-practice")
	case s.Opened:
		return w.Say("history.standing-opened")
	case !s.Counts(), s.Result == archive.Shared && s.Resigned:
		return w.Say("history.standing-left-out")
	}
	return ""
}

// Damage names the fault in a file, and what can still be done.
func (w Words) Damage(s *archive.Summary) string {
	cause := lang.Parts{"Cause": filetext.Cause(w.Printer, s.Fault)}
	if s.Game == "" {
		return w.Say("history.damage-all", cause)
	}
	return w.Say("history.damage-part", cause)
}

// SecretsWarning says what the file of an unfinished game gives away.
func (w Words) SecretsWarning(kind record.Kind) string {
	return w.Say(lang.Key("history.secrets-" + kind))
}

// DeleteQuestion asks before a game is deleted.
func (w Words) DeleteQuestion(s *archive.Summary) string {
	if s.Game == "" {
		return w.Say("history.delete-file", lang.Parts{"File": FileName(s)})
	}
	return w.Say("history.delete-game", lang.Parts{"Game": w.Game(s.Game), "Date": w.DateTime(s.Started.Local()), "Headline": w.Headline(s)})
}
