package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// A card is designed at this size.
const faceWidth, faceHeight = 134, 196

// card is one of the player's dragons, to click, or to press once Tab has reached it.
type card struct {
	kit.Control
	words  dragonstext.Words
	dragon dragons.Dragon
	pick   func()
	faded  bool
}

func newCard(words dragonstext.Words, dragon dragons.Dragon, pick func()) *card {
	c := &card{words: words, dragon: dragon, pick: pick}
	c.Extend(c)
	return c
}

func (c *card) setFaded(faded bool) {
	if c.faded != faded {
		c.faded = faded
		c.Refresh()
	}
}

// Tapped implements [fyne.Tappable].
func (c *card) Tapped(*fyne.PointEvent) {
	kit.Unfocus(c)
	if !c.Disabled() {
		c.pick()
	}
}

// TypedKey implements [fyne.Focusable].
func (c *card) TypedKey(event *fyne.KeyEvent) {
	if (event.Name == fyne.KeySpace || kit.IsEnter(event.Name)) && c.Usable() {
		c.pick()
		return
	}
	c.Control.TypedKey(event)
}

// CreateRenderer implements [fyne.Widget].
func (c *card) CreateRenderer() fyne.WidgetRenderer {
	look, name := looks[c.dragon], c.words.Dragon(c.dragon)
	r := &cardRenderer{
		card: c, ring: kit.NewFocusRing(),
		shadow: kit.NewBox(kit.Shadow, nil), face: kit.NewBox(look.band, kit.Ink), window: kit.NewBox(look.glow, nil),
		keycap: kit.NewBox(kit.Paper, kit.Ink), veil: kit.NewBox(kit.Alpha(kit.Mix(kit.Plum, kit.Ink, 0.6), 0.6), nil),
		picture: kit.NewPicture(look.facingRight, 0),
		key:     kit.NewText(c.words.Initial(c.dragon), kit.Caption).Colored(kit.Ink).Bold().Centered(),
		name:    kit.NewTitle(name, kit.Heading).Colored(kit.Paper).Centered(),
		power:   newLabel(c.words.Say(lang.Key("dragons-window."+dragonstext.ID(c.dragon)+"-defeats")), kit.Caption),
	}
	r.window.CornerRadius, r.keycap.CornerRadius = kit.GapXS, kit.GapXS
	r.objects = []fyne.CanvasObject{r.shadow, r.ring.Shape, r.face, r.window, r.picture, r.name, r.power, r.keycap, r.key, r.veil}
	r.Refresh()
	return r
}

type cardRenderer struct {
	card                               *card
	objects                            []fyne.CanvasObject
	ring                               kit.FocusRing
	shadow, face, window, keycap, veil *canvas.Rectangle
	picture                            *kit.Picture
	key, name, power                   *kit.Text
}

func (r *cardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *cardRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(kit.Target) }
func (r *cardRenderer) Destroy()                     {}

func (r *cardRenderer) Layout(size fyne.Size) {
	const border, inner = 7, faceWidth - 14
	f := fit(fyne.NewSize(faceWidth, faceHeight), size)
	r.ring.Around(size, r.card.Focused())
	f.place(r.shadow, 0, 3, faceWidth, faceHeight)
	if r.card.Hovered() && !r.card.Focused() {
		f.origin.Y -= 5 * f.zoom
	}
	f.place(r.face, 0, 0, faceWidth, faceHeight)
	f.place(r.veil, 0, 0, faceWidth, faceHeight)
	f.place(r.window, border, border, inner, 130)
	f.place(r.picture, border+1, border+10, inner-2, inner-2)
	f.write(r.name, kit.Heading, border, 140, inner, 30)
	f.write(r.power, kit.Caption, border, 168, inner, 20)
	f.place(r.keycap, 4, 4, 24, 24)
	f.write(r.key, kit.Caption, 4, 4, 24, 24)
}

func (r *cardRenderer) Refresh() {
	r.face.StrokeColor = kit.Ink
	if r.card.Hovered() {
		r.face.StrokeColor = kit.Brass
	}
	r.veil.Hidden = !r.card.faded
	r.keycap.Hidden = r.card.Disabled()
	kit.SetVisible(r.key, !r.card.Disabled())
	r.Layout(r.card.Size())
	for _, text := range []*kit.Text{r.key, r.name, r.power} {
		text.Refresh()
	}
	kit.Repaint(r.card)
}
