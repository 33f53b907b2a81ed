package main

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"saloon/game/bang/puzzles"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/term"
)

func newDailyCommand(p lang.Printer) *cobra.Command {
	var date string
	games := spell(daily.Games())
	cmd := &cobra.Command{
		Use:       "daily [" + strings.Join(games, "|") + "]",
		Short:     p.Say("today.daily-short"),
		Long:      p.Say("today.daily-long"),
		Example:   "  saloon-cli daily\n  saloon-cli daily cazador --date 2026-12-25",
		ValidArgs: games,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			options := term.DailyOptions{Date: time.Now(), Now: time.Now(), Game: record.Kind(strings.ToLower(strings.Join(args, " ")))}
			if len(args) > 0 && !slices.Contains(daily.Games(), options.Game) {
				return errors.New(p.Say("today.bad-game", lang.Parts{"Games": p.Or(games)}))
			}
			if cmd.Flags().Changed("date") {
				if options.Date, err = time.Parse(time.DateOnly, strings.TrimSpace(date)); err != nil {
					return errors.New(p.Say("today.bad-date", lang.Parts{"Value": strconv.Quote(date)}))
				}
			}
			return onConsole(cmd, func(c *term.Console) error { return c.Daily(cmd.Context(), options) })
		},
	}
	cmd.Flags().StringVar(&date, "date", "", p.Say("today.flag-date"))
	return cmd
}

func newPuzzleCommand(p lang.Printer) *cobra.Command {
	cmd := &cobra.Command{Use: "puzzle", Short: p.Say("today.puzzle-short"), Long: p.Say("today.puzzle-long"), Args: noArgs}
	theme := addChoice(cmd, p, "theme", "today.flag-theme", puzzles.Themes())
	difficulty := addChoice(cmd, p, "difficulty", "today.flag-difficulty", puzzles.Difficulties())
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return onConsole(cmd, func(c *term.Console) error { return c.PlayPuzzles(theme.value, difficulty.value) })
	}
	return cmd
}

func newRatedCommand(p lang.Printer) *cobra.Command {
	cmd := &cobra.Command{Use: "rated", Short: p.Say("today.rated-short"), Long: p.Say("today.rated-long"), Args: noArgs}
	level := addChoice(cmd, p, "level", "today.flag-level", rating.Levels())
	players := cmd.Flags().Int("players", 5, p.Say("today.flag-players"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *players < roles.MinPlayers || *players > roles.MaxPlayers {
			return errors.New(p.Say("today.bad-players", lang.Parts{"Value": strconv.Itoa(*players)}))
		}
		return onConsole(cmd, func(c *term.Console) error { return c.PlayRated(cmd.Context(), level.value, *players) })
	}
	return cmd
}
