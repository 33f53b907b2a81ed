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
	// Practise starts a practice game.
	Practise func(*host.Local)
	Close    func()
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
	// open is the mistake on show in place of the chart, if any.
	open *mistake
	// habit names the person's commonest mistake, once past has been read.
	habit string
	past  *pastGames

	floor                     *art.Backdrop
	header, left, right       *canvas.Rectangle
	portrait, badge, trophy   *kit.Picture
	title, result             *kit.Label
	chartTitle, start         *kit.Label
	listTitle, judged, nought *kit.Label
	habitWell                 *canvas.Rectangle
	habitTitle, habitText     *kit.Label
	course                    *fyne.Container
	mistake                   *mistakePanel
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
		habitWell: kit.NewShape(), habitTitle: kit.NewLabel(), habitText: kit.NewLabel(),
		past:  &pastGames{store: env.Store, reports: map[pastSeat]coach.Report{}},
		watch: kit.NewButton("", func() { actions.Replay(0) }), close: kit.NewButton("", actions.Close),
	}
	p.course = kit.Group(p.chartTitle, p.start, p.chart.group)
	p.mistake = newMistakePanel(
		func() { practise(env, p.open.replay.PlayFromHere, actions.Practise) },
		func() { actions.Replay(p.open.Step) },
		func() { p.show(nil) },
	)
	objects := []fyne.CanvasObject{p.floor.Object, p.header, p.left, p.right, p.portrait, p.badge, p.trophy, p.title, p.result,
		p.listTitle, p.judged, p.nought, p.habitWell, p.habitTitle, p.habitText, p.course}
	for _, share := range p.shares {
		kit.AddTo(p.course, share.group)
	}
	for rank := range mostDecisions {
		p.decisions = append(p.decisions, newDecision(rank, func() { p.toggle(rank) }))
		objects = append(objects, p.decisions[rank].group)
	}
	p.Object = kit.NewPage(p.draw, append(objects, p.mistake.group, p.watch, p.close)...)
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
	p.habit = p.env.Lang.Say("table-review.habit-coming")
	p.show(nil)
	seat := replay.Seat()
	p.work = p.env.Scheduler.Go(func(ctx context.Context) func() {
		report, err := replay.Review(ctx, seat)
		return func() {
			p.report, p.costly, p.status = report, bangtext.Costly(report, mostDecisions), ""
			if err != nil {
				p.status = p.words.Refusal(&p.end, bang.Move{}, err)
			}
			p.Object.Redraw()
			p.findHabit()
		}
	})
}

// findHabit reads the person's latest games. With none saved, this game has to speak for them.
func (p *Page) findHabit() {
	name, alone, this := p.replay.Name(), p.replay.People().Len() == 1, p.report
	p.work = p.env.Scheduler.Go(func(ctx context.Context) func() {
		reports := p.past.reviews(ctx, name, alone)
		if len(reports) == 0 {
			reports = append(reports, this)
		}
		return func() {
			p.habit = p.words.Habit(coach.Habits(reports...), len(reports))
			p.Object.Redraw()
		}
	})
}

// Key takes a key.
func (p *Page) Key(key fyne.KeyName) {
	switch rank := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4}, key); {
	case rank >= 0:
		p.toggle(rank)
	case key == fyne.KeyDown || key == fyne.KeyUp:
		p.step(key == fyne.KeyDown)
	case p.open != nil:
		if button, ok := map[fyne.KeyName]*kit.Button{fyne.KeyReturn: p.mistake.again, fyne.KeyW: p.mistake.watch, fyne.KeyEscape: p.mistake.chart}[key]; ok {
			button.Press()
		}
	case key == fyne.KeyReturn:
		p.watch.Press()
	case key == fyne.KeyEscape:
		p.close.Press()
	}
}

// toggle opens a mistake, or goes back to the chart if that one is open.
func (p *Page) toggle(rank int) {
	if p.open != nil && p.open.rank == rank {
		p.show(nil)
	} else if rank < len(p.costly) {
		p.show(newMistake(p.env.Lang, p.replay, rank, p.costly[rank]))
	}
}

// step goes down or up the list of mistakes, which the chart heads.
func (p *Page) step(down bool) {
	switch {
	case p.open == nil && down:
		p.toggle(0)
	case p.open != nil && down:
		p.toggle(p.open.rank + 1)
	case p.open != nil:
		p.toggle(max(p.open.rank-1, 0))
	}
}

