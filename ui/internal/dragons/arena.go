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
	plateWidth, plateHeight, plateTop = 180, 204, 108
	rivalPlateLeft                    = arenaWidth - kit.GapM - plateWidth
)

var arenaSize = fyne.NewSize(arenaWidth, arenaHeight)

// The backdrop is dimmed once there are dragons before it.
var (
	night     = kit.Darken(kit.Plum, 0.6)
	lightVeil = kit.Shade{Light: kit.Alpha(night, 0), Dark: kit.Alpha(night, 0.25)}
	darkVeil  = kit.Shade{Light: kit.Alpha(night, 0.5), Dark: kit.Alpha(night, 0.64)}
)

// arena is the upper part of the board, where the dragons meet.
type arena struct {
	words    dragonstext.Words
	root     *fyne.Container
	backdrop *kit.Picture
	veil     *canvas.Rectangle

	scoreboard *scoreboard
	diagram    *diagram
	guess      *guess
	corner     *corner
	duel       *duel
	report     *report

	welcome           *fyne.Container
	welcomePlate      *canvas.Rectangle
	title, invitation *kit.Text
}

func newArena(words dragonstext.Words) *arena {
	a := &arena{
		words: words, guess: newGuess(words),
		backdrop:   kit.NewBanner("scenes/arena", 0),
		veil:       canvas.NewRectangle(lightVeil),
		scoreboard: newScoreboard(words), diagram: newDiagram(words), corner: newCorner(words), duel: newDuel(), report: newReport(words),

		welcomePlate: newPlate(),
		title:        kit.NewTitle("", kit.Title).Colored(kit.Arena.Accent).Centered().Fitted(kit.Shrink),
		invitation:   newLabel("", kit.Lead),
	}
	a.welcome = drawn(arenaSize, a.arrangeWelcome, a.welcomePlate, a.title, a.invitation)
	a.root = kit.Arrange(fyne.Size{}, a.arrange,
		a.backdrop, a.veil, a.diagram.root, a.guess.root, a.corner.root, a.welcome, a.duel.root, a.report.root, a.scoreboard.root)
	return a
}

func (a *arena) arrange(size fyne.Size) {
	for _, layer := range []fyne.CanvasObject{a.backdrop, a.veil, a.welcome, a.duel.root, a.report.root} {
		layer.Resize(size)
	}
	f := fit(arenaSize, size)
	f.place(a.diagram.root, kit.GapM, plateTop, plateWidth, plateHeight)
	f.place(a.guess.root, kit.GapM, plateTop, plateWidth, plateHeight)
	f.place(a.corner.root, rivalPlateLeft, plateTop, plateWidth, plateHeight)
	f.origin.Y = min(f.origin.Y, kit.GapS) // the score hangs from the top, however tall the arena
	f.place(a.scoreboard.root, middle-scoreboardWidth/2, kit.GapXS, scoreboardWidth, scoreboardHeight)
}

func (a *arena) arrangeWelcome(f frame) {
	f.place(a.welcomePlate, middle-300, 232, 600, 90)
	f.write(a.title, kit.Title, middle-290, 238, 580, 46)
	f.write(a.invitation, kit.Lead, middle-290, 284, 580, 28)
}

func (a *arena) show(now scene) {
	match, fought := now.latest()
	kit.SetVisible(a.welcome, !fought)
	kit.SetVisible(a.duel.root, fought)
	kit.SetVisible(a.report.root, fought)
	a.scoreboard.show(now)
	a.corner.show(now)
	a.diagram.show(match)
	a.guess.show(now.expected)
	kit.SetVisible(a.diagram.root, now.expected == nil)
	if !fought {
		a.greet(now)
		fill(a.veil, lightVeil)
		return
	}
	fill(a.veil, darkVeil)
	a.duel.begin(match)
	a.duel.pose(1)
	a.report.show(match)
}

// greet names the game before its first match, and on the ladder or in a daily challenge the task.
func (a *arena) greet(now scene) {
	title, invitation := a.words.Say("dragons.title"), a.words.Say("dragons-window.invitation")
	if now.OnLadder() {
		title, invitation = a.words.Rung(now.Rival), a.words.LadderRules(now.Rival)
	} else if now.daily {
		title, invitation = a.words.Say("today.challenge"), a.words.DailyRules(now.Format)
	}
	a.title.SetText(title)
	a.invitation.SetText(invitation)
}

// begin clears the floor for a match, whose card leaves the rival's corner.
func (a *arena) begin(match dragons.Match) {
	fill(a.veil, darkVeil)
	a.welcome.Hide()
	a.report.root.Hide()
	a.corner.caption.Hide()
	a.diagram.show(dragons.Match{})
	a.duel.begin(match)
	a.duel.root.Show()
}

func (a *arena) pose(progress float32) {
	a.duel.pose(progress)
	a.corner.card.SetOpacity(kit.Span(progress, 0.8, 1)) // the next card is laid as the dust settles
}
