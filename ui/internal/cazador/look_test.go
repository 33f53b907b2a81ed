package cazador

import (
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestWordsOnSquaresHaveContrastInBothThemes(t *testing.T) {
	w := kittest.New(t)
	for _, variant := range []kit.Variant{kit.LightVariant, kit.DarkVariant} {
		w.SetTheme(kit.Theme{Variant: variant})
		pairs := [][2]color.Color{{kit.Forest.Muted, woodFrame}, {kit.Forest.Accent, woodFrame}}
		for chequer := range 2 {
			pairs = append(pairs, [][2]color.Color{
				{doneInk, clueGround[chequer]}, {kit.Forest.Muted, closedGround[chequer]},
			}...)
		}
		for _, style := range []numberStyle{preyNumbers, predatorNumbers} {
			for _, plate := range style.plates {
				pairs = append(pairs, [2]color.Color{plate.ink, plate.ground})
			}
		}
		for risk := range 101 {
			for _, ground := range []color.Color{oddsGround(0, risk), oddsGround(100-risk, risk)} {
				pairs = append(pairs, [2]color.Color{kit.Paper, ground}, [2]color.Color{preyOddsInk, ground})
			}
		}
		for i, pair := range pairs {
			assert.GreaterOrEqual(t, kit.Contrast(pair[0], pair[1]), 4.5, "%s, pair %d", variant, i)
		}
	}
}

func TestOddsPickOutCertainPrey(t *testing.T) {
	certain, safe := newTile(), newTile()
	kittest.New(t)
	certain.draw(look{rated: true, prey: 100, side: 60})
	safe.draw(look{rated: true, side: 60})
	assert.NotEqual(t, safe.ground.FillColor, certain.ground.FillColor)
	assert.True(t, certain.prey.text.TextStyle.Bold)
	assert.False(t, safe.prey.text.TextStyle.Bold)
}

func TestSmallestWindowHoldsTheLargestBoardAndTheLongestHints(t *testing.T) {
	w := kittest.New(t)
	w.SetTheme(kit.Theme{Variant: kit.DarkVariant, LargerText: true})
	sizeSetting.Set(w.Env.Settings, cazador.MaxSize)
	nameSetting.Set(w.Env.Settings, strings.Repeat("Wolfeschlegel ", 50))
	p := arrive(t, w, kit.Launch{Seed: 5, Seeded: true})
	assert.Equal(t, kit.ScreenSize, w.Window.Canvas().Size())
	assert.GreaterOrEqual(t, p.board().side(), kit.Target)

	far := cazador.Square{X: 14, Y: 14}
	many := []cazador.Square{far, far, far, far}
	j := p.screen.huntPage.log
	fits := func() {
		t.Helper()
		assert.LessOrEqual(t, j.well.Size().Height, j.page.Size().Height, j.callout.body.Text)
		shown := j.callout.body.HeightFor(j.callout.body.Size().Width)
		whole := kit.NewParagraph(j.callout.body.Text, kit.Body).HeightFor(j.callout.body.Size().Width)
		assert.InDelta(t, whole, shown, 0.1, "cut short: %s", j.callout.body.Text)
	}
	for reason := range cazador.Estimate + 1 {
		p.screen.hunt.hint = &cazador.Hint{Step: far, Reason: reason, Clue: far, Other: far, Support: many, Pinned: many[:3]}
		p.screen.draw()
		fits()
	}
	p.click(middle)
	p.screen.Resign()
	fits()

	p.screen.NewGame()
	l := p.screen.lobby
	assert.GreaterOrEqual(t, l.banner.Size().Height, l.sign.Size().Height)
}

func TestRandomInputNeverBreaksTheScreen(t *testing.T) {
	p, random := hunting(t, 9, false, 1), rand.New(rand.NewPCG(1, 2))
	keys := []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyEscape, fyne.KeyTab, fyne.KeyLeft, fyne.KeyRight, fyne.KeyDown, fyne.KeyEnd,
		fyne.KeySpace, fyne.KeyF2,
	}
	for range 600 {
		point := fyne.PointEvent{Position: fyne.NewPos(random.Float32()*600, random.Float32()*600)}
		switch buttons := kittest.Find[*kit.Button](kittest.Front(p.Window.Canvas())); random.IntN(12) {
		case 0:
			buttons[random.IntN(len(buttons))].Press()
		case 1:
			p.Clock.Advance(300 * time.Millisecond)
		case 7, 8:
			p.Type(string("??%-+h3"[random.IntN(7)]))
		case 2:
			p.board().TappedSecondary(&point)
		case 3, 4, 5, 6:
			p.board().MouseMoved(&desktop.MouseEvent{PointEvent: point})
			p.board().Tapped(&point)
		default:
			p.Key(keys[random.IntN(len(keys))])
		}
		if p.screen.page == inHunt {
			require.Equal(t, *cazador.ViewOf(p.session()), *p.board().view)
		}
	}
}

// BenchmarkClearingFrame times our own work for one frame in which every square of 16×16 is opening.
func BenchmarkClearingFrame(b *testing.B) {
	p := hunting(b, cazador.MaxSize, true, 1)
	p.click(middle)
	p.screen.Resign()
	for frame := 0; b.Loop(); frame++ {
		for at := range cazador.MaxSize.Squares() {
			p.board().tile(at).uncover(float32(1+frame%8) / 10)
		}
		p.board().redraw()
	}
}

// BenchmarkRedraw times bringing the stage up to date, as after each move.
func BenchmarkRedraw(b *testing.B) {
	p := hunting(b, cazador.MaxSize, true, 1)
	for range 60 {
		p.click(p.askHint())
	}
	for b.Loop() {
		p.screen.draw()
	}
}
