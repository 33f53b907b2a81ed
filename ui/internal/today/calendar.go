package today

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"saloon/internal/daily"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// A month reaches into six weeks at most.
const (
	mostWeeks = 6
	weekDays  = len(daily.Week{})
)

// calendar is one month, with a dot under each day for each challenge.
type calendar struct {
	words          todaytext.Words
	chosen         daily.Day
	month          *kit.Text
	earlier, later *kit.Button
	names          []*kit.Text
	cells          []*dayCell
	content        fyne.CanvasObject
}

func newCalendar(words todaytext.Words, choose func(daily.Day)) *calendar {
	c := &calendar{
		words: words,
		month: kit.NewText("", kit.Body).Bold().Centered().Fitted(kit.Shrink),
		names: kit.Several(weekDays, func() *kit.Text { return kit.NewText("", kit.Caption).Centered().Colored(kit.Muted) }),
		cells: kit.Several(mostWeeks*weekDays, func() *dayCell { return newDayCell(choose) }),
	}
	c.earlier = kit.NewButton("", func() { choose(c.chosen.First(0) - 1) }).WithIcon(theme.NavigateBackIcon())
	c.later = kit.NewButton("", func() { choose(c.chosen.First(2) - 1) }).WithIcon(theme.NavigateNextIcon())
	head := container.NewBorder(nil, nil, c.earlier, c.later, c.month)
	all := kit.Arrange(fyne.Size{}, func(size fyne.Size) { c.place(size, head) }, head)
	kit.AddTo(all, c.names...)
	for _, cell := range c.cells {
		all.Add(cell.content)
	}
	c.content = all
	return c
}

func (c *calendar) place(size fyne.Size, head fyne.CanvasObject) {
	top, width, line := head.MinSize().Height+kit.GapS, size.Width/float32(weekDays), c.names[0].MinSize().Height
	kit.Place(head, 0, 0, size.Width, top-kit.GapS)
	for i, name := range c.names {
		kit.Place(name, float32(i)*width, top, width, line)
	}
	top += line + kit.GapXS
	height := min((size.Height-top)/mostWeeks, 1.7*width)
	for i, cell := range c.cells {
		kit.Place(cell.content, float32(i%weekDays)*width+1, top+float32(i/weekDays)*height+1, width-2, height-2)
	}
}

func (c *calendar) show(progress daily.Progress, chosen, today daily.Day) {
	c.chosen, c.month.Text = chosen, c.words.Month(chosen.Time())
	c.later.SetEnabled(chosen.First(1) <= today)
	weeks := chosen.Weeks()
	for i, name := range c.names {
		name.Text = c.words.Weekday(weeks[0][i].Time().Weekday())
	}
	for i, cell := range c.cells {
		day := weeks[0][0] + daily.Day(i)
		kit.SetVisible(cell.content, day.First(0) == chosen.First(0))
		cell.show(day, progress, day == chosen, day <= today)
	}
}

// dayCell is one day of the calendar.
type dayCell struct {
	day     daily.Day
	ground  *canvas.Rectangle
	number  *kit.Text
	dots    []*canvas.Rectangle
	click   *kit.ClickArea
	content fyne.CanvasObject
}

const dotSide float32 = 7

func newDayCell(choose func(daily.Day)) *dayCell {
	c := &dayCell{
		ground: kit.NewBox(kit.Sunken, nil),
		number: kit.NewText("", kit.Body).Centered(),
		dots:   kit.Several(len(daily.Games()), func() *canvas.Rectangle { return &canvas.Rectangle{CornerRadius: dotSide / 2} }),
	}
	c.click = kit.NewClickArea("", func() {
		if c.click.Live {
			choose(c.day)
		}
	})
	all := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		c.ground.Resize(size)
		c.click.Resize(size)
		kit.Place(c.number, 0, 0, size.Width, size.Height-dotSide-kit.GapXS)
		left := (size.Width - float32(len(c.dots))*(dotSide+kit.Stroke) + kit.Stroke) / 2
		for i, dot := range c.dots {
			kit.Place(dot, left+float32(i)*(dotSide+kit.Stroke), size.Height-dotSide-kit.GapS, dotSide, dotSide)
		}
	}, c.ground, c.number, c.click)
	kit.AddTo(all, c.dots...)
	c.content = all
	return c
}

// keptInk is the ground of a day that counts towards a streak.
var keptInk = kit.Shade{Light: kit.Mix(kit.Paper, kit.Brass, 0.6), Dark: kit.Mix(kit.Wood, kit.Ember, 0.3)}

func (c *dayCell) show(day daily.Day, progress daily.Progress, chosen, begun bool) {
	c.day, c.click.Name, c.click.Live = day, day.String(), begun
	c.number.Text, c.number.Color, c.number.Style.Bold = strconv.Itoa(day.Time().Day()), kit.Foreground, chosen
	c.ground.FillColor, c.ground.StrokeColor, c.ground.StrokeWidth = kit.Sunken, kit.Accent, 0
	if progress.Kept(day) {
		c.ground.FillColor = keptInk
	} else if !begun {
		c.ground.FillColor, c.number.Color = color.Transparent, kit.Muted
	}
	if chosen {
		c.ground.StrokeWidth = kit.Stroke
	}
	// A win is a full dot and anything else a ring, so that colour is not the only sign.
	for i, game := range daily.Games() {
		dot, outcome := c.dots[i], progress.Days[day][game].Outcome
		dot.Hidden, dot.FillColor, dot.StrokeColor, dot.StrokeWidth = outcome == daily.Untried, color.Transparent, resultInks[outcome], 1.5
		if outcome == daily.Won {
			dot.FillColor = kit.Good
		}
	}
}
