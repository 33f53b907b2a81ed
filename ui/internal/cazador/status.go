package cazador

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// status is the hunter's card: who, how long, how well, and how many.
type status struct {
	card                *kit.Panel
	hunter, kind, clock *kit.Text
	counts              *fyne.Container
	basket              *basket
	health              *kit.Meter
	hp                  *kit.Text
	cp, prey, predators *kit.Text
}

func newStatus() *status {
	s := &status{
		hunter: kit.NewTitle("", kit.Lead).Fitted(kit.Truncate),
		kind:   kit.NewText("", kit.Caption).Colored(kit.Muted).Fitted(kit.Truncate),
		clock:  kit.NewText("", kit.Lead).Bold(),
		basket: newBasket(),
		health: kit.NewMeter(kit.Leaf),
		hp:     kit.NewText("", kit.Body).Bold(),
		cp:     kit.NewTitle("", kit.Heading), prey: kit.NewTitle("", kit.Heading).Colored(preyInk),
		predators: kit.NewTitle("", kit.Heading).Colored(predatorInk),
	}
	s.hp.Align = fyne.TextAlignTrailing
	who := container.NewBorder(nil, nil, kit.NewPicture("hunt/hunter", 44),
		kit.Row(kit.GapXS, kit.NewPicture("hunt/clock", 22), s.clock),
		kit.InsetXY(kit.GapXS, 0, kit.Column(0, s.hunter, s.kind)))
	// The figure's room is fixed, so that the bar does not grow as it drains.
	figure := kit.Arrange(fyne.NewSize(2*kit.Target, 0), s.hp.Resize, s.hp)
	health := container.NewBorder(nil, nil, kit.NewPicture("tokens/heart", 22), figure, kit.InsetXY(0, 2, s.health))
	s.counts = container.NewGridWithColumns(3, counter(s.cp, "CP"), counter(s.prey, "prey left"), counter(s.predators, "predators"))
	s.card = kit.NewCard(kit.Column(kit.GapS, who, health, s.counts, s.basket.row))
	return s
}

func counter(figure *kit.Text, caption string) fyne.CanvasObject {
	label := kit.NewText(caption, kit.Caption).Colored(kit.Muted)
	well := kit.NewPanel(kit.Sunken, container.New(layout.NewCenterLayout(), kit.Row(kit.GapXS, figure, label)))
	well.Padding = kit.GapXS
	return well
}

func (s *status) show(v *cazador.View, occasion string) {
	s.hunter.SetText(text.Hunter(v.Hunter))
	s.kind.SetText(text.Board(v, occasion))
	s.hp.SetText(fmt.Sprintf("%d HP", v.Score.HP))
	s.cp.SetText(strconv.Itoa(v.Score.CP))
	s.prey.SetText(strconv.Itoa(v.Score.PreyLeft))
	s.predators.SetText(strconv.Itoa(v.Score.PredatorsLeft))
	s.fill(float32(v.Score.HP))
	s.counts.Refresh()
	s.basket.show(v)
}

// fill sets the bar, which turns from leaf to ember to red as it drains.
func (s *status) fill(hp float32) {
	share := hp / cazador.FullHP
	switch {
	case share > 0.6:
		s.health.Color = kit.Leaf
	case share > 0.3:
		s.health.Color = kit.Ember
	default:
		s.health.Color = kit.Red
	}
	s.health.SetShare(share)
}
