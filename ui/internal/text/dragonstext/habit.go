package dragonstext

import (
	"saloon/game/dragons"
	"saloon/internal/lang"
)

// The parts of a habit's key.
var (
	cues = map[dragons.Cue]string{
		dragons.Always: "always", dragons.AfterWin: "after-win", dragons.AfterLoss: "after-loss", dragons.AfterTie: "after-tie",
		dragons.AfterFire: "after-fire", dragons.AfterPlant: "after-plant", dragons.AfterWater: "after-water",
	}
	replies = map[dragons.Reply]string{
		dragons.Stay: "stay", dragons.ToPredator: "up", dragons.ToPrey: "down",
		dragons.SendFire: "fire", dragons.SendPlant: "plant", dragons.SendWater: "water",
	}
)

// Habit tells the player of a habit, with the count behind it.
func (w Words) Habit(h dragons.Habit) string {
	habit := w.Say(lang.Key("dragons.habit-" + cues[h.Cue] + "-" + replies[h.Reply]))
	return w.Count("dragons.habit", h.Times, lang.Parts{"Habit": habit, "Chances": w.Number(h.Chances)})
}

// Expectation says what the master expected of the player, and then why.
func (w Words) Expectation(e dragons.Expectation) (what, why string) {
	what = w.Say(lang.Key("dragons.expected-"+ID(e.Dragon)), lang.Parts{"Chance": w.Percent(e.Chance)})
	if why = w.Say("dragons.because-people"); e.Evidence.Chances > 0 {
		why = w.Habit(e.Evidence)
	}
	if !e.Followed {
		why += " " + w.Say("dragons.by-chance")
	}
	return what, why
}
