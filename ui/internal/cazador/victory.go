package cazador

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

const starSide, freedSide = 44, 46

// victory is the poster of a won hunt: the prey in their new forest, the stars, and the rank. It
// takes the place of the hunter's card and the log, so that the whole board stays in view.
type victory struct {
	words   text.Words
	card    *kit.Panel
	won     *cazador.Session
	picture *fyne.Container
	forest  *kit.Picture
	// freed has every kind of prey, and caught those that this hunt had.
	freed, caught []*kit.Picture
	sign          *kit.Panel
	title         *kit.Text
	stars         [3]*kit.Picture
	labels        [3]*kit.Text
	ribbon        *kit.Panel
	// progress is how far the celebration has gone, from 0 to 1.
	progress                   float32
	rank, ending, effort, code *kit.Text
}

func newVictory(words text.Words) *victory {
	v := &victory{
		words: words, forest: kit.NewBanner("scenes/forest", 0), progress: 1,
		title:  kit.NewTitle("", kit.Title).Colored(kit.Forest.Accent).Centered().Fitted(kit.Shrink),
		rank:   kit.NewTitle("", kit.Lead).Colored(kit.Ink).Centered().Fitted(kit.Shrink),
		ending: kit.NewParagraph("", kit.Body).Centered(),
		effort: kit.NewParagraph("", kit.Caption).Colored(kit.Muted).Bold().Centered(),
		code:   kit.NewParagraph("", kit.Caption).Colored(kit.Muted).Centered(),
	}
	v.forest.CornerRadius, v.sign, v.ribbon = kit.Radius, kit.NewPanel(woodFrame, v.title), kit.NewPanel(kit.Brass, v.rank)
	v.sign.Edge, v.sign.Padding, v.ribbon.Edge, v.ribbon.Padding = kit.Outline, kit.GapXS, kit.Ink, kit.GapXS
	v.picture = kit.Arrange(fyne.Size{}, v.arrangePicture, v.forest)
	for _, animal := range cazador.Prey() {
		v.freed = append(v.freed, kit.NewPicture(pictureOf(animal), 0))
		v.picture.Add(v.freed[len(v.freed)-1])
	}
	v.picture.Add(v.sign)
	var stars []fyne.CanvasObject
	for i := range v.stars {
		v.stars[i], v.labels[i] = kit.NewPicture("tokens/star", starSide), kit.NewParagraph("", kit.Caption).Bold().Centered()
		stars = append(stars, kit.Column(0, container.NewCenter(v.stars[i]), v.labels[i], layout.NewSpacer()))
	}
	below := kit.Column(kit.GapXS, kit.Columns(kit.GapXS, stars...), v.ribbon, v.ending, v.effort, v.code)
	v.card = kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := kit.HeightAt(below, size.Width)
		kit.Place(v.picture, 0, 0, size.Width, size.Height-height-kit.GapS)
		kit.Place(below, 0, size.Height-height, size.Width, height)
	}, v.picture, below))
	v.card.Hide()
	return v
}

// arrangePicture hangs the sign in the forest, and walks the prey in from the left.
func (v *victory) arrangePicture(size fyne.Size) {
	v.forest.Resize(size)
	sign := v.sign.MinSize().Height
	kit.Place(v.sign, kit.GapL, max(0, (size.Height-freedSide-sign)/2), size.Width-2*kit.GapL, sign)
	pace := (size.Width - 2*kit.GapXS) / float32(max(1, len(v.caught)))
	for i, animal := range v.caught {
		x := kit.GapXS + float32(i)*pace + (pace-freedSide)/2 - (1-kit.EaseOut(v.progress))*size.Width
		kit.Place(animal, x, size.Height-freedSide-kit.GapXS-hopHeight(v.progress*4+float32(i)/2)*kit.GapL*(1-v.progress), freedSide, freedSide)
		kit.SetVisible(animal, x >= 0 && size.Height > sign+freedSide)
	}
}

// pose draws the celebration part of the way through: the prey arrive, and the stars light in turn.
func (v *victory) pose(progress float32) {
	v.progress = progress
	v.arrangePicture(v.picture.Size())
	for i, star := range v.words.Stars(v.won) {
		opacity, ink := float32(0.2), color.Color(kit.Muted)
		if star.Earned && progress >= float32(i+1)/4 {
			opacity, ink = 1, kit.Good
		}
		v.stars[i].SetOpacity(opacity)
		v.labels[i].SetText(star.Label)
		v.labels[i].SetColor(ink)
	}
}

func (v *victory) show(won *cazador.Session, place int) {
	v.won, v.caught = won, nil
	view := cazador.ViewOf(won)
	for i, animal := range cazador.Prey() {
		if view.Found(animal) > 0 {
			v.caught = append(v.caught, v.freed[i])
		} else {
			v.freed[i].Hide()
		}
	}
	v.title.SetText(v.words.Result(won))
	v.rank.SetText(v.words.Rank(place))
	v.ending.SetText(v.words.Ending(view))
	v.effort.SetText(effortOf(v.words, won))
	v.code.SetText(v.words.Code(won))
	kit.SetVisible(v.ribbon, place > 0)
	v.pose(v.progress)
	v.card.Content.Refresh()
}
