package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"saloon/game/play"
	"saloon/internal/lang"
)

// shortestSlider is the room that the buttons leave the slider, however long their labels.
const shortestSlider = 3 * Target

// ReplayActions is what a screen does for its [ReplayBar].
type ReplayActions struct {
	// Show draws the position after step moves.
	Show func(step play.Step)
	// PlayFromHere starts a practice game at step.
	PlayFromHere func(step play.Step)
	// SameDeal starts a practice game from the same set-up.
	SameDeal func()
	// Close leaves the replay.
	Close func()
}

// ReplayBar walks through a recorded game. It is one row, for the foot of a screen.
type ReplayBar struct {
	widget.BaseWidget
	// Pace is the time between moves while the replay plays.
	Pace time.Duration
	// The buttons, for a screen to disable or a test to press.
	Back, Play, Forward, FromHere, SameDeal, Close *Button

	lang          lang.Printer
	scheduler     Scheduler
	show          func(play.Step)
	slider        *Slider
	marks         []ReplayMark
	marked        *fyne.Container
	counter       *Text
	extras        []fyne.CanvasObject
	step, last    play.Step
	playing, over bool
	next          Cancel
}

// NewReplayBar returns a bar with any extra controls of the game's own after its slider.
func (e Env) NewReplayBar(actions ReplayActions, extras ...fyne.CanvasObject) *ReplayBar {
	b := &ReplayBar{Pace: 700 * time.Millisecond, lang: e.Lang, scheduler: e.Scheduler, show: actions.Show, extras: extras}
	paused := func(do func()) func() { return func() { b.Pause(); do() } }
	b.Back = NewButton("", func() { b.Seek(b.step - 1) }).WithIcon(theme.MediaSkipPreviousIcon())
	b.Play = NewButton("", b.toggle).WithIcon(theme.MediaPlayIcon()).WithStyle(Primary)
	b.Forward = NewButton("", func() { b.Seek(b.step + 1) }).WithIcon(theme.MediaSkipNextIcon())
	b.FromHere = NewButton(e.Lang.Say("app.play-from-here"), paused(func() { actions.PlayFromHere(b.step) }))
	b.SameDeal = NewButton(e.Lang.Say("app.play-from-start"), paused(actions.SameDeal))
	b.Close = NewButton(e.Lang.Say("app.close"), paused(actions.Close)).WithHint(KeyLabel(e.Lang, fyne.KeyEscape))
	b.slider = NewSlider(1, func(value float64) { b.Seek(play.Step(value)) })
	b.marked = Arrange(fyne.Size{}, b.placeMarks)
	b.counter = NewText("", Body).Centered()
	b.ExtendBaseWidget(b)
	return b
}

// Load starts on a record of last moves, and shows its first position. If the game is over after
// them, Play from here is not offered at the end.
func (b *ReplayBar) Load(last play.Step, over bool) {
	b.last, b.over, b.step = last, over, 0
	b.slider.Max = float64(max(last, 1))
	b.Pause()
	b.show(0)
}

// Step returns the step on show.
func (b *ReplayBar) Step() play.Step { return b.step }

// Playing reports whether the replay is going on by itself.
func (b *ReplayBar) Playing() bool { return b.playing }

// Seek pauses, and shows the position nearest to step.
func (b *ReplayBar) Seek(step play.Step) {
	b.Pause()
	b.moveTo(step)
}

// Pause stops the replay where it is. A screen calls it on becoming inactive.
func (b *ReplayBar) Pause() {
	b.playing = false
	b.next.Stop()
	b.sync()
}

// Key takes Left, Right, Home, End, Space, Enter and Escape, and with marks Up and Down. It reports
// whether key was one.
func (b *ReplayBar) Key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyLeft:
		b.Back.Press()
	case fyne.KeyRight:
		b.Forward.Press()
	case fyne.KeyUp, fyne.KeyDown:
		if len(b.marks) == 0 {
			return false
		}
		b.Seek(map[fyne.KeyName]play.Step{fyne.KeyUp: b.previousMark(), fyne.KeyDown: b.nextMark()}[key])
	case fyne.KeyHome:
		b.Seek(0)
	case fyne.KeyEnd:
		b.Seek(b.last)
	case fyne.KeySpace, fyne.KeyReturn:
		b.Play.Press()
	case fyne.KeyEscape:
		b.Close.Press()
	default:
		return false
	}
	return true
}

func (b *ReplayBar) toggle() {
	if b.playing {
		b.Pause()
		return
	}
	b.playing = true
	if b.step == b.last {
		b.playAt(0)
	} else {
		b.playAt(b.step + 1)
	}
}

func (b *ReplayBar) playAt(step play.Step) {
	if b.playing = step < b.last; b.playing {
		b.next = b.scheduler.After(b.Pace, func() { b.playAt(step + 1) })
	}
	b.moveTo(step)
}

func (b *ReplayBar) moveTo(step play.Step) {
	if step = min(max(step, 0), b.last); step != b.step {
		b.step = step
		b.sync()
		b.show(step)
	}
}

func (b *ReplayBar) sync() {
	b.Play.Icon = theme.MediaPlayIcon()
	if b.playing {
		b.Play.Icon = theme.MediaPauseIcon()
	}
	b.Play.Refresh()
	b.Back.SetEnabled(b.step > 0)
	b.Forward.SetEnabled(b.step < b.last)
	b.FromHere.SetEnabled(b.step < b.last || !b.over)
	b.counter.SetText(b.lang.Say("app.replay-step", lang.Parts{"Step": b.lang.Number(int(b.step)), "Last": b.lang.Number(int(b.last))}))
	b.slider.Value = float64(b.step)
	b.slider.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (b *ReplayBar) CreateRenderer() fyne.WidgetRenderer {
	// The counter's room is fixed, so that the slider does not shift under the pointer.
	counter := Arrange(fyne.NewSize(3*Target, 0), b.counter.Resize, b.counter)
	right := Row(GapS, counter)
	right.Objects = append(append(right.Objects, b.extras...), b.FromHere, b.SameDeal, b.Close)
	left := Row(GapXS, b.Back, b.Play, b.Forward)
	// Where long labels would crowd the slider in the smallest window, the buttons are set smaller.
	if rest := left.MinSize().Width + right.MinSize().Width - counter.MinSize().Width; ScreenSize.Width-2*GapS-rest < roomForMarks {
		b.FromHere.Scale, b.SameDeal.Scale, b.Close.Scale, b.Close.Hint = Caption, Caption, Caption, ""
		right.Refresh()
	}
	card := NewCard(Arrange(left.MinSize(), func(size fyne.Size) {
		start := left.MinSize().Width + GapXS
		counter.Show()
		least := shortestSlider
		if len(b.marks) > 0 && size.Width-right.MinSize().Width-start < roomForMarks {
			counter.Hide()
			least += 2 * Target
		}
		end := max(size.Width-right.MinSize().Width, start+least)
		Place(left, 0, 0, start-GapXS, size.Height)
		Place(b.slider, start, 0, end-start-GapXS, size.Height)
		Place(b.marked, start, 0, end-start-GapXS, size.Height)
		Place(right, end, 0, size.Width-end, size.Height)
	}, left, b.marked, b.slider, right))
	card.Padding = GapS
	return LaidOut(b, widget.NewSimpleRenderer(card))
}
