package lobby

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/ai"
)

// View is all that the page shows.
type View struct {
	// Link is for the QR code and the clipboard, and ShortLink for typing.
	Link, ShortLink string
	// LinkNote warns about the link, or is "".
	LinkNote string
	// OtherAddresses says that this computer has more addresses to choose from.
	OtherAddresses bool

	People []Person
	Setup  Setup
	// Games is how many games have been finished tonight.
	Games int

	// Hosting says that this window runs the table, and Owner that it may change the table and deal.
	Hosting, Owner bool
	// Plays says that this window takes a seat.
	Plays bool
	// Playing says that a game is going on, and HasGame that there is one to go back to.
	Playing, HasGame bool
	// NobodyCame says that it is time to name the usual reasons why no phone gets through.
	NobodyCame bool
	// Status is the latest news.
	Status string
}

// PersonID tells people apart, whatever their names.
type PersonID int

// Person is somebody at the table.
type Person struct {
	ID   PersonID
	Name string
	Wins int
	// Watching says that the person has no seat in this game.
	You, Owner, Away, Watching bool
}

// Setup is the choices for the next deal.
type Setup struct {
	Players int
	Level   ai.Level
	Rules   bang.Rules
	// Patience is how long a player may take before a bot stands in, or 0 for ever.
	Patience time.Duration
}

// Actions is what the page's buttons do.
type Actions struct {
	Copy, ChooseAddress func()
	Remove, HandOver    func(Person)
	SetUp               func(Setup)
	// SetPlays chooses between taking a seat and being the table that everybody looks at.
	SetPlays          func(plays bool)
	Deal, Back, Leave func()
}

// seated returns how many people will have a seat at the next deal.
func (v *View) seated() int { return min(len(v.People), v.Setup.Players) }
