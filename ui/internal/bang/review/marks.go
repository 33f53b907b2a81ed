package review

import (
	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// marksOf returns the steps worth going to: where a turn of the person's begins, or of any person's if
// several shared the screen, and where somebody goes out. It moves the replay's cursor.
func marksOf(replay *host.Replay) []kit.ReplayMark {
	whose := replay.People()
	if replay.Seat() != bang.NoSeat {
		whose = bang.SeatsOf(replay.Seat())
	}
	var marks []kit.ReplayMark
	replay.Seek(0)
	for events, ok := replay.Events(), true; ok; events, ok = replay.Forward() {
		fell := false
		for _, event := range events {
			if _, out := event.(bang.Eliminated); out && !fell {
				marks, fell = append(marks, kit.ReplayMark{Step: replay.Step(), Picture: art.Skull}), true
			}
			if turn, began := event.(bang.TurnBegan); began && whose.Has(turn.Roller) {
				marks = append(marks, kit.ReplayMark{Step: replay.Step()})
			}
		}
	}
	return marks
}
