package term

import (
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/play"
	"saloon/ui/internal/text/bangtext"
)

// WriteReview writes the coach's report on a game of BANG! in words.
func WriteReview(out io.Writer, session *bang.Session, report coach.Report) error {
	view := session.Game().View(report.Seat)
	_, err := io.WriteString(out, strings.Join(bangtext.Review(&view, report), "\n")+"\n")
	return err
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
