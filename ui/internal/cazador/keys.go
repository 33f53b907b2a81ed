package cazador

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

var arrows = map[fyne.KeyName][2]int{
	fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1},
	fyne.KeyHome: {-int(cazador.MaxSize), 0}, fyne.KeyEnd: {int(cazador.MaxSize), 0},
	fyne.KeyPageUp: {0, -int(cazador.MaxSize)}, fyne.KeyPageDown: {0, int(cazador.MaxSize)},
}

// The shortcuts of a hunt. None is a letter, so that a command can be typed at any time.
const (
	restartKey   = fyne.KeyF2
	hintSign     = '?'
	oddsSign     = '%'
	predatorSign = '-'
	preySign     = '+'
	boxSign      = '/'
)

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	switch s.page {
	case inLobby:
		s.lobby.key(key)
	case inReplay:
		s.huntPage.bar.Key(key)
	case inHunt:
		s.huntKey(key)
	}
}

func (s *Screen) huntKey(key fyne.KeyName) {
	if arrow, ok := arrows[key]; ok {
		s.huntPage.board.nudge(arrow[0], arrow[1])
		return
	}
	switch key {
	case fyne.KeyReturn, fyne.KeySpace:
		if s.hunt.paused {
			s.setPaused(false)
		} else if s.stepWhenReady = s.thinking != nil; !s.stepWhenReady {
			s.atCursor(s.stepOn)
		}
	case restartKey:
		s.restart()
	case fyne.KeyEscape:
		s.askColumn(0)
		if s.hunt.session.Over() && s.hunt.daily() {
			s.env.ShowToday()
		}
		s.togglePause()
	}
}

// atCursor acts on the cursor's square. A cursor that cannot be seen is only shown.
func (s *Screen) atCursor(act func(cazador.Square)) {
	if b := s.huntPage.board; b.cursor == nowhere {
		b.nudge(0, 0)
	} else {
		act(b.cursor)
	}
}

// Rune implements [kit.Typist]: a sign is a shortcut, and the start of a square or a word goes to the box.
func (s *Screen) Rune(r rune) {
	switch {
	case r == oddsSign && s.page != inLobby:
		s.controls.odds.Toggle()
	case s.page != inHunt:
	case r == hintSign:
		s.hint()
	case r == predatorSign:
		s.toggleMark(cazador.PredatorMark)
	case r == preySign, r == '=': // on many keyboards they share a key
		s.toggleMark(cazador.PreyMark)
	case r == boxSign:
		kit.Focus(s.controls.box)
	case unicode.IsDigit(r), unicode.IsLetter(r), r == '(':
		kit.Focus(s.controls.box)
		s.controls.box.TypedRune(r)
	}
}

// submit takes a line from the box: a command, a square, or one coordinate at a time.
func (s *Screen) submit(line string) {
	s.env.Motion.Skip()
	s.controls.box.SetText("")
	size := s.hunt.session.Game().Setup().Size
	switch do := s.commandIn(line); {
	case strings.TrimSpace(line) == "":
		kit.Unfocus(s.content)
	case do != nil:
		do()
	case strings.ContainsAny(strings.TrimSpace(line), ", ") || text.IsPair(line):
		s.stepTyped(s.words.ReadSquare(line, size))
	default:
		n, complaint := s.words.ReadCoordinate(line, size)
		if complaint == "" && s.column == 0 {
			s.askColumn(n)
			return
		}
		s.stepTyped(cazador.Square{X: s.column, Y: n}, complaint)
	}
}

func (s *Screen) stepTyped(at cazador.Square, complaint text.Complaint) {
	if complaint != "" {
		s.refuse(string(complaint))
		return
	}
	s.askColumn(0)
	if s.setPaused(false); s.hunting() {
		s.huntPage.board.point(at)
	}
	s.play(cazador.Step(at), at)
}

// askColumn keeps a typed x, or none for 0, and has the box ask for what comes next.
func (s *Screen) askColumn(x int) {
	prompt := s.words.Say("cazador-window.type-here", lang.Parts{"Help": s.words.Word(text.Help)})
	if s.column = x; x != 0 {
		prompt = s.words.Say("cazador-window.ask-row", lang.Parts{"X": s.words.Number(x)})
	}
	if s.controls.box.PlaceHolder != prompt {
		s.controls.box.SetPlaceHolder(prompt)
	}
}

// commandIn returns what a typed line asks for, or nil if it is no command. The window has the
// terminal's commands, and a word for each of its own buttons.
func (s *Screen) commandIn(line string) func() {
	if command := s.words.CommandIn(line); command != "" {
		return func() { s.obey(command) }
	}
	for _, command := range []struct {
		words lang.Key
		do    func()
	}{
		{"cazador-window.word-hint", func() { s.obey(text.Hint) }},
		{"cazador-window.word-odds", s.controls.odds.Toggle},
		{"cazador-window.word-mark", func() { s.atCursor(s.mark) }},
		{"cazador-window.word-guide", s.showGuide},
		{"cazador-window.word-new", s.NewGame},
		{"cazador-window.word-pause", s.togglePause},
		{"cazador-window.word-restart", s.restart},
	} {
		if s.words.Matches(command.words, line) {
			return func() {
				kit.Unfocus(s.content)
				command.do()
			}
		}
	}
	return nil
}

// obey does in the window what each command does in the terminal.
func (s *Screen) obey(command text.Command) {
	switch command {
	case text.Help:
		s.openGuide(keysPage)
	case text.ShowRules:
		s.openGuide(rulesPage)
	case text.Pred:
		s.openGuide(predatorsPage)
	case text.Prey:
		s.openGuide(preyPage)
	case text.Grid:
		s.setPaused(false)
		s.answer(note{})
		kit.Focus(s.huntPage.board)
	case text.Toggle:
		s.controls.clearings.Toggle()
		s.answer(note{body: s.words.Announcing(s.controls.clearings.On())})
	case text.Hint:
		kit.Unfocus(s.content) // so that Enter takes the hint's step
		s.setPaused(false)
		if s.hint(); !s.hunting() {
			s.refuse(s.words.Refusal(play.ErrOver, nowhere, 0))
		}
	case text.Exit:
		s.NewGame()
	default:
		s.answer(note{body: s.words.Report(command, cazador.ViewOf(s.hunt.session))})
	}
}
