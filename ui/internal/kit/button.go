package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// hintShare is the size of a large button's key hint, as a share of its label's.
const hintShare = 0.6

// keycapShrink is the share of its size to which a label shrinks before the keycap gives way to it.
const keycapShrink = 0.85

// ButtonStyle says how much a button stands out.
type ButtonStyle int

// The styles. All are opaque, and so can stand on any ground.
const (
	Plain ButtonStyle = iota
	// Primary is brass, for what Enter does.
	Primary
	// Dangerous is red, for what cannot be taken back.
	Dangerous
)

func (s ButtonStyle) colors() (fill, text color.Color, icon fyne.ThemeColorName) {
	switch s {
	case Primary:
		return Brass, Ink, theme.ColorNameForegroundOnWarning
	case Dangerous:
		return Red, Paper, colorNamePaper
	default:
		return Raised, Foreground, theme.ColorNameForeground
	}
}

// Button does something at a click, or at Enter or Space once Tab has reached it. After changing a
// field, call Refresh.
type Button struct {
	Control
	Label string
	// Hint names the key that does the same. The screen's Key method must see to that.
	Hint string
	// Icon is one of Fyne's theme icons, or nil.
	Icon  fyne.Resource
	Style ButtonStyle
	// Scale is the size of the label, from which the button takes its own.
	Scale    TextSize
	OnTapped func()
	// OnHeld hears the mouse button go down on the button, and come up or leave it.
	OnHeld func(down bool)

	held bool
	// onFocus hears that the button has gained or lost the focus.
	onFocus func()
}

// NewButton returns a plain button.
func NewButton(label string, tapped func()) *Button {
	b := &Button{Label: label, Scale: Body, OnTapped: tapped}
	b.Extend(b)
	return b
}

// WithHint sets the key hint of a button that is being built.
func (b *Button) WithHint(key string) *Button { b.Hint = key; return b }

// WithIcon sets the icon of a button that is being built.
func (b *Button) WithIcon(icon fyne.Resource) *Button { b.Icon = icon; return b }

// WithStyle sets the style of a button that is being built.
func (b *Button) WithStyle(style ButtonStyle) *Button { b.Style = style; return b }

// Large makes a button that is being built the size of a page's main action.
func (b *Button) Large() *Button { b.Scale = Lead; return b }

// SetLabel changes the label.
func (b *Button) SetLabel(label string) {
	if b.Label != label {
		b.Label = label
		b.Refresh()
	}
}

// Press does what a click does, unless the button is disabled or hidden.
func (b *Button) Press() {
	if b.OnTapped != nil && b.Visible() && !b.Disabled() {
		b.OnTapped()
	}
}

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(*fyne.PointEvent) {
	Unfocus(b)
	b.Press()
}

// TypedKey implements [fyne.Focusable].
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if presses(event.Name) && b.Usable() {
		b.Press()
		return
	}
	b.Control.TypedKey(event)
}

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() { b.Control.FocusGained(); b.tellFocus() }

// FocusLost implements [fyne.Focusable].
func (b *Button) FocusLost() { b.Control.FocusLost(); b.tellFocus() }

func (b *Button) tellFocus() {
	if b.onFocus != nil {
		b.onFocus()
	}
}

// MouseDown implements [desktop.Mouseable].
func (b *Button) MouseDown(*desktop.MouseEvent) { b.hold(!b.Disabled()) }

// MouseUp implements [desktop.Mouseable].
func (b *Button) MouseUp(*desktop.MouseEvent) { b.hold(false) }

// MouseOut implements [desktop.Hoverable].
func (b *Button) MouseOut() { b.hold(false); b.Control.MouseOut() }

func (b *Button) hold(down bool) {
	if b.held == down {
		return
	}
	b.held = down
	b.Refresh()
	if b.OnHeld != nil {
		b.OnHeld(down)
	}
}

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{
		button: b, ring: NewFocusRing(), base: NewBox(Outline, nil), face: NewBox(Raised, Outline),
		icon: widget.NewIcon(nil), label: NewText("", Body).Bold().Fitted(Shrink),
		keycap: &canvas.Rectangle{CornerRadius: GapXS}, hint: NewText("", Caption).Centered(),
	}
	r.objects = []fyne.CanvasObject{r.ring.Shape, r.base, r.face, r.icon, r.label, r.keycap, r.hint}
	r.Refresh()
	return r
}

