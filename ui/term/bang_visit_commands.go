package term

import (
	"strconv"
	"strings"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/text/plain"
	"saloon/ui/internal/text/roomtext"
)

// obey carries out a command for the table as a whole, and is false for any other line.
func (v *visit) obey(line string) bool {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch is := func(key lang.Key) bool { return v.lang.Matches(key, word) }; {
	case is("bang-join.word-say"):
		v.report(v.client.Say(v.ctx, rest))
	case is("bang-join.word-taunt"):
		v.taunt(strings.TrimSpace(rest))
	case is("bang-join.word-who"):
		v.listMembers()
	case is("bang-join.word-start"):
		v.report(v.client.Start(v.ctx))
	case is("bang-join.word-back"):
		v.report(v.client.Back(v.ctx))
	case is("bang-join.word-leave"):
		v.report(v.client.Leave(v.ctx))
		v.left = true
	default:
		return false
	}
	return true
}

func (v *visit) obeyBetweenGames(line string) bool {
	switch {
	case v.lang.Matches("bang-term.word-quit", line):
		v.left = true
	case v.lang.Matches("bang-term.word-help", line):
		v.sayKey("bang-join.help")
	default:
		return v.obey(line)
	}
	return true
}

// taunt sends the quick message with that number, or else lists them.
func (v *visit) taunt(number string) {
	taunts := room.Taunts()
	if n, err := strconv.Atoi(number); err == nil && n >= 1 && n <= len(taunts) {
		v.report(v.client.Taunt(v.ctx, taunts[n-1]))
		return
	}
	v.sayKey("bang-join.which-taunt")
	for i, taunt := range taunts {
		v.say("  " + v.lang.Number(i+1) + ". " + roomtext.Taunt(v.lang, taunt))
	}
}

// listMembers names who is at the table, with the night's score once there is one.
func (v *visit) listMembers() {
	var names []string
	for _, member := range v.state.Members {
		if !member.Left {
			names = append(names, plain.Printable(member.Name))
		}
	}
	v.sayKey("bang-join.members", lang.Parts{"Names": v.lang.And(names)})
	for _, member := range v.state.Members {
		if member.Games > 0 {
			v.say("  " + roomtext.Score(v.lang, member))
		}
	}
}
