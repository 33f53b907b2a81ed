package dragons

import (
	"errors"
	"fmt"
	"strconv"

	"saloon/game/record"
)

// Setup is all that is settled before the first match. The zero Setup is a single match against
// the random rival.
type Setup struct {
	Rival  Rival
	Format Format
	// Seed decides the rival's draws.
	Seed uint64
	// Memory is what the master knows of the player as the game begins. Other rivals ignore it.
	Memory Memory
}

const (
	keyRival  record.Key = "rival"
	keyFormat record.Key = "format"
	keySeed   record.Key = "seed"
	keyMemory record.Key = "memory"
)

func (s Setup) check() error {
	if !s.Rival.exists() {
		return fmt.Errorf("there is no rival %v", s.Rival)
	}
	return s.Format.check()
}

func (s Setup) fields() record.Fields {
	fields := record.Fields{
		{Key: keyRival, Value: s.Rival.String()},
		{Key: keyFormat, Value: s.Format.String()},
		{Key: keySeed, Value: strconv.FormatUint(s.Seed, 10)},
	}
	if memory := s.Memory.String(); s.Rival == Master && memory != "" {
		fields.Set(keyMemory, memory)
	}
	return fields
}

func parseSetup(fields record.Fields) (Setup, error) {
	rival, rivalErr := ParseRival(fields.Get(keyRival))
	format, formatErr := ParseFormat(fields.Get(keyFormat))
	memory, memoryErr := ParseMemory(fields.Get(keyMemory))
	seed, seedErr := strconv.ParseUint(fields.Get(keySeed), 10, 64)
	if seedErr != nil {
		seedErr = fmt.Errorf("the seed %.40q is not a whole number", fields.Get(keySeed))
	}
	return Setup{rival, format, seed, memory}, errors.Join(record.InField(keyRival, rivalErr), record.InField(keyFormat, formatErr),
		record.InField(keySeed, seedErr), record.InField(keyMemory, memoryErr))
}
