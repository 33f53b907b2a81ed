package record

import (
	"fmt"
	"strconv"
)

// The formats. Both have the same lines. A game asks for the newer only if the first release cannot
// play it, so that the release says so instead of misreading it.
const (
	// Version is the format of every game that does not ask for another.
	Version = 1
	// newestVersion is the last format that this release reads.
	newestVersion = 2
)

// The words that open a line.
const (
	wordSaloon = "saloon"
	wordRecord = "record"
	wordGame   = "game"
	wordSet    = "set"
	wordMoves  = "moves"
	wordNote   = "note"
	wordUndo   = "undo"
	wordResign = "resign"
)

// mark closes a line. It stands nowhere else, so a line that was cut short cannot read as a whole one.
const mark = ";"

// LineEnd ends every line that this package writes.
const LineEnd = mark + "\n"

// Text returns r in the format that [Parse] reads.
func (r Record) Text() []byte {
	text := appendLine(nil, wordSaloon, wordRecord, strconv.Itoa(max(Version, r.Version)))
	text = appendLine(text, wordGame, string(r.Game))
	for _, field := range r.Setup {
		text = appendLine(text, wordSet, string(field.Key), spellValue(field.Value))
	}
	text = appendLine(text, wordMoves)
	for _, note := range r.Notes {
		text = note.appendTo(text, 0)
	}
	for made, move := range r.Moves {
		text = move.appendTo(text, made)
	}
	if r.Resigned {
		text = Resignation{}.appendTo(text, len(r.Moves))
	}
	return text
}

// Append makes one change to r, and adds to text the line that makes the same change to r's file.
func (r *Record) Append(text []byte, entry Entry) []byte {
	text = entry.appendTo(text, len(r.Moves))
	r.Apply(entry)
	return text
}

func (m Move) appendTo(text []byte, made int) []byte {
	return appendLine(text, fmt.Sprintf("%d.", made+1), spellMove(m.Text))
}

func (f Field) appendTo(text []byte, _ int) []byte {
	return appendLine(text, wordNote, string(f.Key), spellValue(f.Value))
}

func (u Undo) appendTo(text []byte, _ int) []byte {
	return appendLine(text, wordUndo, strconv.Itoa(int(u)))
}

func (Resignation) appendTo(text []byte, _ int) []byte { return appendLine(text, wordResign) }

func appendLine(text []byte, words ...string) []byte {
	for i, word := range words {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, word...)
	}
	return append(text, LineEnd...)
}
