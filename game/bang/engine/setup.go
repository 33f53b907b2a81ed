package engine

import (
	"cmp"
	"errors"
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
)

// setup reads a "new" request: a deal or a set position. The rules judge whether a game could reach it.
func (r request) setup() (bang.Setup, error) {
	rules, err := r.rules()
	switch {
	case err != nil:
		return bang.Setup{}, err
	case r.has("seats"):
		return r.position(rules)
	case !r.has("players"):
		return bang.Setup{}, errors.New(`"new" needs "players" or "seats"`)
	case r.has("turn"):
		return bang.Setup{}, errors.New(`"turn" goes with "seats": in a dealt game the rules say who starts`)
	}
	players, err := r.number("players", roles.MinPlayers, roles.MaxPlayers)
	if err != nil {
		return bang.Setup{}, err
	}
	return rules.Shuffle(players, r.seed)
}

func (r request) rules() (bang.Rules, error) {
	ids, err := r.words("modules")
	var rules bang.Rules
	for _, id := range ids {
		module, err := bang.ParseModule(id)
		if err != nil {
			return 0, err
		}
		rules = rules.With(module)
	}
	return rules, err
}

func (r request) position(rules bang.Rules) (bang.Setup, error) {
	seats, err := r.list("seats")
	if err != nil {
		return bang.Setup{}, err
	}
	if len(seats) < roles.MinPlayers || len(seats) > roles.MaxPlayers {
		return bang.Setup{}, fmt.Errorf(`"seats" must list %d to %d seats, not %d`, roles.MinPlayers, roles.MaxPlayers, len(seats))
	}
	if players, err := r.numberOr("players", roles.MaxPlayers, len(seats)); err != nil || players != len(seats) {
		return bang.Setup{}, r.wrong("players", "the number of seats listed")
	}
	turn, err := r.numberOr("turn", len(seats)-1, int(bang.NoSeat))
	if err != nil {
		return bang.Setup{}, err
	}
	setup := bang.Setup{Seed: r.seed, Turn: bang.Seat(turn), Rules: rules, Chairs: make([]bang.Chair, len(seats))}
	for i, seat := range seats {
		if setup.Chairs[i], err = parseChair(seat, rules); err != nil {
			return bang.Setup{}, fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return setup, nil
}

func parseChair(text []byte, rules bang.Rules) (bang.Chair, error) {
	seat, err := parseObject(text)
	if err != nil {
		return bang.Chair{}, err
	}
	role, roleErr := word(seat, "role", roles.Parse)
	character, characterErr := word(seat, "character", characters.Parse)
	// "max" is let in so that a state's seats can be sent back as they came.
	fields := []string{"role", "character", "life", "arrows", "max"}
	if rules != 0 {
		fields = append(fields, "chief", "ghost", "haunted")
	}
	if err := cmp.Or(seat.only(fields...), roleErr, characterErr); err != nil {
		return bang.Chair{}, err
	}
	chair := bang.Chair{Role: role, Character: character}
	full := chair.MaxLife()
	if most, err := seat.numberOr("max", full, full); err != nil || most != full {
		return bang.Chair{}, seat.wrong("max", fmt.Sprint(full, " for this role and character"))
	}
	life, lifeErr := seat.numberOr("life", full, full)
	arrows, arrowsErr := seat.numberOr("arrows", rules.MostArrows(), 0)
	chair.Wounds, chair.Arrows = full-life, arrows
	return chair, cmp.Or(lifeErr, arrowsErr, parseModuleFields(seat, &chair))
}

func parseModuleFields(seat object, chair *bang.Chair) error {
	var faults [4]error
	var faces []string
	chair.Chief, faults[0] = seat.flag("chief")
	chair.Ghost, faults[1] = seat.flag("ghost")
	faces, faults[2] = seat.words("haunted")
	chair.Haunted, faults[3] = bang.ParseHaunting(faces)
	return cmp.Or(faults[:]...)
}
