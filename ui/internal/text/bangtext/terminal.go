package bangtext

import (
	"fmt"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// What only the terminal says. It is written to be heard: no columns, and nothing told by colour.
const (
	Commands = `Enter alone plays the move that the prompt names. Other answers:
  reroll 1 4, or just 1 4: throw those dice again. keep 2 3: throw the others. Also all, and stay.
  A player's number or name: pick that player. yes or no: use an ability or not.
At any prompt:
  table: every player's life and arrows. cards: their abilities. goal: your own role and goal.
  hint: the coach's choice and why. odds 1 4: the risks of rerolling those dice.
  roles: who is likely who. why NAME: the evidence. guess NAME outlaw: pin your own guess.
  undo: take back a choice. log: the last round again. rules: the game in brief.
  warning off, warning on: whether to ask before a move that loses on the spot.
  resign: give up. quit: leave; the game is saved, and --resume goes on with it.`

	AskGoOn      = "Enter to go on, or undo: "
	AskWatch     = "You are out. Enter to watch a turn, or skip to go to the end: "
	AskAnyway    = "Play it anyway? yes or no (Enter: no): "
	AskResign    = "Give up this game? yes or no (Enter: no): "
	Undone       = "Taken back."
	Left         = "Go on later with: saloon-cli bang play --resume"
	NoHint       = "There is nothing to choose just now."
	NoOdds       = "There is no throw to weigh just now."
	NoSkip       = "You can skip to the end once you are out."
	NoSecrets    = "Every role is known."
	WhichDice    = "Name dice by their numbers, from 1 to 5, as in: 1 4"
	WhichFace    = "Name the shot to double, 1 or 2, or say no."
	WhichOdds    = "Name the dice that you would reroll, as in: odds 1 4"
	WhichGuess   = "Name a player and a role, as in: guess 3 outlaw. To take a guess off: guess 3 none"
	WhichWarning = "Say warning on, or warning off."
	WarningOn    = "You will be asked before a move that loses on the spot."
	WarningOff   = "You will not be warned."
)

// Welcome opens a terminal game.
func Welcome(players int, level ai.Level) string {
	return fmt.Sprintf("BANG! The Dice Game: %d players, %s bots.\n"+
		"Type help for the commands, rules if you are new, and cards for everyone's abilities.",
		players, level.Driver())
}

// Rules is the game in brief.
func Rules(players int) []string {
	lines := []string{"On your turn, throw five dice and reroll any of them up to twice. Then every die counts."}
	for _, face := range dice.Faces() {
		lines = append(lines, dieName(face)+": "+AboutFace(face))
	}
	lines = append(lines, "In an Indian attack, everyone loses 1 life for each arrow held, and all arrows go back.",
		"At 0 life a player is out and shows their role. A side wins together, alive or not.")
	for _, role := range roles.All() {
		if roles.Deck(players)[role] > 0 {
			lines = append(lines, Role(role)+": "+Goal(role, players))
		}
	}
	return lines
}

// Me tells view's seat its role, goal and ability.
func Me(view *bang.View) []string {
	return []string{
		Identity(view) + " Your goal: " + Goal(view.Role, view.Size()),
		"Your ability: " + Ability(view.Players[view.Seat].Character),
	}
}

// Number returns what the person types for seat: 1 for their own, and on clockwise.
func Number(view *bang.View, seat bang.Seat) int {
	return (int(seat-view.Seat)+view.Size())%view.Size() + 1
}

// Clockwise returns seats in the order of their numbers.
func Clockwise(view *bang.View, seats bang.Seats) []bang.Seat {
	var order []bang.Seat
	for i := range view.Size() {
		if seat := bang.Seat((int(view.Seat) + i) % view.Size()); seats.Has(seat) {
			order = append(order, seat)
		}
	}
	return order
}

// Numbered describes seats, a line each, with the numbers that pick them.
func Numbered(view *bang.View, seats bang.Seats) []string {
	var lines []string
	for _, seat := range Clockwise(view, seats) {
		lines = append(lines, fmt.Sprintf("  %d. %s", Number(view, seat), Seat(view, seat)))
	}
	return lines
}

// Table describes every seat and the pile.
func Table(view *bang.View) []string {
	lines := append([]string{"The table, clockwise from you:"}, Numbered(view, view.Seats())...)
	if view.Over() {
		return lines
	}
	return append(lines, fmt.Sprintf("In play: %s. The pile has %s.", Roles(view.InPlay()), count(view.Pile, "arrow")))
}

// Cards gives the ability of every living player.
func Cards(view *bang.View) []string {
	var lines []string
	for _, seat := range Clockwise(view, view.Alive) {
		lines = append(lines, fmt.Sprintf("  %d. %s: %s", Number(view, seat), For(view).Character(seat), Ability(view.Players[seat].Character)))
	}
	return lines
}

// Standing says how view's seat stands as its turn begins.
func Standing(view *bang.View) string {
	me := view.Players[view.Seat]
	return fmt.Sprintf("You have %d of %d life and %s. The pile has %s.",
		me.Life, me.MaxLife, count(me.Arrows, "arrow"), count(view.Pile, "arrow"))
}

// Question puts the ask to view's seat, with what there is to choose from.
func Question(view *bang.View) []string {
	switch view.Ask {
	case bang.AskRoll:
		return []string{Standing(view)}
	case bang.AskKeep:
		return []string{hand(&view.Table), Prompt(view)}
	case bang.AskSlab:
		return []string{Prompt(view) + " " + WhichFace}
	case bang.AskBart, bang.AskPedro:
		return []string{Standing(view), Prompt(view) + " Say yes or no."}
	case bang.AskKit:
		return append([]string{Prompt(view) + " Pick a player, or say no."}, Numbered(view, view.Targets())...)
	}
	return append([]string{strings.TrimPrefix(Prompt(view), "Your turn. ")}, Numbered(view, view.Targets())...)
}

func hand(table *bang.Table) string {
	var items []string
	for die, face := range table.Dice {
		item := fmt.Sprintf("(%d) %s", die+1, dieName(face))
		if !table.Rerollable().Has(die) {
			item += " locked"
		}
		items = append(items, item)
	}
	return "Dice: " + strings.Join(items, ", ") + "."
}

// dieName keeps the faces 1 and 2 apart from the dice's own numbers.
func dieName(face dice.Face) string {
	if face == dice.One || face == dice.Two {
		return "Shot " + Face(face)
	}
	return Face(face)
}

// AskMove is the prompt that names the move for Enter.
func AskMove(view *bang.View, move bang.Move) string {
	return fmt.Sprintf("Your move (Enter: %s): ", action(view, move))
}

// NotUnderstood answers a line that is neither a move nor a command. The line must be printable.
func NotUnderstood(typed string) string {
	return fmt.Sprintf("\"%.40s\" is not an answer here. Type help for the commands.", typed)
}

// WhichPlayer answers a name or number that picks no one player.
func WhichPlayer(view *bang.View) string {
	return fmt.Sprintf("Name one player, by name or by a number from 1 to %d. Type table to list them, or help.", view.Size())
}

// Guessed confirms the person's guess at a seat's role, or that it is taken off.
func Guessed(view *bang.View, seat bang.Seat, guess roles.Role) string {
	if guess == roles.Secret {
		return fmt.Sprintf("You have no guess for %s.", For(view).Name(seat))
	}
	return fmt.Sprintf("Your guess: %s is %s.", For(view).Name(seat), ARole(guess, view.Size()))
}

// Known says what a seat's role is, where there is nothing left to guess.
func Known(view *bang.View, seat bang.Seat) string {
	return sentence("%s %s.", For(view).does(seat, "are"), ARole(view.RoleOf(seat), view.Size()))
}

// LessonStep heads a beat of the lesson.
func LessonStep(beat, of int, card Card) string {
	return fmt.Sprintf("Lesson %d of %d: %s", beat, of, card.Title)
}
