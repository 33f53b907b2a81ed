// Package master is the rival that reads a person.
//
// A [Watcher] keeps count of what this person did in situations like the present one, and turns the
// counts into [Clues] about each throw. A small [Network], trained on recorded people, weighs the
// clues into a forecast. A [Mind] plays the best answer to the forecast for as long as its [Debt]
// allows, and by chance when it is being outguessed or has only just met the person.
package master

import "saloon/game/internal/chance"

// Throw is one of three choices. Each beats the one before it, and the first beats the last.
type Throw uint8

// The throws.
const (
	Water Throw = iota
	Plant
	Fire
	throws
)

// Beater returns the throw that beats t.
func (t Throw) Beater() Throw { return (t + 1) % throws }

// Against returns 1 if t beats other, -1 if it loses and 0 for a tie.
func (t Throw) Against(other Throw) int { return [...]int{0, 1, -1}[t.from(other)] }

// from returns the shift that leads from other to t: 0 level, 1 up or 2 down.
func (t Throw) from(other Throw) Throw { return (t + throws - other) % throws }

// Round is one match.
type Round struct{ Person, Rival Throw }

// Mind is the master facing one person.
type Mind struct {
	network  *Network
	watcher  *Watcher
	debt     Debt
	cost     Debt
	guess    Throw
	forecast Forecast
	// before is what it thought as the latest round began.
	before Thought
	seen   int
}

// warmUp is how many rounds the master takes to trust its guesses in full. Its guesses about a
// stranger are always the same, so without chance among them one opening would beat it every time.
const warmUp = 6

// Meet returns a master who knows people in general, and nothing of this one.
func Meet(network *Network) *Mind { return Recall(network, nil, 0) }

// Recall returns a master who has seen the past rounds and stands at this debt.
func Recall(network *Network, past []Round, debt Debt) *Mind {
	m := &Mind{network: network, watcher: NewWatcher(), debt: debt, seen: len(past)}
	for _, round := range past {
		m.watcher.See(round)
	}
	m.think()
	return m
}

// Guess returns the best answer to what the person is expected to throw next.
func (m *Mind) Guess() Throw { return m.guess }

// Trust returns the chance that the next throw is the guess rather than a fair draw.
func (m *Mind) Trust() float64 { return float64(m.stake()) / float64(match) }

func (m *Mind) stake() Debt { return min(m.debt.stake(), Debt(m.seen)*match/warmUp) }

// Choose returns the next throw. It changes nothing, so the same draws give the same throw.
func (m *Mind) Choose(draws *chance.Stream) Throw {
	if m.thought().Follows(draws) {
		return m.guess
	}
	return Throw(draws.IntN(int(throws)))
}

// See learns from a round that has been played.
func (m *Mind) See(round Round) {
	m.before = m.thought()
	debt := m.debt.after(m.stake(), m.guess.Against(round.Person))
	m.debt, m.cost, m.seen = debt, debt-m.debt, m.seen+1
	m.watcher.See(round)
	m.think()
}

// Thought is what the master made of one round before it was played.
type Thought struct {
	Forecast Forecast
	Trust    float64
}

// Follows reports whether these draws send the guess rather than a fair draw.
func (t Thought) Follows(draws *chance.Stream) bool { return draws.Float64() < t.Trust }

// LatestThought returns what it thought as the latest round began.
func (m *Mind) LatestThought() Thought { return m.before }

func (m *Mind) thought() Thought { return Thought{m.forecast, m.Trust()} }

// LatestCost returns what the latest round added to the debt.
func (m *Mind) LatestCost() Debt { return m.cost }

func (m *Mind) think() {
	clues := m.watcher.Clues()
	m.forecast = m.network.Forecast(&clues)
	m.guess = m.forecast.BestAnswer()
}

// Forecast is the chance of each throw.
type Forecast [throws]float32

// BestAnswer returns the throw with the most wins less losses against the forecast.
func (f Forecast) BestAnswer() Throw {
	best, most := Water, float32(-1)
	for answer := range throws {
		var gain float32
		for throw, p := range f {
			gain += p * float32(answer.Against(Throw(throw)))
		}
		if gain > most {
			best, most = answer, gain
		}
	}
	return best
}
