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

// roomForBasket is the least height at which the log can spare a row for the catches.
const roomForBasket float32 = 640

// A huntPage is the board, and beside it the status, the log and the controls. A replay puts its bar
// at the foot in place of the controls.
type huntPage struct {
	page      *fyne.Container
	woods     *kit.Picture
	board     *board
	pauseCard *kit.Panel
	status    *status
	log       *huntLog
	victory   *victory
	controls  fyne.CanvasObject
	bar       *kit.ReplayBar
	effects   *effects
}

func newHuntPage(screen *Screen, b *board) *huntPage {
	p := &huntPage{
		board: b, pauseCard: newPauseCard(screen.words, screen.togglePause), status: newStatus(screen.words), log: newHuntLog(),
		victory: newVictory(screen.words), controls: screen.controls.card, bar: screen.newReplayBar(),
	}
	p.effects = newEffects(p)
	p.bar.Hide()
	p.woods = kit.NewBanner("scenes/forest", 0)
	p.woods.Veil = forestVeil
	p.page = kit.Arrange(fyne.Size{}, p.arrange,
		p.woods, b, p.pauseCard, p.status.card, p.log.card, p.victory.card, p.controls, p.bar, p.effects.layer)
	return p
}

func (p *huntPage) show(now moment) {
	p.board.boardState = now.boardState
	kit.SetVisible(p.board, !now.paused)
	kit.SetVisible(p.pauseCard, now.paused)
	kit.SetVisible(p.victory.card, now.won != nil)
	kit.SetVisible(p.status.card, now.won == nil)
	kit.SetVisible(p.log.card, now.won == nil)
	p.status.show(now)
	p.arrange(p.page.Size())
	p.board.show(now.boardState)
	if p.log.show(now.callout, now.notes); now.won != nil {
		p.victory.show(now.won, now.place)
	}
}

func (p *huntPage) setReplaying(replaying bool) {
	kit.SetVisible(p.bar, replaying)
	kit.SetVisible(p.controls, !replaying)
	p.arrange(p.page.Size())
}

func (p *huntPage) arrange(size fyne.Size) {
	const gap = kit.GapM
	if size.Width < kit.ScreenSize.Width/2 {
		return // not in a window yet
	}
	p.woods.Resize(size)
	room := size.Height - 2*kit.GapS
	var foot float32
	if p.bar.Visible() {
		foot = p.bar.MinSize().Height + gap
	}
	side := p.board.fit(min(room-foot, size.Width-narrowestSide-3*gap))
	width := min(size.Width-side-3*gap, widestSide)
	left, top := float32(int(size.Width-side-gap-width)/2), float32(int(size.Height-side-foot)/2-1)
	kit.Place(p.board, left, top, side, side)
	kit.Place(p.pauseCard, left, top, side, side)
	barWidth := min(size.Width-2*gap, max(side+gap+width, kit.ScreenSize.Width-2*gap))
	kit.Place(p.bar, (size.Width-barWidth)/2, top+side+gap, barWidth, p.bar.MinSize().Height)

	x, bottom := left+side+gap, top+side
	kit.SetVisible(p.status.basket.row, side >= roomForBasket)
	head := kit.HeightAt(p.status.card, width)
	kit.Place(p.status.card, x, top, width, head)
	if p.controls.Visible() {
		height := kit.HeightAt(p.controls, width)
		kit.Place(p.controls, x, bottom-height, width, height)
		bottom -= height + gap
	}
	kit.Place(p.victory.card, x, top, width, bottom-top)
	kit.Place(p.log.card, x, top+head+gap, width, bottom-top-head-gap)
}
