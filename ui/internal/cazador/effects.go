package cazador

import (
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// How long things take: a bush to part, a clearing to go one ring further, and the most for any move.
const (
	parting  = 180 * time.Millisecond
	ringTime = 45 * time.Millisecond
	longest  = 750 * time.Millisecond
)

// effects shows a move happening, on a page that already shows where it led.
type effects struct {
	huntPage *huntPage
	layer    *fyne.Container
	flyer    *kit.Picture
	flash    *canvas.Rectangle
	damage   *kit.Panel
	lost     *kit.Text
}

func newEffects(s *huntPage) *effects {
	e := &effects{huntPage: s, flyer: kit.NewPicture("", 0), flash: kit.NewBox(kit.Red, nil)}
	e.lost = kit.NewTitle("", kit.Heading).Colored(kit.Paper)
	e.damage = kit.NewPanel(kit.Red, e.lost)
	e.damage.Edge, e.damage.Padding = kit.Ink, kit.GapS
	e.flyer.Hidden, e.flash.Hidden, e.damage.Hidden = true, true, true
	e.layer = &fyne.Container{Objects: []fyne.CanvasObject{e.flash, e.flyer, e.damage}}
	return e
}

// play sounds and animates the events of one move.
func (e *effects) play(env kit.Env, events []cazador.Event) {
	env.Sound.Play(cueOf(events))
	e.uncover(env.Motion, e.ringsOf(events))
	var caught *cazador.Caught
	var attack cazador.Attacked
	for _, event := range events {
		switch event := event.(type) {
		case cazador.Caught:
			caught = &event
		case cazador.Attacked:
			event.Lost += attack.Lost
			attack = event
		case cazador.Ended:
			if event.Outcome.IsWin() {
				e.showWin(env.Motion)
			}
		}
	}
	if caught != nil && e.huntPage.status.card.Visible() {
		e.showCatch(env.Motion, *caught)
	}
	if attack.Lost > 0 {
		e.showAttack(env.Motion, attack)
	}
}

// cueOf picks the one sound that matters most.
func cueOf(events []cazador.Event) sound.Cue {
	cue := sound.Step
	for _, event := range events {
		switch event := event.(type) {
		case cazador.Ended:
			if event.Outcome.IsWin() {
				return sound.Win
			}
			return sound.Lose
		case cazador.Attacked:
			cue = sound.Maul
		case cazador.Caught:
			if cue != sound.Maul {
				cue = sound.Catch
			}
		case cazador.Cleared:
			if cue == sound.Step && event.Spread() > 0 {
				cue = sound.Clearing
			}
		}
	}
	return cue
}

// ringsOf says how far from a step each newly shown square lies. The end of a hunt shows them all.
func (e *effects) ringsOf(events []cazador.Event) map[cazador.Square]int {
	rings, v := map[cazador.Square]int{}, e.huntPage.board.view
	last := nowhere // a resignation has no step, and so spreads from the corner
	for _, event := range events {
		switch event := event.(type) {
		case cazador.Caught:
			last, rings[event.At] = event.At, 0
		case cazador.Attacked:
			last, rings[event.At] = event.At, 0
		case cazador.Cleared:
			last, rings[event.At] = event.At, 0
			for i, ring := range event.Rings {
				for _, at := range ring {
					rings[at] = i + 1
				}
			}
		case cazador.Ended:
			for at := range v.Size.Squares() {
				if !v.At(at).Open {
					rings[at] = 2 + int(math.Hypot(float64(at.X-last.X), float64(at.Y-last.Y)))
				}
			}
		}
	}
	return rings
}

// uncover parts the bushes ring by ring, faster if there are many.
func (e *effects) uncover(motion *kit.Motion, rings map[cazador.Square]int) {
	farthest, b := 1, e.huntPage.board
	for _, ring := range rings {
		farthest = max(farthest, ring)
	}
	pace := min(ringTime, (longest-parting)/time.Duration(farthest))
	length := parting + pace*time.Duration(farthest)
	motion.Play(length, func(progress float32) {
		now := time.Duration(float64(progress) * float64(length))
		for at, ring := range rings {
			b.tile(at).uncover(min(max(float32(now-pace*time.Duration(ring))/float32(parting), 0), 1))
		}
		b.redraw()
	}, nil)
}

// showCatch lifts a catch out of its square, and takes it to its place on the hunter's card.
func (e *effects) showCatch(motion *kit.Motion, caught cazador.Caught) {
	const side, pause = 72, 0.3
	b, card := e.huntPage.board, e.huntPage.status.card
	from := b.Position().Add(b.centre(caught.At)).SubtractXY(side/2, side/2)
	slot := (float32(caught.Animal-cazador.Iguana) + 0.5) / float32(len(cazador.Prey()))
	to := card.Position().AddXY(kit.Lerp(kit.GapM, card.Size().Width-kit.GapM, slot)-side/2, card.Size().Height-side)
	e.flyer.SetName(pictureOf(caught.Animal))
	e.flyer.Resize(fyne.NewSquareSize(side))
	motion.Play(longest, func(progress float32) {
		lift, flight := kit.EaseOut(min(progress/pause, 1)), kit.EaseInOut(max(progress-pause, 0)/(1-pause))
		e.flyer.Move(kit.Between(from.SubtractXY(0, lift*side/2), to, flight))
		e.flyer.SetOpacity(min(lift*2, (1-progress)*8))
		kit.SetVisible(e.flyer, progress < 1)
	}, nil)
}

// celebration is how long a win is celebrated.
const celebration = 2400 * time.Millisecond

// showWin has the prey on the board jump for joy, while the poster comes to life.
func (e *effects) showWin(motion *kit.Motion) {
	b, poster := e.huntPage.board, e.huntPage.victory
	motion.Play(celebration, func(progress float32) {
		for at := range b.view.Size.Squares() {
			if b.view.At(at).Animal.IsPrey() {
				b.tile(at).hop(0.4 * hopHeight(progress*5))
			}
		}
		if poster.card.Visible() {
			poster.pose(progress)
		}
	}, nil)
}

// hopHeight is the height, from 0 to 1, of something that has made so many hops.
func hopHeight(hops float32) float32 {
	part := hops - float32(int(hops))
	return 4 * part * (1 - part)
}

// showAttack reddens the board, floats the damage over the square, and drains the bar.
func (e *effects) showAttack(motion *kit.Motion, attack cazador.Attacked) {
	b := e.huntPage.board
	kit.Place(e.flash, b.Position().X, b.Position().Y, b.Size().Width, b.Size().Height)
	e.lost.SetText(e.huntPage.status.words.Say("cazador-animals.damage-short", lang.Parts{"Most": strconv.Itoa(attack.Lost)}))
	size := e.damage.MinSize()
	e.damage.Resize(size)
	from := b.Position().Add(b.centre(attack.At)).SubtractXY(size.Width/2, size.Height)
	from = fyne.NewPos(max(from.X, 0), max(from.Y, kit.GapXL))
	motion.Play(longest, func(progress float32) {
		eased := kit.EaseOut(progress)
		shake := float32(math.Sin(float64(progress)*30)) * kit.GapS * (1 - eased)
		e.damage.Move(from.AddXY(shake, -eased*kit.GapXL))
		e.flash.FillColor = kit.Alpha(kit.Red, 0.4*(1-eased))
		e.huntPage.status.fill(float32(attack.Score.HP) + float32(attack.Lost)*(1-eased))
		kit.SetVisible(e.damage, progress < 1)
		kit.SetVisible(e.flash, progress < 1)
	}, nil)
}