func (p *Page) show(open *mistake) {
	p.open = open
	p.Object.Redraw()
}

func (p *Page) draw(page kit.Rect) {
	if p.replay == nil {
		return
	}
	p.floor.Draw(page, kit.Rect{})
	page = page.Inset(kit.GapM, kit.GapM)
	page = page.Middle(min(page.W, 1240), min(page.H, 700))
	p.drawHeader(page.CutTop(72))
	page.CutTop(kit.GapM)
	p.drawDecisions(page.CutRight(page.W * 0.37))
	page.CutRight(kit.GapM)
	page.Paint(p.left, art.Panel)
	if page = page.Inset(kit.GapM+2, kit.GapM); p.open != nil {
		kit.Hide(p.course)
		p.mistake.draw(page, p.words, p.open)
	} else {
		kit.Hide(p.mistake.group)
		p.drawCourse(page.Enter(p.course))
	}
}

func (p *Page) drawHeader(box kit.Rect) {
	box.Paint(p.header, art.Panel)
	box = box.Inset(kit.GapS, kit.GapS)
	face := box.CutLeft(box.H)
	p.portrait.CornerRadius = kit.Radius * box.Zoom
	face.Draw(p.portrait, present.Portrait(p.end.Players[p.end.Seat].Character))
	face.At(face.Right()-20, face.Bottom()-28, 32, 32).Draw(p.badge, present.RolePicture(p.end.Role))
	box.CutLeft(kit.GapL)

	say := p.env.Lang.Say
	closing, watching := kit.ButtonLook{Label: say("app.close"), Size: kit.Body}, kit.ButtonLook{Label: say("table-window.replay"), Size: kit.Body}
	if p.open == nil { // an open mistake has these keys
		closing.Key, watching.Key, watching.Style = kit.KeyLabel(p.env.Lang, fyne.KeyEscape), kit.KeyLabel(p.env.Lang, fyne.KeyReturn), kit.Primary
	}
	box.CutRight(120).Inset(kit.GapXS, kit.GapS).Fit(p.close, closing)
	box.CutRight(170).Inset(kit.GapXS, kit.GapS).Fit(p.watch, watching)
	box.CutTop(26).Write(p.title, p.env.Lang.Say("table-review.title"), kit.DisplayFont(kit.Heading, kit.Foreground))
	box.Write(p.result, p.words.Played(&p.end)+" "+p.outcome.Reason, kit.PlainFont(kit.Body-1, kit.Muted))
}

var headingFace = kit.DisplayFont(kit.Lead, kit.Accent)

func (p *Page) drawCourse(box kit.Rect) {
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
	p.chart.draw(box.Inset(0, kit.GapS), p.env.Lang, &p.end, report, p.costly)
}

func (p *Page) drawDecisions(box kit.Rect) {
	box.Paint(p.right, art.Panel)
	box = box.Inset(kit.GapM, kit.GapM)
	box.CutTop(24).Write(p.listTitle, p.env.Lang.Say("table-review.costliest"), headingFace)
	box.CutTop(28).Write(p.judged, p.words.Judged(), kit.PlainFont(kit.Caption, kit.Muted))
	box.CutTop(kit.GapXS)
	p.drawHabit(box.CutBottom(96))
	box.CutBottom(kit.GapS)
	if p.status == "" && len(p.costly) == 0 {
		prize := box.Middle(box.W-2*kit.GapL, 240)
		prize.CutTop(140).Middle(120, 120).Draw(p.trophy, art.Trophy)
		prize.Write(p.nought, p.words.Flawless(), kit.DisplayFont(kit.Lead, kit.Good).Centred().FromTop())
	} else {
		kit.Hide(p.trophy, p.nought)
	}
	for rank, card := range p.decisions {
		if rank < len(p.costly) {
			card.draw(box.Row(rank, mostDecisions, kit.GapS-2), p.words, p.costly[rank], p.open != nil && p.open.rank == rank)
		} else {
			kit.Hide(card.group)
		}
	}
}

func (p *Page) drawHabit(box kit.Rect) {
	box.Paint(p.habitWell, kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	box = box.Inset(kit.GapS+2, kit.GapS-2)
	box.CutTop(20).Write(p.habitTitle, p.env.Lang.Say("table-review.habit"), kit.DisplayFont(kit.Body+1, kit.Foreground))
	box.Write(p.habitText, p.habit, kit.PlainFont(kit.Caption, kit.Foreground))
}
