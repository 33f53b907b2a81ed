package lobby

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const captionHeight = 24

var patiences = []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute, 0}

// choices is the card with the set-up of the next deal. Only the table's owner can change it.
type choices struct {
	card
	// questions are in the order of the card. The last is only for the window that hosts.
	questions []*question
}

// question is a caption over the buttons of its answers.
type question struct {
	// chosen takes the place of the buttons for somebody who cannot press them.
	caption, chosen *kit.Label
	words           string
	across          int
	answers         []answer
}

type answer struct {
	button *kit.Button
	label  string
	chosen func() bool
}

func newChoices(p lang.Printer, view *View, actions Actions) *choices {
	c, words := &choices{card: newCard(p, view)}, bangtext.In(p)
	change := func(edit func(*room.Settings)) func() {
		return func() {
			settings := view.Settings
			edit(&settings)
			actions.SetUp(settings)
		}
	}
	c.ask(p.Say("online.seats"), roles.MaxPlayers-roles.MinPlayers+1)
	for n := roles.MinPlayers; n <= roles.MaxPlayers; n++ {
		c.offer(p.Number(n), func() bool { return view.seats() == n }, change(func(s *room.Settings) { s.Players = n }))
	}
	c.ask(p.Say("online.bots"), 2)
	for _, level := range options.Levels() {
		c.offer(words.Level(level), func() bool { return view.Settings.Level == level }, change(func(s *room.Settings) { s.Level = level }))
	}
	c.ask(p.Say("online.modules"), 2)
	for _, module := range bang.Modules() {
		c.offer(words.Module(module), func() bool { return view.Settings.Modules.Has(module) }, change(func(s *room.Settings) {
			if s.Modules.Has(module) {
				s.Modules = s.Modules.Without(module)
			} else {
				s.Modules = s.Modules.With(module)
			}
		}))
	}
	c.ask(p.Say("online.patience"), len(patiences))
	for _, wait := range patiences {
		c.offer(patienceLabel(p, wait), func() bool { return view.Settings.Patience == wait }, change(func(s *room.Settings) { s.Patience = wait }))
	}
	c.ask(p.Say("online.this-window"), 2)
	c.offer(p.Say("online.play-here"), func() bool { return view.Plays }, func() { actions.SetPlays(true) })
	c.offer(p.Say("online.tv"), func() bool { return !view.Plays }, func() { actions.SetPlays(false) })
	return c
}

func patienceLabel(p lang.Printer, wait time.Duration) string {
	switch {
	case wait == 0:
		return p.Say("online.never")
	case wait < time.Minute:
		return p.Say("online.seconds", lang.Parts{"Seconds": p.Number(int(wait.Seconds()))})
	default:
		return p.Say("online.minutes", lang.Parts{"Minutes": p.Number(int(wait.Minutes()))})
	}
}

func (c *choices) ask(words string, across int) {
	q := &question{caption: kit.NewLabel(), chosen: kit.NewLabel(), words: words, across: across}
	c.questions = append(c.questions, q)
	kit.AddTo(c.group, q.caption, q.chosen)
}

// offer adds an answer to the latest question.
func (c *choices) offer(label string, chosen func() bool, choose func()) {
	q, button := c.questions[len(c.questions)-1], kit.NewButton("", choose)
	q.answers = append(q.answers, answer{button, label, chosen})
	kit.AddTo(c.group, button)
}

func (c *choices) draw(box kit.Rect) {
	box = c.open(box, c.lang.Say("online.next-game"))
	spare := box.H
	for _, q := range c.questions {
		spare -= q.height()
	}
	for i, q := range c.questions {
		switch room := box.CutTop(q.height()); {
		case i == len(c.questions)-1 && !c.view.Hosting:
			q.hide()
		case c.view.Owner:
			q.draw(room)
		default:
			q.drawChosen(room, c.lang)
		}
		box.CutTop(spare / float32(len(c.questions)-1))
	}
}

func (q *question) rows() int { return (len(q.answers) + q.across - 1) / q.across }

func (q *question) height() float32 {
	return captionHeight + float32(q.rows())*(buttonHeight+kit.GapXS) - kit.GapXS
}

func (q *question) draw(box kit.Rect) {
	kit.Hide(q.chosen)
	box.CutTop(captionHeight).Write(q.caption, q.words, kit.BoldFont(kit.Body, kit.Foreground))
	for i, a := range q.answers {
		look := kit.ButtonLook{Label: a.label, Size: kit.Body}
		if a.chosen() {
			look.Style = kit.Primary
		}
		box.Row(i/q.across, q.rows(), kit.GapXS).Column(i%q.across, q.across, kit.GapXS).Fit(a.button, look)
	}
}

// drawChosen says what has been chosen, for somebody who cannot change it.
func (q *question) drawChosen(box kit.Rect, p lang.Printer) {
	q.hide()
	var labels []string
	for _, a := range q.answers {
		if a.chosen() {
			labels = append(labels, a.label)
		}
	}
	if len(labels) == 0 {
		labels = []string{p.Say("online.none")}
	}
	box.CutTop(captionHeight).Write(q.caption, q.words, kit.BoldFont(kit.Body, kit.Foreground))
	box.Write(q.chosen, p.And(labels), kit.PlainFont(kit.Lead, kit.Muted).FromTop())
}

func (q *question) hide() {
	kit.Hide(q.caption, q.chosen)
	for _, a := range q.answers {
		kit.Hide(a.button)
	}
}
