package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"saloon/internal/lang"
)

const dialogWidth = 460

// Dialog describes a card over the window. Escape always closes it.
type Dialog struct {
	Title string
	// Message is a paragraph, and Content goes under it. Either may be left out.
	Message string
	Content fyne.CanvasObject
	// Size is the size wanted, as far as the window allows. A zero side is fitted to the content.
	Size fyne.Size
	// HidesScreen makes the veil opaque, for a dialog so large that little of the screen would show.
	HidesScreen bool
	// Choices are the buttons, from the left. None means a Close button.
	Choices []Choice
	// OnKey takes the keys that the dialog itself has no use for.
	OnKey func(key fyne.KeyName)
	// OnClosed is called however the dialog closes, before a choice's Do.
	OnClosed func()
}

// Choice is a button that closes its dialog.
type Choice struct {
	Label string
	Style ButtonStyle
	// Default marks the choice that Enter makes.
	Default bool
	Do      func()
}

// Sheet is an open [Dialog]: its card, and the veil that keeps clicks from the window. The shell
// makes one for each call of ShowDialog.
type Sheet struct {
	widget.BaseWidget
	// Over is a layer over the veil and the card, for whatever must not be dimmed.
	Over *fyne.Container

	lang   lang.Printer
	dialog Dialog
	remove func()
	closed bool
}

// NewSheet returns a sheet that calls remove to be taken off the canvas.
func NewSheet(p lang.Printer, dialog Dialog, remove func()) *Sheet {
	if len(dialog.Choices) == 0 {
		dialog.Choices = []Choice{{Label: p.Say("app.close"), Default: true}}
	}
	s := &Sheet{Over: container.NewStack(), lang: p, dialog: dialog, remove: remove}
	s.ExtendBaseWidget(s)
	return s
}

// Dialog returns what the sheet shows.
func (s *Sheet) Dialog() Dialog { return s.dialog }

// Dismiss closes the dialog with no choice made.
func (s *Sheet) Dismiss() { s.Choose(Choice{}) }

// Choose closes the dialog and acts on choice, unless it is closed already.
func (s *Sheet) Choose(choice Choice) {
	if s.closed {
		return
	}
	s.closed = true
	for _, step := range []func(){s.remove, s.dialog.OnClosed, choice.Do} {
		if step != nil {
			step()
		}
	}
}

// Key takes a key from the router.
func (s *Sheet) Key(key fyne.KeyName) {
	usual := slices.IndexFunc(s.dialog.Choices, func(c Choice) bool { return c.Default })
	switch {
	case key == fyne.KeyEscape:
		s.Dismiss()
	case IsEnter(key) && usual >= 0:
		s.Choose(s.dialog.Choices[usual])
	case s.dialog.OnKey != nil:
		s.dialog.OnKey(key)
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer {
	veil, card := canvas.NewRectangle(Alpha(Darken(Ink, 0.5), 0.62)), s.card()
	if s.dialog.HidesScreen {
		veil.FillColor = Darken(Ink, 0.2)
	}
	return LaidOut(s, widget.NewSimpleRenderer(Arrange(fyne.Size{}, func(room fyne.Size) {
		veil.Resize(room)
		s.Over.Resize(room)
		want := s.dialog.Size
		if want.Width == 0 {
			want.Width = dialogWidth
		}
		width := min(max(want.Width, card.MinSize().Width), room.Width-2*GapL)
		height := min(max(want.Height, HeightAt(card, width)), room.Height-2*GapL)
		Place(card, (room.Width-width)/2, (room.Height-height)/2, width, height)
	}, veil, card, s.Over)))
}

func (s *Sheet) card() *Panel {
	head := Column(GapS, NewTitle(s.dialog.Title, Heading).Fitted(Shrink), ornament())
	if s.dialog.Message != "" {
		message := NewParagraph(s.dialog.Message, Body)
		message.MaxLines = 16
		head.Add(message)
	}
	body := Inset(GapXS, container.NewStack())
	if s.dialog.Content != nil {
		body = InsetXY(0, GapS, s.dialog.Content)
	}
	card := NewCard(container.NewBorder(head, s.choices(), nil, nil, body))
	card.Padding = GapL
	return card
}

// choices returns the row of buttons. The Enter keycap is on the one that Enter would press: the
// focused button, or else the default.
func (s *Sheet) choices() *fyne.Container {
	row, buttons := Row(GapS, layout.NewSpacer()), make([]*Button, len(s.dialog.Choices))
	moveKeycap := func() {
		anyFocused := slices.ContainsFunc(buttons, (*Button).Focused)
		for i, button := range buttons {
			button.Hint = ""
			if button.Focused() || !anyFocused && s.dialog.Choices[i].Default {
				button.Hint = KeyLabel(s.lang, fyne.KeyReturn)
			}
		}
		row.Refresh()
	}
	for i, choice := range s.dialog.Choices {
		buttons[i] = NewButton(choice.Label, func() { s.Choose(choice) }).WithStyle(choice.Style)
		if buttons[i].onFocus = moveKeycap; choice.Default {
			buttons[i].Style = max(choice.Style, Primary)
		}
		row.Add(buttons[i])
	}
	moveKeycap()
	return row
}

// ornament is the brass rule under a dialog's title.
func ornament() fyne.CanvasObject {
	rule := canvas.NewRectangle(Brass)
	rule.SetMinSize(fyne.NewSquareSize(Stroke))
	return rule
}
