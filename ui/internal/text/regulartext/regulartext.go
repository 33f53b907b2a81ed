// Package regulartext puts the regulars of BANG! and their table talk into words.
package regulartext

import (
	"strconv"

	"saloon/game/bang/regulars"
	"saloon/internal/lang"
)

// Name returns what a regular is called, such as "Dusty Malone".
func Name(p lang.Printer, id regulars.ID) string { return p.Say(key(id, "name")) }

// Manner returns a sentence or two on how a regular plays and talks.
func Manner(p lang.Printer, id regulars.ID) string { return p.Say(key(id, "manner")) }

// Says returns the words of a line, for a bubble. about is the name of the seat that it is about, never
// "you", and is not used in a line about nobody.
func Says(p lang.Printer, line regulars.Line, about string) string {
	parts := lang.Parts{"Name": about}
	if line.Regular == "" {
		return p.Say(key("person", string(line.Kind)), parts)
	}
	return p.Say(key(line.Regular, string(line.Kind)+"-"+strconv.Itoa(line.Variant+1)), parts)
}

// Log returns a line with its speaker's name, for the log and the terminal.
func Log(p lang.Printer, line regulars.Line, speaker, about string) string {
	return p.Say("regulars.log", lang.Parts{"Speaker": speaker, "Words": Says(p, line, about)})
}

func key(id regulars.ID, name string) lang.Key {
	return lang.Key("regulars." + string(id) + "-" + name)
}
