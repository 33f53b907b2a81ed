package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Novelty explains one thing that a module adds, for the first time that a player meets it.
type Novelty struct {
	// ID is the same in every language, so that a screen can remember what it has explained.
	ID          string
	Title, Text string
}

// Novelties explains what is new in an event. The base game has nothing new.
func (n Narrator) Novelties(event bang.Event) []Novelty {
	switch e := event.(type) {
	case bang.DieChosen:
		return n.newDice(e.Die)
	case bang.Thrown:
		return n.newFaces(e)
	case bang.ChiefTaken:
		return n.newChief()
	case bang.GhostRose:
		return []Novelty{{"ghost", n.Module(bang.ModuleGhost), n.p.Say("bang-saloon.new-ghost")}}
	case bang.TurnBegan:
		return n.newCharacter(e.Roller)
	case bang.Dodged:
		return n.newCharacter(e.Seat)
	case bang.Shielded:
		return n.newCharacter(e.Seat)
	default:
		return nil
	}
}

// NoveltiesAt explains what the player who is asked must know to answer.
func (n Narrator) NoveltiesAt(view *bang.View) []Novelty {
	if view.Ask == bang.AskDie {
		return n.newDice(dice.Kinds()...)
	}
	if view.Ask == bang.AskTake {
		return n.newChief()
	}
	return nil
}

func (n Narrator) newDice(kinds ...dice.Die) (all []Novelty) {
	for _, die := range kinds {
		if die != dice.Plain {
			all = append(all, Novelty{die.String(), n.Die(die), n.AboutDie(die)})
		}
	}
	return all
}

// newFaces explains the special die's face. It is the only die that can show a new one.
func (n Narrator) newFaces(e bang.Thrown) []Novelty {
	face := e.Row().Face(e.Cup.Len() - 1)
	if dice.Plain.Has(face) {
		return nil
	}
	return []Novelty{{string(faceIDs[face]), n.Face(face), n.AboutFace(face)}}
}

func (n Narrator) newChief() []Novelty {
	return []Novelty{{"chief", n.Module(bang.ModuleChief), n.p.Say("bang-saloon.new-chief")}}
}

func (n Narrator) newCharacter(seat bang.Seat) []Novelty {
	if id := n.cast[seat]; id.InOldSaloon() {
		return []Novelty{{id.String(), n.CharacterName(id), n.Ability(id)}}
	}
	return nil
}
