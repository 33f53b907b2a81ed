package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/term"
)

func newReviewCommand(p lang.Printer) *cobra.Command {
	var seat int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Have the coach judge one seat's play in a finished game of BANG!",
		Long: "Splits one seat's result into luck and play, and lists its costliest decisions, each judged\n" +
			"by what the seat knew then. `saloon-cli history` lists your games' files.",
		Example: "  saloon-cli review game" + store.Extension + " --seat 2 --json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("review needs one FILE: a saved game of BANG")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			session, err := loadBang(args[0])
			if err != nil {
				return err
			}
			reviewed, err := seatToReview(session, seat, cmd.Flags().Changed("seat"))
			if err != nil {
				return err
			}
			report, err := coach.New().Review(cmd.Context(), session, reviewed)
			if err != nil {
				return err
			}
			if asJSON {
				return term.WriteReviewJSON(cmd.OutOrStdout(), report)
			}
			return term.WriteReview(cmd.OutOrStdout(), session, report)
		},
	}
	cmd.Flags().IntVar(&seat, "seat", 0, "review seat `N`, counted from 0 (default: the person's)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the review as JSON")
	return cmd
}

// loadBang reads a sound record of BANG!. Half a game would make a misleading review.
func loadBang(path string) (*bang.Session, error) {
	saved, err := store.Load(path, func(rec record.Record) (*bang.Session, error) {
		if rec.Game != record.Bang {
			return nil, fmt.Errorf("this is a game of %s, and only BANG! has a review", rec.Game)
		}
		return bang.OpenSession(rec)
	})
	return saved.Session, errors.Join(err, saved.Damage)
}

func seatToReview(session *bang.Session, seat int, given bool) (bang.Seat, error) {
	setup := session.Game().Setup()
	switch last := len(setup.Chairs) - 1; {
	case given && (seat < 0 || seat > last):
		return bang.NoSeat, fmt.Errorf("--seat must be from 0 to %d at this table, not %d", last, seat)
	case given:
		return bang.Seat(seat), nil
	case setup.Person() == bang.NoSeat:
		return bang.NoSeat, fmt.Errorf("only bots played this game: give --seat, from 0 to %d", last)
	}
	return setup.Person(), nil
}
