package board

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/kit"
)

// mostLife is the life of the sturdiest character as Sheriff.
const mostLife = 11

// tokenRow is a row of like tokens, which close up when there are many.
type tokenRow struct {
	tokens []*kit.Picture
	box    look.Box
	// width is the share of its square that a token covers.
	width, pitch float32
}

func newTokenRow(most int, width float32, into *fyne.Container) *tokenRow {
	r := &tokenRow{tokens: look.Several(most, look.NewPicture), width: width}
	look.Add(into, r.tokens...)
	return r
}

// draw shows count tokens, each dressed by dress.
func (r *tokenRow) draw(box look.Box, count int, dress func(i int) (name string, opacity float32)) {
	covered := box.H * r.width
	r.box, r.pitch = box, min(covered+1.5, (box.W-covered)/float32(max(count-1, 1)))
	for i, token := range r.tokens {
		if i >= count {
			look.Hide(token)
			continue
		}
		name, opacity := dress(i)
		r.slot(i).Draw(token, name)
		token.SetOpacity(opacity)
	}
}

func (r *tokenRow) slot(i int) look.Box {
	side := r.box.H
	return r.box.At(r.box.X+float32(i)*r.pitch-side*(1-r.width)/2, r.box.Y, side, side)
}

// vitals is a player's life and arrows, each as tokens and as a number.
type vitals struct {
	group             *fyne.Container
	heart             *kit.Picture
	life, most, count *look.Label
	bullets, arrows   *tokenRow
}

func newVitals() *vitals {
	v := &vitals{heart: look.NewPicture(), life: look.NewLabel(), most: look.NewLabel(), count: look.NewLabel()}
	v.group = look.Group(v.heart, v.life, v.most, v.count)
	v.bullets, v.arrows = newTokenRow(mostLife, 0.45, v.group), newTokenRow(bang.Arrows, 0.7, v.group)
	return v
}

func (v *vitals) draw(card look.Box, parts cardParts, player bang.Player) {
	card.Put(v.group)
	row, life, face := parts.life, strconv.Itoa(int(player.Life)), look.Display(kit.Lead, kit.Ink)
	row.CutLeft(20).Middle(18, 18).Shift(-1, 0).Draw(v.heart, look.Heart)
	row.CutLeft(row.Width(life, face)+1).Inset(0, -2).Write(v.life, life, face)
	row.Write(v.most, fmt.Sprintf("/%d", player.MaxLife), look.Plain(kit.Caption, look.FaintInk))

	bullets := parts.bullets
	bullets = bullets.Middle(bullets.W, min(bullets.H, 2.4*bullets.W/float32(player.MaxLife)))
	v.bullets.draw(bullets, int(player.MaxLife), func(i int) (string, float32) {
		if i < int(player.Life) {
			return look.Bullet, 1
		}
		return look.SpentBullet, 1
	})
	v.drawArrows(parts.arrows, player)
}

func (v *vitals) drawArrows(row look.Box, player bang.Player) {
	switch {
	case player.Life == 0:
		look.Hide(v.count)
	case player.Arrows == 0:
		row.Write(v.count, "No arrows", look.Plain(kit.Caption, look.FaintInk))
	default:
		row.CutLeft(14).Write(v.count, strconv.Itoa(int(player.Arrows)), look.Display(kit.Lead-1, kit.Darken(kit.Red, 0.2)))
	}
	row.CutLeft(kit.GapXS)
	v.arrows.draw(row.Inset(2, 0), int(player.Arrows), func(int) (string, float32) { return look.Arrow, 1 })
}
