package ai

import (
	"crypto/sha256"
	"encoding/binary"

	"saloon/game/internal/chance"
	"saloon/game/play"
)

// Key seeds a bot's own draws for one move.
type Key uint64

// KeyFor returns the key that the levels up to [Hard] play by, for one step of the game with that seed.
//
// The seed can be worked back from this key, and the deal and the dice from the seed. The built-in bots
// do no such thing, but never hand this key to a screen or to other code: use [SealedKeyFor].
func KeyFor(seed uint64, step play.Step) Key { return Key(chance.Key(seed, uint64(step))) }

// SealedKeyFor returns a one-way key for one step of the game with that seed. The only way back to the
// seed is to try seeds one by one, which finds a short typed seed and not a random one.
func SealedKeyFor(seed uint64, step play.Step) Key {
	var message [24]byte
	copy(message[:], "bot key ")
	binary.BigEndian.PutUint64(message[8:], seed)
	binary.BigEndian.PutUint64(message[16:], uint64(step))
	digest := sha256.Sum256(message[:])
	return Key(binary.BigEndian.Uint64(digest[:]))
}
