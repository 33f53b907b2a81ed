package solver

// A tally holds a number for each way to split animals between prey and predators: mostly, how many
// layouts of some cells use that many of each. Only the box from low to low+size is stored.
//
// The numbers reach 10^70, so they are floats. They are only ever added and multiplied, which keeps
// them accurate to a dozen digits and keeps zero exactly zero.
type tally struct {
	low, size Count
	values    []float64
}

func newTally(low, size Count) tally {
	return tally{low, size, make([]float64, size[Prey]*size[Predator])}
}

var one = []float64{1}

// only returns the tally of a single layout.
func only(animals Count) tally { return tally{animals, Count{1, 1}, one} }

func (t *tally) empty() bool { return len(t.values) == 0 }

func (c Count) plus(d Count) Count { return Count{c[Prey] + d[Prey], c[Predator] + d[Predator]} }

func (c Count) minus(d Count) Count { return Count{c[Prey] - d[Prey], c[Predator] - d[Predator]} }

// index returns where a split inside the box is stored.
func (t *tally) index(at Count) int {
	return (at[Prey]-t.low[Prey])*t.size[Predator] + at[Predator] - t.low[Predator]
}

// row returns the values with the same number of prey, counted from the low end.
func (t *tally) row(i int) []float64 {
	return t.values[i*t.size[Predator] : (i+1)*t.size[Predator]]
}

// add adds u, shifted and scaled, to t, whose box must hold it.
func (t *tally) add(u *tally, shift Count, scale float64) {
	start := t.index(u.low.plus(shift))
	for i := range u.size[Prey] {
		into := t.values[start+i*t.size[Predator]:]
		for j, v := range u.row(i) {
			into[j] += v * scale
		}
	}
}

// gather is add the other way about: it adds to t the part of u that lies under it when shifted.
func (t *tally) gather(u *tally, shift Count, scale float64) {
	start := u.index(t.low.plus(shift))
	for i := range t.size[Prey] {
		from, into := u.values[start+i*u.size[Predator]:], t.row(i)
		for j := range into {
			into[j] += from[j] * scale
		}
	}
}

// each visits every split that has a value.
func (t *tally) each(visit func(at Count, value float64)) {
	for i := range t.size[Prey] {
		for j, v := range t.row(i) {
			if v != 0 {
				visit(t.low.plus(Count{i, j}), v)
			}
		}
	}
}

// times returns the tally of two independent sets of cells taken together.
func (t *tally) times(u *tally) tally {
	if len(t.values) == 1 && t.values[0] == 1 {
		return tally{t.low.plus(u.low), u.size, u.values}
	}
	product := newTally(t.low.plus(u.low), t.size.plus(u.size).minus(Count{1, 1}))
	u.each(func(at Count, v float64) { product.add(t, at, v) })
	return product
}

// cover widens the box of a tally that has no values yet, to hold u.
func (t *tally) cover(u *tally) {
	if t.size == (Count{}) {
		t.low, t.size = u.low, u.size
		return
	}
	for _, k := range kinds {
		high := max(t.low[k]+t.size[k], u.low[k]+u.size[k])
		t.low[k] = min(t.low[k], u.low[k])
		t.size[k] = high - t.low[k]
	}
}

// scatterings returns the number of ways to put the animals in that many cells.
func scatterings(cells int, animals Count) float64 {
	return choose(cells, animals[Prey]) * choose(cells-animals[Prey], animals[Predator])
}

func choose(n, k int) float64 {
	if k < 0 || k > n {
		return 0
	}
	ways := 1.0
	for i := 1; i <= k; i++ {
		ways = ways * float64(n-k+i) / float64(i)
	}
	return ways
}
