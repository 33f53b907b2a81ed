package web

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/text/roomtext"
)

// table is one moment of a game, as the page draws it.
type table struct {
	Seats   []seat `json:"seats"`
	Pile    pile   `json:"pile"`
	Rerolls string `json:"rerolls"`
	Dice    []die  `json:"dice"`
	// Throws counts the game's throws, so that the page can tell a new one from the same faces.
	Throws int `json:"throws"`

	Prompt  string   `json:"prompt"`
	Asking  bool     `json:"asking"`
	Buttons []button `json:"buttons"`
	// RerollLabels words the button that throws again, by the number of dice marked. It is empty
	// unless dice can be marked.
	RerollLabels []string `json:"rerollLabels"`
	// Offer is set while an ability is offered that a player may want to decline once for all.
	Offer *offer `json:"offer"`

	Me     *roleCard `json:"me"`
	InPlay []option  `json:"inPlay"`
	// Guesses is the roles that can be pinned on a seat.
	Guesses []option `json:"guesses"`
	Log     []line   `json:"log"`
	// Remark is the latest line of table talk.
	Remark *speech `json:"remark"`
	// Since is what happened to the viewer since their last turn, with a Title only if there is anything.
	Since  since    `json:"since"`
	Deeds  []deed   `json:"deeds"`
	Tips   []option `json:"tips"`
	Result *result  `json:"result"`
}

type pile struct {
	Pictures []string `json:"pictures"`
	Words    string   `json:"words"`
	Low      bool     `json:"low"`
}

type button struct {
	Label string `json:"label"`
	// Move is "" if the button cannot be pressed.
	Move string `json:"move"`
	Main bool   `json:"main"`
}

type offer struct {
	Decline     string `json:"decline"`
	LifeAtStake bool   `json:"lifeAtStake"`
}

type roleCard struct {
	Role      string `json:"role"`
	Title     string `json:"title"`
	Name      string `json:"name"`
	Picture   string `json:"picture"`
	Goal      string `json:"goal"`
	SeenAs    string `json:"seenAs"`
	Character option `json:"character"`
	Sheriff   option `json:"sheriff"`
}

type since struct {
	Title string   `json:"title"`
	Lines []string `json:"lines"`
	// Due says that the viewer's turn is beginning, which is when they want to know.
	Due bool `json:"due"`
}

type deed struct {
	From  bang.Seat `json:"from"`
	To    bang.Seat `json:"to"`
	Shots int       `json:"shots"`
	Heals int       `json:"heals"`
	Words string    `json:"words"`
}

type result struct {
	Headline string   `json:"headline"`
	Reason   string   `json:"reason"`
	Won      bool     `json:"won"`
	Picture  string   `json:"picture"`
	Story    []string `json:"story"`
}

// drawing turns what the presenter shows of one snapshot into what the page is sent.
type drawing struct {
	present.Presenter
	lang  lang.Printer
	game  *match.Snapshot
	shown present.Table
}

func tableOf(p lang.Printer, state *room.State) *table {
	d := drawing{Presenter: present.New(p, *state.Match).WithMessages(messagesInGame(p, state)), lang: p, game: state.Match}
	d.shown = d.Table(present.Choice{})
	t := &table{
		Seats: each(d.shown.Seats, d.seat), Pile: d.pile(), Rerolls: d.shown.Rerolls,
		Prompt: d.shown.Prompt, Asking: d.shown.Asking, Offer: d.offer(),
		Me: d.roleCard(), Guesses: d.guesses(), Log: d.log(), Remark: d.remark(), Since: d.since(), Result: d.result(),
		InPlay: each(d.shown.InPlay, func(c present.RoleCount) option {
			return option{ID: c.Role.String(), Name: c.Words, Picture: c.Picture}
		}),
		Deeds: each(d.Deeds(), func(e present.Deed) deed { return deed{e.From, e.To, e.Shots, e.Heals, d.DeedWords(e)} }),
		Tips:  each(d.Tips(present.TurnStart(d.game.Events)), func(t present.Tip) option { return option{t.ID, t.Title, t.Text, t.Picture} }),
	}
	t.Dice, t.Throws = d.dice()
	t.Buttons, t.RerollLabels = d.buttons()
	switch missed := roomtext.Missed(p, state); {
	case d.shown.Marking:
		t.Prompt = p.Say("page-parts.tap-dice")
	case state.Dealing && !d.shown.Asking:
		t.Prompt = p.Say("page-parts.dealing")
	case missed != "" && !d.shown.Asking:
		t.Prompt = missed
	}
	return t
}

func (d drawing) pile() pile {
	pictures := slices.Repeat([]string{"tokens/arrow"}, d.shown.Pile.Arrows)
	if d.shown.Pile.Chief {
		pictures = append(pictures, present.ChiefPicture)
	}
	return pile{pictures, d.shown.Pile.Words, d.shown.Pile.Low}
}

// buttons leaves the reroll to the page, which alone knows the dice that are marked.
func (d drawing) buttons() (buttons []button, rerollLabels []string) {
	buttons, rerollLabels = list[button](), list[string]()
	for _, b := range d.shown.Buttons {
		if !b.Disabled {
			buttons = append(buttons, button{b.Label, b.Move.String(), b.Default})
		}
	}
	if d.shown.Marking {
		var marked dice.Set
		rerollLabels = append(rerollLabels, d.Reroll(marked).Label)
		for i, die := range d.shown.Dice {
			if die.Markable {
				marked |= dice.SetOf(i)
				rerollLabels = append(rerollLabels, d.Reroll(marked).Label)
			}
		}
	}
	return buttons, rerollLabels
}

func (d drawing) offer() *offer {
	if view := &d.game.View; d.shown.Asking && (view.Ask == bang.AskMolly || view.Ask == bang.AskElena) {
		return &offer{bang.Pass().String(), view.LifeAtStake()}
	}
	return nil
}

func (d drawing) roleCard() *roleCard {
	me := d.shown.Me
	if me == nil {
		return nil
	}
	sheriff := option{About: me.Sheriff, Picture: present.RolePicture(roles.Sheriff)}
	if d.game.View.ThreeWay() {
		sheriff.Picture = "tokens/crosshair"
	}
	return &roleCard{
		Role: me.Role.String(), Title: me.Title, Name: me.Name, Picture: me.Picture, Goal: me.Goal, SeenAs: me.SeenAs,
		Character: option{Name: me.Character, About: me.Ability, Picture: me.Portrait}, Sheriff: sheriff,
	}
}

func (d drawing) guesses() []option {
	secret := slices.DeleteFunc(slices.Clone(d.shown.InPlay), func(c present.RoleCount) bool { return c.Role == roles.Sheriff })
	return each(secret, func(c present.RoleCount) option {
		name := d.Words().Role(c.Role)
		return option{c.Role.String(), name, d.lang.Say("page-parts.guess", lang.Parts{"Role": name}), c.Picture}
	})
}

func (d drawing) since() since {
	view, s := &d.game.View, since{Lines: list[string]()}
	if view.Seat == bang.NoSeat || d.game.Over() {
		return s
	}
	if s.Lines = list(d.Since()...); len(s.Lines) > 0 {
		s.Title, s.Due = d.SinceTitle(), view.Roller == view.Seat && d.shown.Dice[0].State == present.Waiting
	}
	return s
}

func (d drawing) result() *result {
	if r := d.shown.Result; r != nil {
		return &result{r.Headline, r.Reason, r.Won, r.Picture, list(r.Story...)}
	}
	return nil
}
