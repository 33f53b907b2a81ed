package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// report is the three sentences of a match, under the dragons.
type report struct {
	words                      dragonstext.Words
	root                       *fyne.Container
	yourPlate, myPlate, ribbon *canvas.Rectangle
	yours, mine, verdict       *kit.Text
}

func newReport(words dragonstext.Words) *report {
	r := &report{
		words:     words,
		yourPlate: newPlate(), myPlate: newPlate(), ribbon: kit.NewBox(kit.Felt, kit.Brass),
		yours: newLabel("", kit.Body), mine: newLabel("", kit.Body),
		verdict: kit.NewTitle("", kit.Heading).Colored(kit.Paper).Centered().Fitted(kit.Shrink),
	}
	r.root = drawn(arenaSize, r.arrange, r.yourPlate, r.myPlate, r.yours, r.mine, r.ribbon, r.verdict)
	return r
}

func (r *report) arrange(f frame) {
	const top, width, height = 260, 228, 28
	f.place(r.yourPlate, middle-stance-width/2, top, width, height)
	f.write(r.yours, kit.Body, middle-stance-width/2, top, width, height)
	f.place(r.myPlate, middle+stance-width/2, top, width, height)
	f.write(r.mine, kit.Body, middle+stance-width/2, top, width, height)
	const ribbonTop, half = top + height + 6, stance + width/2
	f.place(r.ribbon, middle-half, ribbonTop, 2*half, 40)
	f.write(r.verdict, kit.Heading, middle-half, ribbonTop, 2*half, 40)
}

func (r *report) show(match dragons.Match) {
	lines := r.words.Match(match)
	r.yours.SetText(lines.Yours)
	r.mine.SetText(lines.Mine)
	r.verdict.SetText(lines.Verdict)
	fill(r.ribbon, resultFills[match.Result()])
}
