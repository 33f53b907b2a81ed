package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// AskWhose asks which of several people to review, and calls chosen with the game as that one saw it.
func AskWhose(env kit.Env, replay *host.Replay, chosen func(*host.Replay)) {
	people := present.New(env.Lang, replay.Snapshot()).Numbered(replay.People())
	var dismiss func()
	choose := func(seat bang.Seat) {
		dismiss()
		chosen(replay.SeenFrom(seat))
	}
	buttons := container.NewGridWithColumns(2)
	for _, person := range people {
		buttons.Add(kit.NewButton(person.Name, func() { choose(person.Seat) }).WithHint(person.Key))
	}
	dismiss = env.ShowDialog(kit.Dialog{Title: env.Lang.Say("table-review.whose"), Content: buttons, OnKey: func(key fyne.KeyName) {
		for _, person := range people {
			if person.Key == string(key) {
				choose(person.Seat)
			}
		}
	}})
}
