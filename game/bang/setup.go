package bang

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// Driver says who plays a seat: [Person], or a bot by its level's name. The rules never read it,
// and no [View] holds it.
type Driver string

// Person drives a seat that a human plays.
const Person Driver = "person"

// Chair is one seat as a game begins.
type Chair struct {
	Role      roles.Role
	Character characters.ID
	// Wounds is the life missing, and Arrows those held. Both are 0 except in a set position.
	Wounds, Arrows int
	Driver         Driver
	// Name is what a person chose to be called, if anything. A game keeps 128 characters of it.
	Name string
	// Chief, Ghost and Haunted are as in [Player], for a set position with modules.
	Chief, Ghost bool
	Haunted      Haunting
}

// maxName is the most characters of a name that a game keeps, which is far more than any screen shows.
// A longer name is cut and not refused, since older records may hold one.
const maxName = 128

func cutName(name string) string {
	count := 0
	for offset := range name {
		if count++; count > maxName {
			return strings.TrimSpace(name[:offset])
		}
	}
	return name
}

// MaxLife returns the life that this role and character start with.
func (c Chair) MaxLife() int {
	life := int(c.Character.Traits().Life)
	if c.Role == roles.Sheriff {
		life += sheriffBonus
	}
	return life
}

// Setup is all that a game starts from. It holds every secret.
type Setup struct {
	// Seed throws the dice.
	Seed   uint64
	Chairs []Chair
	// Turn is who starts. [NoSeat] leaves it to the rules.
	Turn  Seat
	Rules Rules
}

// Person returns the first seat that a person plays, or [NoSeat].
func (s Setup) Person() Seat {
	return Seat(slices.IndexFunc(s.Chairs, func(c Chair) bool { return c.Driver == Person }))
}

// Bots returns the driver of the first seat that no person plays.
func (s Setup) Bots() Driver {
	for _, chair := range s.Chairs {
		if chair.Driver != Person {
			return chair.Driver
		}
	}
	return ""
}

// position lays the table, and refuses one that no game could reach.
func (s Setup) position() (Position, error) {
	if err := checkPlayers(len(s.Chairs)); err != nil {
		return Position{}, err
	}
	if s.Rules>>len(moduleIDs) != 0 {
		return Position{}, errors.New("the rules name a module that does not exist")
	}
	p := Position{Table: Table{size: int8(len(s.Chairs)), Pile: Arrows, Sheriff: NoSeat, Rules: s.Rules}}
	var dealt roles.Tally
	for i, chair := range s.Chairs {
		if err := p.seat(Seat(i), chair); err != nil {
			return Position{}, record.InField(seatKey(keySeat, i), fmt.Errorf("seat %d: %w", i, err))
		}
		dealt[chair.Role]++
	}
	if deck := roles.Deck(p.Size()); dealt != deck {
		return Position{}, fmt.Errorf("%d players need these roles: %d sheriff, %d deputy, %d outlaw, %d renegade",
			p.size, deck[roles.Sheriff], deck[roles.Deputy], deck[roles.Outlaw], deck[roles.Renegade])
	}
	if p.ArrowsLeft() == 0 {
		return Position{}, errors.New("at least one arrow must be in the pile")
	}
	if err := p.checkGhost(); err != nil {
		return Position{}, err
	}
	if p.judge(0, ByDice).Reason != Undecided {
		return Position{}, errors.New("that game is already over")
	}
	turn := s.Turn
	if turn == NoSeat {
		turn = p.firstRoller()
	}
	if !p.TurnTakers().Has(turn) {
		return Position{}, record.InField(keyTurn, fmt.Errorf("the turn cannot be seat %d's: %w", turn, p.whyNot(turn)))
	}
	p.beginTurn(turn)
	return p, nil
}

func checkPlayers(players int) error {
	if players < roles.MinPlayers || players > roles.MaxPlayers {
		return fmt.Errorf("a table has %d to %d players, not %d", roles.MinPlayers, roles.MaxPlayers, players)
	}
	return nil
}

func (p *Position) seat(seat Seat, chair Chair) error {
	if err := p.checkChair(chair); err != nil {
		return err
	}
	player := Player{
		Character: chair.Character,
		Life:      int8(chair.MaxLife() - chair.Wounds),
		MaxLife:   int8(chair.MaxLife()),
		Arrows:    int8(chair.Arrows),
		Chief:     chair.Chief,
		Ghost:     chair.Ghost,
		Haunted:   chair.Haunted,
	}
	if player.Life > 0 {
		p.Alive = p.Alive.With(seat)
	}
	if chair.Role == roles.Sheriff {
		p.Sheriff = seat
	}
	if chair.Role == roles.Sheriff || p.ThreeWay() || player.Life == 0 {
		player.Role = chair.Role
	}
	p.Players[seat], p.deal[seat] = player, chair.Role
	p.Pile -= player.Arrows
	return nil
}

func (p *Position) checkChair(chair Chair) error {
	taken := func(other Player) bool { return other.Character == chair.Character }
	switch {
	case chair.Role.Side() == roles.Nobody:
		return errors.New("it has no role")
	case !chair.Character.Valid():
		return errors.New("it has no character")
	case chair.Character != characters.Plain && slices.ContainsFunc(p.Players[:], taken):
		return fmt.Errorf("%v is already at the table", chair.Character)
	case chair.Wounds < 0 || chair.Wounds > chair.MaxLife():
		return fmt.Errorf("life must be from 0 to %d", chair.MaxLife())
	case chair.Arrows < 0 || chair.Arrows > int(p.Pile) || chair.Arrows == int(p.Pile) && !p.Rules.Has(ModuleChief):
		return fmt.Errorf("arrows must be 0 or more, and at most %d may be held in all", p.Rules.MostArrows())
	case (chair.Arrows > 0 || chair.Chief) && chair.Wounds == chair.MaxLife():
		return errors.New("a player who is out holds no arrows")
	case chair.Chief && !p.ChiefInPile():
		return errors.New("the Chief's Arrow needs the chief module, and only one player can hold it")
	}
	return p.Rules.checkCharacter(chair.Character)
}

// firstRoller is the Sheriff, or with three players the Deputy or the next one alive.
func (p *Position) firstRoller() Seat {
	if !p.ThreeWay() {
		return p.Sheriff
	}
	deputy := p.members(roles.Law).First()
	if p.Alive.Has(deputy) {
		return deputy
	}
	return p.Alive.After(deputy)
}
