// Package bang holds the rules of BANG! The Dice Game, for three to eight players.
//
// The game is a state machine that asks: a [Table] says which [Seat] must answer which [Ask], and
// takes one [Move]. Three types hold it, each adding one thing to the last:
//
//   - A [Table] is what everybody can see.
//   - A [Position] adds the secret roles, and applies the rules.
//   - A [Game] adds the [Setup] and the seed that throws the dice.
//
// Screens and bots get a [View]: the Table and one seat's own role. It has no room for another
// seat's secret. Events are public too, so one log serves every seat.
//
// The rules read in the order of the rule sheet: turn.go, throw.go, shots.go, beer.go, volley.go,
// outcome.go. [Rules] says which modules of the Old Saloon expansion are on, and each has a file of its
// own, such as module_ghost.go.
package bang