type buttonRenderer struct {
	drawing
	button             *Button
	ring               FocusRing
	base, face, keycap *canvas.Rectangle
	icon               *widget.Icon
	iconOf             fyne.Resource
	iconColor          fyne.ThemeColorName
	iconDark           bool
	label, hint        *Text
}

// widths returns the room for the icon, the label and the keycap, each with its gap.
func (r *buttonRenderer) widths() (icon, label, keycap float32) {
	b := r.button
	if b.Icon != nil {
		icon = theme.IconInlineSize()
	}
	if b.Icon != nil && b.Label != "" {
		icon += GapXS
	}
	if b.Hint != "" {
		keycap = GapS + r.hint.NaturalWidth() + GapS + Stroke
	}
	return icon, r.label.NaturalWidth(), keycap
}

func (r *buttonRenderer) MinSize() fyne.Size {
	icon, label, keycap := r.widths()
	points := r.button.Scale.Points()
	side := points
	if r.button.Label == "" {
		side = GapS
	}
	return fyne.NewSize(max(Target, icon+label+keycap+2*side), max(Target, 2.4*points)+lip)
}

func (r *buttonRenderer) Layout(size fyne.Size) {
	b := r.button
	top, height := float32(0), size.Height-lip
	if b.held || b.Disabled() {
		top = lip - 1
	}
	r.ring.Around(size, b.Focused())
	Place(r.base, 0, lip, size.Width, height)
	Place(r.face, 0, top, size.Width, height)

	icon, label, keycap := r.widths()
	if icon+label*keycapShrink+keycap+2*GapXS > size.Width {
		keycap = 0
	}
	r.keycap.Hidden, r.hint.Hidden = keycap == 0, keycap == 0
	label = max(0, min(label, size.Width-icon-keycap-2*GapXS))
	x, iconSide := (size.Width-icon-label-keycap)/2, theme.IconInlineSize()
	Place(r.icon, x, top+(height-iconSide)/2, iconSide, iconSide)
	Place(r.label, x+icon, top, label, height)
	capHeight := r.hint.MinSize().Height + Stroke
	for _, part := range []fyne.CanvasObject{r.keycap, r.hint} {
		Place(part, x+icon+label+GapS, top+(height-capHeight)/2, keycap-GapS, capHeight)
	}
}

func (r *buttonRenderer) Refresh() {
	b := r.button
	fill, text, iconColor := b.Style.colors()
	edge := color.Color(Outline)
	switch {
	case b.Disabled():
		fill, text, iconColor, edge = Sunken, stockColors[theme.ColorNameDisabled], theme.ColorNameDisabled, Line
	case b.Hovered() && b.Style == Plain:
		fill = Mix(fill, Brass, 0.22)
	case b.Hovered():
		fill = Lighten(fill, 0.12)
	}
	r.face.FillColor, r.face.StrokeColor, r.base.FillColor = fill, edge, edge
	r.keycap.FillColor = Alpha(text, 0.13)
	r.label.Text, r.label.Scale, r.label.Color = b.Label, b.Scale, text
	r.hint.Text, r.hint.Scale, r.hint.Color = b.Hint, max(Caption, b.Scale*hintShare), text
	r.showIcon(iconColor)
	r.Layout(b.Size())
	r.label.Refresh()
	r.hint.Refresh()
	Repaint(b)
}

// showIcon spares Fyne from parsing the icon again at each hover.
func (r *buttonRenderer) showIcon(name fyne.ThemeColorName) {
	icon := r.button.Icon
	SetVisible(r.icon, icon != nil)
	if icon != nil && (icon != r.iconOf || name != r.iconColor || r.iconDark != IsDark()) {
		r.iconOf, r.iconColor, r.iconDark = icon, name, IsDark()
		r.icon.SetResource(theme.NewColoredResource(icon, name))
	}
}
