package help

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"saloon/ui/internal/kit"
)

// The sizes of pictures: in a table or a list, beside a paragraph, on their own, and as a banner.
const (
	smallPicture  = 44
	besidePicture = 64
	lonePicture   = 76
	bannerHeight  = 150
)

// render lays out a page. Fyne's own Markdown has no tables, and no way to find our pictures.
func render(markdown string) fyne.CanvasObject {
	source := page(markdown)
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	return source.blocks(root, kit.GapM)
}

// page is the source that a tree of nodes points into.
type page []byte

func (p page) blocks(parent ast.Node, gap float32) *fyne.Container {
	var blocks []fyne.CanvasObject
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		blocks = append(blocks, p.block(node))
	}
	return kit.Column(gap, blocks...)
}

func (p page) block(node ast.Node) fyne.CanvasObject {
	switch node := node.(type) {
	case *ast.Heading:
		return p.heading(node)
	case *ast.List:
		return p.list(node)
	case *tables.Table:
		return p.table(node)
	case *ast.Blockquote:
		return kit.NewPanel(kit.Sunken, p.blocks(node, kit.GapS))
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		code := kit.NewParagraph(strings.TrimRight(string(node.Lines().Value(p)), "\n"), kit.Body)
		code.Style.Monospace = true
		return kit.NewPanel(kit.Sunken, code)
	case *ast.ThematicBreak:
		return rule()
	case *ast.TextBlock:
		return p.inline(node).laidOut(smallPicture)
	default:
		return p.paragraph(node)
	}
}

func (p page) heading(node *ast.Heading) fyne.CanvasObject {
	line := p.inline(node)
	title := kit.NewTitle(strings.TrimSpace(line.plain()), kit.Lead).Fitted(kit.Wrap)
	switch node.Level {
	case 1:
		title.Scale = kit.Title
	case 2:
		title.Scale, title.Color = kit.Heading, kit.Accent
	}
	heading := withPictures(line.pictures, smallPicture, title)
	if node.PreviousSibling() == nil {
		return heading
	}
	return container.New(layout.NewCustomPaddedLayout(kit.GapS, 0, 0, 0), heading)
}

func (p page) paragraph(node ast.Node) fyne.CanvasObject {
	line := p.inline(node)
	switch {
	case strings.TrimSpace(line.plain()) != "":
		return line.laidOut(besidePicture)
	case len(line.pictures) == 1 && strings.HasPrefix(line.pictures[0], "scenes/"):
		banner := kit.NewBanner(line.pictures[0], bannerHeight)
		banner.CornerRadius = kit.Radius
		return banner
	default:
		return container.NewGridWrap(fyne.NewSquareSize(lonePicture), pictures(line.pictures, lonePicture)...)
	}
}

func (p page) list(node *ast.List) fyne.CanvasObject {
	var items []fyne.CanvasObject
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "•"
		if node.IsOrdered() {
			mark = strconv.Itoa(node.Start+len(items)) + "."
		}
		body := fyne.CanvasObject(p.blocks(item, kit.GapXS))
		if first := item.FirstChild(); first == nil || len(p.inline(first).pictures) == 0 {
			body = kit.Beside(kit.GapS, kit.Column(0, kit.NewText(mark, kit.Body).Bold().Colored(kit.Accent)), body)
		}
		items = append(items, body)
	}
	return kit.Column(kit.GapS, items...)
}

func (p page) table(node *tables.Table) fyne.CanvasObject {
	widths, column := &columns{}, kit.Column(kit.GapXS+kit.Stroke)
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells := &fyne.Container{Layout: widths}
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			line := p.inline(cell)
			if row == node.FirstChild() {
				line.embolden()
			}
			widths.fit(len(cells.Objects), line.naturalWidth(smallPicture))
			cells.Objects = append(cells.Objects, line.laidOut(smallPicture))
		}
		column.Objects = append(column.Objects, cells, rule())
	}
	return column
}

func rule() fyne.CanvasObject { return canvas.NewRectangle(kit.Line) }
