package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// controls is the card of buttons and switches, and the box for typing.
type controls struct {
	words           text.Words
	card            *kit.Panel
	hunting, ended  *fyne.Container
	hint, pause     *kit.Button
	next, today     *kit.Button
	odds, clearings *kit.Switch
	box             *commandBox
}

func newControls(s *Screen) *controls {
	w := s.words
	c := &controls{
		words:     w,
		hint:      kit.NewButton(w.Say("cazador-window.hint"), s.hint).WithHint(string(hintSign)).WithStyle(kit.Primary),
		pause:     kit.NewButton(w.Say("cazador-window.pause"), s.togglePause).WithHint(kit.KeyLabel(w.Printer, fyne.KeyEscape)),
		odds:      kit.NewSettingSwitch(w.Say("cazador-window.odds"), oddsSetting, s.env.Settings),
		clearings: kit.NewSettingSwitch(w.Say("cazador-window.log-clearings"), clearingsSetting, s.env.Settings),
		box:       newCommandBox(w.Printer, s.submit, s.Rune),
	}
	restart := func(label string) *kit.Button { return kit.NewButton(label, s.restart).WithHint(string(restartKey)) }
	c.hunting = kit.Column(kit.GapXS,
		kit.Columns(kit.GapXS, c.hint, c.pause, restart(w.Say("cazador-window.restart"))),
		kit.Row(kit.GapM, c.odds, c.clearings, layout.NewSpacer()))
	c.next = restart(w.Say("cazador-window.next-hunt")).WithStyle(kit.Primary)
	c.today = kit.NewButton(w.Say("today.back-to-today"), s.env.ShowToday).WithHint(kit.KeyLabel(w.Printer, fyne.KeyEscape)).WithStyle(kit.Primary)
	c.ended = kit.Column(kit.GapXS,
		kit.Columns(kit.GapXS, container.NewStack(c.next, c.today), kit.NewButton(w.Say("cazador-window.copy-code"), s.copyCode)),
		kit.Columns(kit.GapXS, kit.NewButton(w.Say("cazador-window.replay"), func() { s.watchAgain(s.hunt.session) }),
			kit.NewButton(w.Say("cazador-window.same-board"), func() { s.begin(cazador.Practice(s.hunt.session, 0)) }),
			kit.NewButton(w.Say("cazador-window.top-ten"), func() { s.showTopTen(s.hunt.session.Game().Setup().Kind()) })))
	c.ended.Hide()
	leave := kit.Row(kit.GapXS, kit.NewButton(w.Say("cazador-window.guide"), s.showGuide), kit.NewButton(w.Say("cazador-window.new-hunt"), s.NewGame))
	c.card = kit.NewCard(kit.Column(kit.GapXS, c.hunting, c.ended, container.NewBorder(nil, nil, nil, leave, c.box)))
	return c
}

func (c *controls) show(h *hunt) {
	pause := c.words.Say("cazador-window.pause")
	if h.paused {
		pause = c.words.Say("cazador-window.go-on")
	}
	c.pause.SetLabel(pause)
	c.hint.SetEnabled(!h.paused)
	if over := h.session.Over(); c.ended.Visible() != over || c.today.Visible() != h.daily() {
		kit.SetVisible(c.next, !h.daily())
		kit.SetVisible(c.today, h.daily())
		kit.SetVisible(c.hunting, !over)
		kit.SetVisible(c.ended, over)
		c.card.Content.Refresh()
	}
}

// A commandBox is the box for typing. It leaves the hunt's shortcuts working while it has the focus.
type commandBox struct {
	kit.Entry
	shortcut func(sign rune)
}

func newCommandBox(p lang.Printer, submit func(line string), shortcut func(sign rune)) *commandBox {
	b := &commandBox{shortcut: shortcut}
	b.OnSubmitted = submit
	b.Extend(b, p)
	return b
}

// TypedKey implements [fyne.Focusable]. Escape drops what was typed; with nothing typed, it and the
// arrows go to the board.
func (b *commandBox) TypedKey(event *fyne.KeyEvent) {
	_, arrow := arrows[event.Name]
	switch escape := event.Name == fyne.KeyEscape; {
	case event.Name == restartKey, event.Name == fyne.KeyF1, b.Text == "" && (arrow || escape):
		kit.Unfocus(b)
		kit.PassKey(b, event)
	case escape:
		b.SetText("")
		kit.Unfocus(b)
	default:
		b.Entry.Entry.TypedKey(event)
	}
}

// TypedRune implements [fyne.Focusable]. No line starts with a sign, so there it is a shortcut.
func (b *commandBox) TypedRune(r rune) {
	if b.Text == "" && (r == hintSign || r == oddsSign || r == predatorSign || r == preySign) {
		kit.Unfocus(b)
		b.shortcut(r)
		return
	}
	b.Entry.TypedRune(r)
}
