package dragons

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/dragonstext"
)

const clashLength = 750 * time.Millisecond

// actions is what the board's controls ask of the screen.
type actions struct {
	send                              func(dragons.Dragon)
	playAgain, replay, resign, forget func()
	showLadder, showToday             func()
	choose                            func(choice)
	watching                          kit.ReplayActions
}

// board is the whole tab: the arena above, and below it the options, the hand and the matches.
type board struct {
	env   kit.Env
	root  *fyne.Container
	shown scene

	ground, rail *canvas.Rectangle
	arena        *arena
	options      *options
	hand         *hand
	result       *result
	log          *matchLog
	bar          *kit.ReplayBar
}

func newBoard(env kit.Env, words dragonstext.Words, do actions) *board {
	b := &board{
		env:     env,
		ground:  canvas.NewRectangle(kit.Arena.Dim),
		rail:    canvas.NewRectangle(kit.Brass),
		arena:   newArena(words),
		options: newOptions(env, words, do),
		hand:    newHand(words, env.Scheduler, do.send),
		result:  newResult(words, do),
		log:     newMatchLog(words, env.Settings),
		bar:     env.NewReplayBar(do.watching),
	}
	b.bar.Pace = 2 * clashLength
	// Tab visits these in order, so the dragons come first.
	b.root = kit.Arrange(kit.ScreenSize, b.arrange,
		b.ground, b.arena.root, b.rail, b.hand.root, b.result.root, b.options.root, b.log.root, b.bar)
	return b
}

func (b *board) arrange(size fyne.Size) {
	const gap, rail = kit.GapM, 3
	b.ground.Resize(size)
	// A large window goes mostly to the arena: the controls below gain little from more room.
	zoom := float32(math.Sqrt(float64(max(1, fit(kit.ScreenSize, size).zoom))))
	width := min(size.Width, 1080*zoom) - 2*gap
	left, bottom := (size.Width-width)/2, size.Height-gap-rail
	largerText := 7 * (kit.Body.Points() - float32(kit.Body)) // the options are seven lines tall
	height := handHeight*zoom + largerText
	if b.bar.Visible() {
		barHeight := b.bar.MinSize().Height
		kit.Place(b.bar, left, bottom-barHeight, width, barHeight)
		bottom, height = bottom-barHeight-gap, height-40*zoom
	}
	top := bottom - height
	kit.Place(b.arena.root, 0, 0, size.Width, top-gap-rail)
	kit.Place(b.rail, 0, top-gap-rail, size.Width, rail)

	b.options.zoom(frame{zoom: zoom})
	b.result.zoom(frame{zoom: zoom})
	side := 276 * zoom
	middle := width - 2*(side+gap)
	kit.Place(b.options.root, left, top, side, height)
	kit.Place(b.hand.root, left+side+gap, top, middle, height)
	kit.Place(b.result.root, left+side+gap, top, middle, height)
	kit.Place(b.log.root, left+width-side, top, side, height)
}

// show draws a scene at once.
func (b *board) show(now scene) {
	b.env.Motion.Stop()
	b.shown = now
	kit.SetVisible(b.bar, now.replaying)
	if !guessSetting.Get(b.env.Settings) {
		now.expected = nil
	}
	b.arena.show(now)
	b.options.show(now)
	b.hand.show(now)
	b.result.show(now)
	b.log.show(now)
	relayout(b.root)
}

// clash shows a match being fought, and then the scene that it leads to.
func (b *board) clash(match dragons.Match, after scene) {
	b.arena.begin(match)
	struck := false
	b.env.Motion.Play(clashLength, func(progress float32) {
		if !struck && progress >= impact && progress < 1 {
			struck = true
			b.env.Sound.Play(sound.Clash)
		}
		b.arena.pose(progress)
	}, func() {
		b.show(after)
		b.env.Sound.Play(cueFor(match, after))
	})
}

// cueFor keeps the sounds of winning and losing for the end of a game.
func cueFor(match dragons.Match, after scene) sound.Cue {
	if after.ended {
		return map[dragons.Result]sound.Cue{dragons.Win: sound.Win, dragons.Tie: sound.Tie, dragons.Loss: sound.Lose}[after.outcome]
	}
	return map[dragons.Result]sound.Cue{dragons.Win: sound.Catch, dragons.Tie: sound.Tie, dragons.Loss: sound.Wound}[match.Result()]
}
