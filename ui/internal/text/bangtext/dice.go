package bangtext

import (
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// faceIDs spells each face in a catalogue's keys.
var faceIDs = map[dice.Face]lang.Key{
	dice.None: "none", dice.Arrow: "arrow", dice.Dynamite: "dynamite",
	dice.One: "one", dice.Two: "two", dice.Beer: "beer", dice.Gatling: "gatling",
	dice.DoubleOne: "double-one", dice.DoubleTwo: "double-two", dice.DoubleGatling: "double-gatling",
	dice.DoubleBeer: "double-beer", dice.Bullet: "bullet", dice.BrokenArrow: "broken-arrow",
}

// spokenOrder is the order in which a hand is read out: the useful faces first.
var spokenOrder = [...]dice.Face{
	dice.One, dice.DoubleOne, dice.Two, dice.DoubleTwo, dice.Beer, dice.DoubleBeer, dice.Gatling, dice.DoubleGatling,
	dice.BrokenArrow, dice.Arrow, dice.Bullet, dice.Dynamite,
}

// Face returns a face's name, such as "Arrow", "1" or "Double Beer".
func (n Narrator) Face(face dice.Face) string { return n.p.Say("bang-dice.face-" + faceIDs[face]) }

// FaceUse names a face under its picture, where a bare 1 or 2 would say too little.
func (n Narrator) FaceUse(face dice.Face) string {
	if face == dice.One || face == dice.Two {
		return n.p.Say("bang-dice.range", lang.Parts{"Face": n.Face(face)})
	}
	return n.Face(face)
}

// AboutFace says in a line what a face does.
func (n Narrator) AboutFace(face dice.Face) string {
	return n.p.Say("bang-dice.about-" + faceIDs[face])
}

// Dice names the dice of row that are in set, with like faces together: "two 1s and a Beer".
func (n Narrator) Dice(row dice.Row, set dice.Set) string {
	var items []string
	for _, face := range spokenOrder {
		if count := (row.Showing(face) & set).Len(); count > 0 {
			items = append(items, n.several(face, count))
		}
	}
	return n.p.And(items)
}

// several names so many dice of one face. Each count has its own entry, since a small number agrees
// with its noun in many languages.
func (n Narrator) several(face dice.Face, count int) string {
	return n.p.Say("bang-dice." + faceIDs[face] + "-" + lang.Key(strconv.Itoa(count)))
}

func (n Narrator) shot(s bang.Shot) string {
	if s.Hits > 1 {
		return n.p.Say("bang-dice.doubled-" + faceIDs[s.Face])
	}
	return n.several(s.Face, 1)
}

// Rerolls says how many rerolls the roller has left, or that the dice are final.
func (n Narrator) Rerolls(table *bang.Table) string {
	switch {
	case table.Rerolls > 0:
		return n.p.Count("bang-dice.rerolls-left", int(table.Rerolls))
	case table.Ask == bang.AskRoll:
		return n.p.Say("bang-dice.last-throw")
	}
	return n.p.Say("bang-dice.final")
}

func throwsAll(e bang.Thrown) bool { return e.Thrown|e.Haunted == e.Cup.All() }
