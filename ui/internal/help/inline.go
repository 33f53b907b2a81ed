package help

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"saloon/ui/internal/kit"
)

// inline is the styled words of one block, and the pictures named among them.
type inline struct {
	runs     []run
	pictures []string
}

func (p page) inline(block ast.Node) *inline {
	line := &inline{}
	line.collect(p, block, run{})
	return line
}

func (l *inline) collect(source page, parent ast.Node, look run) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := look
		switch node := node.(type) {
		case *ast.Image:
			l.pictures = append(l.pictures, strings.TrimPrefix(string(node.Destination), "art:"))
			continue
		case *ast.AutoLink:
			l.add(string(node.Label(source)), look)
		case *ast.Text:
			l.add(string(util.UnescapePunctuations(node.Value(source))), look)
			if node.SoftLineBreak() || node.HardLineBreak() {
				l.add(" ", look)
			}
		case *ast.Emphasis:
			inner.style = fyne.TextStyle{Italic: node.Level == 1, Bold: node.Level > 1}
		case *ast.CodeSpan:
			inner.style, inner.color = fyne.TextStyle{Bold: true}, kit.Info
		}
		l.collect(source, node, inner)
	}
}

func (l *inline) add(words string, look run) {
	if len(l.runs) == 0 {
		words = strings.TrimLeft(words, " ")
	}
	if last := len(l.runs) - 1; last >= 0 && l.runs[last].style == look.style && l.runs[last].color == look.color {
		l.runs[last].words += words
	} else if words != "" {
		l.runs = append(l.runs, run{words, look.style, look.color})
	}
}

func (l *inline) embolden() {
	for i := range l.runs {
		l.runs[i].style = fyne.TextStyle{Bold: true}
	}
}

func (l *inline) plain() string {
	var words strings.Builder
	for _, run := range l.runs {
		words.WriteString(run.words)
	}
	return words.String()
}

// naturalWidth is the width that needs no wrapping, with pictures of a side.
func (l *inline) naturalWidth(side float32) float32 {
	width := float32(len(l.pictures)) * (side + kit.GapM)
	for _, run := range l.runs {
		width += run.width(run.words)
	}
	return width + kit.GapS
}

// laidOut returns the words, wrapped, after their pictures.
func (l *inline) laidOut(side float32) fyne.CanvasObject {
	return withPictures(l.pictures, side, newProse(l.runs))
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
