package main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// anyRegulars asks for whichever regulars happen to come.
const anyRegulars = "any"

// meansWhoeverComes takes "all" too, so that play and sim read --regulars alike.
func meansWhoeverComes(word string) bool {
	return slices.Contains([]string{anyRegulars, "all"}, strings.ToLower(strings.TrimSpace(word)))
}

// badModule returns the item of a list of modules that cannot be read.
func badModule(list string) string {
	for _, item := range listed(list) {
		if _, err := bang.ParseRules(item); err != nil {
			return item
		}
	}
	return list
}

// bangPlayFlags is the command line of `bang play`, as typed.
type bangPlayFlags struct {
	p                         lang.Printer
	players                   int
	seed                      uint64
	level, role, character    string
	people, regulars, modules string
	resume                    bool
}

func newBangPlayCommand(p lang.Printer) *cobra.Command {
	flags := bangPlayFlags{p: p}
	cmd := &cobra.Command{
		Use:   "play",
		Short: p.Say("bang-cli.play-short"),
		Long:  p.Say("bang-cli.play-long"),
		Example: `  saloon-cli bang play --players 6 --level hard --regulars any
  saloon-cli bang play --people Ann,Bo --modules all
  saloon-cli bang play --resume`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	set := cmd.Flags()
	set.IntVar(&flags.players, "players", 5, p.Say("bang-cli.flag-players"))
	set.StringVar(&flags.people, "people", "", p.Say("bang-cli.flag-people"))
	set.StringVar(&flags.level, "level", string(ai.Normal), p.Say("bang-cli.flag-level"))
	set.StringVar(&flags.regulars, "regulars", "", p.Say("bang-cli.flag-regulars"))
	set.StringVar(&flags.modules, "modules", "", p.Say("bang-cli.flag-modules"))
	set.Uint64Var(&flags.seed, "seed", 0, p.Say("bang-cli.flag-seed"))
	set.StringVar(&flags.role, "role", "", p.Say("bang-cli.flag-role"))
	set.StringVar(&flags.character, "character", "", p.Say("bang-cli.flag-character"))
	set.BoolVar(&flags.resume, "resume", false, p.Say("bang-cli.flag-resume"))
	return cmd
}

func (f bangPlayFlags) run(cmd *cobra.Command) error {
	if f.resume {
		if flagsGiven(cmd) > 1 {
			return f.fault("bang-cli.resume-alone")
		}
		return onConsole(cmd, func(c *term.Console) error { return c.ResumeBang(cmd.Context()) })
	}
	if !cmd.Flags().Changed("players") {
		f.players = min(max(f.players, len(listed(f.people))), roles.MaxPlayers)
	}
	options, err := f.options()
	if err != nil {
		return err
	}
	play := (*term.Console).DealBang
	if cmd.Flags().Changed("seed") {
		play = (*term.Console).PlayBang
	}
	return f.reword(onConsole(cmd, func(c *term.Console) error { return play(c, cmd.Context(), options) }))
}

func (f bangPlayFlags) options() (host.Options, error) {
	options := host.Options{Players: f.players, Seed: f.seed}
	if f.players < roles.MinPlayers || f.players > roles.MaxPlayers {
		return options, f.fault("bang-cli.bad-players", lang.Parts{"Number": strconv.Itoa(f.players)})
	}
	for _, read := range []func(*host.Options) error{f.readLevel, f.readModules, f.readRole, f.readCharacter, f.readSeats} {
		if err := read(&options); err != nil {
			return options, err
		}
	}
	return options, nil
}

func (f bangPlayFlags) readLevel(options *host.Options) (err error) {
	if options.Level, err = ai.ParseLevel(f.level); err != nil {
		return f.unknown("level", f.level)
	}
	return nil
}

func (f bangPlayFlags) readModules(options *host.Options) (err error) {
	if options.Rules, err = bang.ParseRules(f.modules); err != nil {
		return f.unknown("modules", badModule(f.modules))
	}
	return nil
}

func (f bangPlayFlags) readRole(options *host.Options) (err error) {
	if f.role == "" {
		return nil
	}
	if options.Role, err = roles.Parse(f.role); err != nil {
		return f.unknown("role", f.role)
	}
	if roles.Deck(f.players)[options.Role] == 0 {
		return f.fault("bang-cli.role-not-dealt", lang.Parts{"Players": strconv.Itoa(f.players), "Value": options.Role.String()})
	}
	return nil
}

func (f bangPlayFlags) readCharacter(options *host.Options) (err error) {
	if f.character == "" {
		return nil
	}
	if options.Character, err = characters.Parse(f.character); err != nil {
		return f.unknown("character", f.character)
	}
	if !options.Rules.Allows(options.Character) {
		return f.fault("bang-cli.needs-modules", lang.Parts{"Value": options.Character.String(), "Modules": bang.Needs(options.Character).String()})
	}
	return nil
}

// readSeats seats the people side by side, and then the regulars.
func (f bangPlayFlags) readSeats(options *host.Options) error {
	var seats []host.Other
	for _, name := range listed(cmp.Or(f.people, " ")) { // one person needs no name
		seats = append(seats, host.Other{Person: true, Name: name})
	}
	people := len(seats)
	if people > f.players {
		return f.fault("bang-cli.too-many-people", lang.Parts{"People": strconv.Itoa(people), "Players": strconv.Itoa(f.players)})
	}
	for _, word := range listed(f.regulars) {
		switch id, err := regulars.Parse(word); {
		case meansWhoeverComes(word):
			options.Regulars = true
		case err != nil:
			return f.unknown("regulars", word)
		case slices.Contains(seats, host.Other{Regular: id}):
			return f.fault("bang-cli.same-regular", lang.Parts{"Value": string(id)})
		default:
			seats = append(seats, host.Other{Regular: id})
		}
	}
	if len(seats) > f.players {
		return f.fault("bang-cli.too-many-regulars", lang.Parts{"Seats": strconv.Itoa(f.players - people)})
	}
	options.Name = seats[0].Name
	copy(options.Others[:], seats[1:])
	return nil
}

// listed cuts a flag's value at its commas.
func listed(value string) (items []string) {
	if value == "" {
		return nil
	}
	for item := range strings.SplitSeq(value, ",") {
		items = append(items, strings.TrimSpace(item))
	}
	return items
}

// reword puts the table's refusal to seat these people into the player's language.
func (f bangPlayFlags) reword(err error) error {
	switch {
	case errors.Is(err, host.ErrNoName):
		return f.fault("bang-cli.no-name")
	case errors.Is(err, host.ErrSameName):
		return f.fault("bang-cli.same-name")
	case errors.Is(err, host.ErrChosenRole):
		return f.fault("bang-cli.role-with-people")
	}
	return err
}

func (f bangPlayFlags) unknown(flag, value string) error {
	return f.fault("bang-cli.bad-value", lang.Parts{
		"Flag": "--" + flag, "Value": strconv.Quote(value), "Values": f.p.Or(choicesOf(flag, lang.Library{})),
	})
}

func (f bangPlayFlags) fault(key lang.Key, parts ...lang.Parts) error {
	return errors.New(f.p.Say(key, parts...))
}
