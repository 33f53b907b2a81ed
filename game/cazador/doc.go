// Package cazador holds the rules of El Cazador: a hunt on a square grid, in which the hunter must
// catch every prey animal before the predators wear them down.
//
// [NewSession] starts a hunt and [OpenSession] opens a saved one. A [Move] steps on squares, and
// comes back as [Event] values. All that a player may know is in a [View], which also gives exact
// odds and explained hints. The time played and the player's [Marks] are notes beside the game.
//
// A won hunt earns a [Grade], a [Bite] says whether an attack could have been foreseen, and a [Code]
// gives a friend the same board.
package cazador
