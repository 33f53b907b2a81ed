package bang

import (
	"iter"
	"math/bits"

	"saloon/game/bang/roles"
)

// MaxSeats is the size of the largest table.
const MaxSeats = roles.MaxPlayers

// Seat is a place at the table, counted clockwise from 0.
type Seat int8

// NoSeat stands for nobody.
const NoSeat Seat = -1

// Seats is a set of seats.
type Seats uint8

// SeatsOf returns the set of those seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s>>uint8(seat)&1 != 0 }

// With returns the set with seat added.
func (s Seats) With(seat Seat) Seats { return s | 1<<uint8(seat) }

// Without returns the set with seat taken out.
func (s Seats) Without(seat Seat) Seats { return s &^ (1 << uint8(seat)) }

// Len returns the number of seats in the set.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// First returns the lowest seat, or [NoSeat].
func (s Seats) First() Seat {
	if s == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros8(uint8(s)))
}

// After returns the next seat of the set clockwise from seat.
func (s Seats) After(seat Seat) Seat {
	if later := s &^ (2<<uint8(seat) - 1); later != 0 {
		s = later
	}
	return s.First()
}

// from returns seat if it is in the set, or else the next one clockwise.
func (s Seats) from(seat Seat) Seat {
	if s.Has(seat) {
		return seat
	}
	return s.After(seat)
}

// Before returns the next seat of the set anticlockwise from seat.
func (s Seats) Before(seat Seat) Seat {
	if earlier := s & (1<<uint8(seat) - 1); earlier != 0 {
		s = earlier
	}
	return Seat(bits.Len8(uint8(s)) - 1)
}

// Each yields the seats in rising order.
func (s Seats) Each() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Seat(bits.TrailingZeros8(uint8(rest)))) {
				return
			}
		}
	}
}

// Points is an amount of life for each seat, such as the wounds of a volley.
type Points [MaxSeats]int8

// Deal is the role of each seat.
type Deal [MaxSeats]roles.Role
