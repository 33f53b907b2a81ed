// Package present works out what a table of BANG! shows and which buttons it offers: the seats, the
// dice, the prompt, the log and the result, as plain values in the player's language.
//
// It has no Fyne in it, so the window and the phone page draw the same table. It reads only a
// [match.Snapshot], and so has no secret to give away.
package present

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// Presenter works out one moment of one game, for whoever the snapshot was made for.
type Presenter struct {
	lang     lang.Printer
	words    bangtext.Narrator
	game     *match.Snapshot
	messages []Message
}

// New returns the presenter of a snapshot, in a printer's language.
func New(p lang.Printer, game match.Snapshot) Presenter {
	return Presenter{lang: p, words: bangtext.In(p).At(&game.View, bangtext.NamesOf(p, game.Occupants)), game: &game}
}

// Words returns the narrator of the game, who knows the players' names.
func (p Presenter) Words() bangtext.Narrator { return p.words }

// Choice is how far the person has got with the question. Its zero value is nothing chosen yet.
type Choice struct {
	// Marked is the dice to throw again, or the one that the Ghost haunts with.
	Marked dice.Set
	// Move is the answer that Enter gives to any other question, or zero for none.
	Move bang.Move
	// Hinted says that the choice is the coach's.
	Hinted bool
	// Past says that it was made in a game now being replayed, so nothing can be changed.
	Past bool
}

// ChoiceOf returns the choice that would make a move.
func ChoiceOf(move bang.Move) Choice { return Choice{Marked: move.Dice(), Move: move} }

// Table is all that a table shows at one moment, except for the log.
type Table struct {
	// Seats is in the order of the seats' numbers.
	Seats []Seat
	Dice  []Die
	Pile  Pile
	// Rerolls says how many are left.
	Rerolls string
	// Chips is what throwing the marked dice may bring.
	Chips []Chip
	// Whose names the person who must choose, on a screen that has no seat of its own.
	Whose  string
	Prompt string
	// Asking says that the game waits for an answer from this screen, and Marking that dice can be marked.
	Asking, Marking bool
	// Buttons is the answers that are not given by a tap on a seat.
	Buttons []Button
	// Me is nil for an onlooker, and Result until the game is over.
	Me     *RoleCard
	InPlay []RoleCount
	Result *Result
}

// Table returns what the table shows, with a choice marked on it.
func (p Presenter) Table(choice Choice) Table {
	view := &p.game.View
	t := Table{
		Seats: p.seats(choice), Dice: p.dice(choice), Pile: p.pile(), Rerolls: p.rerolls(), Prompt: p.words.Prompt(view),
		Asking: p.Asking(), Me: p.RoleCard(view.Seat, view.Role), InPlay: p.inPlay(), Result: p.Result(),
	}
	if t.Marking = p.marking(choice); t.Marking && !choice.Past {
		t.Chips = p.Chips(choice.Marked)
	}
	if t.Asking {
		t.Prompt, t.Buttons = p.words.Asking(view), p.Buttons(choice)
		if view.Seat == bang.NoSeat {
			t.Whose = p.words.WhoseChoice(view)
		}
	}
	return t
}

// Asking reports whether the game waits for an answer from this screen.
func (p Presenter) Asking() bool { return p.game.MyMove() }

func (p Presenter) over() bool { return p.game.Over() }

// shows reports whether the table marks an answer: one being chosen, or one being replayed.
func (p Presenter) shows(choice Choice) bool { return p.Asking() || choice.Past }

func (p Presenter) marking(choice Choice) bool {
	return p.shows(choice) && p.game.View.Ask == bang.AskKeep
}
