package newgame

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// mosaic stands for a thing left to chance: a question mark among some of the things that it may be.
type mosaic struct {
	group    *fyne.Container
	side     int
	pictures []*kit.Picture
	mark     *kit.Picture
}

// newMosaic returns a mosaic of side by side pictures.
func newMosaic(side int) *mosaic {
	m := &mosaic{group: kit.Group(), side: side, pictures: kit.Several(side*side, kit.NewBlankPicture), mark: kit.NewBlankPicture()}
	kit.AddTo(m.group, m.pictures...)
	kit.AddTo(m.group, m.mark)
	return m
}

// draw takes each picture's name from among, and puts mark over the middle.
func (m *mosaic) draw(box kit.Rect, mark string, among func(i int) string) {
	box = box.Enter(m.group)
	for i, picture := range m.pictures {
		picture.CornerRadius = kit.GapXS * box.Zoom
		box.Row(i/m.side, m.side, 2).Column(i%m.side, m.side, 2).Draw(picture, among(i))
	}
	box.Middle(box.W*0.48, box.H*0.48).Draw(m.mark, mark)
}
