package table

import (
	"reflect"

	"fyne.io/fyne/v2/data/binding"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// Scene is all that the table shows, except for whatever is in the air.
type Scene struct {
	// Snapshot is the game as far as it has been shown. The rules apply at once and the screen
	// catches up, so its view and events may lag. It answers for no seat until they have caught up.
	match.Snapshot
	Messages []present.Message
	Choice   present.Choice
	// Prompt takes the place of the game's own question. Refused marks it as a complaint.
	Prompt  string
	Refused bool
	// Airborne is the dice that are tumbling, and so missing from their places.
	Airborne dice.Set

	Help Help
	// Note lies beside the table, and Tip in the middle until it has been read.
	Note, Tip Note
	Buttons   Buttons
	Pace      Pace

	// Sharing is the people who share this screen, if there are several.
	Sharing bang.Seats
	Deal    Deal
	// CanClaim offers to accuse or vouch for a seat, and CanChat a box for messages.
	CanClaim, CanChat bool
}

// Help is what the coach adds to the table. Its zero value is nothing.
type Help struct {
	// Chips shows the chances of the next throw.
	Chips bool
	// OffersOdds shows the button for the role odds, and Odds is those odds while they are on.
	OffersOdds bool
	Odds       [bang.MaxSeats]ai.Odds
}

func (h Help) showsOdds() bool { return h.Odds != [bang.MaxSeats]ai.Odds{} }

// Note is a card of words: a hint, a step of the lesson, or what has happened lately.
type Note struct {
	Title, Text string
	// Picture is a star if it is "".
	Picture string
}

// Deal is the role card that lies in the middle at the deal, and whenever somebody looks again.
type Deal struct {
	Open bool
	// Seat's Role is face up. With [roles.Secret] the card is face down.
	Seat bang.Seat
	Role roles.Role
	// Seen is those who have looked, on a shared screen.
	Seen bang.Seats
}

// Pace is the state of the controls for the bots' turns. With no Speed there are none.
type Pace struct {
	Speed  kit.Speed
	Paused bool
	// Remote says that the game is run elsewhere: it cannot be paused here, only left.
	Remote bool
}

// frame is a scene, worked out for drawing.
type frame struct {
	present.Table
	scene     *Scene
	presenter present.Presenter
	lang      lang.Printer
}

func newFrame(p lang.Printer, scene *Scene) *frame {
	presenter := present.New(p, scene.Snapshot).WithMessages(scene.Messages)
	return &frame{Table: presenter.Table(scene.Choice), scene: scene, presenter: presenter, lang: p}
}

// picking reports whether a click on a seat picks it.
func (f *frame) picking() bool { return f.presenter.Targets() != 0 }

// Live is a scene that can be observed. Listeners hear of a change on the UI thread.
type Live struct{ item binding.Item[Scene] }

// NewLive returns an empty scene.
func NewLive() Live { return Live{binding.NewItem(sameScene)} }

func sameScene(a, b Scene) bool {
	a.Memory, b.Memory = ai.Memory{}, ai.Memory{} // it is large, and changes only with the version or the step
	return reflect.DeepEqual(a, b)
}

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
