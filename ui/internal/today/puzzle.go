package today

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"saloon/game/bang/puzzles"
	"saloon/internal/attempts"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/todaytext"
)

const (
	mostAnswers         = 4
	diceInHand          = 5
	dieSide     float32 = 50
)

// puzzlePage asks one puzzle at a time.
type puzzlePage struct {
	screen *Screen
	// question is nil while the page is closed, and given is nil until it is answered.
	question *todaytext.Question
	given    *puzzles.Answer
	// before is the puzzle rating as it was until the answer.
	before rating.History
	// date is that of the daily challenge on show, or "" in free play.
	date string
	wish attempts.Wish

	title, goal, story, table *kit.Text
	prompt, why               *kit.Text
	seats                     *seatList
	scroll                    *container.Scroll
	dice                      []*kit.Panel
	answers                   []*kit.Button
	back, next                *kit.Button
	theme, difficulty         *kit.Button
	content                   fyne.CanvasObject
}

func newPuzzlePage(s *Screen) *puzzlePage {
	p := &puzzlePage{
		screen: s,
		title:  kit.NewTitle("", kit.Heading).Fitted(kit.Shrink),
		goal:   kit.NewParagraph("", kit.Body).Bold(),
		story:  kit.NewParagraph("", kit.Body),
		table:  kit.NewParagraph("", kit.Caption).Colored(kit.Muted),
		prompt: kit.NewText("", kit.Lead).Bold().Fitted(kit.Shrink),
		why:    kit.NewParagraph("", kit.Body),
		seats:  newSeatList(),
		dice:   kit.Several(diceInHand, func() *kit.Panel { return newDie(kit.GapXS) }),
	}
	p.back = kit.NewButton(s.words.Say("today.back"), p.close).WithIcon(theme.NavigateBackIcon()).WithHint(kit.KeyLabel(s.env.Lang, fyne.KeyEscape))
	p.next = kit.NewButton(s.words.Say("today.next-puzzle"), p.openNext).WithStyle(kit.Primary).WithHint("N")
	p.theme = kit.NewButton("", func() {
		p.wish.Theme = after(p.wish.Theme, puzzles.Themes())
		p.openNext()
	}).WithHint("T")
	p.difficulty = kit.NewButton("", func() {
		p.wish.Difficulty = after(p.wish.Difficulty, puzzles.Difficulties())
		p.openNext()
	}).WithHint("D")
	for i := range mostAnswers {
		p.answers = append(p.answers, kit.NewButton("", func() { p.answer(p.question.Answers[i]) }).WithHint(strconv.Itoa(i+1)))
	}
	p.content = p.layOut()
	return p
}

// after goes round the values, by way of the zero value.
func after[T comparable](now T, values []T) (next T) {
	if at := slices.Index(values, now) + 1; at < len(values) {
		next = values[at]
	}
	return next
}

func (p *puzzlePage) openDaily(day daily.Day) { p.open(day.Puzzle(), day.String()) }

func (p *puzzlePage) openNext() {
	p.wish.Not = p.screen.today.Coming()
	if puzzle, ok := p.screen.progress.Attempts.Next(p.wish); ok {
		p.open(puzzle, "")
		return
	}
	p.screen.env.Notify(p.screen.words.Say("today.no-such-puzzle"))
	p.show()
}

func (p *puzzlePage) open(puzzle puzzles.Puzzle, date string) {
	question, err := p.screen.words.Ask(puzzle)
	if err != nil {
		p.screen.tellFault(err)
		return
	}
	p.question, p.given, p.date = question, nil, date
	p.show()
	p.scroll.ScrollToBottom()
}

func (p *puzzlePage) takeOver(old *puzzlePage) {
	if p.wish = old.wish; old.question != nil {
		p.open(old.question.Puzzle, old.date)
		p.given, p.before = old.given, old.before
		p.show()
	}
}

func (p *puzzlePage) close() {
	p.question = nil
	p.screen.show()
	p.screen.reload()
}

func (p *puzzlePage) answer(answer puzzles.Answer) {
	if p.given != nil {
		return
	}
	s := p.screen
	p.given, p.before = &answer, s.progress.Attempts.Rating()
	s.answered(attempts.Attempt{Puzzle: p.question.Puzzle, Solved: answer.Right, At: s.env.Scheduler.Now(), Daily: p.date}, answer)
	if answer.Right {
		s.env.Sound.Play(sound.Win)
	} else {
		s.env.Sound.Play(sound.Lose)
	}
	p.show()
}

func (p *puzzlePage) show() {
	q, words := p.question, p.screen.words
	if q == nil {
		return
	}
	p.title.Text, p.goal.Text, p.story.Text = q.Title(), q.Goal(), strings.Join(q.Story, "\n")
	p.table.Text = strings.Join([]string{
		words.Say("today.secret-roles", lang.Parts{"Roles": q.Narrator.Roles(q.View.InPlay())}),
		words.Count("today.pile", q.View.ArrowsLeft()), words.Say("today.reach"),
	}, " ")
	p.seats.show(q)
	for i, die := range p.dice {
		showFace(die, q.View.Dice[i])
	}
	p.theme.Label, p.difficulty.Label = words.Theme(p.wish.Theme), words.Difficulty(p.wish.Difficulty)
	kit.SetVisible(p.theme, p.date == "" && p.given == nil)
	kit.SetVisible(p.difficulty, p.theme.Visible())
	kit.SetVisible(p.next, p.given != nil)
	p.prompt.Text, p.prompt.Color, p.why.Text = words.Say("today.question"), kit.Foreground, q.Situation()
	for i, button := range p.answers {
		if kit.SetVisible(button, i < len(q.Answers)); i < len(q.Answers) {
			button.Label, button.Style, button.Icon = q.Label(q.Answers[i]), kit.Plain, nil
		}
	}
	if p.given != nil {
		p.showVerdict(*p.given)
	}
	p.screen.show()
}

func (p *puzzlePage) showVerdict(given puzzles.Answer) {
	q, words := p.question, p.screen.words
	p.title.Text += " · " + q.Topic()
	p.prompt.Text, p.why.Text = q.Judge(given)
	p.prompt.Text += " " + words.Say("today.new-rating", lang.Parts{"Rating": words.NewRating(p.before, p.screen.progress.Attempts.Rating())})
	if p.prompt.Color = kit.Danger; given.Right {
		p.prompt.Color = kit.Good
	}
	for i, answer := range q.Answers {
		button := p.answers[i]
		if button.Label = q.Chance(answer); answer.Right {
			button.Style, button.Icon = kit.Primary, theme.ConfirmIcon()
		} else if answer == given {
			button.Style, button.Icon = kit.Dangerous, theme.CancelIcon()
		}
	}
}

func (p *puzzlePage) key(key fyne.KeyName) {
	buttons := map[fyne.KeyName]*kit.Button{fyne.KeyEscape: p.back, fyne.KeyN: p.next, fyne.KeyT: p.theme, fyne.KeyD: p.difficulty}
	for _, button := range p.answers {
		buttons[fyne.KeyName(button.Hint)] = button
	}
	if button := buttons[key]; button != nil {
		button.Press()
	}
	if by, scrolls := map[fyne.KeyName]float32{fyne.KeyUp: -kit.Target, fyne.KeyDown: kit.Target}[key]; scrolls {
		p.scroll.ScrollToOffset(p.scroll.Offset.AddXY(0, by))
	}
}
