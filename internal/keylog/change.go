package keylog

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// verb says what a change does to its key.
type verb string

const (
	put  verb = "put"
	add  verb = "add"
	drop verb = "drop"
)

// change is one line of the file: a checksum of the rest, the verb, the key, and the key's line.
type change struct {
	verb      verb
	key, line string
}

func (c change) appendTo(text []byte) []byte {
	body := string(c.verb) + " " + c.key + " " + c.line
	return append(append(append(text, checksum(body)...), " "+body...), '\n')
}

func checksum(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

func parseChange(text string) (change, bool) {
	sum, body, _ := strings.Cut(text, " ")
	fields := strings.SplitN(body, " ", 3)
	if len(fields) < 3 || sum != checksum(body) {
		return change{}, false
	}
	// A copy, so that one line does not keep the whole file in memory.
	return change{verb(fields[0]), strings.Clone(fields[1]), strings.Clone(fields[2])}, true
}

// contents is the lines of each key.
type contents map[string][]string

func (all contents) apply(c change) {
	switch c.verb {
	case put:
		all[c.key] = []string{c.line}
	case add:
		all[c.key] = append(all[c.key], c.line)
	case drop:
		delete(all, c.key)
	}
}
