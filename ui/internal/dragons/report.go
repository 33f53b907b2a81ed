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
	root                 *fyne.Container
	plate, ribbon        *canvas.Rectangle
	yours, mine, verdict *kit.Text
}

func newReport() *report {
	r := &report{
		plate: newPlate(), ribbon: kit.NewBox(kit.Felt, kit.Brass),
		yours: newLabel("", kit.Body), mine: newLabel("", kit.Body),
		verdict: kit.NewTitle("", kit.Heading).Colored(kit.Paper).Centered().Fitted(kit.Truncate),
	}
	r.root = drawn(arenaSize, r.arrange, r.plate, r.yours, r.mine, r.ribbon, r.verdict)
	return r
}

func (r *report) arrange(f frame) {
	const top, line, half = 268, 28, 130
	f.place(r.plate, middle-stance-half, top, 2*(stance+half), line+kit.GapS)
	f.write(r.yours, kit.Body, middle-stance-half, top, 2*half, line)
	f.write(r.mine, kit.Body, middle+stance-half, top, 2*half, line)
	f.place(r.ribbon, middle-240, top+line, 480, 38)
	f.write(r.verdict, kit.Heading, middle-240, top+line, 480, 38)
}

func (r *report) show(match dragons.Match) {
	words := dragonstext.Match(match)
	r.yours.SetText(words.Yours)
	r.mine.SetText(words.Mine)
	r.verdict.SetText(words.Verdict)
	fill(r.ribbon, resultFills[match.Result()])
}
