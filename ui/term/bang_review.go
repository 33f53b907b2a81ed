package term

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// WriteReview writes the coach's report on a game of BANG! in English words.
func WriteReview(out io.Writer, session *bang.Session, report coach.Report) error {
	_, err := io.WriteString(out, reviewText(lang.Printer{}, session, report))
	return err
}

// ReviewBang writes the coach's reports on a game of BANG! in the console's language.
func (c *Console) ReviewBang(session *bang.Session, reports ...coach.Report) {
	for i, report := range reports {
		if i > 0 {
			c.println("")
		}
		c.print(reviewText(c.lang, session, report))
	}
}

func reviewText(p lang.Printer, session *bang.Session, report coach.Report) string {
	view := session.Game().View(report.Seat)
	n := bangtext.In(p).At(&view, bangtext.NamesIn(p, session.Game().Setup()))
	return strings.Join(n.Review(&view, report), "\n") + "\n"
}

// BangMistakes reviews the latest finished games of BANG!, at most so many, and lists the player's
// commonest kinds of mistake. With a name it looks at that person's games, shared ones too.
func (c *Console) BangMistakes(ctx context.Context, name string, most int) error {
	games, err := archive.List(ctx, c.store)
	if err != nil {
		return err
	}
	judge, reports := coach.New(), []coach.Report(nil)
	for _, game := range games {
		if len(reports) == most || game.Game != record.Bang || !game.Counts() || game.Fault != nil {
			continue
		}
		saved, err := store.Load(game.Path, bang.OpenSession)
		if err != nil {
			return err
		}
		if seat := seatOf(saved.Session, name); seat != bang.NoSeat {
			report, err := judge.Review(ctx, saved.Session, seat)
			if err != nil {
				return err
			}
			reports = append(reports, report)
		}
	}
	if reports == nil {
		c.println(c.lang.Say("bang-cli.mistakes-no-games"))
		return nil
	}
	c.println(strings.Join(bangtext.In(c.lang).Habits(coach.Habits(reports...), len(reports)), "\n"))
	return nil
}

// seatOf returns the seat of the person with that name or, given none, of this computer's one player.
func seatOf(session *bang.Session, name string) bang.Seat {
	if name == "" {
		return host.NewReplay(session).Seat()
	}
	return bang.Seat(slices.IndexFunc(session.Game().Setup().Chairs, func(chair bang.Chair) bool {
		return chair.Driver == bang.Person && strings.EqualFold(chair.Name, name)
	}))
}

// points is a chance, which JSON gives in percentage points.
type points float64

func (p points) MarshalJSON() ([]byte, error) { return json.Marshal(math.Round(float64(p)*1e6) / 1e4) }

type reviewJSON struct {
	Seat      bang.Seat      `json:"seat"`
	Won       bool           `json:"won"`
	Start     points         `json:"start"`
	Loss      points         `json:"loss"`
	Luck      points         `json:"luck"`
	Decisions []decisionJSON `json:"decisions"`
	Chart     []chartJSON    `json:"chart"`
}

type decisionJSON struct {
	Step   play.Step `json:"step"`
	Ask    string    `json:"ask"`
	Played string    `json:"played"`
	Best   string    `json:"best"`
	Chance points    `json:"chance"`
	Loss   points    `json:"loss"`
}

type chartJSON struct {
	Step   play.Step   `json:"step"`
	Chance points      `json:"chance"`
	Out    []bang.Seat `json:"out"`
}

// WriteReviewJSON writes the coach's report on a game of BANG! as one line of JSON.
func WriteReviewJSON(out io.Writer, report coach.Report) error {
	review := reviewJSON{
		Seat: report.Seat, Won: report.End == 1, Decisions: []decisionJSON{},
		Start: points(report.Start), Loss: points(report.Loss), Luck: points(report.Luck),
	}
	for _, d := range report.Decisions {
		review.Decisions = append(review.Decisions,
			decisionJSON{d.Step, d.Ask.String(), d.Played.String(), d.Best.String(), points(d.Chance), points(d.Loss)})
	}
	for _, point := range report.Chart {
		review.Chart = append(review.Chart,
			chartJSON{point.Step, points(point.Chance), slices.AppendSeq([]bang.Seat{}, point.Out.Each())})
	}
	return json.NewEncoder(out).Encode(review)
}
