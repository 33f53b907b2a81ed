package belief

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Claims is what people have said about each other. Only a speaker's last word on a seat counts, so
// saying it again adds nothing. The zero value is a silent table.
type Claims struct {
	// accused and cleared are by speaker: whom they call an Outlaw, and whom they say is none.
	accused, cleared [bang.MaxSeats]bang.Seats
}

// truthful is how often a claim is right, by the speaker's role. Nobody knows for sure, and an Outlaw
// would rather mislead.
var truthful = Odds{roles.Sheriff: 0.7, roles.Deputy: 0.7, roles.Outlaw: 0.4, roles.Renegade: 0.57}

// Add takes in that speaker calls about an Outlaw, or says that about is none.
func (c *Claims) Add(speaker, about bang.Seat, outlaw bool) {
	add, drop := &c.accused[speaker], &c.cleared[speaker]
	if !outlaw {
		add, drop = drop, add
	}
	*add, *drop = add.With(about), drop.Without(about)
}

// Silent reports whether nobody has made a claim.
func (c *Claims) Silent() bool { return *c == Claims{} }

// Weigh favours the deals in which trustworthy speakers are right. A seat learns nothing from its own words.
func (c *Claims) Weigh(view *bang.View, guesses []Guess) {
	for speaker := range view.Seats().Each() {
		named := c.accused[speaker] | c.cleared[speaker]
		if named == 0 || speaker == view.Seat {
			continue
		}
		credit := c.credit(&view.Table, speaker)
		for i := range guesses {
			guess := &guesses[i]
			lean := credit * (truthful[guess.Deal[speaker]] - 0.5)
			for about := range named.Each() {
				if c.right(speaker, about, guess.Deal[about]) {
					guess.Weight *= 0.5 + lean
				} else {
					guess.Weight *= 0.5 - lean
				}
			}
		}
	}
}

func (c *Claims) right(speaker, about bang.Seat, role roles.Role) bool {
	return c.accused[speaker].Has(about) == (role == roles.Outlaw)
}

// credit halves with each claim of the speaker's that a shown role has proved wrong.
func (c *Claims) credit(table *bang.Table, speaker bang.Seat) float64 {
	credit := 1.0
	for about := range (c.accused[speaker] | c.cleared[speaker]).Each() {
		if shown := table.Players[about].Role; shown != roles.Secret && !c.right(speaker, about, shown) {
			credit /= 2
		}
	}
	return credit
}

// Sway returns grudges as a player by rules of thumb holds them after listening. It believes the
// Sheriff and those who have helped him, half believes those who have done him no harm, and nobody else.
func (c *Claims) Sway(view *bang.View, grudges [bang.MaxSeats]int16) [bang.MaxSeats]int16 {
	swayed := grudges
	for speaker := range view.Seats().Without(view.Seat).Each() {
		trust := 0.0
		switch {
		case speaker == view.Sheriff || grudges[speaker] < 0:
			trust = 2
		case grudges[speaker] == 0:
			trust = 1
		}
		push := int16(trust * c.credit(&view.Table, speaker))
		for about := range c.accused[speaker].Each() {
			swayed[about] += push
		}
		for about := range c.cleared[speaker].Each() {
			swayed[about] -= push
		}
	}
	return swayed
}
