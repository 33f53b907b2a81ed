package bangtext

import (
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// This file is what only the terminal says. It is written to be heard: no columns, and nothing told by colour.

// Rules is the game in brief.
func (n Narrator) Rules(table *bang.Table) []string {
	lines := []string{n.p.Say("bang-term.rules-turn")}
	for _, face := range dice.Faces() {
		lines = append(lines, n.labelled(n.dieName(face), n.AboutFace(face)))
	}
	lines = append(lines, n.p.Say("bang-term.rules-attack"), n.p.Say("bang-term.rules-out"))
	for _, role := range roles.All() {
		if roles.Deck(table.Size())[role] > 0 {
			lines = append(lines, n.labelled(n.Role(role), n.Goal(role, table.Size())))
		}
	}
	for _, module := range table.Rules.Modules() {
		lines = append(lines, n.moduleRules(module)...)
	}
	return lines
}

func (n Narrator) moduleRules(module bang.Module) []string {
	lines := []string{n.labelled(n.Module(module), n.AboutModule(module))}
	switch module {
	case bang.ModuleDice:
		for _, face := range dice.AllFaces()[dice.Sides:] {
			lines = append(lines, "  "+n.labelled(n.Face(face), n.AboutFace(face)))
		}
	case bang.ModuleChief:
		lines = append(lines, "  "+n.p.Say("bang-saloon.new-chief"))
	case bang.ModuleGhost:
		lines = append(lines, "  "+n.p.Say("bang-saloon.new-ghost"))
	case bang.ModuleCharacters:
	}
	return lines
}

func (n Narrator) labelled(label, text string) string {
	return n.p.Say("bang-term.labelled", lang.Parts{"Label": label, "Text": text})
}

// Me tells view's seat its role, goal and ability.
func (n Narrator) Me(view *bang.View) []string {
	if view.Players[view.Seat].Ghost {
		return []string{n.Identity(view), n.Event(bang.GhostRose{Seat: view.Seat, Side: view.SideOf(view.Seat, view.Role)})}
	}
	goal := n.Goal(view.Role, view.Size())
	if view.Size() > roles.MinPlayers { // the goal of three players begins "Your target", which is label enough
		goal = n.p.Say("bang-term.your-goal", lang.Parts{"Goal": goal})
	}
	return []string{
		paragraph(n.Identity(view), goal),
		n.p.Say("bang-term.your-ability", lang.Parts{"Ability": n.Ability(view.Players[view.Seat].Character)}),
	}
}

// Number returns what a person types for seat: 1 for their own, and on clockwise. For an onlooker,
// and so at a shared screen, the first seat is 1.
func Number(view *bang.View, seat bang.Seat) int {
	return (int(seat-max(view.Seat, 0))+view.Size())%view.Size() + 1
}

// Clockwise returns seats in the order of their numbers.
func Clockwise(view *bang.View, seats bang.Seats) []bang.Seat {
	var order []bang.Seat
	for i := range view.Size() {
		if seat := bang.Seat((int(max(view.Seat, 0)) + i) % view.Size()); seats.Has(seat) {
			order = append(order, seat)
		}
	}
	return order
}

func (n Narrator) numbered(view *bang.View, seat bang.Seat, text string) string {
	return "  " + n.p.Number(Number(view, seat)) + ". " + text
}

// Numbered describes seats, a line each, with the numbers that pick them.
func (n Narrator) Numbered(view *bang.View, seats bang.Seats) []string {
	var lines []string
	for _, seat := range Clockwise(view, seats) {
		lines = append(lines, n.numbered(view, seat, n.Seat(view, seat)))
	}
	return lines
}

// Table describes every seat and the pile.
func (n Narrator) Table(view *bang.View) []string {
	heading := n.p.Say("bang-term.table-from-you")
	if view.Seat == bang.NoSeat {
		heading = n.p.Say("bang-term.table")
	}
	lines := append([]string{heading}, n.Numbered(view, view.Seats())...)
	if view.Over() {
		return lines
	}
	return append(lines, paragraph(n.p.Say("bang-term.in-play", lang.Parts{"Roles": n.Roles(view.InPlay())}), n.pile(view)))
}

func (n Narrator) pile(view *bang.View) string {
	if view.ChiefInPile() {
		return n.p.Count("bang-term.pile-with-chief", int(view.Pile))
	}
	return n.p.Count("bang-term.pile", int(view.Pile))
}

// Cards gives the ability of every living player.
func (n Narrator) Cards(view *bang.View) []string {
	var lines []string
	for _, seat := range Clockwise(view, view.Alive) {
		lines = append(lines, n.numbered(view, seat, n.labelled(n.FullName(seat), n.Ability(view.Players[seat].Character))))
	}
	return lines
}

// standing tells the player who is asked how they stand.
func (n Narrator) standing(view *bang.View) string {
	me := view.Players[view.Asked]
	if me.Ghost {
		return n.p.Say("bang-term.standing-ghost")
	}
	said := []string{n.p.Count("bang-term.standing", int(me.Arrows), lang.Parts{"Life": n.number(me.Life), "Most": n.number(me.MaxLife)})}
	if me.Chief {
		said = append(said, n.p.Say("bang-term.standing-chief"))
	}
	if me.Haunted != 0 {
		said = append(said, n.p.Say("bang-term.standing-haunted", n.hauntedDice(me.Haunted)))
	}
	return paragraph(append(said, n.pile(view))...)
}

// Question puts the ask to the player who is asked, with what there is to choose from.
func (n Narrator) Question(view *bang.View) []string {
	switch view.Ask {
	case bang.AskRoll:
		if view.Rules.Has(bang.ModuleDice) && view.Alive.Has(view.Asked) {
			return nil // the choice of a die has just told it
		}
		return []string{n.standing(view)}
	case bang.AskKeep:
		return []string{n.hand(&view.Table), n.Ask(view)}
	case bang.AskSlab:
		return []string{n.askWith(view, "bang-term.which-face")}
	case bang.AskBart, bang.AskPedro, bang.AskMolly:
		return []string{n.standing(view), n.askWith(view, "bang-term.yes-or-no")}
	case bang.AskDie:
		return []string{n.standing(view), n.askWith(view, "bang-term.which-die")}
	case bang.AskTake:
		return []string{n.standing(view), n.askWith(view, "bang-term.which-arrow")}
	case bang.AskKit, bang.AskElena:
		return append([]string{n.askWith(view, "bang-term.player-or-no")}, n.Numbered(view, view.Targets())...)
	case bang.AskHaunt:
		return append([]string{n.hand(&view.Table), n.askWith(view, "bang-term.which-haunt")}, n.Numbered(view, view.Targets())...)
	case bang.AskSid, bang.AskShoot, bang.AskBeer, bang.AskBroken, bang.Over:
	}
	return append([]string{n.Ask(view)}, n.Numbered(view, view.Targets())...)
}

// askWith puts the question, and says how to answer it.
func (n Narrator) askWith(view *bang.View, how lang.Key) string {
	question := paragraph(n.Ask(view), n.p.Say(how))
	if view.Check(bang.DiscardChief()) == nil {
		return paragraph(question, n.p.Say("bang-term.or-chief"))
	}
	return question
}

func (n Narrator) hand(table *bang.Table) string {
	var items []string
	for die, face := range table.Row().Faces() {
		key := lang.Key("bang-term.die")
		if table.Ask == bang.AskKeep && !table.Rerollable().Has(die) {
			key = "bang-term.die-locked"
		}
		name := n.dieName(face)
		if kind := table.Row().Die(die); kind != dice.Plain {
			name = n.p.Say("bang-term.special-die", lang.Parts{"Face": name, "Die": n.Die(kind)})
		}
		items = append(items, n.p.Say(key, lang.Parts{"Number": n.p.Number(die + 1), "Face": name}))
	}
	return n.p.Say("bang-term.dice", lang.Parts{"List": strings.Join(items, ", ")})
}

// dieName keeps the faces 1 and 2 apart from the dice's own numbers.
func (n Narrator) dieName(face dice.Face) string {
	if face == dice.One || face == dice.Two {
		return n.p.Say("bang-dice.shot", lang.Parts{"Face": n.Face(face)})
	}
	return n.Face(face)
}

// AskMove is the prompt that names the move for Enter.
func (n Narrator) AskMove(view *bang.View, move bang.Move) string {
	return n.p.Say("bang-term.your-move-or-enter", lang.Parts{"Move": n.toChooser(view).action(&view.Table, move)})
}

// Suspect gives a numbered seat's odds, with the person's own guess if there is one.
func (n Narrator) Suspect(view *bang.View, seat bang.Seat, odds ai.Odds, guess roles.Role) string {
	line := n.p.Say("bang-term.suspect", lang.Parts{"Name": n.Name(seat), "Odds": n.Suspicion(odds)})
	if guess != roles.Secret {
		line = paragraph(line, n.p.Say("bang-term.your-guess", lang.Parts{"Role": n.Role(guess)}))
	}
	return n.numbered(view, seat, line)
}
