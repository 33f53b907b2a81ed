package review

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/coach"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// share is one part of the result: what luck, play or the rest did to the chance of winning.
type share struct {
	group               *fyne.Container
	well                *canvas.Rectangle
	name, figure, about *kit.Label
}

func newShare() *share {
	s := &share{well: kit.NewShape(), name: kit.NewLabel(), figure: kit.NewLabel(), about: kit.NewLabel()}
	s.group = kit.Group(s.well, s.name, s.figure, s.about)
	return s
}

func (s *share) draw(box kit.Rect, words bangtext.Narrator, name lang.Key, change float64, about string) {
	box = box.Enter(s.group)
	box.Paint(s.well, kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	box = box.Inset(kit.GapM, kit.GapS)
	ink := kit.Good
	if change < 0 {
		ink = kit.Danger
	}
	top := box.CutTop(36)
	top.CutRight(top.W/2).Write(s.figure, words.Signed(change), kit.DisplayFont(kit.Heading+4, ink).Trailing())
	top.Write(s.name, words.Lang().Say(name), kit.DisplayFont(kit.Lead, kit.Foreground))
	box.Write(s.about, about, kit.PlainFont(kit.Body-1, kit.Muted))
}

// rankTag is the numbered mark that ties a decision to its place on the chart.
func rankTag(rank int) kit.Tag {
	return kit.Tag{Words: strconv.Itoa(rank + 1), Fill: kit.Red, Ink: kit.Paper}
}

// decision is one costly choice. A click opens its position.
type decision struct {
	rank             int
	group            *fyne.Container
	paper            *canvas.Rectangle
	mark             *kit.Pill
	dice             *smallDice
	cost, show, text *kit.Label
	stop             *kit.TabStop
}

func newDecision(rank int, open func()) *decision {
	d := &decision{
		rank: rank, paper: kit.NewShape(), mark: kit.NewPill(),
		dice: newSmallDice(),
		cost: kit.NewLabel(), show: kit.NewLabel(), text: kit.NewLabel(), stop: kit.NewTabStop(fmt.Sprint("decision ", rank), open),
	}
	d.group = kit.Group(d.paper, d.stop, d.mark.Object, d.cost, d.show, d.text, d.dice.group)
	return d
}

func (d *decision) draw(box kit.Rect, words bangtext.Narrator, choice coach.Decision, open bool) {
	box = box.Enter(d.group)
	paper := kit.ShapeStyle{Fill: kit.Raised, Edge: kit.Line, Stroke: kit.Stroke, Radius: kit.Radius}
	if open {
		paper.Edge, paper.Stroke = kit.Accent, 3
	}
	box.Paint(d.paper, paper)
	box.Put(d.stop)
	box = box.Inset(kit.GapS+2, kit.GapS-2)

	top := box.CutTop(24)
	top.CutLeft(26).Inset(0, 1).Pin(d.mark, rankTag(d.rank))
	top.CutLeft(kit.GapS)
	d.dice.draw(top.CutLeft(top.H*1.12*float32(choice.View.Row().Len())), choice.View.Row(), 0)
	top.CutRight(64).Write(d.show, words.Lang().Say("table-review.show"), kit.BoldFont(kit.Body-1, kit.Info).Trailing())
	top.Write(d.cost, words.Signed(-choice.Loss), kit.DisplayFont(kit.Lead+1, kit.Danger).Centred())
	box.Write(d.text, words.Verdict(choice), kit.PlainFont(kit.Caption, kit.Foreground))
}
