package look

import (
	"image/color"

	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// shrinkLimit is the share of its size to which text shrinks before it is cut instead.
const shrinkLimit = 0.72

// Type is how words are set.
type Type struct {
	Size  kit.TextSize
	Ink   color.Color
	Style fyne.TextStyle
	Align fyne.TextAlign
	// Top starts at the top of the box, where otherwise the words are in its middle.
	Top bool
	// Single keeps to one line, which is cut rather than set small.
	Single bool
}

// Plain returns regular type.
func Plain(size kit.TextSize, ink color.Color) Type { return Type{Size: size, Ink: ink} }

// Bold returns bold type.
func Bold(size kit.TextSize, ink color.Color) Type {
	return Type{Size: size, Ink: ink, Style: fyne.TextStyle{Bold: true}}
}

// Display returns the typeface of titles.
func Display(size kit.TextSize, ink color.Color) Type {
	return Type{Size: size, Ink: ink, Style: kit.DisplayStyle}
}

// Centred returns the type centred between the sides.
func (t Type) Centred() Type { t.Align = fyne.TextAlignCenter; return t }

// Trailing returns the type set against the right side.
func (t Type) Trailing() Type { t.Align = fyne.TextAlignTrailing; return t }

// FromTop returns the type starting at the top of its box.
func (t Type) FromTop() Type { t.Top = true; return t }

// OnOneLine returns the type kept to one line.
func (t Type) OnOneLine() Type { t.Single = true; return t }

// Width returns the width that words need on one line, in the units of a box.
func (b Box) Width(words string, face Type) float32 {
	return (fyne.MeasureText(words, sizeOf(wholePoints(face.Size, b.Zoom)).Points(), face.Style).Width + 1) / b.Zoom
}

// Label is words that stay inside their box: they wrap, then shrink, and only then are cut.
type Label struct {
	kit.Text
	set    setting
	height float32
}

// setting is all that decides how a label's lines fall.
type setting struct {
	words       string
	face        Type
	w, h, zoom  float32
	pointsOfOne float32
}

// NewLabel returns a label for [Box.Write], hidden until then.
func NewLabel() *Label {
	l := &Label{}
	l.Fit, l.Scale, l.Hidden = kit.Wrap, kit.Body, true
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements [fyne.Widget]. Fyne discards the renderer of a label that has been out
// of sight for a minute, and lays the next one out only if the size changes.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	renderer := l.Text.CreateRenderer()
	renderer.Layout(l.Size())
	return renderer
}

// Words returns what the label says.
func (l *Label) Words() string { return l.Text.Text }

// Cut reports whether the words had to lose their end.
func (l *Label) Cut() bool { return l.MaxLines > 0 }

// Write shows words in the box, or hides the label if there are none.
func (b Box) Write(label *Label, words string, face Type) {
	if words == "" {
		Hide(label)
		return
	}
	set := setting{words, face, b.whole(b.W), b.whole(b.H), b.Zoom, kit.TextSize(1).Points()}
	changed := set != label.set
	if changed {
		label.fit(set)
	}
	height := label.height / b.Zoom
	if face.Top {
		b.CutTop(height).Put(label)
	} else {
		b.Middle(b.W, height).Put(label)
	}
	if changed {
		label.Refresh()
	}
}

// Height returns the height that words need at the box's width, without shrinking.
func (b Box) Height(words string, face Type) float32 {
	text := kit.Text{Text: words, Scale: sizeOf(wholePoints(face.Size, b.Zoom)), Style: face.Style, Fit: kit.Wrap}
	return text.HeightFor(b.whole(b.W)) / b.Zoom
}

func (l *Label) fit(set setting) {
	const slack = 1.5
	l.set, l.Text.Text, l.MaxLines = set, set.words, 0
	l.Color, l.Style, l.Align = set.face.Ink, set.face.Style, set.face.Align
	if set.face.Single {
		l.Scale, l.MaxLines = sizeOf(wholePoints(set.face.Size, set.zoom)), 1
		l.height = l.HeightFor(set.w)
		return
	}
	smallest := wholePoints(set.face.Size, set.zoom*shrinkLimit/set.pointsOfOne)
	for points := wholePoints(set.face.Size, set.zoom); points >= smallest; points-- {
		l.Scale = sizeOf(points)
		if l.height = l.HeightFor(set.w); l.height <= set.h+slack {
			return
		}
	}
	l.MaxLines = 1
	l.MaxLines = max(1, int((set.h+slack)/l.HeightFor(set.w)))
	l.height = l.HeightFor(set.w)
}

// wholePoints returns the points to draw a size at. Fyne spaces the letters of any size in between
// as if it were the next one up.
func wholePoints(size kit.TextSize, zoom float32) int { return max(1, int(size.Points()*zoom+0.5)) }

// sizeOf returns the size that is drawn at that many points, and never a hair over.
func sizeOf(points int) kit.TextSize {
	return kit.TextSize((float32(points) - 0.001) / kit.TextSize(1).Points())
}
