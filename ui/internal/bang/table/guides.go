package table

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// guides opens the dialogs that help to read the table.
type guides struct{ deeds, dice func() }

func (p *Page) showDiceGuide() {
	const picture = 40
	rows := kit.Column(kit.GapS)
	for _, tip := range p.Presenter().Guide() {
		icon := kit.NewPanel(art.Die.Fill, kit.NewPicture(tip.Picture, picture-kit.GapS))
		icon.Padding, icon.Edge = kit.GapXS, kit.Ink
		words := kit.Column(0, kit.NewText(tip.Title, kit.Body).Bold(), kit.NewParagraph(tip.Text, kit.Body-1).Colored(kit.Muted))
		rows.Add(kit.Beside(kit.GapS, container.NewVBox(icon), words))
	}
	// The special dice double the faces, which then need two columns to fit the smallest window.
	content, width := rows, float32(600)
	if half := (len(rows.Objects) + 1) / 2; half > dice.Sides {
		content, width = kit.Columns(kit.GapL, kit.Column(kit.GapS, rows.Objects[:half]...), kit.Column(kit.GapS, rows.Objects[half:]...)), 980
	}
	p.env.ShowDialog(kit.Dialog{Title: p.env.Lang.Say("table-window.dice-title"), Content: content, Size: fyne.NewSize(width, 0)})
}

// showDeeds draws who has shot and healed whom: a row for each player, and a column for each target.
func (p *Page) showDeeds() {
	const nameWidth, cellWidth, cellHeight = 170, 76, 40
	scene := p.Scene.Get()
	f := newFrame(p.env.Lang, &scene)
	count := float32(len(f.Seats))
	size := fyne.NewSize(nameWidth+count*cellWidth, (count+1)*cellHeight)
	grid := kit.Arrange(size, func(fyne.Size) {})
	whole := kit.Rect{W: size.Width, H: size.Height, Zoom: 1}
	cell := func(row, column int) kit.Rect {
		return whole.At(nameWidth+float32(column)*cellWidth, float32(row+1)*cellHeight, cellWidth, cellHeight)
	}
	for _, seat := range f.Seats {
		for column := range f.Seats {
			style := kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Line, Stroke: 1, Radius: kit.GapXS}
			if column != seat.Place {
				cell(seat.Place, column).Inset(1, 1).Paint(added(grid, kit.NewShape()), style)
			}
		}
		drawFace(grid, cell(-1, seat.Place).Middle(cellHeight, cellHeight), &seat)
		label := whole.At(0, cell(seat.Place, 0).Y, nameWidth-kit.GapS, cellHeight)
		drawFace(grid, label.CutRight(cellHeight), &seat)
		label.CutRight(kit.GapXS)
		label.Write(added(grid, kit.NewLabel()), seat.Name, nameFont(label, seat.Name, kit.BoldFont(kit.Body, kit.Foreground).Trailing()))
	}
	for _, deed := range f.presenter.Deeds() {
		box := cell(f.Seats[deed.From].Place, f.Seats[deed.To].Place).Inset(3, kit.GapS)
		drawCount(grid, box.Column(0, 2, 0), art.Crosshair, deed.Shots, kit.Danger)
		drawCount(grid, box.Column(1, 2, 0), art.Heart, deed.Heals, kit.Good)
	}
	p.env.ShowDialog(kit.Dialog{
		Title: f.lang.Say("table-window.deeds-title"), Message: f.lang.Say("table-window.deeds-how"),
		Content: container.NewCenter(grid), Size: fyne.NewSize(max(size.Width+2*kit.GapL, 520), 0),
	})
}

func drawFace(into *fyne.Container, box kit.Rect, seat *present.Seat) {
	face := added(into, kit.NewBlankPicture())
	face.CornerRadius = kit.GapXS
	box.Inset(2, 2).Draw(face, seat.Portrait)
	if seat.Out {
		face.SetOpacity(0.4)
	}
	if seat.Role != roles.Secret {
		box.At(box.Right()-16, box.Bottom()-18, 20, 20).Draw(added(into, kit.NewBlankPicture()), seat.RolePicture)
	}
}

func drawCount(into *fyne.Container, box kit.Rect, picture string, count int, ink color.Color) {
	if count > 0 {
		box.CutLeft(16).Middle(16, 16).Draw(added(into, kit.NewBlankPicture()), picture)
		box.Write(added(into, kit.NewLabel()), strconv.Itoa(count), kit.BoldFont(kit.Body, ink).Centred())
	}
}

// added puts an object in a container, and returns it.
func added[T fyne.CanvasObject](into *fyne.Container, object T) T {
	kit.AddTo(into, object)
	return object
}
