// Package match is the one authority over a game of BANG!. A [Match] owns the game, its bots and its
// record. It takes a move with a seat and a step, and hands each seat a [Snapshot] of what that seat
// may know. It knows no screen and no socket.
//
// A screen never holds a Match. It plays at a [Table], which is the same for a game on this computer
// and one across the network.
package match
