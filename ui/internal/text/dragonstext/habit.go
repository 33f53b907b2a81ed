package dragonstext

import (
	"fmt"

	"saloon/game/dragons"
)

// Habit tells the player of a habit, with the count behind it.
func Habit(h dragons.Habit) string {
	return fmt.Sprintf("%s %s: %d times of %d.", cue(h.Cue), reply(h), h.Times, h.Chances)
}

func cue(c dragons.Cue) string {
	switch c {
	case dragons.Always:
		return "You"
	case dragons.AfterWin:
		return "After a win you"
	case dragons.AfterLoss:
		return "After a loss you"
	case dragons.AfterTie:
		return "After a tie you"
	}
	return fmt.Sprintf("After %v you", c.Dragon())
}

func reply(h dragons.Habit) string {
	switch named := h.Reply.Dragon(); {
	case named != dragons.None && h.Cue == dragons.Always:
		return fmt.Sprintf("favour your %v dragon", named)
	case named != dragons.None && named == h.Cue.Dragon():
		return fmt.Sprintf("send %v again", named)
	case named != dragons.None:
		return fmt.Sprintf("switch to %v", named)
	case h.Reply == dragons.Stay:
		return "send the same dragon again"
	case h.Reply == dragons.ToPredator && h.Cue == dragons.AfterLoss:
		return "switch to the dragon that beat you"
	case h.Reply == dragons.ToPredator:
		return "switch to the dragon that defeats your last one"
	case h.Cue == dragons.AfterWin:
		return "switch to the dragon that you beat"
	case h.Cue == dragons.AfterLoss:
		return "switch to the dragon that would have won"
	}
	return "switch to the dragon that your last one defeats"
}
