package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// mistake is one decision, with the table as its maker saw it.
type mistake struct {
	coach.Decision
	rank  int
	table present.Table
	// replay stands at the decision.
	replay *host.Replay
}

func newMistake(p lang.Printer, game *host.Replay, rank int, decision coach.Decision) *mistake {
	replay := game.SeenFrom(game.Seat())
	replay.Seek(decision.Step)
	return &mistake{decision, rank, present.New(p, replay.Snapshot()).Table(present.Choice{}), replay}
}

// mistakePanel sets the move that was played beside the better one, under the position.
type mistakePanel struct {
	group               *fyne.Container
	felt                *canvas.Rectangle
	rank, pile, chief   *kit.Pill
	heading, why        *kit.Label
	seats               []*smallSeat
	played, better      *moveCard
	again, watch, chart *kit.Button
}

func newMistakePanel(again, watch, chart func()) *mistakePanel {
	m := &mistakePanel{
		felt: kit.NewShape(), rank: kit.NewPill(), pile: kit.NewPill(), chief: kit.NewPill(), heading: kit.NewLabel(), why: kit.NewLabel(),
		seats: kit.Several(bang.MaxSeats, newSmallSeat), played: newMoveCard(), better: newMoveCard(),
		again: kit.NewButton("", again), watch: kit.NewButton("", watch), chart: kit.NewButton("", chart),
	}
	m.group = kit.Group(m.felt, m.rank.Object, m.pile.Object, m.chief.Object, m.heading, m.why, m.played.group, m.better.group, m.again, m.watch, m.chart)
	for _, seat := range m.seats {
		kit.AddTo(m.group, seat.group)
	}
	return m
}

func (m *mistakePanel) draw(box kit.Rect, words bangtext.Narrator, shown *mistake) {
	box = box.Enter(m.group)
	p := words.Lang()
	top := box.CutTop(26)
	top.CutLeft(26).Inset(0, 1).Pin(m.rank, rankTag(shown.rank))
	top.CutLeft(kit.GapS)
	top.Write(m.heading, words.Situation(shown.Decision), headingFace)
	box.CutTop(kit.GapS)

	buttons := box.CutBottom(42)
	buttons.Column(0, 3, kit.GapS).Fit(m.again, kit.ButtonLook{Label: p.Say("table-review.try-again"), Key: kit.KeyLabel(p, fyne.KeyReturn), Size: kit.Body, Style: kit.Primary})
	buttons.Column(1, 3, kit.GapS).Fit(m.watch, kit.ButtonLook{Label: p.Say("table-review.watch"), Key: "W", Size: kit.Body})
	buttons.Column(2, 3, kit.GapS).Fit(m.chart, kit.ButtonLook{Label: p.Say("table-review.to-chart"), Key: kit.KeyLabel(p, fyne.KeyEscape), Size: kit.Body})

	m.drawPosition(box.CutTop(box.H*0.44), p, shown)
	box.CutTop(kit.GapS)
	moves := box.CutTop(box.H * 0.62)
	better, worse := words.Chances(shown.Chance, shown.Chance-shown.Loss)
	m.played.draw(moves.Column(0, 2, kit.GapS), words, shown, judgedMove{shown.Played, "table-review.your-move", worse, kit.Danger})
	m.better.draw(moves.Column(1, 2, kit.GapS), words, shown, judgedMove{shown.Best, "table-review.better-move", better, kit.Good})
	why := words.Reasons(&shown.View, shown.Why)
	if why == "" {
		why = p.Say("table-review.no-one-reason")
	}
	box.Inset(kit.GapXS, kit.GapXS).Write(m.why, why, kit.PlainFont(kit.Body, kit.Foreground))
}

// drawPosition puts the person in the middle of a row, so that those beside them there are beside them
// at the table too.
func (m *mistakePanel) drawPosition(box kit.Rect, p lang.Printer, shown *mistake) {
	box.Paint(m.felt, kit.ShapeStyle{Fill: kit.Saloon.Ground, Edge: kit.Outline, Stroke: kit.Stroke, Radius: kit.Radius})
	box = box.Inset(kit.GapS, kit.GapS-2)
	foot, pile := box.CutBottom(22), shown.table.Pile
	arrows := kit.Tag{Words: pile.Words, Icon: art.Arrow, Fill: kit.Paper, Ink: kit.Ink}
	if pile.Chief {
		chief := kit.Tag{Words: p.Say("table-review.with-chief"), Icon: present.ChiefPicture, Fill: kit.Paper, Ink: kit.Ink}
		foot = foot.Middle(foot.PillWidth(arrows)+foot.PillWidth(chief)+kit.GapS, foot.H)
		foot.CutRight(foot.PillWidth(chief)+kit.GapXS).Pin(m.chief, chief)
	} else {
		kit.Hide(m.chief.Object)
	}
	foot.Pin(m.pile, arrows)

	count := len(shown.table.Seats)
	box.CutBottom(kit.GapS - 2)
	box = box.Middle(min(box.W, float32(count)*112), box.H)
	for i, card := range m.seats {
		if i >= count {
			kit.Hide(card.group)
			continue
		}
		seat := shown.table.Seats[i]
		card.draw(box.Column((seat.Place+(count-1)/2)%count, count, kit.GapXS), p, seat, shown)
	}
}

// smallSeat is one player in a mistake's position.
type smallSeat struct {
	group                  *fyne.Container
	paper                  *canvas.Rectangle
	portrait, badge, token *kit.Picture
	name                   *kit.Label
	life, arrows, hits     *kit.Pill
}

