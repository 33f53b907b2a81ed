package bang

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// longName starts a name that no card has room for.
const longName = "Wilhelmina"

// piece is something on the screen that must be whole and have its room to itself.
type piece struct {
	name string
	box  kit.Rect
	// home is the card that the piece lies on, or "".
	home string
}

func (a piece) overlaps(b piece) bool {
	const slack = 2
	return min(a.box.Right(), b.box.Right())-max(a.box.X, b.box.X) > slack &&
		min(a.box.Bottom(), b.box.Bottom())-max(a.box.Y, b.box.Y) > slack
}

func (a piece) within(b piece) bool {
	return a.box.X >= b.box.X-1 && a.box.Y >= b.box.Y-1 && a.box.Right() <= b.box.Right()+1 && a.box.Bottom() <= b.box.Bottom()+1
}

// survey is the screen's words and buttons, its cards, and the faults met while gathering them.
type survey struct {
	pieces []piece
	cards  map[string]piece
	faults []string
}

func (s *survey) fault(format string, args ...any) {
	s.faults = append(s.faults, fmt.Sprintf(format, args...))
}

func (s *survey) walk(object fyne.CanvasObject, at fyne.Position, home string) {
	if !object.Visible() {
		return
	}
	at = at.Add(object.Position())
	here := piece{box: kit.Rect{X: at.X, Y: at.Y, W: object.Size().Width, H: object.Size().Height}, home: home}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *kit.Label:
		if here.name = o.Words(); o.Cut() && !strings.Contains(here.name, longName) {
			s.fault("%q is cut", here.name)
		}
		s.pieces = append(s.pieces, here)
	case *kit.Button:
		here.name = "button " + o.Label
		s.target(here)
		s.label(o)
		s.pieces = append(s.pieces, here)
	case *kit.TabStop:
		here.name = o.Name
		s.target(here)
	case *kit.ClickArea:
		here.name = o.Name
		s.target(here)
	case *fyne.Container:
		children = o.Objects
		for _, child := range children {
			if spot, ok := child.(*kit.ClickArea); ok && strings.HasPrefix(spot.Name, "seat") {
				here.name, home = spot.Name, spot.Name
				s.cards[home] = here
			}
		}
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		s.walk(child, at, home)
	}
}

func (s *survey) target(p piece) {
	if min(p.box.W, p.box.H) < kit.Target {
		s.fault("%s is only %v by %v", p.name, p.box.W, p.box.H)
	}
}

func (s *survey) label(button *kit.Button) {
	for _, part := range test.WidgetRenderer(button).Objects() {
		if text, ok := part.(*kit.Text); ok && text.Text != "" && text.Text == button.Label && text.NaturalWidth() > text.Size().Width+1 {
			s.fault("the label of %q is cut", button.Label)
		}
	}
}

func (s *survey) compare(window piece) {
	for i, a := range s.pieces {
		if !a.within(window) {
			s.fault("%q leaves the window", a.name)
		}
		for _, b := range s.pieces[:i] {
			if a.overlaps(b) {
				s.fault("%q overlaps %q", a.name, b.name)
			}
		}
		for name, card := range s.cards {
			if name == a.home && !a.within(card) || name != a.home && a.overlaps(card) {
				s.fault("%q crosses the edge of %s", a.name, name)
			}
		}
	}
	for _, a := range s.cards {
		for _, b := range s.cards {
			if !a.within(window) || a.name < b.name && a.overlaps(b) {
				s.fault("%s leaves the window or overlaps %s", a.name, b.name)
			}
		}
	}
}

// requireTidy checks that no words are cut, nothing overlaps or leaves the window, everything that
// takes a click is big enough, and the middle has four buttons at most.
func requireTidy(t testing.TB, p *player) {
	t.Helper()
	s, size := survey{cards: map[string]piece{}}, p.Window.Canvas().Size()
	s.walk(p.Window.Content(), fyne.Position{}, "")
	s.compare(piece{box: kit.Rect{W: size.Width, H: size.Height}})
	require.NotEmpty(t, s.pieces)
	require.Empty(t, s.faults)

	buttons := p.scene().Buttons
	require.LessOrEqual(t, len(buttons.Main)+len(buttons.Side), 4)
}

var windows = []fyne.Size{kit.ScreenSize, {Width: 1366, Height: 690}, {Width: 1100, Height: 1200}, {Width: 3840, Height: 2080}}

// everyWay checks the page in front in every window, in the usual text and in larger.
func everyWay(t *testing.T, p *player, check func()) {
	t.Helper()
	for _, larger := range []bool{true, false} {
		p.SetTheme(kit.Theme{Variant: kit.LightVariant, LargerText: larger})
		for _, size := range windows {
			p.Window.Resize(size)
			check()
		}
	}
}

