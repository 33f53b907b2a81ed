package dragons

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

const emblemRadius = 22

// corners is where each dragon stands on the diagram's plate.
var corners = map[dragons.Dragon]fyne.Position{
	dragons.Fire:  {X: plateWidth / 2, Y: 76},
	dragons.Plant: {X: plateWidth - 36, Y: 154},
	dragons.Water: {X: 36, Y: 154},
}

// diagram shows what defeats what, and lights the arrow that decided the latest match.
type diagram struct {
	root    *fyne.Container
	plate   *canvas.Rectangle
	heading *kit.Text
	nodes   []node
}

// node is one dragon of the diagram, with its arrow to the dragon that it defeats.
type node struct {
	dragon dragons.Dragon
	disc   *canvas.Circle
	emblem *kit.Picture
	name   *kit.Text
	shaft  *canvas.Line
	head   *canvas.Polygon
}

func newDiagram(words dragonstext.Words) *diagram {
	d := &diagram{plate: newPlate(), heading: newLabel(words.Say("dragons-window.what-defeats-what"), kit.Body).Bold()}
	d.root = drawn(plateSize, d.arrange, d.plate, d.heading)
	for _, dragon := range dragons.All() {
		n := node{
			dragon: dragon, disc: canvas.NewCircle(looks[dragon].glow), emblem: kit.NewPicture(looks[dragon].emblem, 0),
			name: newLabel(words.Dragon(dragon), kit.Caption), shaft: &canvas.Line{}, head: &canvas.Polygon{Sides: 3},
		}
		d.nodes = append(d.nodes, n)
		d.root.Objects = append(d.root.Objects, n.shaft, n.head, n.disc, n.emblem, n.name)
	}
	return d
}

func (d *diagram) arrange(f frame) {
	f.place(d.plate, 0, 0, plateWidth, plateHeight)
	f.write(d.heading, kit.Body, kit.GapXS, 6, plateWidth-kit.GapS, 24)
	for _, n := range d.nodes {
		at := corners[n.dragon]
		f.centre(n.disc, at.X, at.Y, 2*emblemRadius, 2*emblemRadius)
		f.centre(n.emblem, at.X, at.Y, 32, 32)
		nameTop := at.Y + emblemRadius
		if n.dragon == dragons.Fire {
			nameTop = at.Y - emblemRadius - 20
		}
		f.write(n.name, kit.Caption, at.X-32, nameTop, 64, 20)
		n.arrangeArrow(f, at, corners[n.dragon.Prey()])
	}
}

func (n node) arrangeArrow(f frame, from, to fyne.Position) {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	length := float32(math.Hypot(dx, dy))
	tail, tip := kit.Between(from, to, (emblemRadius+4)/length), kit.Between(to, from, (emblemRadius+13)/length)
	n.shaft.Position1, n.shaft.Position2, n.shaft.StrokeWidth = f.at(tail.X, tail.Y), f.at(tip.X, tip.Y), 3*f.zoom
	n.head.Angle = float32(math.Atan2(dx, -dy) * 180 / math.Pi)
	f.centre(n.head, tip.X, tip.Y, 20, 20)
}

func (d *diagram) show(match dragons.Match) {
	for _, n := range d.nodes {
		prey, ink := n.dragon.Prey(), kit.Mix(kit.Plum, kit.Paper, 0.6)
		if match == (dragons.Match{Player: n.dragon, Rival: prey}) || match == (dragons.Match{Player: prey, Rival: n.dragon}) {
			ink = kit.Brass
		}
		n.shaft.StrokeColor, n.head.FillColor = ink, ink
		n.shaft.Refresh()
		n.head.Refresh()
	}
}
