// Package puzzlefile reads and writes the list of puzzles: one JSON object a line, in order of number.
package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"saloon/game/bang"
	"saloon/game/record"
)

// The themes, as the file spells them.
const (
	Arrows       = "arrows"
	Gatling      = "gatling"
	WhoIsWho     = "who-is-who"
	Renegade     = "renegade"
	ShotsAndBeer = "shots-and-beer"
)

// Entry is one puzzle.
type Entry struct {
	Theme  string
	Rating int
	// Setup and Story are the start of a record, after which Seat is asked.
	Setup bang.Setup
	Story []bang.Move
	Seat  bang.Seat
	// Answers is best first.
	Answers []Answer
}

// Answer is the moves that come to the same thing, and the chance of winning after any of them.
type Answer struct {
	Moves  []bang.Move
	Chance float64
}

// Session returns a new game that stands at the question.
func (e *Entry) Session() (*bang.Session, error) {
	session, err := bang.NewSession(e.Setup)
	if err != nil {
		return nil, err
	}
	for _, move := range e.Story {
		if _, err := session.Play(session.Step(), move); err != nil {
			return nil, err
		}
	}
	return session, nil
}

// line is an entry as it is spelt. The set-up and the moves are spelt as in a record.
type line struct {
	Theme   string                `json:"theme"`
	Rating  int                   `json:"rating"`
	Setup   map[record.Key]string `json:"setup"`
	Story   string                `json:"story"`
	Answers []lineAnswer          `json:"answers"`
}

type lineAnswer struct {
	Moves  string  `json:"moves"`
	Chance float64 `json:"chance"`
}

// Write adds an entry to a list.
func Write(w io.Writer, entry Entry) error {
	game, err := bang.NewGame(entry.Setup)
	if err != nil {
		return err
	}
	l := line{Theme: entry.Theme, Rating: entry.Rating, Setup: map[record.Key]string{}, Story: spell(entry.Story)}
	for _, field := range game.Fields() {
		l.Setup[field.Key] = field.Value
	}
	for _, answer := range entry.Answers {
		l.Answers = append(l.Answers, lineAnswer{spell(answer.Moves), answer.Chance})
	}
	return json.NewEncoder(w).Encode(l)
}

// Read reads a whole list.
func Read(r io.Reader) ([]Entry, error) {
	var entries []Entry
	for decoder := json.NewDecoder(r); decoder.More(); {
		entry, err := readEntry(decoder)
		if err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", len(entries)+1, err)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func readEntry(decoder *json.Decoder) (Entry, error) {
	var l line
	if err := decoder.Decode(&l); err != nil {
		return Entry{}, err
	}
	var fields record.Fields
	for key, value := range l.Setup {
		fields.Set(key, value)
	}
	setup, setupErr := bang.ParseSetup(fields)
	story, storyErr := parse(l.Story)
	entry := Entry{Theme: l.Theme, Rating: l.Rating, Setup: setup, Story: story, Seat: setup.Person()}
	faults := []error{setupErr, storyErr}
	for _, answer := range l.Answers {
		moves, err := parse(answer.Moves)
		entry.Answers, faults = append(entry.Answers, Answer{moves, answer.Chance}), append(faults, err)
	}
	return entry, errors.Join(faults...)
}

func spell(moves []bang.Move) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return strings.Join(texts, ", ")
}

func parse(text string) (moves []bang.Move, err error) {
	for text := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		move, err := bang.ParseMove(text)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}
