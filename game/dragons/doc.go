// Package dragons holds the rules of Dragon Trainers and its rivals.
//
// Each trainer sends out a Fire, a Plant or a Water dragon without seeing the other's. Fire defeats
// Plant, Plant defeats Water, and Water defeats Fire. A [Game] is one match or a tournament of them.
//
// The rival's dragon follows from the [Setup] and the matches already played, and from nothing else:
// it is fixed before the player is asked, and loading a game again cannot change it. A record holds
// both dragons of each match, so it replays without the rival.
//
// The [Master] learns. What it knows of the player is a [Memory], which is part of the set-up, and
// after a tournament it can name a [Habit] that it has found. After each match it can tell its
// [Expectation].
//
// The [Ladder] leads up to the master through rivals who each have a habit to find and beat.
package dragons
