package regulars

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
)

// Kind is the kind of thing that a [Line] says.
type Kind string

// The kinds of line. Only the first three say anything about a role, and so only they can be lies.
const (
	// Accuse calls About an Outlaw.
	Accuse Kind = "accuse"
	// Vouch says that About is no Outlaw.
	Vouch Kind = "vouch"
	// Protest tells About that the speaker is no Outlaw.
	Protest Kind = "protest"
	// Plead asks the table for mercy or a Beer. It is about nobody.
	Plead Kind = "plead"
	// Thank thanks About for a life.
	Thank Kind = "thank"
	// Threaten answers a shot of About's.
	Threaten Kind = "threaten"
	// Gloat is over having put About out.
	Gloat Kind = "gloat"
	// Farewell is the speaker's last words. It is about nobody.
	Farewell Kind = "farewell"
	// Cheer is for having won. It is about nobody.
	Cheer Kind = "cheer"
)

var kinds = [...]Kind{Accuse, Vouch, Protest, Plead, Thank, Threaten, Gloat, Farewell, Cheer}

// Kinds returns every kind of line.
func Kinds() []Kind { return append([]Kind(nil), kinds[:]...) }

// Variants returns how many ways each regular has of saying this kind of thing.
func (k Kind) Variants() int {
	if k == Farewell || k == Cheer {
		return 1
	}
	return 2
}

// Line is one thing said aloud. Everybody may see all of it: it does not tell whether it is a lie.
type Line struct {
	// About is [bang.NoSeat] for a line about nobody.
	Speaker, About bang.Seat
	// Regular is whose voice it is in, or empty for a person's claim.
	Regular ID
	Kind    Kind
	// Variant counts from 0 to below [Kind.Variants].
	Variant int
}

// LineOf returns a person's claim as a line, to show like any other.
func LineOf(claim ai.Claim) Line {
	line := Line{Speaker: claim.Speaker, About: claim.About, Kind: Vouch}
	if claim.Stance == ai.Accuses {
		line.Kind = Accuse
	}
	return line
}
