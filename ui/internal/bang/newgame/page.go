// Package newgame is BANG!'s New game page: who sits at the table, and how well the bots play.
package newgame

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

const atRandom = "Random"

// Actions is where the page leads.
type Actions struct {
	// Deal starts a game with [Page.Options].
	Deal   func()
	Lesson func()
	// Back returns to the game in progress.
	Back func()
}

// Page is the new-game page.
type Page struct {
	// Object is the page on the canvas.
	Object *kit.Page

	env       kit.Env
	options   host.Options
	canGoBack bool
	// opened is when the page appeared. A key clears it, being no part of a double click.
	opened time.Time

	floor              *art.Backdrop
	banner             *kit.Picture
	rail, counter      *canvas.Rectangle
	cards              []card
	title, tagline     *kit.Label
	name               *kit.Entry
	players            *picker[int]
	level              *picker[ai.Level]
	role               *picker[roles.Role]
	character          *picker[characters.ID]
	deal, lesson, back *kit.Button

	playersWords, levelWords, nameWords, roleWords, characterWords section
}

// New returns the page, with the last choices made.
func New(env kit.Env, actions Actions) *Page {
	p := &Page{
		env: env, options: options.Table(env.Settings), floor: art.NewBackdrop(), banner: kit.NewBanner("scenes/saloon", 0),
		rail: kit.NewShape(), counter: kit.NewShape(), cards: kit.Several(3, newCard), title: kit.NewLabel(), tagline: kit.NewLabel(),
		name:   kit.NewEntry("Stranger"),
		lesson: kit.NewButton("", actions.Lesson),
		back:   kit.NewButton("", actions.Back),
	}
	p.deal = kit.NewButton("", func() {
		// The table's New game button lies in the same place.
		if env.Scheduler.Now().Sub(p.opened) >= kit.DoubleClickTime {
			actions.Deal()
		}
	})
	p.name.SetText(p.options.Name)
	p.name.OnChanged = func(name string) { p.options.Name = name }
	p.newPickers()

	objects := []fyne.CanvasObject{p.floor.Object, p.banner, p.rail, p.counter}
	for _, card := range p.cards {
		objects = append(objects, card.shadow, card.paper)
	}
	for _, words := range []*section{&p.playersWords, &p.levelWords, &p.nameWords, &p.roleWords, &p.characterWords} {
		*words = section{kit.NewLabel(), kit.NewLabel()}
		objects = append(objects, words.heading, words.about)
	}
	p.Object = kit.NewPage(p.draw, append(objects, p.title, p.tagline, p.players.group, p.level.group,
		p.role.group, p.name, p.character.group, p.back, p.lesson, p.deal)...)
	return p
}

func (p *Page) newPickers() {
	var sizes []option[int]
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		sizes = append(sizes, option[int]{value: players, name: strconv.Itoa(players)})
	}
	var levels []option[ai.Level]
	for _, level := range options.Levels() {
		levels = append(levels, option[ai.Level]{value: level, name: bangtext.Level(level)})
	}
	parts := []option[roles.Role]{{name: atRandom, picture: art.Badge(roles.Secret), labelled: true}}
	for _, role := range roles.All() {
		parts = append(parts, option[roles.Role]{value: role, name: bangtext.Role(role), picture: art.Badge(role), labelled: true})
	}
	cast := []option[characters.ID]{{name: atRandom, picture: art.Badge(roles.Secret), labelled: true}}
	for _, id := range characters.All() {
		cast = append(cast, option[characters.ID]{value: id, name: id.Name(), picture: art.Portrait(id), bleeds: true})
	}
	p.players = newPicker("players", sizes, len(sizes), setter(p, &p.options.Players))
	p.level = newPicker("level", levels, len(levels), setter(p, &p.options.Level))
	p.role = newPicker("role", parts, len(parts), setter(p, &p.options.Role))
	p.character = newPicker("character", cast, 6, setter(p, &p.options.Character))
	p.role.offered = func(role roles.Role) bool { return role == roles.Secret || roles.Deck(p.options.Players)[role] > 0 }
}

// setter returns what a picker calls to change one of the options.
func setter[T any](p *Page, field *T) func(T) {
	return func(value T) {
		if *field = value; !p.role.offered(p.options.Role) {
			p.options.Role = roles.Secret
		}
		p.env.Sound.Play(sound.Click)
		p.Object.Redraw()
	}
}

// Options returns the choices on the page. They have no seed.
func (p *Page) Options() host.Options { return p.options }

// Open readies the page. With a game in progress it offers the way back to it.
func (p *Page) Open(canGoBack bool) {
	p.canGoBack, p.opened = canGoBack, p.env.Scheduler.Now()
	p.Object.Redraw()
}

// Key takes a key.
func (p *Page) Key(key fyne.KeyName) {
	p.opened = time.Time{}
	switch players, _ := strconv.Atoi(string(key)); {
	case key == fyne.KeyReturn:
		p.deal.Press()
	case key == fyne.KeyL:
		p.lesson.Press()
	case key == fyne.KeyEscape:
		p.back.Press()
	case players >= roles.MinPlayers && players <= roles.MaxPlayers:
		p.players.pick(players)
	default:
		p.players.key(key)
	}
}
