package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// statement is one line of a record as Saloon wrote it, whatever a mail or a chat did to the lines.
type statement struct {
	text string
	// line is where it begins in the file.
	line int
	// closed says that it has its closing mark, and cut that the file ended in the middle of it.
	closed, cut bool
	// follows says that it begins after another statement, on the same line.
	follows bool
	// apart says that a blank line stands before it.
	apart bool
}

// keywords open every statement but a move.
var keywords = []string{wordSaloon, wordGame, wordSet, wordMoves, wordNote, wordUndo, wordResign}

// header finds the start of a record in a message.
var header = regexp.MustCompile(`(?i)saloon[\pZ\pC]+record[\pZ\pC]+\d+[\pZ\pC]*;`)

// scanner splits text into statements at the closing marks.
type scanner struct {
	statements []statement
	// inMessage says that there is other text around the record.
	inMessage bool
	// pieces are the lines so far of a statement that was wrapped, and first is where it began.
	pieces []piece
	first  int
	// lastMark is the line of the latest closing mark.
	lastMark int
	// apart says that there has been a blank line since the last statement.
	apart bool
}

// piece is the part of a statement on one line, and that line's width.
type piece struct {
	text  string
	width int
}

func scan(text string) []statement {
	s := scanner{statements: make([]statement, 0, min(strings.Count(text, mark)+1, mostRoom))}
	text, number := s.skipToHeader(unfold(text))
	for raw := range strings.Lines(text) {
		number++
		s.addLine(raw, number)
	}
	if len(s.pieces) > 0 {
		s.finish(false)
		s.statements[len(s.statements)-1].cut = !strings.HasSuffix(text, "\n")
	}
	s.dropLastWords()
	return s.statements
}

// skipToHeader drops a title or a greeting, and returns how many lines went with it.
func (s *scanner) skipToHeader(text string) (rest string, skipped int) {
	if strings.HasPrefix(text, wordSaloon+" "+wordRecord) {
		return text, 0
	}
	at := header.FindStringIndex(text)
	if at == nil {
		return text, 0
	}
	before := text[:at[0]]
	for line := range strings.Lines(before) {
		line = strings.TrimSpace(line)
		s.inMessage = s.inMessage || line != "" && line[0] != '#'
	}
	return text[at[0]:], strings.Count(before, "\n")
}

func (s *scanner) addLine(raw string, number int) {
	line := strings.TrimLeftFunc(raw, isMargin)
	s.apart = s.apart || line == "" && len(s.pieces) == 0
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") || strings.HasPrefix(line, "--") {
		s.inMessage = true // a code fence, or the line over a signature
		return
	}
	if len(s.pieces) > 0 && opensStatement(line) {
		s.finish(false)
	}
	for {
		if len(s.pieces) == 0 {
			line = strings.TrimLeftFunc(line, isMargin) // quoted lines may have been joined
		}
		if line == "" || line[0] == '#' {
			return
		}
		if len(s.pieces) == 0 {
			s.first = number
		}
		text, rest, closed := strings.Cut(line, mark)
		s.pieces = append(s.pieces, piece{strings.TrimRight(text, "\r\n\x00"), len(raw)})
		if !closed {
			return
		}
		s.finish(true)
		s.lastMark = number
		line = strings.TrimLeft(rest, "`")
	}
}

func (s *scanner) finish(closed bool) {
	text, follows := dropInvisible(unwrap(s.pieces)), s.first == s.lastMark
	s.statements = append(s.statements, statement{text: text, line: s.first, closed: closed, follows: follows, apart: s.apart})
	s.pieces, s.apart = s.pieces[:0], false
}

// unwrap joins the lines of one statement. Most programs break a line at a space. Some break it at
// a fixed column, even inside a word, which shows in full lines of one width.
func unwrap(pieces []piece) string {
	if len(pieces) == 1 {
		return strings.TrimSpace(pieces[0].text)
	}
	broken := pieces[:len(pieces)-1]
	atColumn := len(broken) > 1 && !slices.ContainsFunc(broken, func(p piece) bool { return p.width != broken[0].width })
	var text strings.Builder
	for _, p := range pieces {
		text.WriteString(p.text)
		if !strings.HasSuffix(p.text, " ") && !atColumn {
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String())
}

// dropLastWords drops what the sender wrote after the record. Where nothing else shows that this is a
// message, the words must stand apart and end with no closing mark, or they may be a damaged line.
func (s *scanner) dropLastWords() {
	end := len(s.statements)
	for end > 1 && s.statements[end-1].isProse() {
		end--
	}
	if words := s.statements[end:]; s.inMessage || len(words) > 0 && words[0].apart && !words[len(words)-1].closed {
		s.statements = s.statements[:end]
	}
}

// capitalised finds a sentence such as "Game over" or "Note the ending", which opens with a keyword.
var capitalised = regexp.MustCompile(`^[A-Z][a-z]`)

func (s statement) isProse() bool {
	return !opensStatement(s.text) || !s.closed && capitalised.MatchString(s.text)
}

// opensStatement reports whether line begins with a keyword or a move's number.
func opensStatement(line string) bool {
	word, _ := firstWord(dropInvisible(line))
	number, dotted := strings.CutSuffix(word, ".")
	return dotted && number != "" && strings.Trim(number, "0123456789") == "" ||
		slices.Contains(keywords, strings.TrimSuffix(word, mark))
}

// isMargin reports whether r may stand before a line of a quoted mail.
func isMargin(r rune) bool { return r == '>' || isBlank(r) }

// isBlank takes in the zero bytes that a power cut can leave at a file's end.
func isBlank(r rune) bool {
	return r == 0 || unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}

// dropInvisible takes out zero-width spaces and their kin, except from text in quotes, where some
// scripts need them.
func dropInvisible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	first, last := strings.IndexAny(text, quoteMarks), strings.LastIndexAny(text, quoteMarks)
	if first < 0 {
		first, last = 0, 0
	}
	drop := func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}
	return strings.TrimSpace(strings.Map(drop, text[:first]) + text[first:last] + strings.Map(drop, text[last:]))
}
