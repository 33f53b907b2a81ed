package belief

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
)

const (
	// slip is how often a player who goes by the book makes some other move.
	slip = 0.02
	// anyKeep is about how likely any other player is to make one given choice of dice.
	anyKeep = 0.35
	// aims is how often the book's aim, which has some chance in it, is tried.
	aims = 6
)

// byTheBook returns the chance that rules of thumb make this move, for each role.
func byTheBook(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) (likelihood Odds) {
	tries := uint64(1)
	if table.Ask == bang.AskShoot {
		tries = aims
	}
	view := bang.View{Table: *table, Seat: table.Asked}
	for _, view.Role = range hidden {
		likelihood[view.Role] = slip
		for key := range tries {
			if yardstick.Choose(&view, grudges, key) == move {
				likelihood[view.Role] += (1 - slip) / float64(tries)
			}
		}
	}
	return likelihood
}
