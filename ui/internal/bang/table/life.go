package table

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// mostLife is the life of the sturdiest character as Sheriff.
const mostLife = 11

// tokenRow is a row of like tokens, which close up when there are many.
type tokenRow struct {
	tokens []*kit.Picture
	box    kit.Rect
	// width is the share of its square that a token covers.
	width, pitch float32
}

func newTokenRow(most int, width float32, into *fyne.Container) *tokenRow {
	r := &tokenRow{tokens: kit.Several(most, kit.NewBlankPicture), width: width}
	kit.AddTo(into, r.tokens...)
	return r
}

// draw shows count tokens, each drawn as look says.
func (r *tokenRow) draw(box kit.Rect, count int, look func(i int) (name string, opacity float32)) {
	covered := box.H * r.width
	r.box, r.pitch = box, min(covered+1.5, (box.W-covered)/float32(max(count-1, 1)))
	for i, token := range r.tokens {
		if i >= count {
			kit.Hide(token)
			continue
		}
		name, opacity := look(i)
		r.slot(i).Draw(token, name)
		token.SetOpacity(opacity)
	}
}

func (r *tokenRow) slot(i int) kit.Rect {
	side := r.box.H
	return r.box.At(r.box.X+float32(i)*r.pitch-side*(1-r.width)/2, r.box.Y, side, side)
}

// lifeAndArrows is a player's life and arrows, each as tokens and as a number.
type lifeAndArrows struct {
	group             *fyne.Container
	heart             *kit.Picture
	life, most, count *kit.Label
	bullets, arrows   *tokenRow
}

func newLifeAndArrows() *lifeAndArrows {
	v := &lifeAndArrows{heart: kit.NewBlankPicture(), life: kit.NewLabel(), most: kit.NewLabel(), count: kit.NewLabel()}
	v.group = kit.Group(v.heart, v.life, v.most, v.count)
	v.bullets, v.arrows = newTokenRow(mostLife, 0.45, v.group), newTokenRow(bang.Arrows+1, 0.7, v.group)
	return v
}

func (v *lifeAndArrows) draw(card kit.Rect, parts cardParts, player *present.Seat, p lang.Printer) {
	card.Put(v.group)
	row, life, face := parts.life, strconv.Itoa(player.Life), kit.DisplayFont(kit.Lead, kit.Ink)
	row.CutLeft(20).Middle(18, 18).Shift(-1, 0).Draw(v.heart, art.Heart)
	row.CutLeft(row.Width(life, face)+1).Inset(0, -2).Write(v.life, life, face)
	row.Write(v.most, fmt.Sprintf("/%d", player.MaxLife), kit.PlainFont(kit.Caption, art.FaintInk))

	bullets := parts.bullets
	bullets = bullets.Middle(bullets.W, min(bullets.H, 2.4*bullets.W/float32(player.MaxLife)))
	v.bullets.draw(bullets, player.MaxLife, func(i int) (string, float32) {
		if i < player.Life {
			return art.Bullet, 1
		}
		return art.SpentBullet, 1
	})
	v.drawArrows(parts.arrows, player, p)
}

func (v *lifeAndArrows) drawArrows(row kit.Rect, player *present.Seat, p lang.Printer) {
	tokens, counted := player.Arrows, player.Arrows
	if player.Chief {
		tokens, counted = tokens+1, counted+bang.ChiefCounts
	}
	switch {
	case player.Out:
		kit.Hide(v.count)
	case tokens == 0:
		row.Write(v.count, p.Say("table-window.no-arrows"), kit.PlainFont(kit.Caption, art.FaintInk))
	default:
		count, font := strconv.Itoa(counted), kit.DisplayFont(kit.Lead-1, kit.Darken(kit.Red, 0.2))
		row.CutLeft(max(14, row.Width(count, font))).Write(v.count, count, font)
	}
	row.CutLeft(kit.GapXS)
	v.arrows.draw(row.Inset(2, 0), tokens, func(i int) (string, float32) {
		if i == player.Arrows {
			return present.ChiefPicture, 1
		}
		return art.Arrow, 1
	})
}
