package review

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// AskWhose asks which of several people to review, and calls chosen with the game as that one saw it.
func AskWhose(env kit.Env, replay *host.Replay, chosen func(*host.Replay)) {
	words, people := present.New(env.Lang, replay.Snapshot()).Words(), slices.Collect(replay.People().Each())
	var dismiss func()
	choose := func(seat bang.Seat) {
		dismiss()
		chosen(replay.SeenFrom(seat))
	}
	buttons := container.NewGridWithColumns(2)
	for i, seat := range people {
		buttons.Add(kit.NewButton(words.Name(seat), func() { choose(seat) }).WithHint(strconv.Itoa(i + 1)))
	}
	dismiss = env.ShowDialog(kit.Dialog{Title: env.Lang.Say("table-review.whose"), Content: buttons, OnKey: func(key fyne.KeyName) {
		if number, _ := strconv.Atoi(string(key)); number >= 1 && number <= len(people) {
			choose(people[number-1])
		}
	}})
}
