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
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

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
	seats              *seats
	players            *picker[int]
	level              *picker[ai.Level]
	role               *picker[roles.Role]
	character          *picker[characters.ID]
	deal, lesson, back *kit.Button

	playersWords, levelWords, roleWords, characterWords section
}

// New returns the page, with the last choices made.
func New(env kit.Env, actions Actions) *Page {
	p := &Page{
		env: env, options: options.Table(env.Settings), floor: art.NewBackdrop(), banner: kit.NewBanner("scenes/saloon", 0),
		rail: kit.NewShape(), counter: kit.NewShape(), cards: kit.Several(3, newCard), title: kit.NewLabel(), tagline: kit.NewLabel(),
		lesson: kit.NewButton("", actions.Lesson),
		back:   kit.NewButton("", actions.Back),
	}
	p.deal = kit.NewButton("", func() {
		// The table's New game button lies in the same place.
		if env.Scheduler.Now().Sub(p.opened) >= kit.DoubleClickTime {
			actions.Deal()
		}
	})
	p.seats = p.newSeats()
	p.newPickers()

	objects := []fyne.CanvasObject{p.floor.Object, p.banner, p.rail, p.counter}
	for _, card := range p.cards {
		objects = append(objects, card.shadow, card.paper)
	}
	for _, words := range []*section{&p.playersWords, &p.levelWords, &p.roleWords, &p.characterWords} {
		*words = section{kit.NewLabel(), kit.NewLabel()}
		objects = append(objects, words.heading, words.about)
	}
	p.Object = kit.NewPage(p.draw, append(objects, p.title, p.tagline, p.players.group, p.level.group,
		p.role.group, p.character.group, p.seats.group, p.back, p.lesson, p.deal)...)
	return p
}

func (p *Page) newPickers() {
	words, atRandom := bangtext.In(p.env.Lang), p.env.Lang.Say("table-new.random")
	var sizes []option[int]
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		sizes = append(sizes, option[int]{value: players, name: strconv.Itoa(players)})
	}
	var levels []option[ai.Level]
	for _, level := range options.Levels() {
		levels = append(levels, option[ai.Level]{value: level, name: words.Level(level)})
	}
	parts := []option[roles.Role]{{name: atRandom, picture: present.RolePicture(roles.Secret), labelled: true}}
	for _, role := range roles.All() {
		parts = append(parts, option[roles.Role]{value: role, name: words.Role(role), picture: present.RolePicture(role), labelled: true})
	}
	cast := []option[characters.ID]{{name: atRandom, picture: present.RolePicture(roles.Secret), labelled: true}}
	for _, id := range characters.All() {
		cast = append(cast, option[characters.ID]{value: id, name: words.CharacterName(id), picture: present.Portrait(id), bleeds: true})
	}
	p.players = newPicker("players", sizes, len(sizes), setter(p, &p.options.Players))
	p.level = newPicker("level", levels, len(levels), setter(p, &p.options.Level))
	p.role = newPicker("role", parts, 3, setter(p, &p.options.Role))
	p.character = newPicker("character", cast, 6, setter(p, &p.options.Character))
	p.role.offered = func(role roles.Role) bool {
		return role == roles.Secret || !p.several() && roles.Deck(p.options.Players)[role] > 0
	}
	p.character.offered = func(id characters.ID) bool { return id == characters.Any || !p.several() }
	p.character.onPoint = func() { p.Object.Redraw() }
}

// setter returns what a picker calls to change one of the options.
func setter[T any](p *Page, field *T) func(T) {
	return func(value T) {
		if *field = value; !p.role.offered(p.options.Role) {
			p.options.Role = roles.Secret
		}
		if !p.character.offered(p.options.Character) {
			p.options.Character = characters.Any
		}
		p.env.Sound.Play(sound.Click)
		p.Object.Redraw()
	}
}

// Options returns the choices on the page. They have no seed.
func (p *Page) Options() host.Options { return p.options }

// SetOptions puts choices on the page, as when the language changes.
func (p *Page) SetOptions(chosen host.Options) {
	p.options = chosen
	for i, at := range p.seats.places {
		at.name.SetText(*p.nameAt(i))
	}
}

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
