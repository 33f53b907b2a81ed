package cazador

import (
	"fmt"
	"slices"
	"strings"
)

// Move is a step on one square, or on several at once as [View.Sweep] gives them.
type Move struct {
	squares []Square
	// board is where chance put the animals, on the first move of a fair hunt once it is made.
	board *board
}

// Step returns the move that steps on the squares. They open in reading order, and the move stops
// at the first one that ends the hunt.
func Step(squares ...Square) Move {
	squares = slices.Clone(squares)
	slices.SortFunc(squares, Square.compare)
	return Move{squares: slices.Compact(squares)}
}

// Squares returns the squares stepped on, in reading order.
func (m Move) Squares() []Square { return slices.Clone(m.squares) }

// String spells the move as a record holds it: "step 3,4", and after a fair hunt's first step,
// "among" and the animals.
func (m Move) String() string {
	words := []string{"step"}
	for _, at := range m.squares {
		words = append(words, at.String())
	}
	if m.board != nil {
		words = append(words, "among", m.board.String())
	}
	return strings.Join(words, " ")
}

// ParseMove reads a move as its String spells it, in any letter case.
func (g *Game) ParseMove(text string) (Move, error) {
	steps, animals, placed := strings.Cut(strings.ToLower(text), "among")
	words := strings.Fields(steps)
	if len(words) < 2 || words[0] != "step" {
		return Move{}, fmt.Errorf("%.40q is not a move such as \"step 3,4\"", text)
	}
	squares := make([]Square, len(words)-1)
	var err error
	for i, word := range words[1:] {
		if squares[i], err = parseSquare(word); err != nil {
			return Move{}, err
		}
	}
	move := Step(squares...)
	if placed {
		if move.board, err = parseBoard(g.setup.Size, animals); err != nil {
			return Move{}, err
		}
	}
	return move, nil
}
