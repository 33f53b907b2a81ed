package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Text is plain words in a size of the scale, with no padding and no markup. After changing a
// field, call Refresh.
type Text struct {
	widget.BaseWidget
	Text  string
	Scale TextSize
	// Color is [Foreground] if nil.
	Color color.Color
	Style fyne.TextStyle
	Align fyne.TextAlign
	Fit   Fit
	// MaxLines ends wrapped text with an ellipsis after that many lines. 0 is no limit.
	MaxLines int

	wrapped wrapping
}

// Fit says what a [Text] does with less width than it needs.
type Fit int

// The ways to fit.
const (
	// Whole asks its container for the full width, and is set smaller if it gets less.
	Whole Fit = iota
	// Wrap breaks into lines, and asks for the height of those.
	Wrap
	// Truncate keeps to one line, which ends in an ellipsis.
	Truncate
	// Shrink keeps to one line, which is set smaller before it is cut.
	Shrink
)

// smallestShare is the share of its size to which text shrinks.
const smallestShare = 0.7

// NewText returns one line of text.
func NewText(text string, scale TextSize) *Text {
	t := &Text{Text: text, Scale: scale}
	t.ExtendBaseWidget(t)
	return t
}

// NewTitle returns one line in the display typeface.
func NewTitle(text string, scale TextSize) *Text {
	t := NewText(text, scale)
	t.Style = DisplayStyle
	return t
}

// NewParagraph returns text that wraps. Stack paragraphs in a [Column].
func NewParagraph(text string, scale TextSize) *Text { return NewText(text, scale).Fitted(Wrap) }

// Colored sets the colour of a text that is being built.
func (t *Text) Colored(c color.Color) *Text { t.Color = c; return t }

// Bold makes a text that is being built bold.
func (t *Text) Bold() *Text { t.Style.Bold = true; return t }

// Centered centres a text that is being built.
func (t *Text) Centered() *Text { t.Align = fyne.TextAlignCenter; return t }

// Fitted sets the fit of a text that is being built.
func (t *Text) Fitted(fit Fit) *Text { t.Fit = fit; return t }

// SetText changes the words.
func (t *Text) SetText(text string) {
	if t.Text != text {
		t.Text = text
		t.Refresh()
	}
}

// SetColor changes the colour.
func (t *Text) SetColor(c color.Color) {
	if t.Color != c {
		t.Color = c
		t.Refresh()
	}
}

// HeightFor returns the height that the text needs at a width.
func (t *Text) HeightFor(width float32) float32 {
	return float32(len(t.lines(width))) * t.face().lineHeight()
}

// NaturalWidth returns the width that the text needs to be neither wrapped nor cut.
func (t *Text) NaturalWidth() float32 { return t.face().widest(t.Text) }

func (t *Text) face() face { return face{t.Scale.Points(), t.Style} }

// Clipped reports whether some of the words are cut off, or reach outside the text's size.
func (t *Text) Clipped() bool {
	size := t.Size()
	switch lines := t.lines(size.Width); {
	case t.Text == "":
		return false
	case t.Fit == Whole:
		return t.faceIn(size.Width).widest(t.Text) > size.Width+slack
	case t.Fit == Wrap && len(lines) > 1 && t.HeightFor(size.Width) > size.Height+Stroke:
		return true
	default:
		uncut := t.wrapped.request
		uncut.maxLines = 0
		return len(uncut.lines()) > len(lines)
	}
}

// faceIn returns the face to draw with in a width. It steps by whole points, because Fyne spaces
// the letters of any size in between as if it were the next one up.
func (t *Text) faceIn(width float32) face {
	f := t.face()
	if t.Fit != Whole && t.Fit != Shrink || width <= 0 {
		return f
	}
	for smallest := f.points * smallestShare; f.points-1 >= smallest && f.widest(t.Text) > width+slack; {
		f.points = float32(math.Ceil(float64(f.points))) - 1
	}
	return f
}

func (t *Text) lines(width float32) []string {
	request := wrapRequest{text: t.Text, face: t.faceIn(width), width: width, maxLines: t.MaxLines}
	if t.Fit == Truncate || t.Fit == Shrink {
		request.maxLines = 1
	}
	if t.Fit == Whole || width <= 0 {
		request.width = unbounded
	}
	return t.wrapped.of(request)
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer { return LaidOut(t, &textRenderer{text: t}) }

type textRenderer struct {
	drawing
	text *Text
}

func (r *textRenderer) MinSize() fyne.Size {
	t := r.text
	if t.Fit == Whole {
		return fyne.NewSize(t.NaturalWidth(), t.HeightFor(0))
	}
	return fyne.NewSize(t.Scale.Points(), t.HeightFor(t.Size().Width))
}

// Layout centres a single line in spare height, as a label beside a control needs.
func (r *textRenderer) Layout(size fyne.Size) {
	t := r.text
	lines, face, ink := t.lines(size.Width), t.faceIn(size.Width), Foreground.Now()
	if t.Color != nil {
		ink = fixed(t.Color)
	}
	for len(r.objects) < len(lines) {
		r.objects = append(r.objects, &canvas.Text{})
	}
	r.objects = r.objects[:len(lines)]
	height, top := face.lineHeight(), float32(0)
	if t.Fit != Wrap {
		top = max(0, size.Height-height*float32(len(lines))) / 2
	}
	for i, words := range lines {
		line := r.objects[i].(*canvas.Text)
		line.Text, line.TextSize, line.TextStyle = words, face.points, face.style
		line.Color, line.Alignment = ink, t.Align
		Place(line, 0, top+float32(i)*height, size.Width, height)
	}
}

func (r *textRenderer) Refresh() {
	r.Layout(r.text.Size())
	Repaint(r.text)
}
