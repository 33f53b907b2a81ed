package table

import (
	"strings"

	"fyne.io/fyne/v2/data/binding"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// Scene is all that the table shows, but for the log and whatever is in the air.
type Scene struct {
	View bang.View
	// Name is what the person chose to be called.
	Name string
	// Prompt says what the game wants, or what has just happened. Refused marks it as a complaint.
	Prompt  string
	Refused bool
	// Airborne is the dice that are tumbling, and so missing from their places.
	Airborne dice.Set

	Choice   Choice
	Readings [bang.MaxSeats]Reading
	Note     Note
	Result   Result
	Buttons  Buttons
	Pace     Pace
}

// Choice is what the person is making up their mind about. Its zero value is nothing.
type Choice struct {
	// Marking says that dice can be marked, and Marked is those to throw again.
	Marking bool
	Marked  dice.Set
	// Risks is what throwing the marked dice may bring, where WithRisks.
	Risks     coach.Odds
	WithRisks bool
	// Targets is the seats that can be picked, and Cursor the one that Enter picks.
	Targets bang.Seats
	Cursor  bang.Seat
	// Hinted says that Marked or Cursor is the coach's choice, and Past that it was made in a game
	// now being replayed.
	Hinted, Past bool
}

// ChoiceOf returns how the table marks move as the answer to what it asks.
func ChoiceOf(table *bang.Table, move bang.Move) Choice {
	choice := Choice{Marking: table.Ask == bang.AskKeep, Marked: move.Dice(), Cursor: move.Seat()}
	if table.Ask != bang.AskPedro { // his own arrows are no choice of seat
		choice.Targets = table.Targets()
	}
	return choice
}

// Reading is what the person makes of a seat whose role is secret.
type Reading struct {
	// Odds is the chance of each role. It is all zero while suspicion is switched off.
	Odds ai.Odds
	// Guess is the role that the person pinned, or [roles.Secret].
	Guess roles.Role
}

// Note is the coach's word beside the table: a hint, a step of the lesson or the reading of a move.
type Note struct{ Title, Text string }

// Result is the end of a game. With no Headline the game goes on.
type Result struct {
	Headline, Reason string
	Won              bool
}

// ResultOf returns the result on a game that has ended or been resigned.
func ResultOf(view *bang.View, resigned bool) Result {
	if resigned {
		return Result{Headline: strings.TrimSuffix(bangtext.Resigned, "."), Reason: bangtext.ResignedWhy}
	}
	won := view.Outcome.Winners.Has(view.Seat) || view.Seat == bang.NoSeat && view.Outcome.Winners != 0
	return Result{Headline: bangtext.Headline(view), Reason: bangtext.Result(view), Won: won}
}

// Pace is the state of the controls for the bots' turns. With no Speed there are none.
type Pace struct {
	Speed  kit.Speed
	Paused bool
}

// Live is a scene that can be observed. Listeners hear of a change on the UI thread.
type Live struct{ item binding.Item[Scene] }

// NewLive returns an empty scene.
func NewLive() Live { return Live{binding.NewItem(func(a, b Scene) bool { return a == b })} }

// Get returns the latest scene.
func (l Live) Get() Scene {
	scene, _ := l.item.Get() // an item in memory cannot fail
	return scene
}

// Set replaces the scene.
func (l Live) Set(scene Scene) { _ = l.item.Set(scene) }

// Change edits the scene.
func (l Live) Change(edit func(*Scene)) {
	scene := l.Get()
	edit(&scene)
	l.Set(scene)
}

// Observe calls changed after each change.
func (l Live) Observe(changed func()) { l.item.AddListener(binding.NewDataListener(changed)) }
