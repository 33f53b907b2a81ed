package cazador

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// The least and the most width of the cards beside the board.
const (
	narrowestSide float32 = 380
	widestSide    float32 = 460
)

// roomForBasket is the least height at which the journal can spare a row for the catches.
const roomForBasket float32 = 640

// A stage is the page of a hunt: the board, and beside it the status, the journal and the controls.
// A replay puts its bar at the foot in place of the controls.
type stage struct {
	page     *fyne.Container
	woods    *kit.Picture
	board    *board
	status   *status
	journal  *journal
	controls fyne.CanvasObject
	bar      *kit.ReplayBar
	effects  *effects
}

func newStage(b *board, controls fyne.CanvasObject, bar *kit.ReplayBar) *stage {
	s := &stage{board: b, status: newStatus(), journal: newJournal(), controls: controls, bar: bar}
	s.effects = newEffects(s)
	bar.Hide()
	s.woods = kit.NewBanner("scenes/forest", 0)
	s.woods.Veil = dusk
	s.page = kit.Arrange(fyne.Size{}, s.arrange, s.woods, b, s.status.card, s.journal.card, controls, bar, s.effects.layer)
	return s
}

func (s *stage) show(sc scene, callout note, notes []note) {
	resized := sc.view.Size != s.board.view.Size
	s.board.scene = sc
	if resized {
		s.arrange(s.page.Size())
	}
	s.board.show(sc)
	s.status.show(sc.view, sc.occasion)
	s.journal.show(callout, notes)
}

func (s *stage) setReplaying(replaying bool) {
	kit.SetVisible(s.bar, replaying)
	kit.SetVisible(s.controls, !replaying)
	s.arrange(s.page.Size())
}

func (s *stage) arrange(size fyne.Size) {
	const gap = kit.GapM
	if size.Width < kit.ScreenSize.Width/2 {
		return // not in a window yet
	}
	s.woods.Resize(size)
	room := size.Height - 2*kit.GapS
	var foot float32
	if s.bar.Visible() {
		foot = s.bar.MinSize().Height + gap
	}
	side := s.board.fit(min(room-foot, size.Width-narrowestSide-3*gap))
	width := min(size.Width-side-3*gap, widestSide)
	left, top := float32(int(size.Width-side-gap-width)/2), float32(int(size.Height-side-foot)/2-1)
	kit.Place(s.board, left, top, side, side)
	barWidth := min(size.Width-2*gap, max(side+gap+width, kit.ScreenSize.Width-2*gap))
	kit.Place(s.bar, (size.Width-barWidth)/2, top+side+gap, barWidth, s.bar.MinSize().Height)

	x, bottom := left+side+gap, top+side
	kit.SetVisible(s.status.basket.row, side >= roomForBasket)
	head := kit.HeightAt(s.status.card, width)
	kit.Place(s.status.card, x, top, width, head)
	if s.controls.Visible() {
		height := kit.HeightAt(s.controls, width)
		kit.Place(s.controls, x, bottom-height, width, height)
		bottom -= height + gap
	}
	kit.Place(s.journal.card, x, top+head+gap, width, bottom-top-head-gap)
}
