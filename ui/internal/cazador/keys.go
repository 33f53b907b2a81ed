package cazador

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

var arrows = map[fyne.KeyName][2]int{
	fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1},
	fyne.KeyHome: {-int(cazador.MaxSize), 0}, fyne.KeyEnd: {int(cazador.MaxSize), 0},
	fyne.KeyPageUp: {0, -int(cazador.MaxSize)}, fyne.KeyPageDown: {0, int(cazador.MaxSize)},
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyG:
		s.showGuide()
	case s.page == inLobby:
		s.lobby.key(key)
	case key == fyne.KeyO:
		s.controls.odds.Toggle()
	case key == fyne.KeyN:
		s.NewGame()
	case s.page == inReplay:
		s.stage.bar.Key(key)
	default:
		s.huntKey(key)
	}
}

func (s *Screen) huntKey(key fyne.KeyName) {
	b := s.stage.board
	if arrow, ok := arrows[key]; ok {
		b.nudge(arrow[0], arrow[1])
		return
	}
	switch key {
	case fyne.KeyReturn, fyne.KeySpace:
		if s.eager = s.thinking != nil; !s.eager {
			s.atCursor(s.stepOn)
		}
	case fyne.KeyM, fyne.KeyF:
		s.atCursor(s.mark)
	case fyne.KeyH:
		s.hint()
	case fyne.KeyEscape:
		s.env.Motion.Skip()
		s.askColumn(0)
		s.answer(note{})
	}
}

// atCursor acts on the cursor's square. A cursor that cannot be seen is only shown.
func (s *Screen) atCursor(act func(cazador.Square)) {
	if b := s.stage.board; b.cursor == nowhere {
		b.nudge(0, 0)
	} else {
		act(b.cursor)
	}
}

// Rune implements [kit.Typist]: the start of a square, or a slash, goes to the box.
func (s *Screen) Rune(r rune) {
	if s.page != inHunt || !unicode.IsDigit(r) && r != '(' && r != '/' {
		return
	}
	if kit.Focus(s.controls.box); r != '/' {
		s.controls.box.TypedRune(r)
	}
}

// submit takes a line from the box: a command, a square, or one coordinate at a time.
func (s *Screen) submit(line string) {
	s.env.Motion.Skip()
	s.controls.box.SetText("")
	size := s.hunt.session.Game().Setup().Size
	switch command := text.CommandIn(line); {
	case strings.TrimSpace(line) == "":
		kit.Unfocus(s.content)
	case command != "":
		s.obey(command)
	case strings.ContainsAny(strings.TrimSpace(line), ", ") || text.IsPair(line):
		s.stepTyped(text.ReadSquare(line, size))
	default:
		n, complaint := text.ReadCoordinate(line, size)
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
	if s.hunting() {
		s.stage.board.point(at)
	}
	s.play(cazador.Step(at), at)
}

// askColumn keeps a typed x, or none for 0, and has the box ask for what comes next.
func (s *Screen) askColumn(x int) {
	prompt := text.TypeHere
	if s.column = x; x != 0 {
		prompt = text.AskRow(x)
	}
	if s.controls.box.PlaceHolder != prompt {
		s.controls.box.SetPlaceHolder(prompt)
	}
}

// obey does in the window what each command does in the terminal.
func (s *Screen) obey(command text.Command) {
	switch command {
	case text.Help:
		s.openGuide(keysLeaf)
	case text.ShowRules:
		s.openGuide(rulesLeaf)
	case text.Pred:
		s.openGuide(predatorsLeaf)
	case text.Prey:
		s.openGuide(preyLeaf)
	case text.Grid:
		s.answer(note{})
		kit.Focus(s.stage.board)
	case text.Toggle:
		s.controls.notify.Toggle()
		s.answer(note{body: text.Notifications(s.controls.notify.On())})
	case text.Hint:
		if s.hint(); !s.hunting() {
			s.refuse(text.Refusal(play.ErrOver, nowhere, 0))
		}
	case text.Exit:
		s.NewGame()
	default:
		s.answer(note{body: text.Report(command, cazador.ViewOf(s.hunt.session))})
	}
}
