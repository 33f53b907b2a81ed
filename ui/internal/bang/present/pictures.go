package present

import (
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
)

// The pictures of some tokens. Like all pictures here, they are names under resources/art.
const (
	TrophyPicture = "tokens/trophy"
	SkullPicture  = "tokens/skull"
	ChiefPicture  = "tokens/chief-arrow"
	GhostPicture  = "tokens/ghost"
)

var facePictures = map[dice.Face]string{
	dice.Arrow: "dice/arrow", dice.Dynamite: "dice/dynamite", dice.One: "dice/one",
	dice.Two: "dice/two", dice.Beer: "dice/beer", dice.Gatling: "dice/gatling",
	dice.DoubleOne: "dice/double-one", dice.DoubleTwo: "dice/double-two", dice.DoubleGatling: "dice/double-gatling",
	dice.DoubleBeer: "dice/double-beer", dice.Bullet: "dice/bullet", dice.BrokenArrow: "dice/broken-arrow",
}

// FacePicture names a face's picture. A die not yet thrown has none.
func FacePicture(face dice.Face) string { return facePictures[face] }

// RolePicture names a role's badge.
func RolePicture(role roles.Role) string { return "roles/" + role.String() }

// Portrait names a character's picture.
func Portrait(character characters.ID) string { return "portraits/" + character.String() }

// RegularPicture names a regular's badge.
func RegularPicture(id regulars.ID) string { return "regulars/" + string(id) }
