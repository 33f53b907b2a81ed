// Package lesson is BANG! in five minutes: three turns as the Sheriff, on the real rules, with set
// dice and scripted rivals. The player makes every move, and no wrong one is let through.
package lesson

import (
	"fmt"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/host"
)

// Lesson is one run through the lesson.
type Lesson struct {
	host *host.Host
	// beats holds the beat at each step.
	beats []Beat
}

// New starts the lesson.
func New() *Lesson {
	var l Lesson
	var moves []bang.Move
	for beat, line := range script {
		for text := range strings.SplitSeq(line, ",") {
			moves, l.beats = append(moves, must(bang.ParseMove(text))), append(l.beats, Beat(beat))
		}
	}
	l.beats = append(l.beats, Won)
	l.host = must(host.Scripted(setup(), moves))
	return &l
}

// must is for the script, which is fixed and which the tests play to its end.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("lesson: the script is wrong: %v", err))
	}
	return value
}

// Host returns the game, to be played like any other. Its default move is the one that the lesson
// asks for, and it refuses the rest with [host.ErrOffScript].
func (l *Lesson) Host() *host.Host { return l.host }

// Beat returns what is being taught now.
func (l *Lesson) Beat() Beat { return l.beats[l.host.Step()] }

// Progress returns the number of the present beat, from 1, and how many there are.
func (l *Lesson) Progress() (beat, of int) { return int(l.Beat()) + 1, int(Won) + 1 }
