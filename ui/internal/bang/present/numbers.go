package present

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saloon/game/bang"
)

// Numbered is a person at a shared screen, with the number key that stands for them.
type Numbered struct {
	Seat bang.Seat
	Name string
	Key  string
	// InName says that the name ends with that number.
	InName bool
}

// Numbered gives each of people a key, and lists them by it. "Player 3" gets 3, since that is what
// they will press, and it must not show somebody else's role. The others get the lowest that are left.
func (p Presenter) Numbered(people bang.Seats) (all []Numbered) {
	var free []string
	for number := range bang.MaxSeats {
		free = append(free, strconv.Itoa(number+1))
	}
	for seat := range people.Each() {
		person := Numbered{Seat: seat, Name: p.words.Name(seat)}
		ending := strings.TrimPrefix(person.Name, strings.TrimRight(person.Name, "0123456789"))
		if i := slices.Index(free, ending); i >= 0 {
			person.Key, person.InName, free = ending, true, slices.Delete(free, i, i+1)
		}
		all = append(all, person)
	}
	for i := range all {
		if all[i].Key == "" {
			all[i].Key, free = free[0], free[1:]
		}
	}
	slices.SortFunc(all, func(a, b Numbered) int { return cmp.Compare(a.Key, b.Key) })
	return all
}
