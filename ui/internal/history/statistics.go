package history

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const growTime = 450 * time.Millisecond

// board is the charts of one game, or of all three at a glance.
type board struct {
	content fyne.CanvasObject
	charts  []chart
	show    func(archive.Results, archive.Dice)
}

// statistics is the page of charts.
type statistics struct {
	motion  *kit.Motion
	counted archive.Statistics
	kind    record.Kind
	boards  map[record.Kind]board
	stack   *fyne.Container
	hinted  *kit.Segments[bool]
	rule    *kit.Text
	content fyne.CanvasObject
}

func newStatistics(env kit.Env) *statistics {
	p := &statistics{motion: env.Motion, stack: container.NewStack(), rule: footnote("").Fitted(kit.Truncate)}
	p.boards = map[record.Kind]board{
		allGames: newOverview(), record.Bang: newTableBoard(), record.Cazador: newHuntBoard(), record.Dragons: newDuelBoard(),
	}
	for _, kind := range filters {
		p.stack.Add(p.boards[kind].content)
	}
	labels := map[bool]string{false: "Without hints", true: "With hints"}
	p.hinted = kit.NewSegments([]bool{false, true}, func(hinted bool) string { return labels[hinted] }, func(bool) {
		p.show(p.kind)
		p.grow()
	})
	p.rule.Align = fyne.TextAlignTrailing
	foot := beside(p.hinted, p.rule)
	p.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := foot.MinSize().Height
		kit.Place(p.stack, 0, 0, size.Width, size.Height-height-kit.GapM)
		kit.Place(foot, 0, size.Height-height+kit.GapXS, size.Width, height)
	}, p.stack, foot)
	return p
}

func (p *statistics) show(kind record.Kind) fyne.CanvasObject {
	results, others, other := p.counted.Unaided, p.counted.Hinted, "with"
	if p.hinted.Selected() {
		results, others, other = others, results, "without"
	}
	apart := 0
	for game, tally := range others.ByGame {
		if kind == allGames || game == kind {
			apart += tally.Played
		}
	}
	rule := "Practice games and opened files do not count."
	if apart > 0 {
		rule = "H shows the " + historytext.Count(apart, "game") + " " + other + " hints. " + rule
	}
	p.rule.SetText(rule)
	p.kind = kind
	p.boards[kind].show(results, p.counted.Dice)
	showOnly(p.boards[kind].content, p.stack.Objects...)
	return p.content
}

// grow has the charts on show rise from nothing.
func (p *statistics) grow() {
	p.motion.Skip()
	charts := p.boards[p.kind].charts
	p.motion.Play(growTime, func(progress float32) {
		for _, one := range charts {
			one.grow(kit.EaseOut(progress))
		}
	}, nil)
}

func (p *statistics) key(key fyne.KeyName) {
	if key == fyne.KeyH {
		p.hinted.Choose(!p.hinted.Selected())
	}
}
