package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// shrinkLimit is the share of its size to which text shrinks before it is cut instead.
const shrinkLimit = 0.72

// Font is how words are set.
type Font struct {
	Size  TextSize
	Ink   color.Color
	Style fyne.TextStyle
	Align fyne.TextAlign
	// Top starts at the top of the box, where otherwise the words are in its middle.
	Top bool
	// Single keeps to one line, which is cut rather than set small.
	Single bool
}

// PlainFont returns the regular font.
func PlainFont(size TextSize, ink color.Color) Font { return Font{Size: size, Ink: ink} }

// BoldFont returns the bold font.
func BoldFont(size TextSize, ink color.Color) Font {
	return Font{Size: size, Ink: ink, Style: fyne.TextStyle{Bold: true}}
}

// DisplayFont returns the typeface of titles.
func DisplayFont(size TextSize, ink color.Color) Font {
	return Font{Size: size, Ink: ink, Style: DisplayStyle}
}

// Centred returns the font centred between the sides.
func (t Font) Centred() Font { t.Align = fyne.TextAlignCenter; return t }

// Trailing returns the font set against the right side.
func (t Font) Trailing() Font { t.Align = fyne.TextAlignTrailing; return t }

// FromTop returns the font starting at the top of its box.
func (t Font) FromTop() Font { t.Top = true; return t }

// Width returns the width that words need on one line, in the units of a box.
func (b Rect) Width(words string, face Font) float32 {
	return (fyne.MeasureText(words, sizeOf(wholePoints(face.Size, b.Zoom)).Points(), face.Style).Width + 1) / b.Zoom
}

// Label is words that stay inside their box: they wrap, then shrink, and only then are cut.
type Label struct {
	Text
	set    fitting
	height float32
}

// fitting is all that decides how a label's lines fall.
type fitting struct {
	words       string
	face        Font
	w, h, zoom  float32
	pointsOfOne float32
}

// NewLabel returns a label for [Rect.Write], hidden until then.
func NewLabel() *Label {
	l := &Label{}
	l.Fit, l.Scale, l.Hidden = Wrap, Body, true
	l.ExtendBaseWidget(l)
	return l
}

// Words returns what the label says.
func (l *Label) Words() string { return l.Text.Text }

// Cut reports whether the words had to lose their end.
func (l *Label) Cut() bool { return l.MaxLines > 0 }

// Write shows words in the box, or hides the label if there are none.
func (b Rect) Write(label *Label, words string, face Font) {
	if words == "" {
		Hide(label)
		return
	}
	set := fitting{words, face, b.whole(b.W), b.whole(b.H), b.Zoom, TextSize(1).Points()}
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
func (b Rect) Height(words string, face Font) float32 {
	text := Text{Text: words, Scale: sizeOf(wholePoints(face.Size, b.Zoom)), Style: face.Style, Fit: Wrap}
	return text.HeightFor(b.whole(b.W)) / b.Zoom
}

func (l *Label) fit(set fitting) {
	const spare = 1.5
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
		if l.height = l.HeightFor(set.w); l.height <= set.h+spare {
			return
		}
	}
	l.MaxLines = 1
	l.MaxLines = max(1, int((set.h+spare)/l.HeightFor(set.w)))
	l.height = l.HeightFor(set.w)
}

// wholePoints returns the points to draw a size at. Fyne spaces the letters of any size in between
// as if it were the next one up.
func wholePoints(size TextSize, zoom float32) int { return max(1, int(size.Points()*zoom+0.5)) }

// sizeOf returns the size that is drawn at that many points, and never a hair over.
func sizeOf(points int) TextSize {
	return TextSize((float32(points) - 0.001) / TextSize(1).Points())
}
