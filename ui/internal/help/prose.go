package help

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// run is words in one style.
type run struct {
	words string
	style fyne.TextStyle
	color color.Color
}

func (r run) width(words string) float32 {
	return fyne.MeasureText(words, kit.Body.Points(), r.style).Width
}

// prose wraps runs as one paragraph. Fyne's rich text would move a whole run to the next line.
type prose struct {
	runs          []run
	box           *fyne.Container
	width, height float32
}

func newProse(runs []run) *fyne.Container {
	p := &prose{runs: runs}
	p.box = &fyne.Container{Layout: p}
	return p.box
}

func (p *prose) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, p.height) }

// Layout makes a text for each run's share of each line.
func (p *prose) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 || size.Width == p.width {
		return
	}
	p.width, p.box.Objects = size.Width, nil
	leading := fyne.MeasureText("M", kit.Body.Points(), fyne.TextStyle{}).Height + 1
	var pen fyne.Position
	for _, r := range p.runs {
		var piece *kit.Text
		for word := range strings.SplitAfterSeq(r.words, " ") {
			bare := strings.TrimSpace(word)
			if pen.X > 0 && bare != "" && pen.X+r.width(bare) > size.Width && !closesWord(bare) {
				pen, piece = fyne.NewPos(0, pen.Y+leading), nil
			}
			if piece == nil {
				piece = kit.NewText("", kit.Body).Colored(r.color)
				piece.Style = r.style
				piece.Move(pen)
				p.box.Objects = append(p.box.Objects, piece)
			}
			piece.Text += word
			pen.X += r.width(word)
		}
	}
	for _, piece := range p.box.Objects {
		piece.Resize(piece.MinSize())
	}
	p.height = pen.Y + leading
}

// closesWord reports whether text is only punctuation, which stays with the run before it.
func closesWord(text string) bool { return strings.Trim(text, ".,:;)!?") == "" }
