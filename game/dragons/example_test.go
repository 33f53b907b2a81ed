package dragons_test

import (
	"fmt"

	"saloon/game/dragons"
)

func Example() {
	session, err := dragons.NewSession(dragons.Setup{Format: dragons.FirstTo(2), Seed: 7})
	for err == nil && !session.Over() {
		_, err = session.Play(session.Step(), dragons.Send(dragons.Fire))
	}
	for _, match := range session.Moves() {
		fmt.Println(match, "is a", match.Result())
	}
	fmt.Println("The tournament is a", dragons.Outcome(session))
	// Output:
	// Fire v Water is a loss
	// Fire v Water is a loss
	// The tournament is a loss
}

func ExampleGame_Habit() {
	game, err := dragons.New(dragons.Setup{Rival: dragons.Master, Format: dragons.Series(10)})
	for err == nil && !game.Over() {
		_, _, err = game.Play(dragons.Send(dragons.Water))
	}
	if habit, found := game.Habit(); found {
		fmt.Println(habit.Reply.Dragon(), habit.Times, "times of", habit.Chances)
	}
	// Output: Water 10 times of 10
}
