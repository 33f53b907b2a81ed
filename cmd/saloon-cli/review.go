package main

import (
	"context"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// reviewFlags is the command line of `review`, as typed.
type reviewFlags struct {
	p      lang.Printer
	seat   int
	asJSON bool
}

func newReviewCommand(p lang.Printer) *cobra.Command {
	flags := reviewFlags{p: p}
	cmd := &cobra.Command{
		Use:     "review FILE",
		Short:   p.Say("bang-cli.review-short"),
		Long:    p.Say("bang-cli.review-long"),
		Example: "  saloon-cli review game" + store.Extension + " --seat 2 --json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(p.Say("bang-cli.review-needs-file"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	cmd.Flags().IntVar(&flags.seat, "seat", 0, p.Say("bang-cli.flag-seat"))
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, p.Say("bang-cli.flag-json"))
	return cmd
}

func (f reviewFlags) run(cmd *cobra.Command, path string) error {
	session, err := f.load(path)
	if err != nil {
		return err
	}
	seats, err := f.seats(session, cmd.Flags().Changed("seat"))
	if err != nil {
		return err
	}
	reports, err := f.review(cmd.Context(), session, seats)
	if err != nil {
		return err
	}
	if !f.asJSON {
		return onConsole(cmd, func(c *term.Console) error { c.ReviewBang(session, reports...); return nil })
	}
	for _, report := range reports {
		if err := term.WriteReviewJSON(cmd.OutOrStdout(), report); err != nil {
			return err
		}
	}
	return nil
}

// load reads a sound record of BANG!. Half a game would make a misleading review.
func (f reviewFlags) load(path string) (*bang.Session, error) {
	saved, err := store.Load(path, func(rec record.Record) (*bang.Session, error) {
		if rec.Game != record.Bang {
			return nil, errors.New(f.p.Say("bang-cli.review-not-bang", lang.Parts{"Game": string(rec.Game)}))
		}
		return bang.OpenSession(rec)
	})
	return saved.Session, errors.Join(err, saved.Damage)
}

// seats returns the seat asked for, or else those of the people who played at this computer.
func (f reviewFlags) seats(session *bang.Session, given bool) (bang.Seats, error) {
	replay, last := host.NewReplay(session), session.Game().Table().Size()-1
	parts := lang.Parts{"Last": strconv.Itoa(last), "Number": strconv.Itoa(f.seat)}
	switch {
	case given && (f.seat < 0 || f.seat > last):
		return 0, errors.New(f.p.Say("bang-cli.review-bad-seat", parts))
	case given:
		return bang.SeatsOf(bang.Seat(f.seat)), nil
	case replay.Seat() != bang.NoSeat:
		return bang.SeatsOf(replay.Seat()), nil
	case replay.People() == 0:
		return 0, errors.New(f.p.Say("bang-cli.review-only-bots", parts))
	}
	return replay.People(), nil
}

func (f reviewFlags) review(ctx context.Context, session *bang.Session, seats bang.Seats) (reports []coach.Report, err error) {
	judge := coach.New()
	for seat := range seats.Each() {
		report, err := judge.Review(ctx, session, seat)
		if errors.Is(err, coach.ErrUnfinished) {
			return nil, errors.New(f.p.Say("bang-cli.review-unfinished"))
		}
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	return reports, nil
}
