// Package chance draws numbers from a seed and a step, so that reloading a game cannot change a draw.
package chance

import "math/bits"

// Stream is a short run of draws: a SplitMix64 generator (Steele, Lea and Flood, 2014). It is a
// plain value, and also a [math/rand/v2.Source]. Its output is fixed for good: seeds depend on it.
type Stream struct{ state uint64 }

const golden = 0x9e3779b97f4a7c15

// At returns the stream for one step, or one purpose, of the game with this seed.
func At(seed, step uint64) Stream { return Stream{mix(mix(seed+golden) ^ step*golden)} }

// From returns the stream of a key that is already well mixed, such as one from [Key].
func From(key uint64) Stream { return Stream{key} }

// Key derives a seed for one purpose, such as a game of a series or a bot's own draws.
func Key(seed, purpose uint64) uint64 {
	s := At(^seed, purpose)
	return s.Uint64()
}

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	s.state += golden
	return mix(s.state)
}

// IntN returns a number from 0 to n-1. The bias is under n in 2^64.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number from 0 up to, but not including, 1.
func (s *Stream) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Shuffle puts items in a random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
