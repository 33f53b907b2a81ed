package term

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"text/tabwriter"
	"time"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/internal/stats"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/historytext"
	"saloon/ui/internal/text/plain"
)

// History lists the saved games, the latest first, as a table or as JSON.
func (c *Console) History(ctx context.Context, asJSON bool) error {
	return c.HistoryOf(ctx, "", asJSON)
}

// HistoryOf is [Console.History] for the games of one person, each as it went for them. With no name
// it lists them all.
func (c *Console) HistoryOf(ctx context.Context, name string, asJSON bool) error {
	games, err := archive.List(ctx, c.store)
	if err != nil {
		return c.failure("history.list-failed", err)
	}
	if name != "" {
		if games = stats.PlayedBy(games, name); len(games) == 0 && !asJSON {
			return errors.New(c.lang.Say("history.no-such-person", lang.Parts{"Name": name}))
		}
	}
	switch {
	case asJSON:
		return c.historyJSON(games)
	case len(games) == 0:
		c.println(c.lang.Say("history.list-empty"))
		return nil
	}
	if err = c.historyTable(games); name != "" {
		wins := historytext.In(c.lang).Wins(archive.Count(games).All.ByGame[record.Bang])
		c.println(c.lang.Say("history.person-wins", lang.Parts{"Name": historytext.Name(name), "Wins": wins}))
	}
	return err
}

func (c *Console) historyTable(games []archive.Summary) error {
	words := historytext.In(c.lang)
	var rows, faults strings.Builder
	row := func(cells ...string) { rows.WriteString(strings.Join(cells, "\t") + "\n") }
	row(words.Say("history.column-started"), words.Say("history.column-game"), words.Say("history.column-result"),
		words.Say("history.column-details"), words.Say("history.column-file"))
	for i := range games {
		s := &games[i]
		details := "-"
		if s.Game != "" {
			details = words.Headline(s) + ", " + words.Brief(s)
		}
		row(s.Started.Local().Format("2006-01-02 15:04"), words.Game(s.Game), words.Result(s), details, plain.Printable(s.Path))
		if s.Fault != nil {
			faults.WriteString(filetext.InFile(c.lang, s.Path, s.Fault) + "\n")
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
			listed[i].Error = filetext.Cause(lang.Printer{}, s.Fault)
		}
	}
	text, err := json.MarshalIndent(listed, "", "  ")
	if err == nil {
		c.println(string(text))
	}
	return err
}
