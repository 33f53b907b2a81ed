package present

import (
	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// Die is one die on the table.
type Die struct {
	// Face is [dice.None] before the turn's first throw. Picture then shows some face, faintly.
	Face    dice.Face
	Picture string
	Kind    dice.Die
	State   DieState
	// Words goes under the die, and About says what its face does.
	Words, About string
	// Markable says that a tap switches it between keep and reroll, or picks it for the Ghost.
	Markable bool
}

// DieState is what is to become of a die.
type DieState uint8

// The states.
const (
	// Waiting has not been thrown this turn.
	Waiting DieState = iota
	Lying
	Kept
	Rerolled
	Locked
	// InUse is the die that the question is about, and Spent one that has done all it will.
	InUse
	Spent
)

// String returns the state's id.
func (s DieState) String() string {
	return [...]string{"waiting", "lying", "kept", "rerolled", "locked", "inUse", "spent"}[s]
}

func (p Presenter) turn() turn { return turnOf(&p.game.View, p.game.Events) }

func (p Presenter) dice(choice Choice) []Die {
	turn := p.turn()
	all := make([]Die, turn.row.Len())
	for i, face := range turn.row.Faces() {
		die := Die{Face: face, Picture: FacePicture(face), Kind: turn.row.Die(i), State: p.dieState(turn, i, choice), About: p.words.AboutFace(face)}
		switch die.State {
		case Waiting:
			die.Picture = FacePicture(die.Kind.Side((i + 2) % dice.Sides))
		case Kept, Rerolled, Locked:
			die.Words = p.lang.Say(lang.Key("table.die-" + die.State.String()))
			die.Markable = die.State != Locked && p.marking(choice) && !choice.Past
		case Lying, InUse, Spent:
			die.Words, die.Markable = p.words.FaceUse(face), p.picksHaunting()
		}
		all[i] = die
	}
	return all
}

// picksHaunting reports whether the Ghost has two faces to choose between.
func (p Presenter) picksHaunting() bool {
	view := &p.game.View
	return p.Asking() && view.Ask == bang.AskHaunt && view.Dice[0] != view.Dice[1]
}

// haunting returns the face that the Ghost has picked: the first die's, unless the second is marked.
func (p Presenter) haunting(choice Choice) dice.Face {
	view := &p.game.View
	if choice.Marked.Has(1) || choice.Move.Verb() == bang.VerbHaunt && choice.Move.Face() == view.Dice[1] {
		return view.Dice[1]
	}
	return view.Dice[0]
}

// MoveAt returns the move that a tap on a seat would make, legal or not.
func (p Presenter) MoveAt(seat bang.Seat, choice Choice) bang.Move {
	if p.game.View.Ask == bang.AskHaunt {
		return bang.Haunt(seat, p.haunting(choice))
	}
	return p.game.View.MoveAt(seat)
}

func (p Presenter) dieState(turn turn, die int, choice Choice) DieState {
	view, face := &p.game.View, turn.row.Face(die)
	deciding := p.marking(choice) || view.Throwing != 0
	switch {
	case face == dice.None:
		return Waiting
	case p.marking(choice) && choice.Marked.Has(die), view.Throwing.Has(die):
		return Rerolled
	case deciding && face == dice.Dynamite && !view.Traits(view.Roller).RerollsDynamite:
		return Locked
	case deciding:
		return Kept
	case p.targets(choice) != 0 && p.isAskedAbout(face, choice) && (view.Ask == bang.AskBroken || view.Ask == bang.AskElena || !turn.spent(view).Has(die)):
		return InUse
	case turn.spent(view).Has(die):
		return Spent
	}
	return Lying
}

// askedFaces is the face that each question is about, where that is always the same.
var askedFaces = map[bang.Ask]dice.Face{
	bang.AskBeer: dice.Beer, bang.AskKit: dice.Gatling, bang.AskElena: dice.Arrow, bang.AskBroken: dice.BrokenArrow,
}

func (p Presenter) isAskedAbout(face dice.Face, choice Choice) bool {
	view := &p.game.View
	asked, ok := askedFaces[view.Ask]
	switch {
	case view.Ask == bang.AskShoot:
		asked = view.Shot().Face
	case view.Ask == bang.AskHaunt:
		asked = p.haunting(choice)
	case !ok:
		return false
	}
	symbol, _ := face.Symbol()
	return face == asked || symbol == asked
}

// Pile is the arrows in the middle of the table.
type Pile struct {
	// Arrows counts the plain ones.
	Arrows int
	// Chief says that the Chief's Arrow lies here too, and Low that one ordinary throw could empty the pile.
	Chief, Low bool
	Words      string
}

const lowPile = 2

func (p Presenter) pile() Pile {
	view := &p.game.View
	return Pile{
		Arrows: int(view.Pile), Chief: view.ChiefInPile(), Low: view.ArrowsLeft() <= lowPile,
		Words: p.lang.Say("table.pile", lang.Parts{"Arrows": p.lang.Number(view.ArrowsLeft())}),
	}
}

func (p Presenter) rerolls() string {
	switch view := &p.game.View; {
	case view.Dice == dice.Hand{}:
		return p.lang.Say("table.first-throw")
	case p.turn().final:
		return p.lang.Say("table.dice-final")
	default:
		return p.words.Rerolls(&view.Table)
	}
}

// Chip is the chance of one thing on the next throw.
type Chip struct {
	// Words names the thing with its chance, and About explains it.
	Words, About, Picture string
	Chance                float64
}

// Chips returns what throwing those dice may bring, or nothing if there are none.
func (p Presenter) Chips(thrown dice.Set) []Chip {
	if view := &p.game.View; thrown == 0 || view.Players[view.Roller].Ghost { // the faces do nothing to the Ghost
		return nil
	}
	odds := coach.ThrowOdds(&p.game.View.Table, thrown)
	chip := func(id string, face dice.Face, chance float64) Chip {
		parts := lang.Parts{"Chance": p.lang.Percent(chance)}
		return Chip{p.lang.Say(lang.Key("table.chip-"+id), parts), p.lang.Say(lang.Key("table.chip-"+id+"-about"), parts), FacePicture(face), chance}
	}
	return []Chip{chip("attack", dice.Arrow, odds.Attack), chip("dynamite", dice.Dynamite, odds.Dynamite), chip("gatling", dice.Gatling, odds.Gatling)}
}
