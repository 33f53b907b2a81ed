package cazador

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// status is the hunter's card: who, how long, how well, and how many.
type status struct {
	words               text.Words
	card                *kit.Panel
	hunter, kind, clock *kit.Text
	counts              *fyne.Container
	basket              *basket
	health              *kit.Meter
	hp                  *kit.Text
	cp, prey, predators *kit.Text
}

func newStatus(words text.Words) *status {
	s := &status{
		words:  words,
		hunter: kit.NewTitle("", kit.Lead).Fitted(kit.Truncate),
		kind:   kit.NewText("", kit.Caption).Colored(kit.Muted).Fitted(kit.Shrink),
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
	s.counts = kit.Columns(kit.GapXS, counter(s.cp, words.Say("cazador-window.cp")), counter(s.prey, words.Say("cazador-window.prey-left")),
		counter(s.predators, words.Say("cazador-window.predators-unmarked")))
	s.card = kit.NewCard(kit.Column(kit.GapS, who, health, s.counts, s.basket.row))
	return s
}

func counter(figure *kit.Text, caption string) fyne.CanvasObject {
	label := kit.NewText(caption, kit.Caption).Colored(kit.Muted)
	well := kit.NewPanel(kit.Sunken, kit.Row(kit.GapXS, layout.NewSpacer(), figure, label, layout.NewSpacer()))
	well.Padding = kit.GapXS
	return well
}

func (s *status) showTime(played time.Duration) { s.clock.SetText(text.Clock(played)) }

func (s *status) show(now moment) {
	v, w := now.view, s.words
	kind := w.Kind(v.Kind())
	if now.occasion != "" {
		kind = now.occasion + " · " + kind
	}
	s.hunter.SetText(w.Hunter(v.Hunter))
	s.kind.SetText(kind)
	s.showTime(now.played)
	s.hp.SetText(w.Say("cazador-window.hp", lang.Parts{"HP": w.Number(v.Score.HP)}))
	s.cp.SetText(w.Number(v.Score.CP))
	s.prey.SetText(w.Number(v.Score.PreyLeft))
	s.predators.SetText(w.Number(v.Score.PredatorsLeft - now.marks.Count(cazador.PredatorMark)))
	s.fill(float32(v.Score.HP))
	s.counts.Refresh()
	s.basket.show(v)
}

// fill sets the bar, which turns from green to orange to red as it drains.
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
