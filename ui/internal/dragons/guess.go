package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// guessSetting has the master show what it expected.
var guessSetting = kit.Setting[bool]{Key: "dragons.guess"}

// guess is what the master expected in the latest match, and why. It takes the diagram's place.
type guess struct {
	words     dragonstext.Words
	root      *fyne.Container
	plate     *canvas.Rectangle
	disc      *canvas.Circle
	emblem    *kit.Picture
	what, why *kit.Text
}

func newGuess(words dragonstext.Words) *guess {
	g := &guess{
		words: words, plate: newPlate(), disc: canvas.NewCircle(kit.Paper), emblem: kit.NewPicture("", 0),
		what: kit.NewParagraph("", kit.Body).Colored(kit.Arena.Accent).Bold().Centered(),
		why:  kit.NewParagraph("", kit.Caption).Colored(kit.Arena.Text).Centered(),
	}
	g.root = drawn(plateSize, g.arrange, g.plate, g.disc, g.emblem, g.what, g.why)
	return g
}

// arrange lets the plate grow upwards, if the words need it.
func (g *guess) arrange(f frame) {
	const width, head = plateWidth - 2*kit.GapS, 2*emblemRadius + 2*kit.GapS
	f.letter(g.what, kit.Body)
	f.letter(g.why, kit.Caption)
	what, why := g.what.HeightFor(width*f.zoom)/f.zoom, g.why.HeightFor(width*f.zoom)/f.zoom
	spare := plateHeight - head - what - why - kit.GapS
	f.place(g.plate, 0, min(spare, 0), plateWidth, plateHeight-min(spare, 0))
	top := min(spare, spare/2)
	f.centre(g.disc, plateWidth/2, top+head/2, 2*emblemRadius, 2*emblemRadius)
	f.centre(g.emblem, plateWidth/2, top+head/2, 32, 32)
	f.place(g.what, kit.GapS, top+head, width, what)
	f.place(g.why, kit.GapS, top+head+what, width, why)
}

func (g *guess) show(expected *dragons.Expectation) {
	if kit.SetVisible(g.root, expected != nil); expected == nil {
		return
	}
	what, why := g.words.Expectation(*expected)
	g.what.SetText(what)
	g.why.SetText(why)
	g.emblem.SetName(looks[expected.Dragon].emblem)
	g.disc.FillColor = looks[expected.Dragon].glow
	g.disc.Refresh()
	relayout(g.root)
}
