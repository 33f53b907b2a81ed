package dragons

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/kit/sound"
)

// againKey starts the next game. It is not Enter, which a player may be pressing to hurry a clash.
const againKey = fyne.KeyN

// How long after a key the next still belongs to the same word. A letter that could send a dragon of
// its own waits less.
const (
	wordGap    = 1500 * time.Millisecond
	initialGap = 500 * time.Millisecond
)

// A typedWord is the letters typed since the last pause. Its first letter is the answer, so the rest
// of "plant" must not play on, and nor must the p of "help".
type typedWord struct {
	letters string
	at      time.Time
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	s.env.Motion.Skip()
	switch {
	case s.watched != nil:
		s.board.bar.Key(key)
	case key == fyne.KeyEscape && s.session.Over() && s.scene().daily:
		s.env.ShowToday()
	case len(key) == 1:
		s.typeLetter(strings.ToLower(string(key)))
	default:
		s.typed = typedWord{}
	}
}

func (s *Screen) typeLetter(letter string) {
	now, dragon := s.env.Scheduler.Now(), s.words.Named(letter)
	gap := wordGap
	if dragon != dragons.None {
		gap = initialGap
	}
	word := s.typed.letters + letter
	goesOn := s.typed.letters != "" && now.Sub(s.typed.at) < gap
	if goesOn && s.words.Named(word[:1]) != dragons.None {
		goesOn = s.beginsAName(word)
	}
	if !goesOn {
		word = letter
	}
	switch s.typed = (typedWord{word, now}); {
	case s.session.Over() && word == strings.ToLower(string(againKey)):
		s.typed = typedWord{}
		s.NewGame()
	case s.session.Over():
	case s.words.Named(word[:1]) == dragons.None:
		s.refuse(word)
	case !goesOn:
		s.send(dragon)
	}
}

// beginsAName reports whether letters are the start of a dragon's name, in this language or in English.
func (s *Screen) beginsAName(letters string) bool {
	for _, d := range dragons.All() {
		if strings.HasPrefix(lang.Fold(s.words.Dragon(d)), letters) || strings.HasPrefix(lang.Fold(d.String()), letters) {
			return true
		}
	}
	return false
}

// refuse tells the player that what they typed is no dragon. Unlike in a terminal, it costs no match.
func (s *Screen) refuse(word string) {
	const longest = 10
	var initials []string
	for _, d := range dragons.All() {
		initials = append(initials, s.words.Initial(d))
	}
	if len(word) == 1 {
		s.env.Sound.Play(sound.Refuse)
	}
	s.board.hand.complain(s.words.Say("dragons-window.no-such-dragon", lang.Parts{"Typed": word[:min(len(word), longest)], "Keys": s.words.Or(initials)}))
}
