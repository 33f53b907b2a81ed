package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxFields bounds the set-up and the notes, which are searched key by key.
const maxFields = 1000

// mostRoom bounds the room that is made for moves before they are read.
const mostRoom = 4096

// Parse reads a record. It takes the usual encodings, any line ends, blank lines, indentation and any
// letter case, and finds a record in a mail or a chat: quoted, fenced, wrapped or joined into one
// line. A last line that was cut short is left out, and is no fault.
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
		p.line, err = 1, empty.fault()
	} else if err == nil && p.part != partMoves {
		err = cutSetup.fault()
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
	statements := scan(text)
	p.room = min(len(statements), mostRoom)
	for _, s := range statements {
		p.line = s.line
		var err error
		switch {
		case p.part == partVersion:
			err = p.readVersion(s.text, s.closed)
		case s.cut && opensLine(s.text):
			p.record.CutLine = p.line
		case !s.closed && s.follows && !opensStatement(s.text):
			err = afterMark.with(s.text, 0)
		case !s.closed:
			err = noMark.fault()
		default:
			err = p.readLine(s.text)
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
	return slices.ContainsFunc(keywords, func(known string) bool { return strings.HasPrefix(known, word) })
}

// readVersion asks nothing of a newer format but its first three words.
func (p *parser) readVersion(line string, closed bool) error {
	first, line := firstWord(line)
	second, line := firstWord(line)
	number, line := firstWord(line)
	version, err := strconv.Atoi(number)
	switch {
	case first != wordSaloon || second != wordRecord || err != nil || version < 1:
		return noHeader.fault()
	case version > newestVersion:
		return &VersionError{version}
	case !closed || line != "":
		return noMark.fault()
	}
	if version > Version {
		p.record.Version = version
	}
	p.part = partGame
	return nil
}

func (p *parser) readLine(line string) error {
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
		return afterResign.fault()
	}
	if _, move := entry.(Move); move && p.record.Moves == nil {
		p.record.Moves = make([]Move, 0, p.room)
	}
	p.record.Apply(entry)
	return nil
}

func (p *parser) readGame(word, name string) error {
	if word != wordGame {
		return noGame.with(word, 0)
	}
	kind := Kind(strings.ToLower(name))
	if !slices.Contains(Kinds(), kind) {
		return unknownGame.with(name, 0)
	}
	p.record.Game, p.part = kind, partSetup
	return nil
}

func (p *parser) readSetup(word, rest string) error {
	if word == wordMoves && rest == "" {
		p.part, p.record.setupLines = partMoves, append(p.record.setupLines, p.line)
		return nil
	}
	if word != wordSet {
		return notSetup.with(word, 0)
	}
	field, err := readField(rest, p.record.Setup)
	if err != nil {
		return err
	}
	before := len(p.record.Setup)
	if p.record.Setup.Set(field.Key, field.Value); len(p.record.Setup) == before {
		return setTwice.with(string(field.Key), 0)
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
	case word == wordSaloon:
		return nil, secondRecord.fault()
	case word == wordUndo:
		count, err := strconv.Atoi(rest)
		if err != nil || count < 1 || count > made {
			return nil, badUndo.with(rest, made)
		}
		return Undo(count), nil
	}
	if number, err := strconv.Atoi(strings.TrimSuffix(word, ".")); err != nil || number != made+1 {
		return nil, wrongNumber.with(word, made+1)
	}
	text, err := readMove(rest)
	return Move{Text: text, Line: p.line}, err
}

func readField(text string, among Fields) (Field, error) {
	key, rest := firstWord(text)
	if key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return Field{}, badKey.with(key, 0)
	}
	if len(among) >= maxFields {
		return Field{}, tooManyKeys.with("", maxFields)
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
