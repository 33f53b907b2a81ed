package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"saloon/game/bang/ai"
	"saloon/game/bang/sim"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
)

// simFlags is the command line of `bang sim`, as typed.
type simFlags struct {
	config               sim.Config
	level, hero, records string
	json                 bool
}

func newBangSimCommand(p lang.Printer) *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Let bots play many games, and count who wins",
		Long: `Plays games between bots on every core, and prints the wins by side with their standard error.
One seed gives one result, whatever the number of workers.

The levels are random, easy, normal and hard. The styles sloppy, bluffer, sleeper, brawler and
timid are other kinds of player to measure them against.`,
		Example: "  saloon-cli bang sim --players 8 --games 100000\n  saloon-cli bang sim --hero hard --games 10000",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	set := cmd.Flags()
	set.IntVar(&flags.config.Players, "players", 5, "seat `N` players, from 3 to 8")
	set.IntVar(&flags.config.Games, "games", 1000, "play `N` games")
	set.StringVar(&flags.level, "level", string(ai.Easy), "the `LEVEL` of the bots")
	set.StringVar(&flags.hero, "hero", "", "give one random seat to this `LEVEL`, and measure its edge over --level")
	set.Uint64Var(&flags.config.Seed, "seed", 1, "draw every deal and throw from `N`")
	set.IntVar(&flags.config.Workers, "workers", runtime.GOMAXPROCS(0), "play `N` games at once")
	set.StringVar(&flags.records, "records", "", "write one record a game into `DIR`")
	set.BoolVar(&flags.json, "json", false, "print the result as JSON")
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command) (err error) {
	config := f.config
	if config.Workers < 1 {
		return fmt.Errorf("--workers must be 1 or more, not %d", config.Workers)
	}
	if config.Level, err = parseSimLevel("level", f.level); err != nil {
		return err
	}
	if cmd.Flags().Changed("hero") {
		if config.Hero, err = parseSimLevel("hero", f.hero); err != nil {
			return err
		}
	}
	if cmd.Flags().Changed("records") {
		if f.records == "" {
			return errors.New("--records needs the name of a folder")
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
	return writeSimTable(cmd.OutOrStdout(), config, result)
}

func parseSimLevel(flag, text string) (ai.Level, error) {
	if style := ai.Level(strings.ToLower(text)); slices.Contains(ai.Styles(), style) {
		return style, nil
	}
	level, err := ai.ParseLevel(text)
	if err != nil {
		return "", fmt.Errorf("--%s: %w", flag, err)
	}
	return level, nil
}

// keep names a file after all that decides its game, so a second run overwrites no other game.
func (f *simFlags) keep(game int, rec record.Record) error {
	bots := strings.Trim(strings.ToLower(f.level+"-"+f.hero), "-")
	name := fmt.Sprintf("bang-%d-%s-%d-%06d%s", f.config.Players, bots, f.config.Seed, game+1, store.Extension)
	err := os.MkdirAll(f.records, 0o755)
	if err == nil {
		err = os.WriteFile(filepath.Join(f.records, name), rec.Text(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("--records: %w", err)
	}
	return nil
}

// newProgressBar draws only on a terminal.
func newProgressBar(out io.Writer, games int) *progressbar.ProgressBar {
	file, isFile := out.(*os.File)
	return progressbar.NewOptions(max(games, 1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(isFile && xterm.IsTerminal(int(file.Fd()))),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
