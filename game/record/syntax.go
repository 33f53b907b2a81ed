package record

import (
	"strconv"
	"strings"
)

// Problem names one way in which text breaks the format. The names never change.
type Problem string

const (
	empty        Problem = "empty"
	noHeader     Problem = "no-header"
	noMark       Problem = "no-mark"
	afterMark    Problem = "after-mark"
	cutSetup     Problem = "cut-setup"
	noGame       Problem = "no-game"
	unknownGame  Problem = "unknown-game"
	notSetup     Problem = "not-setup"
	setTwice     Problem = "set-twice"
	badKey       Problem = "bad-key"
	tooManyKeys  Problem = "too-many-keys"
	badQuotes    Problem = "bad-quotes"
	badUndo      Problem = "bad-undo"
	wrongNumber  Problem = "wrong-number"
	afterResign  Problem = "after-resign"
	secondRecord Problem = "second-record"
)

var problems = map[Problem]string{
	empty:        "this is not a Saloon record: the file is empty",
	noHeader:     `this is not a Saloon record: it has no line "saloon record 1;"`,
	noMark:       `the line does not end with its closing mark ";"`,
	afterMark:    `the line goes on after its closing mark ";", with FOUND`,
	cutSetup:     "the record ends before its set-up is complete",
	noGame:       `expected "game", found FOUND`,
	unknownGame:  "unknown game FOUND",
	notSetup:     `expected "set" or "moves;", found FOUND`,
	setTwice:     "FOUND is set twice",
	badKey:       "FOUND is not a key: keys are letters, digits and hyphens",
	tooManyKeys:  "more than NUMBER keys",
	badQuotes:    "the text in quotes is not closed, or has a bad escape",
	badUndo:      "cannot undo FOUND of NUMBER moves",
	wrongNumber:  "expected move NUMBER, found FOUND",
	afterResign:  "the game goes on after it was resigned",
	secondRecord: "a second record begins here: give each game a file of its own",
}

// mostQuoted is how many letters of the text at fault an error repeats.
const mostQuoted = 20

// SyntaxError says how a line breaks the format. Found and Number are set where the problem has them.
type SyntaxError struct {
	Problem Problem
	// Found is the start of the text at fault.
	Found  string
	Number int
}

func (p Problem) with(found string, number int) error {
	letters := []rune(found)
	return &SyntaxError{p, string(letters[:min(len(letters), mostQuoted)]), number}
}

func (p Problem) fault() error { return &SyntaxError{Problem: p} }

// Error names the problem.
func (e *SyntaxError) Error() string {
	return strings.NewReplacer("FOUND", strconv.Quote(e.Found), "NUMBER", strconv.Itoa(e.Number)).Replace(problems[e.Problem])
}

// Is makes text with no record in it an [ErrNotRecord].
func (e *SyntaxError) Is(target error) bool {
	return target == ErrNotRecord && (e.Problem == empty || e.Problem == noHeader)
}
