package puzzles

import "saloon/game/bang"

// These are for the tests in package puzzles_test.

var ErrNoSuchPuzzle = errNoSuchPuzzle

func (p Puzzle) Solves(move bang.Move) bool { return p.solves(move) }
