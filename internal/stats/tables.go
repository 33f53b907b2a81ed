package stats

import (
	"iter"

	"saloon/game/archive"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// Wins is a tally beside the wins that the same roles usually get at the same tables.
type Wins struct {
	archive.Tally
	Usual float64
}

// UsualShare returns the part of these games that is usually won, from 0 to 1.
func (w Wins) UsualShare() float64 { return w.Usual / float64(max(1, w.Played)) }

func (w Wins) with(game *archive.Summary) Wins {
	if w.Played++; game.Result == archive.Won {
		w.Won++
	}
	w.Usual += Usual(ai.Level(game.Table.Level), game.Table.Players, game.Table.Role)
	return w
}

// ByCharacter counts the person's games of BANG! by the character that they played.
func ByCharacter(games []archive.Summary) map[characters.ID]Wins {
	wins := map[characters.ID]Wins{}
	for game := range tables(games) {
		wins[game.Table.Character] = wins[game.Table.Character].with(game)
	}
	return wins
}

// ByRegular counts the person's games against each regular. A game on the same side is not one.
func ByRegular(games []archive.Summary) map[regulars.ID]Wins {
	wins := map[regulars.ID]Wins{}
	for game := range tables(games) {
		own := game.Table.Role
		for _, seat := range game.Table.Seats {
			if seat.Regular != "" && (seat.Role.Side() != own.Side() || own == roles.Renegade) {
				wins[seat.Regular] = wins[seat.Regular].with(game)
			}
		}
	}
	return wins
}

// tables yields the games of BANG! that count as a win or a loss.
func tables(games []archive.Summary) iter.Seq[*archive.Summary] {
	return func(yield func(*archive.Summary) bool) {
		for i := range games {
			game := &games[i]
			decided := game.Result == archive.Won || game.Result == archive.Lost
			if game.Game == record.Bang && decided && game.Counts() && !yield(game) {
				return
			}
		}
	}
}
