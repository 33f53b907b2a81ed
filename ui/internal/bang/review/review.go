// Package review goes over a recorded game of BANG!. [Page] is the coach's review, and [Viewer] replays
// the game on the table.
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
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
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

// Page is the review page.
type Page struct {
	// Object is the page on the canvas.
	Object *kit.Page

	env     kit.Env
	actions Actions
	work    kit.Cancel
	replay  *host.Replay
	// end is the game's last position, with every role shown.
	end     bang.View
	words   bangtext.Narrator
	outcome *present.Result
	report  coach.Report
	costly  []coach.Decision
	// status stands in for a report that is not there.
	status string

	floor                     *art.Backdrop
	header, left, right       *canvas.Rectangle
	portrait, badge, trophy   *kit.Picture
	title, result             *kit.Label
	chartTitle, start         *kit.Label
	listTitle, judged, nought *kit.Label
	chart                     *chart
	shares                    []*share
	decisions                 []*decision
	watch, close              *kit.Button
}

// New returns an empty review.
func New(env kit.Env, actions Actions) *Page {
	p := &Page{
		env: env, actions: actions, floor: art.NewBackdrop(), chart: newChart(), shares: kit.Several(3, newShare),
		header: kit.NewShape(), left: kit.NewShape(), right: kit.NewShape(),
		portrait: kit.NewBlankPicture(), badge: kit.NewBlankPicture(), trophy: kit.NewBlankPicture(),
		title: kit.NewLabel(), result: kit.NewLabel(),
		chartTitle: kit.NewLabel(), start: kit.NewLabel(),
		listTitle: kit.NewLabel(), judged: kit.NewLabel(), nought: kit.NewLabel(),
		watch: kit.NewButton("", func() { actions.Replay(0) }), close: kit.NewButton("", actions.Close),
	}
	objects := []fyne.CanvasObject{p.floor.Object, p.header, p.left, p.right, p.portrait, p.badge, p.trophy, p.title, p.result,
		p.chartTitle, p.start, p.listTitle, p.judged, p.nought, p.chart.group}
	for _, share := range p.shares {
		objects = append(objects, share.group)
	}
	for rank := range mostDecisions {
		p.decisions = append(p.decisions, newDecision(rank, func() { p.open(rank) }))
		objects = append(objects, p.decisions[rank].group)
	}
	p.Object = kit.NewPage(p.draw, append(objects, p.watch, p.close)...)
	return p
}

// Replay returns the game under review.
func (p *Page) Replay() *host.Replay { return p.replay }

// Load has the coach go over a finished game, off the UI thread.
func (p *Page) Load(replay *host.Replay) {
	if replay == p.replay {
		return
	}
	p.work.Stop()
	replay.Seek(replay.Last())
	replay.Reveal(true)
	shown := present.New(p.env.Lang, replay.Snapshot())
	p.words, p.outcome = shown.Words(), shown.Result()
	p.replay, p.end, p.report, p.costly, p.status = replay, replay.View(), coach.Report{}, nil, p.words.Reviewing()
	p.Object.Redraw()
	seat := replay.Seat()
	p.work = p.env.Scheduler.Go(func(ctx context.Context) func() {
		report, err := replay.Review(ctx, seat)
		return func() {
			p.report, p.costly, p.status = report, bangtext.Costly(report, mostDecisions), ""
			if err != nil {
				p.status = p.words.Refusal(&p.end, bang.Move{}, err)
			}
			p.Object.Redraw()
		}
	})
}

// Key takes a key.
func (p *Page) Key(key fyne.KeyName) {
	switch rank := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4}, key); {
	case rank >= 0:
		p.open(rank)
	case key == fyne.KeyReturn:
		p.watch.Press()
	case key == fyne.KeyEscape:
		p.close.Press()
	}
}

func (p *Page) open(rank int) {
	if rank < len(p.costly) {
		p.actions.Replay(p.costly[rank].Step)
	}
}

