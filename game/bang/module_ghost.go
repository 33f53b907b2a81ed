package bang

import (
	"errors"
	"slices"
	"strings"

	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// The ghost module: the first player out keeps their turn, and haunts the living.

const (
	// GhostPlayers is the smallest table with a Ghost. At a smaller one the module does nothing.
	GhostPlayers = 5

	ghostDice = 2
)

// Haunting is what the Ghost has put on a player: a plain face that the first one or two dice of
// their next first throw will show. Its zero value is no haunting.
type Haunting uint8

var errHaunting = errors.New("a haunting is one plain face, or the same one twice")

// hauntingOf returns the haunting of those faces: none, one plain face, or the same one twice.
func hauntingOf(faces ...dice.Face) (Haunting, error) {
	if len(faces) == 0 {
		return 0, nil
	}
	if len(faces) > ghostDice || !dice.Plain.Has(faces[0]) || faces[len(faces)-1] != faces[0] {
		return 0, errHaunting
	}
	return haunting(faces[0], len(faces)), nil
}

// ParseHaunting reads a haunting from the letters of its faces.
func ParseHaunting(letters []string) (Haunting, error) {
	faces := make([]dice.Face, len(letters))
	for i, letter := range letters {
		faces[i], _ = dice.ParseFace(letter) // hauntingOf refuses what is no face
	}
	return hauntingOf(faces...)
}

// String returns the haunted faces, separated by spaces.
func (h Haunting) String() string {
	return strings.TrimSpace(strings.Repeat(h.Face().String()+" ", h.Len()))
}

func haunting(face dice.Face, times int) Haunting { return Haunting(times)<<faceBits | Haunting(face) }

// Face returns the face that the haunted dice will show.
func (h Haunting) Face() dice.Face { return dice.Face(h & (1<<faceBits - 1)) }

// Len returns how many dice are haunted: 0, 1 or 2.
func (h Haunting) Len() int { return int(h >> faceBits) }

// Faces returns the face once for each haunted die.
func (h Haunting) Faces() []dice.Face { return slices.Repeat([]dice.Face{h.Face()}, h.Len()) }

// Dice returns the positions of the haunted dice.
func (h Haunting) Dice() dice.Set { return 1<<(h>>faceBits) - 1 }

// Ghost returns the Ghost's seat, or [NoSeat].
func (t *Table) Ghost() Seat {
	if t.Rules.Has(ModuleGhost) {
		for seat := range (t.Seats() &^ t.Alive).Each() {
			if t.Players[seat].Ghost {
				return seat
			}
		}
	}
	return NoSeat
}

// SideOf returns the side that seat would win with if it had that role. A Renegade who is the Ghost
// has joined the Outlaws at a table of five or seven, and the Deputies at one of six or eight.
func (t *Table) SideOf(seat Seat, role roles.Role) roles.Side {
	switch {
	case role != roles.Renegade || !t.Players[seat].Ghost:
		return role.Side()
	case t.size%2 == 1:
		return roles.Outlaws
	}
	return roles.Law
}

func (t *Table) playsWithGhost() bool { return t.Rules.Has(ModuleGhost) && t.size >= GhostPlayers }

// raiseGhost makes the first player out the Ghost. Of several, it is the first clockwise from the roller.
func (p *Position) raiseGhost(fallen Seats, cause Cause) {
	if !p.playsWithGhost() || p.Ghost() != NoSeat {
		return
	}
	seat := fallen.from(p.Roller)
	p.Players[seat].Ghost = true
	if p.deal[seat] == roles.Renegade || p.judge(fallen, cause).Reason == Undecided {
		tell(p, GhostRose{Seat: seat, Side: p.SideOf(seat, p.deal[seat])})
	}
}

func (p *Position) beginGhostTurn() {
	p.cup = dice.CupOf(ghostDice, dice.Plain)
	p.askFirstThrow()
}

// afterGhostThrow offers a reroll, since the faces do nothing to the Ghost.
func (p *Position) afterGhostThrow() {
	if p.Rerolls > 0 && p.Rerollable() != 0 {
		p.ask(p.Roller, AskKeep)
		return
	}
	p.askHaunt()
}

func (p *Position) askHaunt() {
	p.Rerolls = 0
	p.ask(p.Roller, AskHaunt)
}

func (t *Table) appendHaunts(moves []Move) []Move {
	for seat := range t.Alive.Each() {
		moves = append(moves, Haunt(seat, t.Dice[0]))
		if t.Dice[1] != t.Dice[0] {
			moves = append(moves, Haunt(seat, t.Dice[1]))
		}
	}
	return moves
}

func (p *Position) haunt(target Seat, face dice.Face) {
	p.Players[target].Haunted = haunting(face, p.Dice.Count(face))
	tell(p, Haunted{Ghost: p.Roller, Target: target, Haunting: p.Players[target].Haunted})
	p.passTurn()
}

// layHauntedDice ends the roller's haunting by showing its face, and returns the dice that show it.
func (p *Position) layHauntedDice() dice.Set {
	haunted := p.Players[p.Roller].Haunted
	p.Players[p.Roller].Haunted = 0
	for die := range haunted.Len() {
		p.Dice[die] = haunted.Face()
	}
	return haunted.Dice()
}

// checkGhost refuses a set position whose Ghost or hauntings no game could reach.
func (t *Table) checkGhost() error {
	var ghosts, haunted Seats
	for seat := range t.Seats().Each() {
		if t.Players[seat].Ghost {
			ghosts = ghosts.With(seat)
		}
		if haunting := t.Players[seat].Haunted; haunting != 0 {
			if rebuilt, _ := hauntingOf(haunting.Faces()...); rebuilt != haunting {
				return errHaunting
			}
			haunted = haunted.With(seat)
		}
	}
	switch {
	case ghosts != 0 && !t.playsWithGhost():
		return errors.New("a Ghost needs the ghost module and five players or more")
	case ghosts&t.Alive != 0 || ghosts.Len() > 1:
		return errors.New("only one player can be the Ghost, and they must be out")
	case ghosts == 0 && t.playsWithGhost() && t.Alive != t.Seats():
		return errors.New("with the ghost module, one of the players who are out must be the Ghost")
	case haunted != 0 && ghosts == 0, haunted&^t.Alive != 0:
		return errors.New("only a living player can be haunted, and only if there is a Ghost")
	}
	return nil
}
