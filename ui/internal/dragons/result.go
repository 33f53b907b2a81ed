package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

const trophySide = 36

// result takes the place of the hand when a game has ended.
type result struct {
	root                    *kit.Panel
	trophy                  *kit.Picture
	headline, ending, score *kit.Text
	habit                   *kit.Text
	buttons                 *fyne.Container
}

func newResult(do actions) *result {
	r := &result{
		trophy:   kit.NewPicture("tokens/trophy", trophySide),
		headline: kit.NewTitle("", kit.Title),
		score:    kit.NewParagraph("", kit.Body).Centered(),
		ending:   kit.NewParagraph("", kit.Body).Bold().Centered(),
		habit:    kit.NewParagraph("", kit.Body).Colored(kit.Accent).Centered(),
	}
	again := kit.NewButton("Play again", do.playAgain).WithHint("Enter").WithStyle(kit.Primary)
	r.buttons = container.NewCenter(kit.Row(kit.GapS, again, kit.NewButton("Replay", do.replay)))
	r.root = kit.NewCard(kit.Column(kit.Stroke,
		layout.NewSpacer(), container.NewCenter(kit.Row(kit.GapS, r.trophy, r.headline)),
		kit.InsetXY(kit.GapM, 0, kit.Column(kit.Stroke, r.score, r.ending)), kit.InsetXY(kit.GapS, 0, r.habit),
		layout.NewSpacer(), kit.InsetXY(0, kit.GapXS, r.buttons)))
	r.root.Padding = kit.GapS
	return r
}

func (r *result) zoom(f frame) {
	r.trophy.SetMinSize(fyne.NewSquareSize(trophySide * f.zoom))
	f.letter(r.headline, kit.Title)
	for _, text := range []*kit.Text{r.score, r.ending, r.habit} {
		f.letter(text, kit.Body)
	}
}

func (r *result) show(now scene) {
	kit.SetVisible(r.root, now.ended)
	if !now.ended {
		return
	}
	kit.SetVisible(r.trophy, now.outcome == dragons.Win)
	kit.SetVisible(r.buttons, !now.replaying)
	r.headline.SetText(dragonstext.Headline(now.outcome))
	r.headline.SetColor(resultColors[now.outcome])
	score, ending, habit := closingWords(now)
	for text, words := range map[*kit.Text]string{r.score: score, r.ending: ending, r.habit: habit} {
		text.SetText(words)
		kit.SetVisible(text, words != "")
	}
	r.root.Refresh()
}

func closingWords(now scene) (score, ending, habit string) {
	switch match, _ := now.latest(); {
	case now.resigned:
		return dragonstext.Score(now.Score), dragonstext.Resigned, ""
	case !now.Format.Tournament():
		return "", dragonstext.Match(match).Verdict, ""
	case now.habit != nil:
		habit = dragonstext.Habit(*now.habit)
	case now.Rival == dragons.Master:
		habit = dragonstext.NoHabit
	}
	return dragonstext.Score(now.Score), dragonstext.Ending(now.outcome), habit
}
