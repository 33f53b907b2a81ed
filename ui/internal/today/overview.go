package today

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"saloon/internal/daily"
	"saloon/ui/internal/kit"
)

const (
	sideWidth float32 = 300
	flameSide float32 = 52
)

// overview is the tab's first page.
type overview struct {
	screen         *Screen
	title          *kit.Text
	challenges     []*challengeCard
	puzzles, rated *ratingCard
	flame          *kit.Picture
	streak, best   *kit.Text
	calendar       *calendar
	share          *kit.Button
	content        fyne.CanvasObject
}

func newOverview(s *Screen) *overview {
	o := &overview{
		screen:   s,
		title:    kit.NewTitle("", kit.Heading),
		puzzles:  newRatingCard(s.words, puzzleWords, puzzleLook, "P", func() { s.puzzle.openNext() }),
		rated:    newRatingCard(s.words, ratedWords, ratedLook, "G", s.playRated),
		flame:    kit.NewPicture("tokens/flame", flameSide),
		streak:   kit.NewTitle("", kit.Heading).Fitted(kit.Shrink),
		best:     kit.NewParagraph("", kit.Caption).Colored(kit.Muted),
		calendar: newCalendar(s.words, s.turnTo),
		share:    kit.NewButton(s.words.Say("today.copy"), s.copyResult).WithIcon(theme.ContentCopyIcon()).WithHint("C"),
	}
	var cards []fyne.CanvasObject
	for i, game := range daily.Games() {
		card := newChallengeCard(s.words, game, strconv.Itoa(i+1), func() { s.play(game) })
		o.challenges = append(o.challenges, card)
		cards = append(cards, card.content)
	}
	head := kit.Beside(kit.GapS, container.NewCenter(o.flame), kit.Column(0, o.streak, o.best))
	about := kit.NewParagraph(s.words.Say("today.about-calendar"), kit.Caption).Colored(kit.Muted)
	side := kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		top, foot := kit.HeightAt(o.best, size.Width-flameSide-kit.GapS)+o.streak.MinSize().Height, o.share.MinSize().Height
		kit.Place(head, 0, 0, size.Width, top)
		words := kit.HeightAt(about, size.Width)
		bottom := size.Height - foot - words - kit.GapM
		kit.Place(o.calendar.content, 0, top+kit.GapL, size.Width, bottom-top-kit.GapL-kit.GapS)
		kit.Place(about, 0, bottom, size.Width, words)
		kit.Place(o.share, 0, size.Height-foot, size.Width, foot)
	}, head, o.calendar.content, about, o.share))
	page := kit.Arrange(fyne.Size{}, func(size fyne.Size) { o.place(size, side) }, o.title, o.puzzles.content, o.rated.content, side)
	page.Objects = append(page.Objects, cards...)
	o.content = page
	return o
}

func (o *overview) place(size fyne.Size, side fyne.CanvasObject) {
	width := size.Width - max(sideWidth, 0.28*size.Width) - kit.GapM
	kit.Place(side, width+kit.GapM, 0, size.Width-width-kit.GapM, size.Height)
	top := o.title.MinSize().Height + kit.GapXS
	kit.Place(o.title, 0, 0, width, top-kit.GapXS)
	height := 0.56 * (size.Height - top)
	step := (width + kit.GapM) / float32(len(o.challenges))
	for i, card := range o.challenges {
		kit.Place(card.content, float32(i)*step, top, step-kit.GapM, height)
	}
	top, step = top+height+kit.GapM, (width+kit.GapM)/2
	kit.Place(o.puzzles.content, 0, top, step-kit.GapM, size.Height-top)
	kit.Place(o.rated.content, step, top, step-kit.GapM, size.Height-top)
}

func (o *overview) show() {
	s := o.screen
	tries, streak := s.progress.Days[s.day], s.progress.Streak(s.env.Scheduler.Now())
	o.title.Text = s.words.Title(s.day, s.today)
	next := o.next()
	for _, card := range o.challenges {
		card.show(s.day, tries[card.game], card == next)
	}
	o.streak.Text, o.best.Text = s.words.Streak(streak)
	if o.flame.SetOpacity(1); streak.Current == 0 {
		o.flame.SetOpacity(0.3)
	}
	o.calendar.show(s.progress, s.day, s.today)
	o.share.SetEnabled(len(tries) > 0)
	o.puzzles.show(s.progress.Attempts.Rating())
	o.rated.show(s.progress.Rated.History)
	if o.rated.play.Label = s.words.Say(ratedWords.play); s.progress.Rated.Unfinished != "" {
		o.rated.play.Label = s.words.Say("today.go-on-rated")
	}
}

// next returns the first challenge that is not over, or nil.
func (o *overview) next() *challengeCard {
	for _, card := range o.challenges {
		if o.screen.progress.Days[o.screen.day][card.game].Outcome <= daily.Started {
			return card
		}
	}
	return nil
}

// dayKeys move through the calendar.
var dayKeys = map[fyne.KeyName]daily.Day{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -7, fyne.KeyDown: 7}

func (o *overview) key(key fyne.KeyName) {
	if by, moves := dayKeys[key]; moves {
		o.screen.turnTo(o.screen.day + by)
		return
	}
	buttons := map[fyne.KeyName]*kit.Button{
		fyne.KeyC: o.share, fyne.KeyP: o.puzzles.play, fyne.KeyG: o.rated.play,
		fyne.KeyPageUp: o.calendar.earlier, fyne.KeyPageDown: o.calendar.later,
	}
	for _, card := range o.challenges {
		buttons[fyne.KeyName(card.play.Hint)] = card.play
	}
	if next := o.next(); next != nil {
		buttons[fyne.KeyReturn] = next.play
	}
	if button := buttons[key]; button != nil {
		button.Press()
	}
}
