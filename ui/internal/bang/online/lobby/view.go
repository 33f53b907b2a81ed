package lobby

import (
	"saloon/game/bang/roles"
	"saloon/internal/room"
)

// View is all that the page shows.
type View struct {
	// Link is for the QR code, and ShortLink for typing.
	Link, ShortLink string
	// LinkNote warns about the link, or is "".
	LinkNote string
	// OtherAddresses says that this computer has more addresses to choose from.
	OtherAddresses bool

	Phase    room.Phase
	Settings room.Settings
	Members  []room.Member
	You      room.MemberID

	// Hosting says that this window runs the table, and Owner that it may change the table and deal.
	Hosting, Owner bool
	// Plays says that this window wants a seat.
	Plays bool
	// CanTalk says that this window has joined, as an onlooker has not.
	CanTalk bool
	// NobodyCame says that it is time to name the usual reasons why no phone gets through.
	NobodyCame bool
	// Status is the latest news.
	Status string
}

// Actions is what the page's buttons do.
type Actions struct {
	Copy, ChooseAddress func()
	Remove, HandOver    func(room.Member)
	SetUp               func(room.Settings)
	// SetPlays chooses between taking a seat and being the table that everybody looks at.
	SetPlays                func(plays bool)
	Talk, Deal, Back, Leave func()
}

// players returns how many people will have a seat at the next deal.
func (v *View) players() (count int) {
	for _, member := range v.Members {
		if !member.Watches && !member.Left {
			count++
		}
	}
	return min(count, roles.MaxPlayers)
}

// seats returns the size of the next table, which grows to hold everybody.
func (v *View) seats() int { return max(v.Settings.Players, v.players()) }

// games returns the most games that anybody here has finished.
func (v *View) games() (most int) {
	for _, member := range v.Members {
		most = max(most, member.Games)
	}
	return most
}
