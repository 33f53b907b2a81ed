package today

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// seatList is a puzzle's table, a line for each player, clockwise from the one who must choose.
type seatList struct {
	rows    []*seatRow
	players int
	content *fyne.Container
}

func newSeatList() *seatList {
	l := &seatList{rows: kit.Several(bang.MaxSeats, newSeatRow)}
	l.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := min(size.Height/float32(max(1, l.players)), 96)
		for i, row := range l.rows {
			kit.Place(row.content, 0, float32(i)*height, size.Width, height-kit.Stroke)
		}
	})
	for _, row := range l.rows {
		l.content.Add(row.content)
	}
	return l
}

func (l *seatList) show(q *todaytext.Question) {
	l.players = q.View.Size()
	for i, row := range l.rows {
		if kit.SetVisible(row.content, i < l.players); i < l.players {
			row.show(q, (q.View.Seat+bang.Seat(i))%bang.Seat(l.players))
		}
	}
}

// seatRow is one player: who they are, which dice reach them, their life and their arrows.
type seatRow struct {
	ground         *canvas.Rectangle
	portrait, role *kit.Picture
	name, ability  *kit.Text
	reach          [2]*kit.Panel
	life, arrows   counter
	content        fyne.CanvasObject
}

// counter is a picture and a number.
type counter struct {
	picture *kit.Picture
	number  *kit.Text
}

const tokenSide float32 = 22

var shots = [...]dice.Face{dice.One, dice.Two}

func newSeatRow() *seatRow {
	newCounter := func(picture string) counter {
		return counter{kit.NewPicture(picture, 0), kit.NewText("", kit.Body).Bold()}
	}
	r := &seatRow{
		ground:   kit.NewBox(kit.Sunken, nil),
		portrait: kit.NewPicture("", 0), role: kit.NewPicture("", 0),
		name:    kit.NewText("", kit.Body).Bold().Fitted(kit.Shrink),
		ability: kit.NewText("", kit.Caption).Colored(kit.Muted),
		life:    newCounter("tokens/heart"), arrows: newCounter("tokens/arrow"),
	}
	for i, face := range shots {
		r.reach[i] = newDie(0)
		showFace(r.reach[i], face)
	}
	r.content = kit.Arrange(fyne.Size{}, r.place, r.ground, r.portrait, r.role, r.name, r.ability,
		r.reach[0], r.reach[1], r.life.picture, r.life.number, r.arrows.picture, r.arrows.number)
	return r
}

func (r *seatRow) place(size fyne.Size) {
	r.ground.Resize(size)
	side, line := size.Height-2*kit.Stroke, r.name.MinSize().Height
	kit.Place(r.portrait, kit.GapXS, kit.Stroke, side, side)
	left := side + kit.GapXS + kit.GapS
	// The ability wraps where there is room for two lines, and shrinks where there is not.
	r.ability.Fit = kit.Shrink
	if size.Height > line+2*kit.Caption.Points()*1.4 {
		r.ability.Fit = kit.Wrap
	}
	below := kit.HeightAt(r.ability, size.Width-left-kit.GapS)
	top, right := (size.Height-line-below)/2, size.Width
	kit.Place(r.ability, left, top+line, size.Width-left-kit.GapS, below)
	token := func(object fyne.CanvasObject) {
		right -= tokenSide + kit.GapXS
		kit.Place(object, right, top+(line-tokenSide)/2+1, tokenSide-2, tokenSide-2)
	}
	for i, one := range []counter{r.arrows, r.life} {
		width := kit.Body.Points() * []float32{1.6, 3.8}[i]
		right -= width
		kit.Place(one.number, right, top, width, line)
		token(one.picture)
	}
	right -= kit.GapS
	token(r.reach[1])
	token(r.reach[0])
	if r.role.Name() != "" {
		kit.Place(r.role, left, top+(line-tokenSide)/2, tokenSide, tokenSide)
		left += tokenSide + kit.GapXS
	}
	kit.Place(r.name, left, top, right-left-kit.GapXS, line)
}

func (r *seatRow) show(q *todaytext.Question, seat bang.Seat) {
	player, n, alive := q.View.Players[seat], q.Narrator, q.View.Alive.Has(seat)
	r.ground.FillColor, r.ground.StrokeColor, r.ground.StrokeWidth = kit.Sunken, kit.Accent, 0
	if seat == q.View.Seat {
		player.Role, r.ground.FillColor, r.ground.StrokeWidth = q.View.Role, kit.Raised, kit.Stroke
	}
	r.portrait.SetName("portraits/" + player.Character.String())
	r.name.Text, r.ability.Text = n.Character(seat), n.Ability(player.Character)
	if r.role.SetName(""); player.Role != roles.Secret {
		r.role.SetName("roles/" + player.Role.String())
		r.name.Text += " · " + n.Role(player.Role)
	}
	if aimed := q.View.Aimed[seat]; aimed > 0 {
		r.name.Text += " · " + n.Hits(aimed)
	}
	if r.portrait.SetOpacity(1); !alive {
		r.portrait.SetOpacity(0.3)
		r.ability.Text = n.Lang().Say("today.out")
	}
	r.life.number.Text = fmt.Sprintf("%d/%d", player.Life, player.MaxLife)
	r.arrows.number.Text = n.Lang().Number(int(player.Arrows))
	for i, face := range shots {
		kit.SetVisible(r.reach[i], q.View.Reach(face).Has(seat))
	}
	for _, one := range []fyne.CanvasObject{r.life.picture, r.life.number, r.arrows.picture, r.arrows.number} {
		kit.SetVisible(one, alive)
	}
}

var facePictures = map[dice.Face]string{
	dice.Arrow: "dice/arrow", dice.Dynamite: "dice/dynamite", dice.One: "dice/one",
	dice.Two: "dice/two", dice.Beer: "dice/beer", dice.Gatling: "dice/gatling",
}

func newDie(padding float32) *kit.Panel {
	die := kit.NewPanel(kit.Paper, kit.NewPicture("", 0))
	die.Edge, die.Padding = kit.Outline, padding
	return die
}

func showFace(die *kit.Panel, face dice.Face) { die.Content.(*kit.Picture).SetName(facePictures[face]) }
