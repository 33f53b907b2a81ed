package bangtext

import "saloon/game/bang/lesson"

// Card is what the lesson says at one beat.
type Card struct {
	Title string
	// Text teaches, and ends with what to do.
	Text string
	// Wrong says why another move is not taken.
	Wrong string
}

// Lesson returns the words for a beat of the lesson.
func Lesson(beat lesson.Beat) Card { return lessonCards[beat] }

const (
	justRoll  = "Every turn starts with a throw of all five dice. Roll."
	justWatch = "It is not your turn. Watch whom they shoot and whom they heal."
)

var lessonCards = [...]Card{
	lesson.Welcome: {
		"You are the Sheriff",
		"Two Outlaws and a Renegade want you dead, and one Deputy is on your side. Their roles are secret. Black Jack has just shot you. Roll the dice.",
		justRoll,
	},
	lesson.Keeping: {
		"Keep and reroll",
		"You may reroll any dice, twice a turn. A 1 can hit Black Jack and a Beer heals you, so keep those. Reroll the 2 and both Gatlings.",
		"Keep the 1 and the Beer: you need them. Reroll the 2 and both Gatlings.",
	},
	lesson.Arrows: {
		"Arrows and Dynamite",
		"An Arrow makes you take an arrow from the pile at once, but you may reroll the die. Dynamite is locked. Reroll only the Arrow.",
		"The 1s and the Beer are worth keeping, and the Arrow die has no more use. Reroll only the Arrow.",
	},
	lesson.ShootingOne: {
		"A 1 hits a neighbour",
		"Your dice are final, and shots come first. A 1 hits the player next to you, on either side. Aim at Black Jack.",
		"Suzy Lafayette has done you no harm, and may be your Deputy. Aim at Black Jack.",
	},
	lesson.FinishingOff: {
		"Shots land together",
		"You aim every shot before any lands. Black Jack has 2 life, so a second shot takes him out. Aim at him again.",
		"One shot would leave Black Jack standing. Aim at him again.",
	},
	lesson.Drinking: {
		"Beer heals",
		"A player who is out shows their role: he was an Outlaw. Now the Beer gives 1 life to anyone you like. Give it to yourself.",
		"You are hurt, and you do not know your friends yet. Give the Beer to yourself.",
	},
	lesson.WatchRoles: {
		"Who is who?",
		"Deeds give roles away. Outlaws shoot the Sheriff, and a Deputy helps him. The Renegade wants to be the last one alive. Watch.",
		justWatch,
	},
	lesson.PileRunsLow: {
		"The pile runs low",
		"Willy the Kid shot you, and Suzy Lafayette healed you: remember that. Only 2 arrows are left in the pile. Roll.",
		justRoll,
	},
	lesson.Attack: {
		"Indian attack!",
		"You took the last arrow, so everyone lost 1 life for each arrow held, and all went back. Your turn goes on. Reroll both Arrows.",
		"Keep the 2 for Willy the Kid. Push your luck: reroll both Arrows.",
	},
	lesson.ShootingTwo: {
		"Three Dynamite, and a 2",
		"Three Dynamite cost you 1 life and end your throws, but the other dice count. A 2 hits two places away, among the living. Aim at Willy the Kid.",
		"A 2 reaches two places away, and that is Willy the Kid.",
	},
	lesson.SharingBeer: {
		"Look after your friends",
		"Suzy Lafayette healed you and shot your enemy, so she is probably your Deputy. Give her the Beer.",
		"A living Deputy shoots your enemies and heals you. Give the Beer to Suzy Lafayette.",
	},
	lesson.WatchRenegade: {
		"The Renegade",
		"A Renegade helps the Sheriff while the Outlaws are strong, and then turns on him. Watch Lucky Duke.",
		justWatch,
	},
	lesson.LastTurn: {
		"Two enemies, 1 life each",
		"Lucky Duke has shown his colours. He and Willy the Kid are both down to their last life. Roll.",
		justRoll,
	},
	lesson.ChasingGatling: {
		"The Gatling",
		"Three Gatlings cost every other player 1 life, and send your arrows back. You have two. Keep them, and reroll both Arrows.",
		"Two Gatlings do nothing: you need a third. Keep both, and reroll both Arrows.",
	},
	lesson.Staying: {
		"Know when to stay",
		"Three Gatlings! You have a reroll left, but you need not use it. Stay, and let the Gatling fire.",
		"A reroll could only lose the Gatling. Stay.",
	},
	lesson.Won: {
		"The Law wins",
		"With the Outlaws and the Renegade out, you and your Deputy win. In a real game your role is dealt, and each character's ability counts too.",
		"The lesson is over.",
	},
}
