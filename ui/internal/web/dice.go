package web

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/present"
)

// die is one die on the table.
type die struct {
	Picture string `json:"picture"`
	Kind    string `json:"kind"`
	State   string `json:"state"`
	// Name is the face's, Words goes under the die, and About says what the face does.
	Name  string `json:"name"`
	Words string `json:"words"`
	About string `json:"about"`
	// Thrown says that the die was in the latest throw.
	Thrown   bool `json:"thrown"`
	Markable bool `json:"markable"`
}

// dice returns the dice, and how many throws the game has had.
func (d drawing) dice() (row []die, throws int) {
	var latest dice.Set
	for _, event := range d.game.Events {
		if thrown, ok := event.(bang.Thrown); ok {
			latest = thrown.Thrown
			throws++
		}
	}
	for i, shown := range d.shown.Dice {
		one := die{Picture: shown.Picture, Kind: shown.Kind.String(), State: shown.State.String(), Words: shown.Words, Markable: shown.Markable}
		if shown.State == present.Waiting {
			one.Name = d.lang.Say("page-parts.not-thrown")
		} else {
			one.Name, one.About, one.Thrown = d.Words().FaceUse(shown.Face), shown.About, latest.Has(i)
		}
		row = append(row, one)
	}
	return row, throws
}
