package table

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
)

// The measures of the ring. The least of each is what eight seats need in the smallest window.
const (
	leastCard, mostCard     = 200, 226
	leastMiddle, mostMiddle = 364, 430
	mostAisle               = 56
	mostRingHeight          = 680
	mostMiddleHeight        = 336
	wideHeight              = 128
	mostTallHeight          = 212
	mostCrowdedHeight       = 184
	sideGap, mostSideGap    = 12, 44
	margin                  = 10
)

// crowded is the most cards that one side of the table holds.
const crowded = (bang.MaxSeats - 1) / 2

// plan says where everything on the table goes.
//
// The seats at the head and the foot of the table have wide cards, over and under the middle. The
// others have tall ones, in a column at each side.
type plan struct {
	// places holds the cards clockwise from the foot.
	places [bang.MaxSeats]kit.Rect
	table  kit.Rect
	middle kit.Rect
	// head is the room at the head of the table, if nobody sits there.
	head kit.Rect
}

func newPlan(area kit.Rect, players int) plan {
	area = area.Inset(margin, margin)
	card := min(max((area.W-leastMiddle)/2-kit.GapL, leastCard), mostCard)
	middle := min(area.W-2*card-2*kit.GapS, mostMiddle, max(leastMiddle, area.W-2*card-2*kit.GapL))
	ring := area.Middle(min(area.W, middle+2*card+2*mostAisle), min(area.H, mostRingHeight))

	p := plan{table: ring.Inset(0, kit.GapS)}
	left, right := ring.CutLeft(card), ring.CutRight(card)
	centre := ring.Middle(middle, ring.H)
	p.places[0] = centre.CutBottom(wideHeight)
	side := (players - 1) / 2
	for i := range side {
		inward := float32(0)
		if side == crowded && i != 1 { // where there is room, the corners follow the oval
			inward = max(centre.X-left.Right()-kit.GapL, 0)
		}
		p.places[side-i] = sideCard(left, i, side).Shift(inward, 0)
		p.places[players-side+i] = sideCard(right, i, side).Shift(-inward, 0)
	}
	if players == roles.MinPlayers { // three make a triangle
		p.places[1], p.places[2] = p.places[1].Shift(0, -left.H/8), p.places[2].Shift(0, -left.H/8)
	}
	if head := centre.CutTop(wideHeight); players%2 == 0 {
		p.places[players/2] = head
	} else {
		p.head = head
	}
	p.middle = centre.Middle(centre.W, min(centre.H-2*kit.GapS, mostMiddleHeight))
	return p
}

// sideCard returns the place of card i, from the top, among count in a column.
func sideCard(column kit.Rect, i, count int) kit.Rect {
	n := float32(count)
	height := min((column.H-(n+1)*sideGap)/n, mostTallHeight)
	if count == crowded {
		height = min(height, mostCrowdedHeight)
	}
	gap := min((column.H-n*height)/(n+1), mostSideGap)
	return column.Middle(column.W, n*height+(n-1)*gap).Row(i, count, gap)
}
