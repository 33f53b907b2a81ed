package kit_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// listener is a screen that notes its keys.
type listener struct {
	content *fyne.Container
	keys    []fyne.KeyName
	active  bool
}

func (l *listener) Content() fyne.CanvasObject { return kit.Inset(kit.GapS, l.content) }
func (l *listener) SetActive(active bool)      { l.active = active }
func (l *listener) Key(key fyne.KeyName)       { l.keys = append(l.keys, key) }

func show(world *kittest.World, objects ...fyne.CanvasObject) *listener {
	screen := &listener{content: kit.Column(kit.GapS, objects...)}
	world.Show(screen, kit.Launch{})
	return screen
}

func TestKeysReachTheScreenAfterAClick(t *testing.T) {
	world, presses := kittest.New(t), 0
	screen := show(world, kit.NewButton("Roll", func() { presses++ }))
	world.Key(fyne.KeyTab)
	world.Tap("Roll")
	world.Key(fyne.KeyReturn)
	assert.Equal(t, 1, presses)
	assert.Equal(t, []fyne.KeyName{fyne.KeyReturn}, screen.keys)
}

func TestAFocusedButtonKeepsOnlyEnterAndSpace(t *testing.T) {
	world, presses := kittest.New(t), 0
	button := kit.NewButton("Roll", func() { presses++ })
	screen := show(world, button)
	world.Key(fyne.KeyTab, fyne.KeyReturn, fyne.KeySpace, fyne.Key1, fyne.KeyLeft)
	assert.True(t, button.Focused())
	assert.Equal(t, 2, presses)
	assert.Equal(t, []fyne.KeyName{fyne.Key1, fyne.KeyLeft}, screen.keys)
}

func TestAButtonThatWentAwayWithTheFocusIsNotPressed(t *testing.T) {
	for name, takeAway := range map[string]func(*listener, *kit.Button){
		"disabled":    func(_ *listener, b *kit.Button) { b.SetEnabled(false) },
		"hidden":      func(_ *listener, b *kit.Button) { b.Hide() },
		"page hidden": func(l *listener, _ *kit.Button) { l.content.Hide() },
		"removed":     func(l *listener, b *kit.Button) { l.content.Remove(b) },
	} {
		world := kittest.New(t)
		button := kit.NewButton("Deal", func() { assert.Fail(t, "pressed", name) })
		screen := show(world, button)
		world.Key(fyne.KeyTab)
		takeAway(screen, button)
		world.Key(fyne.KeyReturn)
		assert.Equal(t, []fyne.KeyName{fyne.KeyReturn}, screen.keys, name)
	}
}

func TestSegmentsFollowClicksAndArrows(t *testing.T) {
	world := kittest.New(t)
	var chosen []int
	players := kit.NewSegments([]int{3, 4, 5}, func(n int) string { return fmt.Sprint(n) }, func(n int) { chosen = append(chosen, n) })
	show(world, players)
	test.TapAt(players, fyne.NewPos(players.Size().Width-1, 1))
	world.Key(fyne.KeyTab, fyne.KeyRight, fyne.KeyLeft, fyne.KeySpace, fyne.KeySpace)
	players.Select(4)
	assert.Equal(t, []int{5, 4, 5, 3}, chosen)
	assert.Equal(t, 4, players.Selected())
}

func TestASettingSwitchWorksBothWays(t *testing.T) {
	world := kittest.New(t)
	mute := kit.NewSettingSwitch("Mute", kit.MuteSetting, world.Env.Settings)
	show(world, mute)
	world.Key(fyne.KeyTab, fyne.KeySpace)
	assert.True(t, kit.MuteSetting.Get(world.Env.Settings))
	kit.MuteSetting.Set(world.Env.Settings, false)
	assert.False(t, mute.On())
}

func TestTargetsAreLargeEnough(t *testing.T) {
	kittest.New(t)
	for _, control := range []fyne.CanvasObject{
		kit.NewButton("", nil).WithIcon(theme.HelpIcon()), kit.NewButton("1", nil), kit.NewSwitch("", nil),
		kit.NewSegments([]string{"1"}, func(s string) string { return s }, nil), kit.NewEntry(lang.For("en"), ""), kit.NewSlider(1, nil),
	} {
		assert.GreaterOrEqual(t, min(control.MinSize().Width, control.MinSize().Height), kit.Target, "%T", control)
	}
}

func TestEscapeClosesADialogWhateverHasTheFocus(t *testing.T) {
	list := kit.NewList(func() int { return 1 },
		func() fyne.CanvasObject { return kit.NewText("row", kit.Body) }, func(int, fyne.CanvasObject) {})
	for _, control := range []fyne.CanvasObject{kit.NewEntry(lang.For("en"), ""), kit.NewSlider(5, nil), list, kit.NewSwitch("", nil)} {
		world, closes := kittest.New(t), 0
		screen := show(world)
		world.Env.ShowDialog(kit.Dialog{Title: "Test", Content: control, OnClosed: func() { closes++ }})
		assert.False(t, screen.active)
		world.Key(fyne.KeyTab)
		assert.Same(t, control, world.Window.Canvas().Focused())
		world.Key(fyne.KeyA, fyne.KeyEscape)
		assert.Equal(t, 1, closes, "%T", control)
		assert.True(t, screen.active)
		assert.Empty(t, screen.keys)
	}
}

func TestEnterNeverConfirmsWhatCannotBeTakenBack(t *testing.T) {
	world, deleted := kittest.New(t), 0
	show(world)
	ask := func() { world.Env.Confirm("Delete?", "For good.", "Delete", func() { deleted++ }) }
	ask()
	world.Key(fyne.KeyReturn)
	assert.Nil(t, world.Dialog())
	assert.Zero(t, deleted)

	ask()
	button := kittest.FindButton(world.Dialog(), "Delete")
	test.Tap(button)
	test.Tap(button)
	assert.Equal(t, 1, deleted, "a double click deletes once")
}

func TestReplayBarWalksAndPlays(t *testing.T) {
	world := kittest.New(t)
	var shown []play.Step
	fork, closed := play.Step(-1), false
	bar := world.Env.NewReplayBar(kit.ReplayActions{
		Show:         func(step play.Step) { shown = append(shown, step) },
		PlayFromHere: func(step play.Step) { fork = step },
		Close:        func() { closed = true },
	})
	show(world, bar)
	bar.Load(3, true)
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyEnd, fyne.KeyRight} {
		assert.True(t, bar.Key(key))
	}
	assert.True(t, bar.FromHere.Disabled(), "the game is over there")

	bar.Key(fyne.KeySpace)
	world.Clock.Settle()
	assert.Equal(t, []play.Step{0, 1, 3, 0, 1, 2, 3}, shown)
	assert.False(t, bar.Playing())

	kittest.Find[*kit.Slider](bar)[0].SetValue(1)
	bar.Key(fyne.KeySpace)
	world.Tap("Play from here")
	assert.Equal(t, play.Step(2), fork)
	assert.Zero(t, world.Clock.Pending())
	assert.Contains(t, world.Words(), "2 of 3")

	assert.False(t, bar.Key(fyne.KeyA))
	bar.Key(fyne.KeyEscape)
	assert.True(t, closed)
}
