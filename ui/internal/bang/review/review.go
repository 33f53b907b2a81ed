// Package review is the page on which the coach goes over a finished game of BANG!: the chance of
// winning turn by turn, luck against play, and the costliest decisions.
package review

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/ui/internal/bang/backdrop"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const mostDecisions = 4

// Actions is where the review leads.
type Actions struct {
	// Replay shows the game after step moves.
	Replay func(step play.Step)
	Close  func()
}

// Review is the review page.
type Review struct {
	// Page is the review on the canvas.
	Page *look.Sheet

	env     kit.Env
	actions Actions
	work    kit.Cancel
	replay  *host.Replay
	// end is the game's last position, with every role shown.
	end    bang.View
	report coach.Report
	costly []coach.Decision
	// status stands in for a report that is not there.
	status string

	floor                     *backdrop.Backdrop
	header, left, right       *canvas.Rectangle
	portrait, badge, trophy   *kit.Picture
	title, result             *look.Label
	chartTitle, start         *look.Label
	listTitle, judged, nought *look.Label
	chart                     *chart
	shares                    []*share
	decisions                 []*decision
	watch, close              *kit.Button
}

// New returns an empty review.
func New(env kit.Env, actions Actions) *Review {
	r := &Review{
		env: env, actions: actions, floor: backdrop.New(), chart: newChart(), shares: look.Several(3, newShare),
		header: look.NewShape(), left: look.NewShape(), right: look.NewShape(),
		portrait: look.NewPicture(), badge: look.NewPicture(), trophy: look.NewPicture(),
		title: look.NewLabel(), result: look.NewLabel(),
		chartTitle: look.NewLabel(), start: look.NewLabel(),
		listTitle: look.NewLabel(), judged: look.NewLabel(), nought: look.NewLabel(),
		watch: kit.NewButton("", func() { actions.Replay(0) }), close: kit.NewButton("", actions.Close),
	}
	objects := []fyne.CanvasObject{r.floor.Object, r.header, r.left, r.right, r.portrait, r.badge, r.trophy, r.title, r.result,
		r.chartTitle, r.start, r.listTitle, r.judged, r.nought, r.chart.group}
	for _, share := range r.shares {
		objects = append(objects, share.group)
	}
	for rank := range mostDecisions {
		r.decisions = append(r.decisions, newDecision(rank, func() { r.open(rank) }))
		objects = append(objects, r.decisions[rank].group)
	}
	r.Page = look.NewSheet(r.draw, append(objects, r.watch, r.close)...)
	return r
}

// Replay returns the game under review.
func (r *Review) Replay() *host.Replay { return r.replay }

// Load has the coach go over a finished game, off the UI thread.
func (r *Review) Load(replay *host.Replay) {
	if replay == r.replay {
		return
	}
	r.work.Stop()
	replay.Seek(replay.Last())
	replay.Reveal(true)
	r.replay, r.end, r.report, r.costly, r.status = replay, replay.View(), coach.Report{}, nil, bangtext.Reviewing
	r.Page.Redraw()
	seat := replay.Seat()
	r.work = r.env.Scheduler.Go(func(ctx context.Context) func() {
		report, err := replay.Review(ctx, seat)
		return func() {
			r.report, r.costly, r.status = report, bangtext.Costly(report, mostDecisions), ""
			if err != nil {
				r.status = bangtext.Refusal(&r.end, bang.Move{}, err)
			}
			r.Page.Redraw()
		}
	})
}

// Key takes a key.
func (r *Review) Key(key fyne.KeyName) {
	switch rank := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4}, key); {
	case rank >= 0:
		r.open(rank)
	case key == fyne.KeyReturn:
		r.watch.Press()
	case key == fyne.KeyEscape:
		r.close.Press()
	}
}

func (r *Review) open(rank int) {
	if rank < len(r.costly) {
		r.actions.Replay(r.costly[rank].Step)
	}
}