func TestEveryTableSizeFitsEveryWindow(t *testing.T) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			name := strings.Repeat(longName+" Βασιλική Анна ", 20)
			p := dealt(t, kit.Instant, host.Options{Players: players, Name: name, Seed: 11})
			for p.scene().View.Ask != bang.AskKeep {
				p.Key(fyne.KeyReturn)
				p.wait()
			}
			p.Key(fyne.KeyH)
			p.wait()
			everyWay(t, p, func() { requireTidy(t, p) })
			assert.Equal(t, kit.ScreenSize, p.screen.Content().MinSize())
		})
	}
}

func TestEveryAbilityIsShownInFullOnTheSmallestCards(t *testing.T) {
	p := dealt(t, kit.Instant, host.Options{Players: roles.MaxPlayers, Seed: 1})
	for _, character := range append(characters.All(), characters.OldSaloon()...) {
		p.screen.table.Scene.Change(func(s *table.Scene) {
			for seat := range s.View.Players {
				s.View.Players[seat] = bang.Player{Character: character, Life: 10, MaxLife: 11, Arrows: 8}
				s.View.Aimed[seat] = 6
			}
		})
		requireTidy(t, p)
		assert.Equal(t, roles.MaxPlayers, strings.Count(p.Words(), p.words().Ability(character)))
	}
}

func TestTheLongestHintIsShownInFull(t *testing.T) {
	advice := coach.Advice{
		Best: coach.Option{Move: bang.Reroll(dice.SetOf(0, 1, 2, 3)), Chance: 0.055}, HasNext: true,
		Next: coach.Option{Move: bang.Reroll(dice.SetOf(1, 2, 3, 4)), Chance: 0.054},
	}
	for _, players := range []int{7, 8} {
		p := dealt(t, kit.Instant, host.Options{Players: players, Role: roles.Deputy, Seed: 11})
		view := p.scene().View
		view.Ask, view.Dice = bang.AskKeep, dice.Hand{dice.One, dice.Two, dice.Beer, dice.Gatling, dice.Arrow}
		for _, language := range lang.BuiltIn().All() {
			p.speak(language)
			var reasons []coach.Reason
			for cause := coach.TakesOut; cause <= coach.Ability; cause++ {
				reasons = append(reasons, coach.Reason{Cause: cause, Seat: view.Sheriff, Face: dice.Two, Role: roles.Renegade, Chance: 0.25, Otherwise: 0.5, Life: 2})
			}
			length := func(r coach.Reason) int { return len(p.words().Reasons(&view, coach.Reasons{r})) }
			slices.SortStableFunc(reasons, func(a, b coach.Reason) int { return length(b) - length(a) })
			advice.Why = coach.Reasons(reasons)
			hint := p.words().Hint(&view, advice, [bang.MaxSeats]ai.Odds{})
			p.screen.table.Scene.Change(func(s *table.Scene) { s.Note = table.Note{Title: "Hint", Text: hint} })
			p.screen.table.CatchUp()

			labels := kittest.Find[*kit.Label](p.Window.Content())
			shown := labels[slices.IndexFunc(labels, func(l *kit.Label) bool { return l.Words() == hint })]
			assert.False(t, shown.Cut(), hint)
			assert.GreaterOrEqual(t, shown.Scale.Points(), float32(10.9), hint)
		}
	}
}

func TestTheReplaysSliderIsLongEnoughInEveryLanguage(t *testing.T) {
	p := finished(t)
	p.click("Replay")
	for _, language := range lang.BuiltIn().All() {
		p.speak(language)
		assert.GreaterOrEqual(t, kittest.Find[*kit.Slider](p.Window.Content())[0].Size().Width, float32(240), language.Tag())
	}
}

func TestTheOtherPagesFitEveryWindow(t *testing.T) {
	p := finished(t)
	for _, open := range []func(){func() {}, func() { p.Key(fyne.KeyR) }, func() { p.Key(fyne.Key1) }, p.screen.Lesson, p.screen.NewGame} {
		open()
		p.wait()
		everyWay(t, p, func() { requireTidy(t, p) })
	}
}

func TestThePersonSitsAtTheBottomAndPlayGoesClockwise(t *testing.T) {
	p := dealt(t, kit.Instant, host.Options{Players: roles.MaxPlayers, Seed: 5})
	view := p.scene().View
	at := func(places int) fyne.Position {
		return p.centre(fmt.Sprint("seat ", (int(view.Seat)+places)%view.Size()))
	}
	middle := kit.Between(at(0), at(4), 0.5)
	assert.Greater(t, at(0).Y, middle.Y)
	for i := range view.Size() {
		from, to := at(i).Subtract(middle), at(i+1).Subtract(middle)
		assert.Positive(t, from.X*to.Y-from.Y*to.X, "from place %d", i)
	}
}
