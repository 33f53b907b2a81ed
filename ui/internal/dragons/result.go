package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

const trophySide = 36

// result takes the place of the hand when a game has ended.
type result struct {
	words                   dragonstext.Words
	again, today            *kit.Button
	root                    *kit.Panel
	trophy                  *kit.Picture
	headline, ending, score *kit.Text
	habit                   *kit.Text
	buttons                 *fyne.Container
}

func newResult(words dragonstext.Words, do actions) *result {
	r := &result{
		words:    words,
		trophy:   kit.NewPicture("tokens/trophy", trophySide),
		headline: kit.NewTitle("", kit.Title),
		score:    kit.NewParagraph("", kit.Body).Centered(),
		ending:   kit.NewParagraph("", kit.Body).Bold().Centered(),
		habit:    kit.NewParagraph("", kit.Body).Colored(kit.Accent).Centered(),
	}
	r.again = kit.NewButton("", do.playAgain).WithHint(string(againKey)).WithStyle(kit.Primary)
	r.today = kit.NewButton(words.Say("today.back-to-today"), do.showToday).WithHint(kit.KeyLabel(words.Printer, fyne.KeyEscape)).WithStyle(kit.Primary)
	r.buttons = container.NewCenter(kit.Row(kit.GapS, r.again, r.today, kit.NewButton(words.Say("dragons-window.replay"), do.replay)))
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
	kit.SetVisible(r.again, !now.daily)
	kit.SetVisible(r.today, now.daily)
	r.headline.SetText(r.words.Say(lang.Key("dragons-window.headline-" + now.outcome.String())))
	if now.climbs() {
		r.again.SetLabel(r.words.Say("dragons-window.next-rival"))
	} else {
		r.again.SetLabel(r.words.Say("dragons-window.play-again"))
	}
	r.headline.SetColor(resultColors[now.outcome])
	score, ending, habit := closingWords(r.words, now)
	for text, words := range map[*kit.Text]string{r.score: score, r.ending: ending, r.habit: habit} {
		text.SetText(words)
		kit.SetVisible(text, words != "")
	}
	r.root.Refresh()
}

func closingWords(w dragonstext.Words, now scene) (score, ending, habit string) {
	switch match, _ := now.latest(); {
	case now.resigned:
		return w.Score(now.Score), w.Say("dragons.resigned"), ""
	case !now.Format.Tournament():
		return "", w.Match(match).Verdict, ""
	case now.OnLadder() && now.outcome == dragons.Win && !now.practice:
		return "", w.LadderEnding(now.Rival, now.outcome), w.Above(now.Rival)
	case now.OnLadder():
		return "", w.Ending(now.outcome), w.LadderEnding(now.Rival, now.outcome)
	case now.daily:
		return "", w.Ending(now.outcome), w.DailyEnding(now.View)
	case now.habit != nil:
		habit = w.Habit(*now.habit)
	case now.Rival == dragons.Master:
		habit = w.Say("dragons.no-habit")
	}
	return w.Score(now.Score), w.Ending(now.outcome), habit
}
