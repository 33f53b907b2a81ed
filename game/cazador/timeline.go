package cazador

import (
	"errors"
	"strconv"
	"time"

	"saloon/game/play"
	"saloon/game/record"
)

// Played returns the time spent on a hunt.
func Played(s *Session) time.Duration { return readTime(s.Note(record.NotePlayed)) }

// SetPlayed notes the time spent on a hunt, to a tenth of a second.
func SetPlayed(s *Session, played time.Duration) {
	s.SetNote(record.NotePlayed, played.Round(time.Second/10).String())
}

func readTime(note string) time.Duration {
	played, _ := time.ParseDuration(note) // no note, no time
	return max(played, 0)
}

// The notes "time-7" and "marks-7" hold the clock and the marks as move 7 was made. The marks are
// noted only when they have changed, and noMarks stands for none.
const (
	timeAtStep  = "time-"
	marksAtStep = "marks-"
	noMarks     = "none"
)

func stepNote(prefix string, step play.Step) record.Key {
	return record.Key(prefix + strconv.Itoa(int(step)))
}

// latestNote returns the last such note that was made at or before a step.
func latestNote(s *Session, prefix string, step play.Step) (note string) {
	for ; step > 0 && note == ""; step-- {
		note = s.Note(stepNote(prefix, step))
	}
	return note
}

// NoteStep notes the time and the marks of the move just made, for [Moment].
func NoteStep(s *Session, played time.Duration) {
	SetPlayed(s, played)
	s.SetNote(stepNote(timeAtStep, s.Step()), s.Note(record.NotePlayed))
	marks := MarksOf(s)
	if marks == s.Game().readMarks(latestNote(s, marksAtStep, s.Step())) {
		return
	}
	note := noMarks
	if marks != (Marks{}) {
		note = marks.spell()
	}
	s.SetNote(stepNote(marksAtStep, s.Step()), note)
}

// Moment returns the clock and the marks as they stood after a step. A record with no notes of its
// steps has them only at its end.
func Moment(s *Session, step play.Step) (time.Duration, Marks) {
	if step >= s.Step() {
		return Played(s), MarksOf(s)
	}
	return readTime(latestNote(s, timeAtStep, step)), s.At(step).readMarks(latestNote(s, marksAtStep, step))
}

// ErrStillOpen refuses to practise on the board of a hunt that can still be won.
var ErrStillOpen = errors.New("practice would give away the board of a hunt that is still open")

// StillOpen reports whether a hunt is unfinished and will count, so that its board must stay secret.
func StillOpen(s *Session) bool {
	return !s.Over() && s.Note(record.NotePractice) == "" && s.Note(record.NoteOpened) == ""
}

// Practice returns a practice hunt that goes on from a step, with the clock and the marks as they
// stood. A fair board was laid out around its first step, so that step is always taken. It fails
// only with [ErrStillOpen].
func Practice(s *Session, step play.Step) (*Session, error) {
	if StillOpen(s) {
		return nil, ErrStillOpen
	}
	if step < 1 {
		return SameBoard(s), nil
	}
	fork := s.Practice(step)
	for made := range fork.Step() {
		for _, prefix := range []string{timeAtStep, marksAtStep} {
			fork.SetNote(stepNote(prefix, made+1), s.Note(stepNote(prefix, made+1)))
		}
	}
	played, marks := Moment(s, step)
	SetPlayed(fork, played)
	fork.SetNote(noteMarks, marks.spell())
	return fork, nil
}
