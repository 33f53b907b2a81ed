package room

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The longest texts, in letters.
const (
	LongestName    = 24
	LongestMessage = 140
)

// MessageKind says who speaks in a [Message]: a person, or the table about a person.
type MessageKind string

// The kinds of message. All but the first two are the table's.
const (
	Said     MessageKind = "said"
	Taunted  MessageKind = "taunted"
	Joined   MessageKind = "joined"
	Left     MessageKind = "left"
	Removed  MessageKind = "removed"
	StoodIn  MessageKind = "stood-in"
	CameBack MessageKind = "came-back"
	NowOwner MessageKind = "now-owner"
	Handed   MessageKind = "handed"
)

// Taunt names a quick message, which each viewer reads in their own language.
type Taunt string

// Taunts returns every taunt.
func Taunts() []Taunt {
	return []Taunt{"trust-me", "liar", "why-me", "thanks", "you-are-next", "nice-shot", "beer-please", "good-game"}
}

// Message is one line of a table's chat.
type Message struct {
	// Number counts from 1 over the table's life.
	Number int         `json:"number"`
	Kind   MessageKind `json:"kind"`
	From   MemberID    `json:"from"`
	Name   string      `json:"name"`
	// Text is what was typed, or a [Taunt].
	Text string `json:"text,omitempty"`
	// Game is the deal that it was said in, and After how many of its events had happened.
	Game  int `json:"game"`
	After int `json:"after"`
}

// tidy returns typed text on one line, or why it cannot be shown to others. Markup is only text.
func tidy(typed string, longest int, tooLong, empty Refusal) (string, error) {
	text := strings.Join(strings.Fields(typed), " ")
	switch {
	case utf8.RuneCountInString(text) > longest:
		return "", tooLong
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		return "", ErrControlCode
	case !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }):
		return "", empty
	}
	return text, nil
}
