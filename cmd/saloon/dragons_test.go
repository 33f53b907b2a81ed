package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"saloon/game/record"
	"saloon/internal/desk"
)

func TestDragonsTournamentOutlivesAKill(t *testing.T) {
	d := desk.New(t)
	var played []string
	saved := func(matches int) func() bool {
		return func() bool {
			played = nil
			for _, move := range d.Record(record.Dragons).Moves {
				played = append(played, move.Text)
			}
			return len(played) == matches
		}
	}
	window := d.Launch("--game", "dragons", "--seed", "2")
	window.Resize(1024, 680)
	window.Still("")
	window.Click(512, 560) // the Plant dragon's card
	window.Until("the click is saved", saved(1))
	window.Key("f")
	window.Until("the key is saved", saved(2))
	window.Kill()

	window = d.Launch("--game", "dragons")
	window.Key("f", "f")
	window.Until("the tournament is played out", saved(4))
	window.Quit()
	assert.Equal(t, []string{"Plant v Water", "Fire v Water", "Fire v Fire", "Fire v Plant"}, played)
}

func TestAHeldKeySendsOneDragonUnderARussianLayout(t *testing.T) {
	d := desk.New(t)
	d.SetLayout("ru")
	window := d.Launch("--game", "dragons", "--seed", "2")
	window.Still("")
	window.Hold("Cyrillic_a", 2*time.Second) // the key that has F on it
	window.Until("the match is saved", func() bool { return len(d.Record(record.Dragons).Moves) > 0 })
	window.Quit()
	moves := d.Record(record.Dragons).Moves
	assert.Len(t, moves, 1)
	assert.Equal(t, "Fire v Water", moves[0].Text)
}