func (p *Page) draw(page kit.Rect) {
	if p.replay == nil {
		return
	}
	p.floor.Draw(page, kit.Rect{})
	page = page.Inset(kit.GapM, kit.GapM)
	page = page.Middle(min(page.W, 1240), min(page.H, 700))
	p.drawHeader(page.CutTop(80))
	page.CutTop(kit.GapM)
	p.drawDecisions(page.CutRight(page.W * 0.37))
	page.CutRight(kit.GapM)
	p.drawCourse(page)
}

func (p *Page) drawHeader(box kit.Rect) {
	box.Paint(p.header, art.Panel)
	box = box.Inset(kit.GapS, kit.GapS)
	face := box.CutLeft(box.H)
	p.portrait.CornerRadius = kit.Radius * box.Zoom
	face.Draw(p.portrait, present.Portrait(p.end.Players[p.end.Seat].Character))
	face.At(face.Right()-20, face.Bottom()-28, 32, 32).Draw(p.badge, present.RolePicture(p.end.Role))
	box.CutLeft(kit.GapL)

	box.CutRight(120).Inset(kit.GapXS, kit.GapM).Fit(p.close, kit.ButtonLook{Label: p.env.Lang.Say("app.close"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyEscape), Size: kit.Body})
	box.CutRight(170).Inset(kit.GapXS, kit.GapM).Fit(p.watch, kit.ButtonLook{Label: p.env.Lang.Say("table-window.replay"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyReturn), Size: kit.Body, Style: kit.Primary})
	box.CutTop(30).Write(p.title, p.env.Lang.Say("table-review.title"), kit.DisplayFont(kit.Heading, kit.Foreground))
	box.Write(p.result, p.words.Played(&p.end)+" "+p.outcome.Reason, kit.PlainFont(kit.Body-1, kit.Muted))
}

var headingFace = kit.DisplayFont(kit.Lead, kit.Accent)

func (p *Page) drawCourse(box kit.Rect) {
	box.Paint(p.left, art.Panel)
	box = box.Inset(kit.GapM+2, kit.GapM)
	box.CutTop(24).Write(p.chartTitle, p.env.Lang.Say("table-review.chance"), headingFace)
	if p.status != "" {
		kit.Hide(p.chart.group, p.shares[0].group, p.shares[1].group, p.shares[2].group)
		box.Write(p.start, p.status, kit.PlainFont(kit.Lead, kit.Muted).Centred())
		return
	}
	report := p.report
	box.CutTop(20).Write(p.start, p.words.Started(report), kit.PlainFont(kit.Caption, kit.Muted))
	row := box.CutBottom(96)
	p.shares[0].draw(row.Column(0, 3, kit.GapS), p.words, "table-review.luck", report.Luck, p.words.Luck(report))
	p.shares[1].draw(row.Column(1, 3, kit.GapS), p.words, "table-review.play", -report.Loss, p.words.Play(report))
	p.shares[2].draw(row.Column(2, 3, kit.GapS), p.words, "table-review.rest", report.End-report.Start-report.Luck+report.Loss, p.words.Rest())
	p.chart.draw(box.Inset(0, kit.GapS), p.env.Lang, &p.end, report.Chart, p.costly)
}

func (p *Page) drawDecisions(box kit.Rect) {
	box.Paint(p.right, art.Panel)
	box = box.Inset(kit.GapM, kit.GapM)
	box.CutTop(24).Write(p.listTitle, p.env.Lang.Say("table-review.costliest"), headingFace)
	box.CutTop(20).Write(p.judged, p.words.Judged(), kit.PlainFont(kit.Caption, kit.Muted))
	box.CutTop(kit.GapS)
	if p.status == "" && len(p.costly) == 0 {
		prize := box.Middle(box.W-2*kit.GapL, 240)
		prize.CutTop(140).Middle(120, 120).Draw(p.trophy, art.Trophy)
		prize.Write(p.nought, p.words.Flawless(), kit.DisplayFont(kit.Lead, kit.Good).Centred().FromTop())
	} else {
		kit.Hide(p.trophy, p.nought)
	}
	for rank, card := range p.decisions {
		if rank < len(p.costly) {
			card.draw(box.Row(rank, mostDecisions, kit.GapS), p.words, p.costly[rank])
		} else {
			kit.Hide(card.group)
		}
	}
}
