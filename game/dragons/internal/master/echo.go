package master

// echoSpan is how many steps back an echo is listened for.
const echoSpan = 128

// An echo finds where a sequence repeats itself, which catches cycles too long for any lens.
type echo struct {
	// heard is the sequence, newest first.
	heard [echoSpan]Throw
	count int
	// runs[i] is how many of the latest steps equalled the step i+1 before them.
	runs [echoSpan]int
}

func (e *echo) hear(step Throw) {
	for i, earlier := range e.heard[:e.count] {
		if earlier == step {
			e.runs[i]++
		} else {
			e.runs[i] = 0
		}
	}
	copy(e.heard[1:], e.heard[:])
	e.heard[0], e.count = step, min(e.count+1, echoSpan)
}

// longest returns the longest repetition, of a period up to span, that each next step would extend.
func (e *echo) longest(span int) (runs [throws]int) {
	for i, next := range e.heard[:min(e.count, span)] {
		runs[next] = max(runs[next], e.runs[i])
	}
	return runs
}
