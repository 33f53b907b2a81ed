package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxFields bounds the set-up and the notes, which are searched key by key.
const maxFields = 1000

// mostRoom bounds the room that is made for moves before they are read.
const mostRoom = 4096

var (
	errNoMark    = errors.New("the line does not end with its closing mark " + strconv.Quote(mark))
	errTwoMarks  = errors.New("the line goes on after its closing mark " + strconv.Quote(mark))
	errCutHeader = errors.New("the record ends before its set-up is complete")
	errResigned  = errors.New("the game goes on after it was resigned")
)

// Parse reads a record. It takes UTF-8 or UTF-16, any line ends, blank lines, indentation and any
// letter case. A last line that was cut short is left out, and is no fault.
//
// A fault is a [LineError]. If the set-up was whole by then, the record up to that line comes with
// it; if not, the record's Game is empty.
func Parse(data []byte) (Record, error) {
	if len(data) > MaxSize {
		return Record{}, ErrTooLarge
	}
	var p parser
	err := p.readAll(decode(data))
	if err == nil && p.part == partVersion {
		p.line, err = 1, fmt.Errorf("%w: the file is empty", ErrNotRecord)
	} else if err == nil && p.part != partMoves {
		err = errCutHeader
	}
	if p.part != partMoves {
		p.record = Record{}
	}
	if err != nil {
		return p.record, &LineError{Line: p.line, Err: err}
	}
	return p.record, nil
}

// part is what a parser expects next.
type part int

const (
	partVersion part = iota
	partGame
	partSetup
	partMoves
)

type parser struct {
	record Record
	part   part
	line   int
	room   int // for the moves, so that the list seldom has to grow
}

func (p *parser) readAll(text string) error {
	p.room = min(strings.Count(text, mark), mostRoom)
	for raw := range strings.Lines(text) {
		p.line++
		// A power cut can leave zero bytes at a file's end.
		line := strings.TrimSpace(strings.TrimRight(raw, "\x00"))
		if line == "" || line[0] == '#' {
			continue
		}
		body, after, closed := strings.Cut(line, mark)
		var err error
		switch {
		case p.part == partVersion:
			err = p.readVersion(body, closed && after == "")
		case !closed && !strings.HasSuffix(raw, "\n") && opensLine(body):
			p.record.CutLine = p.line
		case !closed:
			err = errNoMark
		case after != "":
			err = errTwoMarks
		default:
			err = p.readLine(strings.TrimSpace(body))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// opensLine reports whether some whole line begins with text.
func opensLine(text string) bool {
	word, _ := firstWord(text)
	if word != "" && word[0] >= '0' && word[0] <= '9' {
		return true
	}
	for _, known := range []string{wordGame, wordSet, wordMoves, wordNote, wordUndo, wordResign} {
		if strings.HasPrefix(known, word) {
			return true
		}
	}
	return false
}

// readVersion asks nothing of a newer format but its first three words.
func (p *parser) readVersion(line string, closed bool) error {
	first, line := firstWord(line)
	second, line := firstWord(line)
	number, line := firstWord(line)
	version, err := strconv.Atoi(number)
	switch {
	case first != wordSaloon || second != wordRecord || err != nil || version < 1:
		return fmt.Errorf(`%w: it should begin "%s %s %d%s"`, ErrNotRecord, wordSaloon, wordRecord, Version, mark)
	case version > newestVersion:
		return &VersionError{version}
	case !closed || line != "":
		return errNoMark
	}
	if version > Version {
		p.record.Version = version
	}
	p.part = partGame
	return nil
}

func (p *parser) readLine(line string) error {
	if !utf8.ValidString(line) {
		return errEncoding
	}
	word, rest := firstWord(line)
	switch p.part {
	case partGame:
		return p.readGame(word, rest)
	case partSetup:
		return p.readSetup(word, rest)
	}
	entry, err := p.readEntry(word, rest)
	if err != nil {
		return err
	}
	if _, note := entry.(Field); p.record.Resigned && !note {
		return errResigned
	}
	if _, move := entry.(Move); move && p.record.Moves == nil {
		p.record.Moves = make([]Move, 0, p.room)
	}
	p.record.Apply(entry)
	return nil
}

func (p *parser) readGame(word, name string) error {
	if word != wordGame {
		return fmt.Errorf("expected %q, found %.20q", wordGame, word)
	}
	switch kind := Kind(strings.ToLower(name)); kind {
	case Bang, Cazador, Dragons:
		p.record.Game, p.part = kind, partSetup
		return nil
	}
	return fmt.Errorf("unknown game %.20q: expected %s, %s or %s", name, Bang, Cazador, Dragons)
}

func (p *parser) readSetup(word, rest string) error {
	if word == wordMoves && rest == "" {
		p.part, p.record.setupLines = partMoves, append(p.record.setupLines, p.line)
		return nil
	}
	if word != wordSet {
		return fmt.Errorf("expected %q or %q, found %.20q", wordSet, wordMoves+mark, word)
	}
	field, err := readField(rest, p.record.Setup)
	if err != nil {
		return err
	}
	before := len(p.record.Setup)
	if p.record.Setup.Set(field.Key, field.Value); len(p.record.Setup) == before {
		return fmt.Errorf("%.20q is set twice", field.Key)
	}
	p.record.setupLines = append(p.record.setupLines, p.line)
	return nil
}

func (p *parser) readEntry(word, rest string) (Entry, error) {
	made := len(p.record.Moves)
	switch {
	case word == wordNote:
		return readField(rest, p.record.Notes)
	case word == wordResign && rest == "":
		return Resignation{}, nil
	case word == wordUndo:
		count, err := strconv.Atoi(rest)
		if err != nil || count < 1 || count > made {
			return nil, fmt.Errorf("cannot undo %.20q of %d moves", rest, made)
		}
		return Undo(count), nil
	}
	if number, err := strconv.Atoi(strings.TrimSuffix(word, ".")); err != nil || number != made+1 {
		return nil, fmt.Errorf("expected move %d, found %.20q", made+1, word)
	}
	text, err := readMove(rest)
	return Move{Text: text, Line: p.line}, err
}

func readField(text string, among Fields) (Field, error) {
	key, rest := firstWord(text)
	if key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return Field{}, fmt.Errorf("%.20q is not a key: keys are letters, digits and hyphens", key)
	}
	if len(among) >= maxFields {
		return Field{}, fmt.Errorf("more than %d keys", maxFields)
	}
	value, err := readValue(rest)
	return Field{Key(key), value}, err
}

// firstWord splits off the first word, in lower case.
func firstWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	return strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
}
