package value

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/yardstick"
)

// MaxGuesses is the most deals that a [Judge] weighs at once.
const MaxGuesses = 16

// Judge gives one seat's chance of winning at many tables, averaged over a few deals of the roles.
// The tables of one search differ in a player or two, so it keeps the sums that they share. It
// belongs to one goroutine.
type Judge struct {
	net     *Net
	network *network
	outlook outlook
	seat    bang.Seat
	skilled bang.Seats
	guesses []belief.Guess
	scenes  []scene
	sums    figureSums
}

// scene is what tables with the same players alive and the same roller share.
type scene struct {
	alive  bang.Seats
	roller bang.Seat
	// settled is the weight of the deals under which the game is already won.
	settled float32
	figures [bang.MaxSeats]figure
	open    [MaxGuesses]openDeal
	deals   int
}

// openDeal is a deal under which the game goes on.
type openDeal struct {
	weight    float32
	standings [bang.MaxSeats]standing
	seating   vector
	// rows is the pile, the seating, and then one sum for each living player.
	rows [2 + bang.MaxSeats]*vector
}

// maxScenes is far more than most searches meet. Past it the judge starts again.
const maxScenes = 32

// NewJudge returns a judge that reads net.
func NewJudge(net *Net) *Judge { return &Judge{net: net, scenes: make([]scene, 0, maxScenes)} }

// Begin sets whose chance is asked for, and over which deals. It keeps guesses until the next Begin.
func (j *Judge) Begin(table *bang.Table, seat bang.Seat, guesses []belief.Guess, skilled bang.Seats) {
	j.outlook = outlookOf(table, playedAs(table, seat, guesses[0].Deal[seat]))
	j.network = &j.net.networks[j.outlook]
	j.seat, j.guesses, j.skilled = seat, guesses, skilled
	j.forget()
}

func (j *Judge) forget() {
	j.scenes = j.scenes[:0]
	j.sums.clear()
}

// Chance returns the seat's chance of winning from table, at the start of a turn or after the end.
func (j *Judge) Chance(table *bang.Table, grudges *yardstick.Grudges) float32 {
	if j.outlook == forOneOfThree && table.Over() {
		if table.Outcome.Winners.Has(j.seat) {
			return 1
		}
		return 0
	}
	if len(j.scenes) == maxScenes || j.sums.nearlyFull() {
		j.forget()
	}
	s := j.scene(table)
	open, row := s.open[:s.deals], 2
	pile := min(table.ArrowsLeft(), bang.Arrows)
	for seat := range table.Alive.Each() {
		f := &s.figures[seat]
		player := table.Players[seat]
		player.Arrows = arrowsFelt(table, seat)
		if now := conditionOf(&player, grudges[seat], int8(pile)); now != f.condition {
			f.condition = now
			for i := range open {
				open[i].rows[row] = j.sums.of(j.network, f, open[i].standings[seat])
			}
		}
		row++
	}
	chance, output := s.settled, &j.network.output[crowdOf[table.Alive.Len()]]
	for i := range open {
		open[i].rows[0] = &j.network.pile[pile]
		chance += open[i].weight * squash(fire(output, open[i].rows[:row]))
	}
	return min(chance, 1)
}

func (j *Judge) scene(table *bang.Table) *scene {
	for i := range j.scenes {
		if s := &j.scenes[i]; s.alive == table.Alive && s.roller == table.Roller {
			return s
		}
	}
	j.scenes = j.scenes[:len(j.scenes)+1]
	s := &j.scenes[len(j.scenes)-1]
	s.alive, s.roller, s.settled, s.deals = table.Alive, table.Roller, 0, 0
	s.figures = placesOf(table, j.skilled)
	for i := range j.guesses {
		j.admit(s, table, &j.guesses[i])
	}
	return s
}

func (j *Judge) admit(s *scene, table *bang.Table, guess *belief.Guess) {
	outcome := table.OutcomeIf(guess.Deal)
	if outcome.Winners.Has(j.seat) {
		s.settled += float32(guess.Weight)
	}
	if outcome.Reason != bang.Undecided || j.outlook.winsAlone() && !table.Alive.Has(j.seat) {
		return
	}
	open := &s.open[s.deals]
	s.deals++
	open.weight, open.rows[1] = float32(guess.Weight), &open.seating
	open.standings = standingsOf(table, &guess.Deal, j.seat, &s.figures)
	var room [2*bang.MaxSeats + 1]*vector
	sum(&open.seating, j.network.seatingRows(room[:0], table.Alive, &open.standings))
}
