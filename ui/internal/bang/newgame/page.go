// Package newgame is BANG!'s New game page: who sits at the table, how well the bots play, and which
// modules are on.
package newgame

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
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
	// Host and Join start a game over the network. Their buttons are left out if they are nil.
	Host, Join func()
}

// Page is the new-game page.
type Page struct {
	// Object is the page on the canvas.
	Object *kit.Page

	env       kit.Env
	words     bangtext.Narrator
	actions   Actions
	options   host.Options
	canGoBack bool
	// clicksFrom is when a click can no longer be the end of a double click on what lay here before. A key
	// clears it.
	clicksFrom time.Time

	floor          *art.Backdrop
	banner         *kit.Picture
	rail, counter  *canvas.Rectangle
	title, tagline *kit.Label

	// choices holds the cards, which the gallery covers while it is open.
	choices   *fyne.Container
	cards     []card
	name      *kit.Entry
	players   *picker[int]
	level     *picker[ai.Level]
	role      *picker[roles.Role]
	character *chosenCharacter
	seats     *seats
	modules   *modules
	gallery   *gallery

	deal, lesson, back *kit.Button

	playersWords, levelWords, nameWords, roleWords section
}

// New returns the page, with the last choices made.
func New(env kit.Env, actions Actions) *Page {
	p := &Page{
		env: env, words: bangtext.In(env.Lang), actions: actions,
		floor: art.NewBackdrop(), banner: kit.NewBanner("scenes/saloon", 0), rail: kit.NewShape(), counter: kit.NewShape(),
		title: kit.NewLabel(), tagline: kit.NewLabel(), cards: kit.Several(cardCount, newCard),
		name:   kit.NewEntry(env.Lang, ""),
		lesson: kit.NewButton("", actions.Lesson), back: kit.NewButton("", actions.Back),
	}
	p.deal = kit.NewButton("", p.settled(p.tryDeal)) // the table's New game button lies in the same place
	p.name.OnChanged = func(name string) { p.rename(&p.options.Name, name) }
	p.newPickers()
	p.character, p.seats, p.modules, p.gallery = newChosenCharacter(p), newSeats(p), newModules(p), newGallery(p)

	p.choices = kit.Group()
	for _, card := range p.cards {
		kit.AddTo(p.choices, card.shadow, card.paper)
	}
	for _, words := range []*section{&p.playersWords, &p.levelWords, &p.nameWords, &p.roleWords} {
		*words = newSection()
		kit.AddTo(p.choices, words.heading, words.about)
	}
	kit.AddTo[fyne.CanvasObject](p.choices, p.players.group, p.level.group, p.role.group, p.name,
		p.character.group, p.seats.group, p.modules.group, p.counter, p.title, p.tagline, p.back, p.lesson, p.deal)
	p.Object = kit.NewPage(p.draw, p.floor.Object, p.banner, p.rail, p.choices, p.gallery.group)
	p.SetOptions(options.Table(env.Settings))
	return p
}

func (p *Page) newPickers() {
	var sizes []option[int]
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		sizes = append(sizes, option[int]{value: players, name: strconv.Itoa(players)})
	}
	var levels []option[ai.Level]
	for _, level := range options.Levels() {
		levels = append(levels, option[ai.Level]{value: level, name: p.words.Level(level)})
	}
	parts := []option[roles.Role]{{name: p.env.Lang.Say("newgame.random"), picture: present.RolePicture(roles.Secret)}}
	for _, role := range roles.All() {
		parts = append(parts, option[roles.Role]{value: role, name: p.words.Role(role), picture: present.RolePicture(role)})
	}
	p.players = newPicker("players", sizes, setter(p, &p.options.Players))
	p.level = newPicker("level", levels, setter(p, &p.options.Level))
	p.role = newPicker("role", parts, setter(p, &p.options.Role))
	p.role.offered = func(role roles.Role) bool {
		return role == roles.Secret || !p.shared() && roles.Deck(p.options.Players)[role] > 0
	}
}

// setter returns what a picker calls to change one of the options.
func setter[T any](p *Page, field *T) func(T) {
	return func(value T) {
		*field = value
		p.changed()
	}
}

// changed drops any choice that the others now rule out, and shows the rest.
func (p *Page) changed() {
	if !p.role.offered(p.options.Role) {
		p.options.Role = roles.Secret
	}
	if p.shared() || !p.options.Rules.Allows(p.options.Character) {
		p.options.Character = characters.Any
	}
	p.seats.fault = ""
	p.nameOwnSeat()
	p.env.Sound.Play(sound.Click)
	p.Object.Redraw()
}

// nameOwnSeat shows what the person will be called if they type no name.
func (p *Page) nameOwnSeat() {
	usual := p.env.Lang.Say("newgame.no-name")
	if p.shared() {
		usual = options.UsualName(p.env.Lang, 0)
	}
	p.name.SetPlaceHolder(usual)
}

func (p *Page) rename(field *string, name string) {
	if *field = name; p.seats.fault != "" {
		p.seats.fault = ""
		p.Object.Redraw()
	}
}

// settled wraps a click's action so that the second half of a double click, meant for what lay there a
// moment ago, does nothing.
func (p *Page) settled(do func()) func() {
	return func() {
		if !p.env.Scheduler.Now().Before(p.clicksFrom) {
			do()
		}
	}
}

func (p *Page) tryDeal() {
	if p.seats.checkNames() {
		p.actions.Deal()
	}
}

// others returns the seats besides the person's own.
func (p *Page) others() []host.Other { return p.options.Others[:p.options.Players-1] }

// shared reports whether several people are to play at this screen.
func (p *Page) shared() bool { return options.Several(p.options) }

// Options returns the choices on the page. They have no seed.
func (p *Page) Options() host.Options { return p.options }

// SetOptions shows other choices, such as those of the page that this one replaces.
func (p *Page) SetOptions(chosen host.Options) {
	p.options = chosen
	p.name.SetText(chosen.Name)
	p.nameOwnSeat()
	for i := range bang.MaxSeats - 1 {
		p.seats.tiles[i].entry.SetText(chosen.Others[i].Name)
	}
	p.Object.Redraw()
}

// Open readies the page. With a game in progress it offers the way back to it.
func (p *Page) Open(canGoBack bool) {
	p.canGoBack, p.clicksFrom, p.gallery.items = canGoBack, p.env.Scheduler.Now().Add(kit.DoubleClickTime), nil
	p.Object.Redraw()
}

// Key takes a key.
func (p *Page) Key(key fyne.KeyName) {
	p.clicksFrom = time.Time{}
	switch players, _ := strconv.Atoi(string(key)); {
	case p.gallery.isOpen():
		p.gallery.key(key)
	case key == fyne.KeyReturn:
		p.deal.Press()
	case key == fyne.KeyL:
		p.lesson.Press()
	case key == fyne.KeyH:
		p.seats.host.Press()
	case key == fyne.KeyJ:
		p.seats.join.Press()
	case key == fyne.KeyC:
		p.chooseCharacter()
	case key == fyne.KeyEscape:
		p.back.Press()
	case players >= roles.MinPlayers && players <= roles.MaxPlayers:
		p.players.pick(players)
	default:
		p.players.key(key)
	}
}
