package value

import "saloon/game/bang"

// figureSums remembers the sum of each figure's rows. It is a hash table of its own because a map
// costs as much as the sum that it would save.
type figureSums struct {
	// slots holds an index into figures and sums, plus 1.
	slots   [1 << slotBits]uint16
	figures [sumRoom]uint64
	sums    [sumRoom]vector
	used    uint16
}

const (
	slotBits = 12
	sumRoom  = 1 << (slotBits - 1)
)

func (c *figureSums) clear() { c.slots, c.used = [len(c.slots)]uint16{}, 0 }

// nearlyFull reports whether one more table might not fit.
func (c *figureSums) nearlyFull() bool { return c.used > sumRoom-bang.MaxSeats*MaxGuesses }

func (c *figureSums) of(n *network, f *figure, s standing) *vector {
	key := f.key(s)
	slot := key * 0x9e3779b97f4a7c15 >> (64 - slotBits)
	for ; c.slots[slot] != 0; slot = (slot + 1) % uint64(len(c.slots)) {
		if i := c.slots[slot] - 1; c.figures[i] == key {
			return &c.sums[i]
		}
	}
	i := c.used
	c.used++
	c.slots[slot], c.figures[i] = c.used, key
	var room [rowsPerFigure]*vector
	sum(&c.sums[i], n.figureRows(room[:0], f, s))
	return &c.sums[i]
}
