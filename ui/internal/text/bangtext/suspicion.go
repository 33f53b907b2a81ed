package bangtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/roles"
)

// Suspicion lists the roles that a seat may hold, likeliest first: "Outlaw 70%, Deputy 30%".
func Suspicion(odds ai.Odds) string {
	var items []string
	for _, role := range likeliest(odds) {
		if odds[role] > 0 {
			items = append(items, Role(role)+" "+Percent(odds[role]))
		}
	}
	return strings.Join(items, ", ")
}

// likeliest returns the roles, likeliest first.
func likeliest(odds ai.Odds) []roles.Role {
	all := roles.All()
	slices.SortStableFunc(all[:], func(a, b roles.Role) int { return cmp.Compare(odds[b], odds[a]) })
	return all[:]
}

// Evidence words one seat's clues, a line for each kind of deed, the most often done first. A deed
// can change its meaning as the game goes on, so each line gives the latest.
func (n Narrator) Evidence(clues []coach.Clue) []string {
	if len(clues) == 0 {
		return []string{"Has made no telling choice yet."}
	}
	var deeds []coach.Clue
	done, latest := map[coach.Clue]int{}, map[coach.Clue]roles.Role{}
	for _, clue := range clues {
		deed := coach.Clue{Deed: clue.Deed, Target: clue.Target, SparedSheriff: clue.SparedSheriff}
		if done[deed]++; done[deed] == 1 {
			deeds = append(deeds, deed)
		}
		latest[deed] = clue.Suggests
	}
	slices.SortStableFunc(deeds, func(a, b coach.Clue) int { return cmp.Compare(done[b], done[a]) })
	lines := make([]string, len(deeds))
	for i, deed := range deeds {
		lines[i] = fmt.Sprintf("%s, as %s would.", n.deed(deed, times(done[deed])), ARole(latest[deed], n.players))
	}
	return lines
}

func (n Narrator) deed(clue coach.Clue, often string) string {
	if clue.Deed == coach.Kept {
		return "Chose the dice " + often
	}
	target := n.Name(clue.Target)
	if clue.Target == n.sheriff && clue.Target != n.you {
		target = "the Sheriff"
	}
	switch {
	case clue.Deed == coach.Healed:
		return fmt.Sprintf("Healed %s %s", target, often)
	case clue.Deed == coach.Relieved:
		return fmt.Sprintf("Took an arrow off %s %s", target, often)
	case clue.SparedSheriff && n.sheriff == n.you:
		return fmt.Sprintf("Shot %s %s with you in reach", target, often)
	case clue.SparedSheriff:
		return fmt.Sprintf("Shot %s %s with the Sheriff in reach", target, often)
	}
	return fmt.Sprintf("Shot %s %s with another target in reach", target, often)
}

// Suspect gives a numbered seat's odds, with the person's own guess if there is one.
func Suspect(view *bang.View, seat bang.Seat, odds ai.Odds, guess roles.Role) string {
	line := fmt.Sprintf("  %d. %s: %s.", Number(view, seat), For(view).Character(seat), Suspicion(odds))
	if guess != roles.Secret {
		line += fmt.Sprintf(" Your guess: %s.", Role(guess))
	}
	return line
}
