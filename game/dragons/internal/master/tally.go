package master

// past is the latest rounds, newest first. Rounds before the first read as the zero Round.
type past [8]Round

// shift returns how the person moved into the round that many rounds ago.
func (p *past) shift(ago int) Throw { return p[ago].Person.from(p[ago+1].Person) }

// outcome returns how the round that many rounds ago went, as one of three values.
func (p *past) outcome(ago int) Throw { return p[ago].Person.from(p[ago].Rival) }

// A lens is one way of saying that two moments are alike.
type lens struct {
	// needs is how many rounds it looks back.
	needs int
	// cues is how many values of three tell the situation; cue returns each.
	cues int
	cue  func(p *past, i int) Throw
	// origin is what the next throw is measured from. Without one, throws count by name.
	origin func(p *past) Throw
}

func ownThrow(p *past, ago int) Throw   { return p[ago].Person }
func rivalThrow(p *past, ago int) Throw { return p[ago].Rival }
func ownLast(p *past) Throw             { return p[0].Person }
func rivalLast(p *past) Throw           { return p[0].Rival }
func rivalShift(p *past, ago int) Throw { return p[ago].Rival.from(p[ago+1].Rival) }

func outcomeAndShift(p *past, i int) Throw { return [...]Throw{p.outcome(0), p.shift(0)}[i] }

var lenses = [...]lens{
	// The person's last throws.
	{0, 0, ownThrow, nil},
	{1, 1, ownThrow, nil},
	{2, 2, ownThrow, nil},
	{3, 3, ownThrow, nil},
	{4, 4, ownThrow, nil},
	// Their last shifts: level, up or down.
	{1, 0, (*past).shift, ownLast},
	{2, 1, (*past).shift, ownLast},
	{3, 2, (*past).shift, ownLast},
	{4, 3, (*past).shift, ownLast},
	{5, 4, (*past).shift, ownLast},
	{6, 5, (*past).shift, ownLast},
	// How they answer the rival.
	{1, 1, (*past).outcome, ownLast},
	{2, 2, outcomeAndShift, ownLast},
	{1, 1, rivalThrow, nil},
	{1, 0, rivalShift, rivalLast},
	{2, 1, rivalShift, rivalLast},
}

// fades is how much of a count is left after each visit to its situation: a long and a short memory.
var fades = [...]float32{0.97, 0.7}

// A tally counts what the person did in each situation of one lens.
type tally struct {
	lens   lens
	fade   float32
	counts [][throws]float32
	// form is how well the tally has lately leant towards what was then thrown.
	form float32
}

func newTally(l lens, fade float32) tally {
	situations := 1
	for range l.cues {
		situations *= int(throws)
	}
	return tally{lens: l, fade: fade, counts: make([][throws]float32, situations)}
}

// situation returns the counts for the present moment, and the throw that they are measured from.
func (t *tally) situation(p *past) (counts *[throws]float32, origin Throw) {
	index := 0
	for i := range t.lens.cues {
		index = index*int(throws) + int(t.lens.cue(p, i))
	}
	if t.lens.origin != nil {
		origin = t.lens.origin(p)
	}
	return &t.counts[index], origin
}

// lean returns how far each throw is above its fair share, shrunk while there are few counts.
func (t *tally) lean(p *past) (lean [throws]float32) {
	counts, origin := t.situation(p)
	total := counts[0] + counts[1] + counts[2]
	for throw := range throws {
		lean[throw] = (3*counts[throw.from(origin)] - total) / (total + 2)
	}
	return lean
}

func (t *tally) count(p *past, thrown Throw) {
	const formRate = 0.08
	t.form += formRate * (t.lean(p)[thrown] - t.form)
	counts, origin := t.situation(p)
	for i := range counts {
		counts[i] *= t.fade
	}
	counts[thrown.from(origin)]++
}
