package master

const (
	tallyCount = len(lenses) * len(fades)
	// lags is how many of the latest throws and shifts are clues in themselves.
	lags = 6
	// clueCount is the length of the list that [Watcher.Clues] writes for each throw.
	clueCount = 2*tallyCount + 3*lags + 2*len(echoSpans) + 2*int(throws) + 2
)

var echoSpans = [...]int{1, 3, 12, echoSpan}

// Clues is the evidence for each throw that the person may make next. The three lists are laid out
// alike, so that one network can weigh each in turn.
type Clues [throws][clueCount]float32

// Watcher follows one person's play.
type Watcher struct {
	rounds         int
	past           past
	tallies        []tally
	throws, shifts echo
}

// NewWatcher returns a watcher that has seen nothing.
func NewWatcher() *Watcher {
	w := &Watcher{}
	for _, l := range lenses {
		for _, fade := range fades {
			w.tallies = append(w.tallies, newTally(l, fade))
		}
	}
	return w
}

// See adds a round.
func (w *Watcher) See(round Round) {
	for i := range w.tallies {
		if t := &w.tallies[i]; w.rounds >= t.lens.needs {
			t.count(&w.past, round.Person)
		}
	}
	w.throws.hear(round.Person)
	if w.rounds > 0 {
		w.shifts.hear(round.Person.from(w.past[0].Person))
	}
	copy(w.past[1:], w.past[:])
	w.past[0] = round
	w.rounds++
}

// Clues returns the evidence about the next round.
func (w *Watcher) Clues() Clues {
	var sheet clueSheet
	w.noteTallies(&sheet)
	w.noteLatest(&sheet)
	w.noteEchoes(&sheet)
	w.noteOpening(&sheet)
	return sheet.clues
}

func (w *Watcher) noteTallies(sheet *clueSheet) {
	for i := range w.tallies {
		t := &w.tallies[i]
		lean := t.lean(&w.past)
		sheet.note(func(next Throw) float32 { return lean[next] })
		sheet.note(func(next Throw) float32 { return 2 * lean[next] * t.form })
	}
}

func (w *Watcher) noteLatest(sheet *clueSheet) {
	for ago := range lags {
		then := w.past[ago].Person
		sheet.note(func(next Throw) float32 { return flag(ago < w.rounds && next == then) })
		sheet.note(func(next Throw) float32 { return flag(ago < w.rounds && next == then.Beater()) })
		sheet.note(func(next Throw) float32 {
			return flag(ago+1 < w.rounds && next.from(w.past[0].Person) == w.past.shift(ago))
		})
	}
}

func (w *Watcher) noteEchoes(sheet *clueSheet) {
	strength := func(run int) float32 { return 3 * float32(run) / float32(run+6) }
	for _, span := range echoSpans {
		byThrow, byShift := w.throws.longest(span), w.shifts.longest(span)
		sheet.note(func(next Throw) float32 { return strength(byThrow[next]) })
		sheet.note(func(next Throw) float32 { return strength(byShift[next.from(w.past[0].Person)]) })
	}
}

// noteOpening tells the network which throw it is weighing, and how new the person is.
func (w *Watcher) noteOpening(sheet *clueSheet) {
	for throw := range throws {
		sheet.note(func(next Throw) float32 { return flag(next == throw) })
		sheet.note(func(next Throw) float32 { return flag(next == throw) / float32(1+w.rounds) })
	}
	sheet.note(func(Throw) float32 { return 20 / float32(20+w.rounds) })
	sheet.note(func(Throw) float32 { return 1 })
}

// clueSheet fills in Clues one clue at a time.
type clueSheet struct {
	clues  Clues
	filled int
}

func (s *clueSheet) note(clue func(next Throw) float32) {
	for next := range throws {
		s.clues[next][s.filled] = clue(next)
	}
	s.filled++
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