func newSmallSeat() *smallSeat {
	s := &smallSeat{
		paper: kit.NewShape(), portrait: kit.NewBlankPicture(), badge: kit.NewBlankPicture(), token: kit.NewBlankPicture(),
		name: kit.NewLabel(), life: kit.NewPill(), arrows: kit.NewPill(), hits: kit.NewPill(),
	}
	s.group = kit.Group(s.paper, s.portrait, s.badge, s.token, s.name, s.life.Object, s.arrows.Object, s.hits.Object)
	return s
}

func (s *smallSeat) draw(box kit.Rect, p lang.Printer, seat present.Seat, shown *mistake) {
	box = box.Enter(s.group)
	paper, opacity, name := art.Paper, float32(1), seat.Name
	switch {
	case seat.Out:
		paper.Fill, opacity = art.FadedCard, 0.45
	case seat.Seat == shown.Best.Seat():
		paper.Edge, paper.Stroke = kit.Leaf, 4
	case seat.Seat == shown.Played.Seat():
		paper.Edge, paper.Stroke = kit.Red, 4
	}
	if seat.You {
		paper.Fill, name = kit.Lighten(kit.Brass, 0.45), p.Say("table-review.you")
	}
	box.Paint(s.paper, paper)
	box = box.Inset(kit.GapXS, kit.GapS-2)
	s.drawCounts(box.CutBottom(20), p, seat)
	box.CutBottom(34).Write(s.name, name, kit.BoldFont(kit.Caption-1, kit.Ink).Centred())

	side := min(box.W-kit.GapS, box.H)
	face := box.Middle(side, side)
	s.portrait.CornerRadius = kit.GapXS * box.Zoom
	face.Draw(s.portrait, seat.Portrait)
	s.portrait.SetOpacity(opacity)
	face.At(face.Right()-17, face.Bottom()-20, 24, 24).Draw(s.badge, present.RolePicture(seat.Role))
	corner := face.At(face.X-6, face.Bottom()-20, 24, 24)
	switch {
	case seat.Ghost:
		corner.Draw(s.token, present.GhostPicture)
	case seat.Chief:
		corner.Draw(s.token, present.ChiefPicture)
	case len(seat.Haunted) > 0:
		corner.Draw(s.token, seat.Haunted[0])
	default:
		kit.Hide(s.token)
	}
	face.At(box.X, face.Y-2, box.W, 18).Pin(s.hits, kit.Tag{Words: seat.Hits, Fill: kit.Red, Ink: kit.Paper})
}

func (s *smallSeat) drawCounts(row kit.Rect, p lang.Printer, seat present.Seat) {
	if seat.Out {
		kit.Hide(s.life.Object, s.arrows.Object)
		return
	}

	if seat.Arrows > 0 {
		arrows := kit.Tag{Words: p.Number(seat.Arrows), Icon: art.Arrow, Fill: art.CardFoot, Ink: kit.Ink}
		row.CutRight(row.W/2).Pin(s.arrows, arrows)
	} else {
		kit.Hide(s.arrows.Object)
	}
	row.Pin(s.life, kit.Tag{Words: p.Number(seat.Life), Icon: art.Heart, Fill: art.CardFoot, Ink: kit.Ink})
}

// judgedMove is a move with its heading and the chance of winning after it.
type judgedMove struct {
	bang.Move
	heading lang.Key
	chance  string
	ink     kit.Shade
}

// moveCard shows one move: in words, and as the dice that it keeps or the player whom it points at.
type moveCard struct {
	group                 *fyne.Container
	paper                 *canvas.Rectangle
	heading, chance, text *kit.Label
	target                *kit.Picture
	dice                  *smallDice
}

func newMoveCard() *moveCard {
	c := &moveCard{paper: kit.NewShape(), heading: kit.NewLabel(), chance: kit.NewLabel(), text: kit.NewLabel(), target: kit.NewBlankPicture(), dice: newSmallDice()}
	c.group = kit.Group(c.paper, c.heading, c.chance, c.text, c.target, c.dice.group)
	return c
}

func (c *moveCard) draw(box kit.Rect, words bangtext.Narrator, shown *mistake, move judgedMove) {
	box = box.Enter(c.group)
	box.Paint(c.paper, kit.ShapeStyle{Fill: kit.Raised, Edge: move.ink, Stroke: kit.Stroke, Radius: kit.Radius})
	box = box.Inset(kit.GapS+2, kit.GapS-2)
	top, p := box.CutTop(24), words.Lang()
	top.CutRight(top.W*0.45).Write(c.chance, p.Say("table-review.to-win", lang.Parts{"Chance": move.chance}), kit.BoldFont(kit.Body, move.ink).Trailing())
	top.Write(c.heading, p.Say(move.heading), kit.DisplayFont(kit.Lead-1, move.ink))
	box.CutTop(kit.GapXS)

	if seat := move.Seat(); seat != bang.NoSeat {
		c.target.CornerRadius = kit.Radius * box.Zoom
		side := min(box.H, 72)
		box.CutLeft(side).Middle(side, side).Draw(c.target, shown.table.Seats[seat].Portrait)
		box.CutLeft(kit.GapS)
	} else {
		kit.Hide(c.target)
	}
	if row := shown.View.Row(); move.Seat() == bang.NoSeat && row.String() != "" {
		box.CutTop(kit.GapXS)
		c.dice.draw(box.CutTop(36), row, move.Dice())
	} else {
		kit.Hide(c.dice.group)
	}
	box.Write(c.text, words.Move(&shown.View, move.Move), kit.BoldFont(kit.Body, kit.Foreground))
}
