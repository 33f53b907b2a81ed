package bang

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// A set-up in a record is "seed", perhaps "turn", and for each seat N "seat-N" (role, character
// and driver) with "name-N", "wounds-N" and "arrows-N" where there are any. A game with modules
// adds "modules", and in a set position "chief" and "ghost" (each a seat) and "haunted-N".
const (
	keySeed   = "seed"
	keyTurn   = "turn"
	keySeat   = "seat"
	keyName   = "name"
	keyWounds = "wounds"
	keyArrows = "arrows"

	keyModules = "modules"
	keyChief   = "chief"
	keyGhost   = "ghost"
	keyHaunted = "haunted"
)

func seatKey(name string, seat int) record.Key { return record.Key(name + "-" + strconv.Itoa(seat)) }

func (s Setup) fields() record.Fields {
	fields := record.Fields{{Key: keySeed, Value: strconv.FormatUint(s.Seed, 10)}}
	if s.Turn != NoSeat {
		fields.Set(keyTurn, strconv.Itoa(int(s.Turn)))
	}
	if s.Rules != 0 {
		fields.Set(keyModules, s.Rules.String())
	}
	for i, chair := range s.Chairs {
		fields.Set(seatKey(keySeat, i), strings.TrimSpace(fmt.Sprint(chair.Role, chair.Character, " ", chair.Driver)))
		if chair.Name != "" {
			fields.Set(seatKey(keyName, i), chair.Name)
		}
		if chair.Wounds != 0 {
			fields.Set(seatKey(keyWounds, i), strconv.Itoa(chair.Wounds))
		}
		if chair.Arrows != 0 {
			fields.Set(seatKey(keyArrows, i), strconv.Itoa(chair.Arrows))
		}
		chair.setModuleFields(&fields, i)
	}
	return fields
}

func (c Chair) setModuleFields(fields *record.Fields, seat int) {
	if c.Chief {
		fields.Set(keyChief, strconv.Itoa(seat))
	}
	if c.Ghost {
		fields.Set(keyGhost, strconv.Itoa(seat))
	}
	if c.Haunted != 0 {
		fields.Set(seatKey(keyHaunted, seat), c.Haunted.String())
	}
}

// ParseSetup reads the set-up of a record.
func ParseSetup(fields record.Fields) (Setup, error) {
	seed, err := strconv.ParseUint(fields.Get(keySeed), 10, 64)
	if err != nil {
		return Setup{}, record.InField(keySeed, fmt.Errorf("the seed must be a whole number, not %.40q", fields.Get(keySeed)))
	}
	turn, err := smallNumber(fields, keyTurn, int(NoSeat))
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{Seed: seed, Turn: Seat(turn)}
	for i := 0; i <= MaxSeats && fields.Get(seatKey(keySeat, i)) != ""; i++ {
		chair, err := parseChair(fields, i)
		if err != nil {
			return Setup{}, fmt.Errorf("%s: %w", seatKey(keySeat, i), err)
		}
		setup.Chairs = append(setup.Chairs, chair)
	}
	if err := setup.parseModuleFields(fields); err != nil {
		return Setup{}, err
	}
	return setup, nil
}

func (s *Setup) parseModuleFields(fields record.Fields) error {
	if err := s.Rules.UnmarshalText([]byte(fields.Get(keyModules))); err != nil {
		return record.InField(keyModules, err)
	}
	if s.Rules == 0 {
		return nil
	}
	chief, chiefErr := seatNumber(fields, keyChief, len(s.Chairs))
	ghost, ghostErr := seatNumber(fields, keyGhost, len(s.Chairs))
	for i := range s.Chairs {
		haunted, err := ParseHaunting(strings.Fields(fields.Get(seatKey(keyHaunted, i))))
		if err != nil {
			return record.InField(seatKey(keyHaunted, i), err)
		}
		s.Chairs[i].Chief, s.Chairs[i].Ghost, s.Chairs[i].Haunted = i == chief, i == ghost, haunted
	}
	return cmp.Or(chiefErr, ghostErr)
}

func seatNumber(fields record.Fields, key record.Key, players int) (int, error) {
	seat, err := smallNumber(fields, key, int(NoSeat))
	if seat >= players {
		err = record.InField(key, fmt.Errorf("%s: %w", key, ErrNoSuchSeat))
	}
	return seat, err
}

func parseChair(fields record.Fields, seat int) (Chair, error) {
	words := strings.Fields(strings.ToLower(fields.Get(seatKey(keySeat, seat))))
	if len(words) < 2 {
		return Chair{}, record.InField(seatKey(keySeat, seat), errors.New("it needs a role and a character"))
	}
	chair := Chair{Driver: Driver(strings.Join(words[2:], " ")), Name: cutName(fields.Get(seatKey(keyName, seat)))}
	var faults [4]error
	chair.Role, faults[0] = roles.Parse(words[0])
	chair.Character, faults[1] = characters.Parse(words[1])
	chair.Wounds, faults[2] = smallNumber(fields, seatKey(keyWounds, seat), 0)
	chair.Arrows, faults[3] = smallNumber(fields, seatKey(keyArrows, seat), 0)
	return chair, cmp.Or(record.InField(seatKey(keySeat, seat), cmp.Or(faults[:2]...)), faults[2], faults[3])
}

func smallNumber(fields record.Fields, key record.Key, missing int) (int, error) {
	text := fields.Get(key)
	if text == "" {
		return missing, nil
	}
	number, err := strconv.ParseUint(text, 10, 7)
	if err != nil {
		return 0, record.InField(key, fmt.Errorf("%s must be a small whole number, not %.40q", key, text))
	}
	return int(number), nil
}
