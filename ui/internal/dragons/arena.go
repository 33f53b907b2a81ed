package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// The arena is designed at this size, and zoomed to fit.
const (
	arenaWidth, arenaHeight = 1024, 342
	middle                  = arenaWidth / 2
	// The plates at either side: the diagram, and the rival with the card face down.
	plateWidth, plateHeight, plateTop = 168, 204, 100
	rivalPlateLeft                    = arenaWidth - kit.GapM - plateWidth
)

var arenaSize = fyne.NewSize(arenaWidth, arenaHeight)

// arena is the upper part of the board, where the dragons meet.
type arena struct {
	root     *fyne.Container
	backdrop *kit.Picture
	dusk     *canvas.Rectangle

	scoreboard *scoreboard
	diagram    *diagram
	corner     *corner
	duel       *duel
	report     *report

	welcome           *fyne.Container
	welcomePlate      *canvas.Rectangle
	title, invitation *kit.Text
}

func newArena() *arena {
	a := &arena{
		backdrop:   kit.NewBanner("scenes/arena", 0),
		dusk:       canvas.NewRectangle(kit.Shade{Light: kit.Alpha(kit.Plum, 0.12), Dark: kit.Alpha(kit.Darken(kit.Plum, 0.7), 0.42)}),
		scoreboard: newScoreboard(), diagram: newDiagram(), corner: newCorner(), duel: newDuel(), report: newReport(),

		welcomePlate: newPlate(),
		title:        kit.NewTitle(dragonstext.Title, kit.Poster).Colored(kit.Arena.Accent).Centered(),
		invitation:   newLabel(dragonstext.Invitation, kit.Lead),
	}
	a.welcome = drawn(arenaSize, a.arrangeWelcome, a.welcomePlate, a.title, a.invitation)
	a.root = kit.Arrange(fyne.Size{}, a.arrange,
		a.backdrop, a.dusk, a.diagram.root, a.corner.root, a.welcome, a.duel.root, a.report.root, a.scoreboard.root)
	return a
}

func (a *arena) arrange(size fyne.Size) {
	for _, layer := range []fyne.CanvasObject{a.backdrop, a.dusk, a.welcome, a.duel.root, a.report.root} {
		layer.Resize(size)
	}
	f := fit(arenaSize, size)
	f.place(a.diagram.root, kit.GapM, plateTop, plateWidth, plateHeight)
	f.place(a.corner.root, rivalPlateLeft, plateTop, plateWidth, plateHeight)
	f.origin.Y = min(f.origin.Y, kit.GapS) // the score hangs from the top, however tall the arena
	f.place(a.scoreboard.root, middle-scoreboardWidth/2, kit.GapS, scoreboardWidth, scoreboardHeight)
}

func (a *arena) arrangeWelcome(f frame) {
	f.centre(a.welcomePlate, middle, 202, 580, 132)
	f.write(a.title, kit.Poster, middle-280, 148, 560, 68)
	f.write(a.invitation, kit.Lead, middle-280, 218, 560, 32)
}

func (a *arena) show(now scene) {
	match, fought := now.latest()
	kit.SetVisible(a.welcome, !fought)
	kit.SetVisible(a.duel.root, fought)
	kit.SetVisible(a.report.root, fought)
	a.scoreboard.show(now)
	a.corner.show(now)
	a.diagram.show(match)
	if fought {
		a.duel.begin(match)
		a.duel.pose(1)
		a.report.show(match)
	}
}

// begin clears the floor for a match, whose card leaves the rival's corner.
func (a *arena) begin(match dragons.Match) {
	a.welcome.Hide()
	a.report.root.Hide()
	a.diagram.show(dragons.Match{})
	a.duel.begin(match)
	a.duel.root.Show()
}

func (a *arena) pose(progress float32) {
	a.duel.pose(progress)
	a.corner.card.SetOpacity(phase(progress, 0.8, 1)) // the next card is laid as the dust settles
}
