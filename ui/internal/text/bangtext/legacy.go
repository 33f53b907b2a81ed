package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// These English-only forms go as soon as their last caller has a [Narrator].

var english = In(lang.Printer{})

func For(view *bang.View) Narrator { return english.At(view, Names{}) }

func ARole(role roles.Role, players int) string {
	switch {
	case roles.Deck(players)[role] == 1:
		return "the " + Role(role)
	case role == roles.Outlaw:
		return "an " + Role(role)
	}
	return "a " + Role(role)
}

func Mistake(d coach.Decision) string               { return For(&d.View).Mistake(d) }
func Reading(r host.Reading) string                 { return For(&r.View).Reading(r) }
func Story(s *bang.Session) []string                { return english.Story(s) }
func Lesson(b lesson.Beat) Card                     { return english.Lesson(b) }
func Ability(id characters.ID) string               { return english.Ability(id) }
func AboutLevel(level ai.Level) string              { return english.AboutLevel(level) }
func Answer(view *bang.View, move bang.Move) string { return For(view).Answer(view, move) }
func Asking(view *bang.View) string                 { return For(view).Asking(view) }
func Coming(view *bang.View, move bang.Move) string { return For(view).Coming(view, move) }
func Face(face dice.Face) string                    { return english.Face(face) }
func FaceUse(face dice.Face) string                 { return english.FaceUse(face) }
func Goal(role roles.Role, players int) string      { return english.Goal(role, players) }
func Headline(view *bang.View) string               { return For(view).Headline(view) }
func Hint(view *bang.View, advice coach.Advice, suspicion [bang.MaxSeats]ai.Odds) string {
	return For(view).Hint(view, advice, suspicion)
}
func Hits(aimed int8) string                       { return english.Hits(aimed) }
func Identity(view *bang.View) string              { return For(view).Identity(view) }
func Label(view *bang.View, move bang.Move) string { return For(view).Label(view, move) }
func Level(level ai.Level) string                  { return english.Level(level) }
func Luck(report coach.Report) string              { return english.Luck(report) }
func Move(view *bang.View, move bang.Move) string  { return For(view).Move(view, move) }
func Percent(chance float64) string                { return english.Percent(chance) }
func Play(report coach.Report) string              { return english.Play(report) }
func Played(view *bang.View) string                { return For(view).Played(view) }
func Prompt(view *bang.View) string                { return For(view).Prompt(view) }
func Refusal(view *bang.View, move bang.Move, err error) string {
	return For(view).Refusal(view, move, err)
}
func Rerolls(table *bang.Table) string                     { return english.Rerolls(table) }
func Result(view *bang.View) string                        { return For(view).Result(view) }
func Review(view *bang.View, report coach.Report) []string { return For(view).Review(view, report) }
func Role(role roles.Role) string                          { return english.Role(role) }
func RoleCount(role roles.Role, cards int8) string         { return english.RoleCount(role, cards) }
func Roles(tally roles.Tally) string                       { return english.Roles(tally) }
func SeatReading(odds ai.Odds, guess roles.Role) string    { return english.SeatReading(odds, guess) }
func Signed(chance float64) string                         { return english.Signed(chance) }
func Started(report coach.Report) string                   { return english.Started(report) }
func Suspicion(odds ai.Odds) string                        { return english.Suspicion(odds) }
func Throw(thrown dice.Set) string                         { return english.Throw(bang.Thrown{Thrown: thrown}) }
func Warning(view *bang.View, move bang.Move) string       { return For(view).Warning(view, move) }
func Watching(view *bang.View) string                      { return For(view).Watching(view) }
func WhyNotDie(view *bang.View, die int) string            { return For(view).WhyNotDie(view, die) }
func WhyNotSeat(view *bang.View, seat bang.Seat) string    { return For(view).WhyNotSeat(view, seat) }
func You(name string) string                               { return english.You(name) }

var (
	Flawless     = english.Flawless()
	HintsOff     = english.HintsOff()
	Judged       = english.Judged()
	NoUndo       = english.NoUndo()
	NothingToAsk = english.NothingToAsk()
	Resigned     = english.Resigned()
	ResignedWhy  = english.ResignedWhy()
	Rest         = english.Rest()
	Reviewing    = english.Reviewing()
	Unfinished   = english.Unfinished()
)