func (r *Review) draw(page look.Box) {
	if r.replay == nil {
		return
	}
	r.floor.Draw(page, look.Box{})
	page = page.Inset(kit.GapM, kit.GapM)
	page = page.Middle(min(page.W, 1240), min(page.H, 700))
	r.drawHeader(page.CutTop(80))
	page.CutTop(kit.GapM)
	r.drawDecisions(page.CutRight(page.W * 0.37))
	page.CutRight(kit.GapM)
	r.drawCourse(page)
}

func (r *Review) drawHeader(box look.Box) {
	box.Paint(r.header, look.Panel)
	box = box.Inset(kit.GapS, kit.GapS)
	face := box.CutLeft(box.H)
	r.portrait.CornerRadius = kit.Radius * box.Zoom
	face.Draw(r.portrait, look.Portrait(r.end.Players[r.end.Seat].Character))
	face.At(face.Right()-20, face.Bottom()-28, 32, 32).Draw(r.badge, look.Badge(r.end.Role))
	box.CutLeft(kit.GapL)

	box.CutRight(120).Inset(kit.GapXS, kit.GapM).Fit(r.close, look.Dress{Label: "Close", Key: "Esc", Size: kit.Body})
	box.CutRight(170).Inset(kit.GapXS, kit.GapM).Fit(r.watch, look.Dress{Label: "Replay", Key: "Enter", Size: kit.Body, Style: kit.Primary})
	verdict := scene.VerdictOf(&r.end, r.replay.Resigned())
	box.CutTop(30).Write(r.title, "The coach's review", look.Display(kit.Heading, kit.Foreground))
	box.Write(r.result, bangtext.Played(&r.end)+" "+verdict.Reason, look.Plain(kit.Body-1, kit.Muted))
}

var headingFace = look.Display(kit.Lead, kit.Accent)

func (r *Review) drawCourse(box look.Box) {
	box.Paint(r.left, look.Panel)
	box = box.Inset(kit.GapM+2, kit.GapM)
	box.CutTop(24).Write(r.chartTitle, "Your chance of winning", headingFace)
	if r.status != "" {
		look.Hide(r.chart.group, r.shares[0].group, r.shares[1].group, r.shares[2].group)
		box.Write(r.start, r.status, look.Plain(kit.Lead, kit.Muted).Centred())
		return
	}
	report := r.report
	box.CutTop(20).Write(r.start, bangtext.Started(report), look.Plain(kit.Caption, kit.Muted))
	row := box.CutBottom(96)
	r.shares[0].draw(row.Column(0, 3, kit.GapS), "Luck", report.Luck, bangtext.Luck(report))
	r.shares[1].draw(row.Column(1, 3, kit.GapS), "Play", -report.Loss, bangtext.Play(report))
	r.shares[2].draw(row.Column(2, 3, kit.GapS), "The rest", report.End-report.Start-report.Luck+report.Loss, bangtext.Rest)
	r.chart.draw(box.Inset(0, kit.GapS), &r.end, report.Chart, r.costly)
}

func (r *Review) drawDecisions(box look.Box) {
	box.Paint(r.right, look.Panel)
	box = box.Inset(kit.GapM, kit.GapM)
	box.CutTop(24).Write(r.listTitle, "Your costliest decisions", headingFace)
	box.CutTop(20).Write(r.judged, bangtext.Judged, look.Plain(kit.Caption, kit.Muted))
	box.CutTop(kit.GapS)
	if r.status == "" && len(r.costly) == 0 {
		prize := box.Middle(box.W-2*kit.GapL, 240)
		prize.CutTop(140).Middle(120, 120).Draw(r.trophy, look.Trophy)
		prize.Write(r.nought, bangtext.Flawless, look.Display(kit.Lead, kit.Good).Centred().FromTop())
	} else {
		look.Hide(r.trophy, r.nought)
	}
	for rank, card := range r.decisions {
		if rank < len(r.costly) {
			card.draw(box.Row(rank, mostDecisions, kit.GapS), r.costly[rank])
		} else {
			look.Hide(card.group)
		}
	}
}
