// Package lobby is BANG!'s new-game page: the size of the table, the bots' level, and who the
// person will be.
package lobby

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/backdrop"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

const atRandom = "Random"

// Actions is where the lobby leads.
type Actions struct {
	// Deal starts a game with [Lobby.Options].
	Deal   func()
	Lesson func()
	// Back returns to the game in progress.
	Back func()
}

// Lobby is the new-game page.
type Lobby struct {
	// Page is the lobby on the canvas.
	Page *look.Sheet

	env       kit.Env
	options   host.Options
	canGoBack bool
	// opened is when the page appeared. A key clears it, being no part of a double click.
	opened time.Time

	floor              *backdrop.Backdrop
	banner             *kit.Picture
	rail, counter      *canvas.Rectangle
	cards              []card
	title, tagline     *look.Label
	name               *kit.Entry
	players            *picker[int]
	level              *picker[ai.Level]
	role               *picker[roles.Role]
	character          *picker[characters.ID]
	deal, lesson, back *kit.Button

	playersWords, levelWords, nameWords, roleWords, characterWords section
}

// New returns the lobby, with the last choices made.
func New(env kit.Env, actions Actions) *Lobby {
	l := &Lobby{
		env: env, options: prefs.Table(env.Settings), floor: backdrop.New(), banner: kit.NewBanner("scenes/saloon", 0),
		rail: look.NewShape(), counter: look.NewShape(), cards: look.Several(3, newCard), title: look.NewLabel(), tagline: look.NewLabel(),
		name:   kit.NewEntry("Stranger"),
		lesson: kit.NewButton("", actions.Lesson),
		back:   kit.NewButton("", actions.Back),
	}
	l.deal = kit.NewButton("", func() {
		// The table's New game button lies in the same place.
		if env.Scheduler.Now().Sub(l.opened) >= look.Settling {
			actions.Deal()
		}
	})
	l.name.SetText(l.options.Name)
	l.name.OnChanged = func(name string) { l.options.Name = name }
	l.newPickers()

	objects := []fyne.CanvasObject{l.floor.Object, l.banner, l.rail, l.counter}
	for _, card := range l.cards {
		objects = append(objects, card.shadow, card.paper)
	}
	for _, words := range []*section{&l.playersWords, &l.levelWords, &l.nameWords, &l.roleWords, &l.characterWords} {
		*words = section{look.NewLabel(), look.NewLabel()}
		objects = append(objects, words.heading, words.about)
	}
	l.Page = look.NewSheet(l.draw, append(objects, l.title, l.tagline, l.players.group, l.level.group,
		l.role.group, l.name, l.character.group, l.back, l.lesson, l.deal)...)
	return l
}

func (l *Lobby) newPickers() {
	var sizes []option[int]
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		sizes = append(sizes, option[int]{value: players, name: strconv.Itoa(players)})
	}
	var levels []option[ai.Level]
	for _, level := range prefs.Levels() {
		levels = append(levels, option[ai.Level]{value: level, name: bangtext.Level(level)})
	}
	parts := []option[roles.Role]{{name: atRandom, picture: look.Badge(roles.Secret), labelled: true}}
	for _, role := range roles.All() {
		parts = append(parts, option[roles.Role]{value: role, name: bangtext.Role(role), picture: look.Badge(role), labelled: true})
	}
	cast := []option[characters.ID]{{name: atRandom, picture: look.Badge(roles.Secret), labelled: true}}
	for _, id := range characters.All() {
		cast = append(cast, option[characters.ID]{value: id, name: id.Name(), picture: look.Portrait(id), bleeds: true})
	}
	l.players = newPicker("players", sizes, len(sizes), setter(l, &l.options.Players))
	l.level = newPicker("level", levels, len(levels), setter(l, &l.options.Level))
	l.role = newPicker("role", parts, len(parts), setter(l, &l.options.Role))
	l.character = newPicker("character", cast, 6, setter(l, &l.options.Character))
	l.role.offered = func(role roles.Role) bool { return role == roles.Secret || roles.Deck(l.options.Players)[role] > 0 }
}

// setter returns what a picker calls to change one of the options.
func setter[T any](l *Lobby, field *T) func(T) {
	return func(value T) {
		if *field = value; !l.role.offered(l.options.Role) {
			l.options.Role = roles.Secret
		}
		l.env.Sound.Play(sound.Click)
		l.Page.Redraw()
	}
}

// Options returns the choices on the page. They have no seed.
func (l *Lobby) Options() host.Options { return l.options }

// Open readies the page. With a game in progress it offers the way back to it.
func (l *Lobby) Open(canGoBack bool) {
	l.canGoBack, l.opened = canGoBack, l.env.Scheduler.Now()
	l.Page.Redraw()
}

// Key takes a key.
func (l *Lobby) Key(key fyne.KeyName) {
	l.opened = time.Time{}
	switch players, _ := strconv.Atoi(string(key)); {
	case key == fyne.KeyReturn:
		l.deal.Press()
	case key == fyne.KeyL:
		l.lesson.Press()
	case key == fyne.KeyEscape:
		l.back.Press()
	case players >= roles.MinPlayers && players <= roles.MaxPlayers:
		l.players.pick(players)
	default:
		l.players.key(key)
	}
}
