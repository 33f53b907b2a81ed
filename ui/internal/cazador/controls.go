package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
)

// controls is the card of buttons and switches, and the box for typing.
type controls struct {
	card           *kit.Panel
	hunting, ended *fyne.Container
	odds, notify   *kit.Switch
	box            *kit.Entry
}

func newControls(s *Screen) *controls {
	c := &controls{
		odds:   kit.NewSettingSwitch("Odds", oddsSetting, s.env.Settings),
		notify: kit.NewSettingSwitch("Notifications", notifySetting, s.env.Settings),
		box:    kit.NewEntry(""),
	}
	c.box.OnSubmitted = s.submit
	newHunt := func() *kit.Button { return kit.NewButton("New hunt", s.NewGame).WithHint("N") }
	again := kit.NewButton("Same board", func() { s.practise(cazador.SameBoard(s.hunt.session)) })
	c.hunting = container.NewGridWithColumns(2, kit.NewButton("Hint", s.hint).WithHint("H").WithStyle(kit.Primary), newHunt())
	c.ended = container.NewBorder(nil, nil, kit.Row(kit.GapXS, kit.NewButton("Replay", s.replayHunt), again), nil, newHunt().WithStyle(kit.Primary))
	c.ended.Hide()
	typing := container.NewBorder(nil, nil, nil, kit.NewButton("Guide", s.showGuide).WithHint("G"), c.box)
	c.card = kit.NewCard(kit.Column(kit.GapXS, container.NewStack(c.hunting, c.ended), kit.Row(kit.GapL, c.odds, c.notify), typing))
	return c
}

func (c *controls) show(over bool) {
	if c.ended.Visible() != over {
		kit.SetVisible(c.hunting, !over)
		kit.SetVisible(c.ended, over)
		c.card.Content.Refresh()
	}
}
