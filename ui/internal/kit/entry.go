package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"saloon/internal/lang"
)

// Entry is Fyne's one-line entry, made to share the keys. Escape gives up the focus, and also closes
// a dialog. Enter goes on to the screen unless OnSubmitted is set, and Up and Down to a dialog.
type Entry struct {
	widget.Entry
	words lang.Printer
}

// TextBox is an [Entry], or a widget that embeds one.
type TextBox interface {
	Undo()
	isTextBox()
}

func (*Entry) isTextBox() {}

// NewEntry returns an empty entry.
func NewEntry(p lang.Printer, placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder = placeholder
	e.Extend(e, p)
	return e
}

// Extend sets the entry up as part of the widget that embeds it. Its right-click menu speaks p.
func (e *Entry) Extend(self fyne.Widget, p lang.Printer) {
	e.words, e.Wrapping = p, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(self)
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyEscape && !inDialog(e):
		Unfocus(e)
	case event.Name == fyne.KeyEscape, IsEnter(event.Name) && e.OnSubmitted == nil, !onShow(e):
		Unfocus(e)
		PassKey(e, event)
	case event.Name == fyne.KeyF1, (event.Name == fyne.KeyUp || event.Name == fyne.KeyDown) && inDialog(e):
		PassKey(e, event)
	default:
		e.Entry.TypedKey(event)
	}
}

// TappedSecondary implements [fyne.SecondaryTappable]. Fyne's own menu cannot follow the player's language.
func (e *Entry) TappedSecondary(event *fyne.PointEvent) {
	on := canvasOf(e)
	if on == nil || e.Disabled() {
		return
	}
	item := func(label lang.Key, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(e.words.Say(label), func() { e.TypedShortcut(shortcut) })
	}
	clipboard := fyne.CurrentApp().Clipboard()
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("app.cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		item("app.copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("app.paste", &fyne.ShortcutPaste{Clipboard: clipboard}),
		item("app.select-all", &fyne.ShortcutSelectAll{}),
	), on, event.AbsolutePosition)
}

// CreateRenderer implements [fyne.Widget].
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return entryRenderer{e.Entry.CreateRenderer(), e}
}

// entryRenderer looks at what was typed or pasted, which may need another font.
type entryRenderer struct {
	fyne.WidgetRenderer
	entry *Entry
}

func (r entryRenderer) Refresh() {
	for _, letter := range r.entry.Text {
		drawable(letter)
	}
	r.WidgetRenderer.Refresh()
}

func inDialog(object fyne.CanvasObject) bool {
	on := canvasOf(object)
	return on != nil && on.Overlays().Top() != nil
}
