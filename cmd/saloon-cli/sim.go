package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// simFlags is the command line of `bang sim`, as typed.
type simFlags struct {
	lang                 lang.Printer
	config               sim.Config
	level, hero, records string
	modules, regular     string
	regulars             []string
	json                 bool
}

func newBangSimCommand(p lang.Printer) *cobra.Command {
	flags := simFlags{lang: p}
	names, levels := spell(regulars.All()), spell(append(ai.AllLevels(), ai.Styles()...))
	cmd := &cobra.Command{
		Use:   "sim",
		Short: p.Say("sim.short"),
		Long:  p.Say("sim.long", lang.Parts{"Regulars": p.And(names)}),
		Example: "  saloon-cli bang sim --players 8 --games 100000\n  saloon-cli bang sim --hero hard --games 10000\n" +
			"  saloon-cli bang sim --modules dice,ghost\n  saloon-cli bang sim --level hard --regulars dusty,pearl",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	set := cmd.Flags()
	set.IntVar(&flags.config.Players, "players", 5, p.Say("sim.flag-players"))
	set.IntVar(&flags.config.Games, "games", 1000, p.Say("sim.flag-games"))
	set.StringVar(&flags.level, "level", string(ai.Easy), p.Say("sim.flag-level"))
	set.StringVar(&flags.hero, "hero", "", p.Say("sim.flag-hero"))
	set.StringVar(&flags.regular, "regular", "", p.Say("sim.flag-regular"))
	set.StringSliceVar(&flags.regulars, "regulars", nil, p.Say("sim.flag-regulars"))
	set.StringVar(&flags.modules, "modules", "", p.Say("sim.flag-modules"))
	set.Uint64Var(&flags.config.Seed, "seed", 1, p.Say("sim.flag-seed"))
	set.IntVar(&flags.config.Workers, "workers", runtime.GOMAXPROCS(0), p.Say("sim.flag-workers"))
	set.StringVar(&flags.records, "records", "", p.Say("sim.flag-records"))
	set.BoolVar(&flags.json, "json", false, p.Say("sim.flag-json"))
	for _, flag := range []string{"level", "hero"} { // only here are the styles offered too
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(levels, cobra.ShellCompDirectiveNoFileComp)))
	}
	return cmd
}

// parseBots reads who sits at the table into the config.
func (f *simFlags) parseBots(given func(flag string) bool) (err error) {
	config := &f.config
	if config.Level, err = f.parseLevel("level", f.level); err != nil {
		return err
	}
	if given("hero") {
		if config.Hero, err = f.parseLevel("hero", f.hero); err != nil {
			return err
		}
	}
	if given("regular") {
		config.Hero = cmp.Or(config.Hero, config.Level)
		if config.HeroRegular, err = regulars.Parse(f.regular); err != nil {
			return f.unknown("sim.bad-regular", "regular", f.regular, spell(regulars.All()))
		}
	}
	return f.parseRegulars()
}

func (f *simFlags) parseRegulars() error {
	config := &f.config
	for _, name := range f.regulars {
		switch id, err := regulars.Parse(strings.TrimSpace(name)); {
		case meansWhoeverComes(name):
			config.Regulars = slices.DeleteFunc(regulars.All(), func(id regulars.ID) bool { return id == config.HeroRegular })
			return nil
		case err != nil:
			return f.unknown("sim.bad-regular", "regulars", name, spell(regulars.All()))
		case id == config.HeroRegular || slices.Contains(config.Regulars, id):
			return errors.New(f.lang.Say("bang-cli.same-regular", lang.Parts{"Value": string(id)}))
		default:
			config.Regulars = append(config.Regulars, id)
		}
	}
	return nil
}

func (f *simFlags) parseLevel(flag, text string) (ai.Level, error) {
	if style := ai.Level(strings.ToLower(text)); slices.Contains(ai.Styles(), style) {
		return style, nil
	}
	level, err := ai.ParseLevel(text)
	if err != nil {
		return "", f.unknown("sim.bad-level", flag, text, spell(ai.AllLevels()))
	}
	return level, nil
}

func (f *simFlags) unknown(key lang.Key, flag, value string, values []string) error {
	return errors.New(f.lang.Say(key, lang.Parts{"Flag": "--" + flag, "Value": fmt.Sprintf("%.40q", value), "Values": f.lang.Or(values)}))
}

// checkNumbers refuses what [sim.Run] would, but in the person's language.
func (f *simFlags) checkNumbers() error {
	switch c := &f.config; {
	case c.Workers < 1:
		return errors.New(f.lang.Say("sim.too-few-workers", lang.Parts{"Workers": strconv.Itoa(c.Workers)}))
	case c.Games < 1:
		return errors.New(f.lang.Say("sim.too-few-games", lang.Parts{"Games": strconv.Itoa(c.Games)}))
	case c.Players < roles.MinPlayers || c.Players > roles.MaxPlayers:
		return errors.New(f.lang.Say("sim.bad-players", lang.Parts{"Number": strconv.Itoa(c.Players)}))
	}
	return nil
}

func (f *simFlags) run(cmd *cobra.Command) (err error) {
	if err := cmp.Or(f.checkNumbers(), f.parseBots(cmd.Flags().Changed)); err != nil {
		return err
	}
	if f.config.Rules, err = bang.ParseRules(f.modules); err != nil {
		return f.unknown("sim.bad-module", "modules", badModule(f.modules), spell(bang.Modules()))
	}
	config := f.config
	if cmd.Flags().Changed("records") {
		if f.records == "" {
			return errors.New(f.lang.Say("sim.no-folder"))
		}
		config.Keep = f.keep
	}

	bar := newProgressBar(cmd.ErrOrStderr(), config.Games)
	config.Progress = func(games int) { _ = bar.Add(games) } // a bar that cannot draw is no reason to stop
	result, err := sim.Run(cmd.Context(), config)
	_ = bar.Clear()
	if err != nil {
		return err
	}
	if f.json {
		return writeSimJSON(cmd.OutOrStdout(), config, result)
	}
	return writeSimTable(cmd.OutOrStdout(), f.lang, config, result)
}

// keep names a file after all that decides its game, so a second run overwrites no other game.
func (f *simFlags) keep(game int, rec record.Record) error {
	c := &f.config
	parts := slices.Concat([]string{string(c.Level), string(c.Hero), string(c.HeroRegular)}, spell(c.Rules.Modules()))
	if len(c.Regulars) > 0 {
		parts = append(parts, "with", strings.Join(spell(c.Regulars), "-"))
	}
	bots := strings.Join(strings.Fields(strings.Join(parts, " ")), "-")
	name := fmt.Sprintf("bang-%d-%s-%d-%06d%s", f.config.Players, bots, f.config.Seed, game+1, store.Extension)
	err := os.MkdirAll(f.records, 0o755)
	if err == nil {
		err = os.WriteFile(filepath.Join(f.records, name), rec.Text(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("--records: %s", term.Explain(f.lang, err))
	}
	return nil
}

// newProgressBar draws only on a terminal.
func newProgressBar(out io.Writer, games int) *progressbar.ProgressBar {
	return progressbar.NewOptions(max(games, 1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(isTerminal(out)),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
