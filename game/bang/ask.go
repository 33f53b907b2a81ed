package bang

// Ask is the question that the game is waiting on.
type Ask uint8

// The asks, in the order of the rules.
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
	// AskPedro: send an arrow back for the life lost? Answer with [Discard] or [Pass].
	AskPedro
	// AskBeer: who gets this Beer? Answer with [Heal].
	AskBeer
	// AskKit: whose arrow does this Gatling die send back? Answer with [Discard] or [Pass].
	AskKit
	// Over asks nothing: the game has ended.
	Over
)

// String returns the ask's name in the engine protocol.
func (a Ask) String() string {
	return [...]string{"sid", "roll", "keep", "slab", "shoot", "bart", "pedro", "beer", "kit", "over"}[a]
}

func (t *Table) ask(seat Seat, ask Ask) { t.Asked, t.Ask = seat, ask }
