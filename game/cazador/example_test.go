package cazador_test

import (
	"context"
	"fmt"
	"log"

	"saloon/game/cazador"
)

// A fair board can always be won unhurt, by following the hints.
func Example() {
	hunt, err := cazador.NewSession(cazador.Setup{Size: 12, Hunter: "Ana", Fair: true, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for !hunt.Over() {
		hint, err := cazador.ViewOf(hunt).Hint(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		if _, err := hunt.Play(hunt.Step(), cazador.Step(hint.Step)); err != nil {
			log.Fatal(err)
		}
	}
	score := hunt.Game().Score()
	fmt.Println(score.HP, "HP,", score.CP, "CP")
	// Output: 100 HP, 14 CP
}

// Before the first step on a classic board, every square is as risky as the next.
func ExampleView_Odds() {
	game, err := cazador.New(cazador.Setup{Size: 10, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := game.View().Odds(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", odds.At(cazador.Square{X: 3, Y: 4}))
	// Output: {0.10 0.10}
}
