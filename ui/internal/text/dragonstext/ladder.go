package dragonstext

import (
	"slices"

	"saloon/game/archive"
	"saloon/game/dragons"
	"saloon/internal/lang"
)

func (w Words) about(r dragons.Rival, entry string) string {
	return w.Say(lang.Key("dragons." + r.String() + "-" + entry))
}

// Rival names a rival, as a title.
func (w Words) Rival(r dragons.Rival) string { return w.about(r, "name") }

// AboutRival describes a rival who remembers that many of the player's matches.
func (w Words) AboutRival(r dragons.Rival, remembered int) string {
	if r == dragons.Master && remembered > 0 {
		return w.Count("dragons.master-remembers", remembered)
	}
	return w.about(r, "about")
}

// RivalsHabit is a ladder rival telling its habit.
func (w Words) RivalsHabit(r dragons.Rival) string { return w.about(r, "habit") }

// Rung names a rival with its place on the ladder.
func (w Words) Rung(r dragons.Rival) string {
	ladder := dragons.Ladder()
	return w.Say("dragons.ladder-rung", lang.Parts{
		"Number": w.Number(slices.Index(ladder, r) + 1), "Total": w.Number(len(ladder)), "Rival": w.Rival(r),
	})
}

// LadderRules says how a rival on the ladder is beaten.
func (w Words) LadderRules(r dragons.Rival) string {
	return w.Say("dragons.ladder-rules", w.lengths(dragons.LadderFormat(r)))
}

// LadderEnding is what a ladder rival says at the end: its habit, if the player has won.
func (w Words) LadderEnding(r dragons.Rival, result dragons.Result) string {
	if result != dragons.Win {
		return w.Say("dragons.ladder-again")
	}
	return w.Say("dragons.ladder-told", lang.Parts{"Habit": w.RivalsHabit(r)})
}

// Above says who comes after a beaten rival.
func (w Words) Above(r dragons.Rival) string {
	if next, ok := r.Above(); ok {
		return w.Say("dragons.ladder-next", lang.Parts{"Rival": w.Rival(next)})
	}
	return w.Say("dragons.ladder-top")
}

// OnLadder describes a rival to a player who has climbed so far: only one who has beaten it is told
// its habit.
func (w Words) OnLadder(r dragons.Rival, climbed archive.Ladder) string {
	switch {
	case climbed.Beaten(r):
		return w.LadderEnding(r, dragons.Win)
	case climbed.Open(r):
		return w.AboutRival(r, 0)
	}
	return w.Say("dragons.ladder-locked")
}

// DailyRules says how the daily challenge is won.
func (w Words) DailyRules(f dragons.Format) string {
	return w.Say("dragons.daily-rules", w.lengths(f))
}

// DailyEnding is what the rival says after a daily challenge. It tells its habit only to a player with
// as many wins as the ladder asks for, so that a lucky day does not spoil the ladder.
func (w Words) DailyEnding(view dragons.View) string {
	if view.Score.Won >= dragons.LadderFormat(view.Rival).Wins() {
		return w.LadderEnding(view.Rival, dragons.Win)
	}
	return w.LadderEnding(view.Rival, dragons.Loss)
}
