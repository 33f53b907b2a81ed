package history

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/internal/stats"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const growTime = 450 * time.Millisecond

// sheet is one screenful of charts.
type sheet struct {
	name    lang.Key
	content fyne.CanvasObject
	charts  []chart
	show    func(games []archive.Summary)
	// takes picks the games that the sheet is about, if that is not all of its section's.
	takes func(*archive.Summary) bool
	// key takes the keys of the sheet's own buttons, if it has any.
	key func(fyne.KeyName)
}

// section is the sheets of one game, or of all three at a glance.
type section struct {
	sheets []sheet
	choice *kit.Segments[int]
}

// keeper stands for whoever owns this copy of Saloon, among the people's names.
const keeper = ""

// statistics is the page of charts.
type statistics struct {
	words  historytext.Words
	motion *kit.Motion

	games  []archive.Summary
	kind   record.Kind
	people []string
	person string

	sections       map[record.Kind]*section
	stack, choices *fyne.Container
	unaided        *kit.Switch
	nextPerson     *kit.Button
	rule           *kit.Text
	content        fyne.CanvasObject
}

func newStatistics(env kit.Env) *statistics {
	p := &statistics{
		words: historytext.In(env.Lang), motion: env.Motion, sections: map[record.Kind]*section{},
		stack: container.NewStack(), choices: container.NewStack(), rule: footnote(env.Lang.Say("history.not-counted")),
	}
	p.unaided = kit.NewSwitch(p.words.Say("history.unaided-only"), func(bool) { p.turn() })
	p.nextPerson = kit.NewButton("", func() {
		p.person = step(p.people, p.person, 1)
		p.turn()
	}).WithHint("P")
	foot := kit.Row(kit.GapM, p.choices, p.rule, layout.NewSpacer(), p.nextPerson, p.unaided)
	p.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := max(foot.MinSize().Height, p.nextPerson.MinSize().Height)
		kit.Place(p.stack, 0, 0, size.Width, size.Height-height-kit.GapM)
		kit.Place(foot, 0, size.Height-height+kit.GapXS, size.Width, height)
	}, p.stack, foot)
	return p
}

// section builds a game's sheets when they are first wanted.
func (p *statistics) section(kind record.Kind) *section {
	if built := p.sections[kind]; built != nil {
		return built
	}
	build := looks[kind].sheets
	if kind == allGames {
		build = overviewSheets
	}
	s := &section{sheets: build(p.words)}
	var places []int
	for i, one := range s.sheets {
		places = append(places, i)
		p.stack.Add(one.content)
	}
	s.choice = kit.NewSegments(places, func(i int) string { return p.words.Say(s.sheets[i].name) }, func(int) { p.turn() })
	s.choice.Select(max(0, slices.IndexFunc(s.sheets, p.hasGames)))
	p.choices.Add(s.choice)
	p.sections[kind] = s
	return s
}

// hasGames reports whether a sheet has something to show, so that a section does not open on an empty one.
func (p *statistics) hasGames(s sheet) bool {
	return slices.ContainsFunc(p.games, func(game archive.Summary) bool {
		return s.takes != nil && s.takes(&game) && game.Counts() && game.Finished()
	})
}

func (p *statistics) sheet() sheet {
	s := p.section(p.kind)
	return s.sheets[s.choice.Selected()]
}

func (p *statistics) takeChoices(old *statistics) {
	p.person = old.person
	p.unaided.SetOn(old.unaided.On())
	p.section(old.kind).choice.Select(old.section(old.kind).choice.Selected())
}

func (p *statistics) show(kind record.Kind, games []archive.Summary) fyne.CanvasObject {
	p.kind, p.games, p.people = kind, games, stats.People(games)
	ownGame := func(s archive.Summary) bool { return s.Counts() && s.Finished() && s.Result != archive.Shared }
	if len(p.people) == 0 || slices.ContainsFunc(games, ownGame) {
		p.people = slices.Insert(p.people, 0, keeper)
	}
	if !slices.Contains(p.people, p.person) {
		p.person = p.people[0]
	}
	p.draw()
	return p.content
}

func (p *statistics) turn() {
	p.draw()
	p.content.Refresh()
	p.grow()
}

func (p *statistics) draw() {
	games, name := p.games, p.words.Say("history.you")
	if p.person != keeper {
		games, name = stats.PlayedBy(games, p.person), historytext.Name(p.person)
	}
	if p.unaided.On() {
		games = only(games, func(s *archive.Summary) bool { return !s.Aided })
	}
	section, sheet := p.section(p.kind), p.sheet()
	sheet.show(games)
	showOnly(sheet.content, p.stack.Objects...)
	showOnly(section.choice, p.choices.Objects...)
	kit.SetVisible(p.choices, len(section.sheets) > 1)
	kit.SetVisible(p.rule, len(section.sheets) == 1)
	kit.SetVisible(p.unaided, p.kind != record.Dragons) // that game has no help to do without
	kit.SetVisible(p.nextPerson, len(p.people) > 1)
	p.nextPerson.SetLabel(p.words.Say("history.person", lang.Parts{"Name": name}))
}

// grow has the charts on show rise from nothing.
func (p *statistics) grow() {
	p.motion.Skip()
	charts := p.sheet().charts
	p.motion.Play(growTime, func(progress float32) {
		for _, one := range charts {
			one.grow(kit.EaseOut(progress))
		}
	}, nil)
}

func (p *statistics) key(key fyne.KeyName) {
	section := p.section(p.kind)
	turnBy := func(by int) {
		section.choice.Choose((section.choice.Selected() + by + len(section.sheets)) % len(section.sheets))
	}
	switch {
	case key == fyne.KeyH && p.unaided.Visible():
		p.unaided.Toggle()
	case key == fyne.KeyP:
		p.nextPerson.Press()
	case key == fyne.KeyDown:
		turnBy(1)
	case key == fyne.KeyUp:
		turnBy(-1)
	case p.sheet().key != nil:
		p.sheet().key(key)
	}
}

// only returns the games that pass a test.
func only(games []archive.Summary, passes func(*archive.Summary) bool) (passed []archive.Summary) {
	for i := range games {
		if passes(&games[i]) {
			passed = append(passed, games[i])
		}
	}
	return passed
}
