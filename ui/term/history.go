package term

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/ui/internal/text/historytext"
	"saloon/ui/internal/text/plain"
)

// History lists the saved games, the latest first, as a table or as JSON.
func (c *Console) History(ctx context.Context, asJSON bool) error {
	games, err := archive.List(ctx, c.store)
	if err != nil {
		return fmt.Errorf("listing the saved games: %w", err)
	}
	switch {
	case asJSON:
		return c.historyJSON(games)
	case len(games) == 0:
		c.println("No games yet. Every game is saved from your first move.")
		return nil
	}
	return c.historyTable(games)
}

func (c *Console) historyTable(games []archive.Summary) error {
	var rows, faults strings.Builder
	rows.WriteString("STARTED\tGAME\tRESULT\tDETAILS\tFILE\n")
	for i := range games {
		s := &games[i]
		details := "-"
		if s.Game != "" {
			details = historytext.Headline(s) + ", " + historytext.Brief(s)
		}
		fmt.Fprintf(&rows, "%s\t%s\t%s\t%s\t%s\n", s.Started.Local().Format("2006-01-02 15:04"),
			historytext.Game(s.Game), historytext.Result(s), details, plain.Printable(s.Path))
		if s.Fault != nil {
			fmt.Fprintf(&faults, "%s: %s\n", plain.Printable(s.Path), historytext.Cause(s.Fault))
		}
	}
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	if _, err := table.Write([]byte(rows.String())); err != nil {
		return err
	}
	err := table.Flush()
	c.print(aligned.String() + faults.String())
	return err
}

// listedGame is one object of `history --json`.
type listedGame struct {
	File     string      `json:"file"`
	Game     record.Kind `json:"game"`
	Finished bool        `json:"finished"`
	Result   string      `json:"result"`
	Started  string      `json:"started"`
	Moves    int         `json:"moves"`
	Resigned bool        `json:"resigned"`
	Hints    int         `json:"hints"`
	Practice bool        `json:"practice"`
	Opened   bool        `json:"opened"`
	Error    string      `json:"error,omitempty"`
}

func (c *Console) historyJSON(games []archive.Summary) error {
	listed := make([]listedGame, len(games))
	for i, s := range games {
		listed[i] = listedGame{
			File: s.Path, Game: s.Game, Finished: s.Finished(), Result: s.Result.String(), Started: s.Started.Format(time.RFC3339),
			Moves: s.Moves, Resigned: s.Resigned, Hints: s.Hints, Practice: s.Practice, Opened: s.Opened,
		}
		if s.Fault != nil {
			listed[i].Error = historytext.Cause(s.Fault)
		}
	}
	text, err := json.MarshalIndent(listed, "", "  ")
	if err == nil {
		c.println(string(text))
	}
	return err
}
