package value

import "saloon/game/bang"

// partWeights is what a player of one part adds to the hidden layer: one row from each field. The
// plain fields learn fast; the crossed ones learn the exceptions.
type partWeights struct {
	life              [lives]vector
	arrows            [bang.Arrows]vector
	character         [knownCharacters]vector
	look              [looks]vector
	attackRisk        [bands*pileBands + 1]vector
	orderByCrowd      [bang.MaxSeats][crowds]vector
	lifeByCrowd       [lives][crowds]vector
	lookByCrowd       [looks][crowds]vector
	characterByCrowd  [knownCharacters][crowds]vector
	characterByBand   [knownCharacters][2]vector
	characterByArrows [knownCharacters][2]vector
	characterByOrder  [knownCharacters][2]vector
	orderByBand       [3][bands]vector
	distanceByBand    [4][bands]vector
	exposureByBand    [mostEnemies + 1][bands]vector
	threatByBand      [mostEnemies + 1][bands]vector
	// neighbours is by places apart, then by the neighbour's part.
	neighbours [2][parts]vector

	// A player who looks ahead adds these too. They start at zero, so what simple bots taught stands.
	skilledCrowd [crowds]vector
	skilledBand  [bands]vector
	skilledLook  [looks]vector
}

// rowsPerFigure is the most rows that [network.figureRows] appends.
const rowsPerFigure = 19

func (n *network) figureRows(rows []*vector, f *figure, s standing) []*vector {
	w, band := &n.parts[s.part], bandOf[f.life]
	rows = append(rows,
		&w.life[f.life], &w.arrows[f.arrows], &w.character[f.character], &w.look[f.look], &w.attackRisk[f.attackRisk],
		&w.orderByCrowd[f.order][f.crowd], &w.lifeByCrowd[f.life][f.crowd], &w.lookByCrowd[f.look][f.crowd],
		&w.characterByCrowd[f.character][f.crowd], &w.characterByBand[f.character][band/4],
		&w.characterByArrows[f.character][min(f.arrows/2, 1)], &w.characterByOrder[f.character][min(f.order, 1)],
		&w.orderByBand[min(f.order, 2)][band], &w.distanceByBand[f.distance][band],
		&w.exposureByBand[s.exposure][band], &w.threatByBand[s.threat][band],
	)
	if f.skilled {
		rows = append(rows, &w.skilledCrowd[f.crowd], &w.skilledBand[band], &w.skilledLook[f.look])
	}
	return rows
}

// seatingRows appends who sits one and two places from whom.
func (n *network) seatingRows(rows []*vector, alive bang.Seats, standings *[bang.MaxSeats]standing) []*vector {
	rows = append(rows, &n.alive[alive.Len()])
	for seat := range alive.Each() {
		next, neighbours := alive.After(seat), &n.parts[standings[seat].part].neighbours
		rows = append(rows, &neighbours[0][standings[next].part])
		if alive.Len() > 3 {
			rows = append(rows, &neighbours[1][standings[alive.After(next)].part])
		}
	}
	return rows
}
