package playing

import (
	"slices"

	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
)

// tips is the explanations of new things that have yet to be read.
type tips struct {
	// read is how many events have none left. The queue is worded afresh from there each time,
	// since the language may have changed.
	read  int
	queue []present.Tip
}

// nextTip reports whether there is a tip that the person has never seen. It is then first in the queue.
func (g *Game) nextTip() bool {
	if g.now.Mine == 0 { // nobody could put it away
		return false
	}
	if g.tips.queue = g.presenter().Tips(g.tips.read); len(g.tips.queue) > 0 {
		seen := options.TipsSeen.Get(g.Env.Settings)
		g.tips.queue = slices.DeleteFunc(g.tips.queue, func(tip present.Tip) bool { return slices.Contains(seen, tip.ID) })
	}
	if len(g.tips.queue) == 0 {
		g.tips.read = len(g.now.Events)
	}
	return len(g.tips.queue) > 0
}

func (g *Game) closeTip() {
	if g.phase != explaining {
		return
	}
	options.TipsSeen.Set(g.Env.Settings, append(options.TipsSeen.Get(g.Env.Settings), g.tips.queue[0].ID))
	g.phase = showing
	g.proceed()
}
