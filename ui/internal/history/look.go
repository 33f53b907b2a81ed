package history

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/archive"
	"saloon/game/bang/roles"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

// looks is the one list of how each kind of game is drawn. A new game needs a line here.
var looks = map[record.Kind]look{
	record.Bang:    {"scenes/saloon", kit.Brass, portraitOf, tableSheets},
	record.Cazador: {"scenes/forest", kit.Leaf, func(*archive.Summary) string { return "hunt/hunter" }, huntSheets},
	record.Dragons: {"scenes/arena", kit.Ember, func(s *archive.Summary) string { return rivalPicture(s.Duel.Rival) }, duelSheets},
}

type look struct {
	scene string
	// ink colours the game's charts.
	ink     color.Color
	picture func(*archive.Summary) string
	sheets  func(historytext.Words) []sheet
}

func portraitOf(s *archive.Summary) string {
	switch {
	case s.Table.Role != roles.Secret:
		return "portraits/" + s.Table.Character.String()
	case s.Table.Seated():
		return "roles/sheriff"
	}
	return "portraits/plain"
}

func newBanner(kind record.Kind, height float32) *kit.Picture {
	banner := kit.NewBanner(looks[kind].scene, height)
	banner.CornerRadius = kit.Radius
	return banner
}

func rivalPicture(rival dragons.Rival) string {
	if rival == dragons.Random {
		return "dragons/rival"
	}
	return "dragons/" + rival.String()
}

// emblem is a game's picture, framed.
type emblem struct {
	frame   *canvas.Rectangle
	picture *kit.Picture
	board   *sketch
	content fyne.CanvasObject
}

func newEmblem(side float32) *emblem {
	e := &emblem{frame: kit.NewBox(kit.Stone, kit.Outline), picture: kit.NewPicture("", 0), board: newSketch()}
	e.picture.CornerRadius = kit.Radius - kit.Stroke
	e.content = kit.Arrange(fyne.NewSquareSize(side), func(size fyne.Size) {
		top := (size.Height - side) / 2
		kit.Place(e.frame, 0, top, side, side)
		kit.Place(e.picture, kit.Stroke, top+kit.Stroke, side-2*kit.Stroke, side-2*kit.Stroke)
		kit.Place(e.board.image, kit.Stroke, top+kit.Stroke, side-2*kit.Stroke, side-2*kit.Stroke)
	}, e.frame, e.picture, e.board.image)
	return e
}

func (e *emblem) show(s *archive.Summary) {
	name := "tokens/skull"
	if look, known := looks[s.Game]; known {
		name = look.picture(s)
	}
	e.picture.SetName(name)
	e.board.set(s.Hunt.Sketch)
}

// resultColours returns the ground of a result's label, and the ink that can be read on it.
func resultColours(result archive.Result) (ground, ink color.Color) {
	switch result {
	case archive.Won:
		return kit.Lighten(kit.Leaf, 0.2), kit.Ink
	case archive.Lost:
		return kit.Red, kit.Paper
	case archive.Unfinished:
		return kit.Sky, kit.Ink
	}
	return kit.Lighten(kit.Stone, 0.3), kit.Ink
}

// chip is a word on a coloured pill.
type chip struct {
	pill    *canvas.Rectangle
	word    *kit.Text
	content fyne.CanvasObject
}

func newChip() *chip {
	c := &chip{pill: kit.NewBox(kit.Stone, nil), word: kit.NewText("", kit.Caption).Bold().Centered()}
	c.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := min(size.Height, c.word.MinSize().Height+kit.GapS)
		c.pill.CornerRadius = height / 2
		kit.Place(c.pill, 0, (size.Height-height)/2, size.Width, height)
		c.word.Resize(size)
	}, c.pill, c.word)
	return c
}

func (c *chip) set(word string, ground, ink color.Color) {
	c.word.SetText(word)
	c.word.SetColor(ink)
	c.pill.FillColor = ground
	c.pill.Refresh()
}

// ems returns a width that grows with the larger-text setting.
func ems(count float32) float32 { return count * kit.Body.Points() }
