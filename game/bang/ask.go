package bang

// Ask is the question that the game is waiting on.
type Ask uint8

// The asks of the base game, in the order of the rules, and then those of the modules.
const (
	// AskSid: who gets Sid Ketchum's gift of one life? Answer with [Heal].
	AskSid Ask = iota
	// AskRoll: throw the dice. Answer with [Roll].
	AskRoll
	// AskKeep: throw any again? Answer with [Stay] or [Reroll].
	AskKeep
	// AskSlab: spend a Beer to double a shot? Answer with [Double] or [Pass].
	AskSlab
	// AskShoot: where does this shot go? Answer with [Shoot].
	AskShoot
	// AskBart: an arrow in place of this wound? Answer with [TakeArrow] or [Pass].
	AskBart
	// AskPedro: send an arrow back for the life lost? Answer with [Discard], [DiscardChief] or [Pass].
	AskPedro
	// AskBeer: who gets this Beer? Answer with [Heal].
	AskBeer
	// AskKit: whose arrow does this Gatling die send back? Answer with [Discard], [DiscardChief] or [Pass].
	AskKit
	// Over asks nothing: the game has ended.
	Over

	// AskDie: throw a special die this turn? Answer with [ChooseDie].
	AskDie
	// AskTake: which kind of arrow? Answer with [TakePlain] or [TakeChief].
	AskTake
	// AskElena: have another player take one of the new arrows? Answer with [Give] or [Pass].
	AskElena
	// AskBroken: whose arrow does the Broken Arrow send back? Answer with [Discard].
	AskBroken
	// AskMolly: take this player's wound? Answer with [Shield] or [Pass].
	AskMolly
	// AskHaunt: whom does the Ghost haunt, and with which face? Answer with [Haunt].
	AskHaunt
)

// asks holds each ask's id, the verb with which it points at a seat, and the other verbs that answer it.
var asks = [...]struct {
	id       string
	pointing Verb
	others   verbSet
}{
	AskSid:    {"sid", VerbHeal, 0},
	AskRoll:   {"roll", noVerb, 1 << VerbRoll},
	AskKeep:   {"keep", noVerb, 1<<VerbStay | 1<<VerbReroll},
	AskSlab:   {"slab", noVerb, 1<<VerbDouble | 1<<VerbPass},
	AskShoot:  {"shoot", VerbShoot, 0},
	AskBart:   {"bart", noVerb, 1<<VerbTakeArrow | 1<<VerbPass},
	AskPedro:  {"pedro", VerbDiscard, 1<<VerbDiscardChief | 1<<VerbPass},
	AskBeer:   {"beer", VerbHeal, 0},
	AskKit:    {"kit", VerbDiscard, 1<<VerbDiscardChief | 1<<VerbPass},
	Over:      {"over", noVerb, 0},
	AskDie:    {"die", noVerb, 1 << VerbDie},
	AskTake:   {"take", noVerb, 1<<VerbTakePlain | 1<<VerbTakeChief},
	AskElena:  {"elena", VerbGive, 1 << VerbPass},
	AskBroken: {"broken", VerbDiscard, 0},
	AskMolly:  {"molly", VerbShield, 1 << VerbPass},
	AskHaunt:  {"haunt", VerbHaunt, 0},
}

// Asks returns every ask, [Over] included.
func Asks() []Ask {
	all := make([]Ask, len(asks))
	for i := range all {
		all[i] = Ask(i)
	}
	return all
}

// String returns the ask's name in the engine protocol.
func (a Ask) String() string { return asks[a].id }

// takes reports whether a move of that kind can answer the ask.
func (a Ask) takes(verb Verb) bool {
	return asks[a].others.has(verb) || verb == asks[a].pointing && verb != noVerb
}

func (t *Table) ask(seat Seat, ask Ask) { t.Asked, t.Ask = seat, ask }
