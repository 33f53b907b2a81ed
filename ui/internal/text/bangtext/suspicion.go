package bangtext

import (
	"cmp"
	"slices"
	"strings"

	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Suspicion lists the roles that a seat may hold, likeliest first: "Outlaw 70%, Deputy 30%".
func (n Narrator) Suspicion(odds ai.Odds) string {
	var items []string
	for _, role := range likeliest(odds) {
		if odds[role] > 0 {
			items = append(items, n.roleChance(odds, role))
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

// Evidence words one seat's clues, a line for each kind, the most often done first. A
// clue can change its meaning as the game goes on, so each line gives the latest.
func (n Narrator) Evidence(clues []coach.Clue) []string {
	if len(clues) == 0 {
		return []string{n.p.Say("coach.no-clues")}
	}
	var kinds []coach.Clue
	done, latest := map[coach.Clue]int{}, map[coach.Clue]roles.Role{}
	for _, clue := range clues {
		kind := clue
		kind.Step, kind.Suggests = 0, roles.Secret
		if done[kind]++; done[kind] == 1 {
			kinds = append(kinds, kind)
		}
		latest[kind] = clue.Suggests
	}
	slices.SortStableFunc(kinds, func(a, b coach.Clue) int { return cmp.Compare(done[b], done[a]) })
	lines := make([]string, len(kinds))
	for i, kind := range kinds {
		lines[i] = paragraph(n.clue(kind).count(done[kind]), n.p.Say(keyOf("coach.looks-like-", latest[kind])))
	}
	return lines
}

func (n Narrator) clue(clue coach.Clue) phrase {
	var key lang.Key
	switch clue.Deed {
	case coach.Kept:
		return phrase{p: n.p, key: keptClue(clue)}
	case coach.Healed:
		key = "coach.clue-healed"
	case coach.Relieved:
		key = "coach.clue-took-arrow"
	case coach.GaveArrow:
		key = "coach.clue-gave-arrow"
	case coach.Shielded:
		key = "coach.clue-shielded"
	case coach.Shot:
		key = "coach.clue-shot"
		if clue.SparedSheriff {
			key = "coach.clue-spared-sheriff"
		}
	}
	switch {
	case clue.Target == clue.By:
		return phrase{p: n.p, key: key + "-self"}
	case clue.Target == n.sheriff && clue.Target != n.you:
		return phrase{p: n.p, key: key + "-sheriff"}
	}
	return n.toward(clue.Target, key)
}

func keptClue(clue coach.Clue) lang.Key {
	switch clue.Keeping {
	case coach.KeptShotsAtSheriff:
		return "coach.clue-kept-shots"
	case coach.RerolledShotsAtSheriff:
		return "coach.clue-rerolled-shots"
	case coach.KeptGatling:
		return "coach.clue-kept-gatling"
	case coach.RerolledGatling:
		return "coach.clue-rerolled-gatling"
	case coach.KeptBeer:
		return "coach.clue-kept-beer"
	case coach.RerolledBeer:
		return "coach.clue-rerolled-beer"
	case coach.KeptOtherDice:
	}
	return "coach.clue-kept-other"
}
