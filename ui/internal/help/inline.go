package help

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"saloon/ui/internal/kit"
)

// inline is the styled words of one block, and the pictures named among them.
type inline struct {
	runs     []*widget.TextSegment
	pictures []string
}

func (p page) inline(block ast.Node) *inline {
	line := &inline{}
	line.collect(p, block, widget.RichTextStyleInline)
	return line
}

func (l *inline) collect(source page, parent ast.Node, style widget.RichTextStyle) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := style
		switch node := node.(type) {
		case *ast.Image:
			l.pictures = append(l.pictures, strings.TrimPrefix(string(node.Destination), "art:"))
			continue
		case *ast.AutoLink:
			l.add(string(node.Label(source)), style)
		case *ast.Text:
			l.add(string(util.UnescapePunctuations(node.Value(source))), style)
			if node.SoftLineBreak() || node.HardLineBreak() {
				l.add(" ", style)
			}
		case *ast.Emphasis:
			inner.TextStyle = fyne.TextStyle{Italic: node.Level == 1, Bold: node.Level > 1}
		case *ast.CodeSpan:
			inner.TextStyle, inner.ColorName = fyne.TextStyle{Bold: true}, theme.ColorNameHyperlink
		}
		l.collect(source, node, inner)
	}
}

func (l *inline) add(words string, style widget.RichTextStyle) {
	if len(l.runs) == 0 {
		words = strings.TrimLeft(words, " ")
	}
	if last := len(l.runs) - 1; last >= 0 && l.runs[last].Style == style {
		l.runs[last].Text += words
	} else if words != "" {
		l.runs = append(l.runs, &widget.TextSegment{Text: words, Style: style})
	}
}

func (l *inline) embolden() {
	for _, run := range l.runs {
		run.Style.TextStyle = fyne.TextStyle{Bold: true}
	}
}

func (l *inline) plain() string {
	var words strings.Builder
	for _, run := range l.runs {
		words.WriteString(run.Text)
	}
	return words.String()
}

// naturalWidth is the width that needs no wrapping, with pictures of a side.
func (l *inline) naturalWidth(side float32) float32 {
	width := float32(len(l.pictures)) * (side + kit.GapM)
	for _, run := range l.runs {
		width += fyne.MeasureText(run.Text, kit.Body.Points(), run.Style.TextStyle).Width
	}
	return width + kit.GapXS
}

// laidOut returns the words, wrapped, after their pictures.
func (l *inline) laidOut(side float32) fyne.CanvasObject {
	words := &widget.RichText{Wrapping: fyne.TextWrapWord, Scroll: fyne.ScrollNone}
	for _, run := range l.runs {
		words.Segments = append(words.Segments, run)
	}
	words.ExtendBaseWidget(words)
	return withPictures(l.pictures, side, kit.Inset(-theme.InnerPadding(), words))
}

func withPictures(names []string, side float32, words fyne.CanvasObject) fyne.CanvasObject {
	if len(names) == 0 {
		return words
	}
	return kit.Beside(kit.GapM, kit.Row(kit.GapXS, pictures(names, side)...), middle(words))
}

func pictures(names []string, side float32) (shown []fyne.CanvasObject) {
	for _, name := range names {
		shown = append(shown, kit.NewPicture(name, side))
	}
	return shown
}
