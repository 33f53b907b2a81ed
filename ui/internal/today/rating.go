package today

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// ratingWords is the sentences that tell one rating from the other.
type ratingWords struct{ title, invite, after, play lang.Key }

var (
	puzzleWords = ratingWords{"today.puzzles", "today.invite-puzzles", "today.after-puzzles", "today.next-puzzle"}
	ratedWords  = ratingWords{"today.rated-games", "today.invite-rated", "today.after-games", "today.play-rated"}
)

// ratingLook is a chart's colour, and the pictures that stand in its place until there is a result.
type ratingLook struct {
	ink      color.Color
	pictures []string
}

var (
	puzzleLook = ratingLook{tint(kit.Sky), []string{"dice/arrow", "dice/gatling", "dice/beer", "dice/dynamite"}}
	ratedLook  = ratingLook{tint(kit.Brass), []string{"roles/sheriff", "roles/deputy", "roles/outlaw", "roles/renegade"}}
)

func tint(ink color.Color) color.Color {
	return kit.Shade{Light: kit.Mix(kit.Surface.Light, ink, 0.35), Dark: kit.Mix(kit.Surface.Dark, ink, 0.35)}
}

// ratingCard shows a rating with its chart, and the way to raise it.
type ratingCard struct {
	words                       todaytext.Words
	keys                        ratingWords
	value, change, after, first *kit.Text
	chart                       *chart
	play                        *kit.Button
	// One of rated and welcome is on show.
	rated, welcome, content fyne.CanvasObject
}

func newRatingCard(words todaytext.Words, keys ratingWords, look ratingLook, key string, play func()) *ratingCard {
	c := &ratingCard{
		words: words, keys: keys,
		value:  kit.NewText("", kit.Lead).Bold().Colored(kit.Accent),
		change: kit.NewText("", kit.Caption).Bold(),
		after:  kit.NewText("", kit.Caption).Colored(kit.Muted),
		first:  kit.NewText("", kit.Body).Bold().Centered().Fitted(kit.Shrink),
		chart:  newChart(look.ink),
		play:   kit.NewButton(words.Say(keys.play), play).WithHint(key),
	}
	c.rated = container.NewBorder(nil, container.NewBorder(nil, nil, c.after, c.change), nil, nil, c.chart.content)
	c.welcome = c.layOutWelcome(look)
	head := container.NewBorder(nil, nil, nil, c.value, kit.NewTitle(words.Say(keys.title), kit.Lead).Fitted(kit.Shrink))
	c.content = kit.NewCard(container.NewBorder(head, c.play, nil, nil, c.rated, c.welcome))
	return c
}

// layOutWelcome puts a row of pictures over the words that invite a first try.
func (c *ratingCard) layOutWelcome(look ratingLook) fyne.CanvasObject {
	ground := kit.NewBox(look.ink, nil)
	words := kit.Column(kit.GapXS, kit.NewParagraph(c.words.Say(c.keys.invite), kit.Body).Centered(), c.first)
	var pictures []*kit.Picture
	for _, name := range look.pictures {
		pictures = append(pictures, kit.NewPicture(name, 0))
	}
	all := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		below := kit.HeightAt(words, size.Width)
		height, step := size.Height-below-kit.GapS-kit.GapXS, (size.Width-2*kit.GapM)/float32(len(pictures))
		side := min(height-kit.GapM, step-kit.GapM)
		kit.Place(ground, 0, 0, size.Width, height)
		for i, picture := range pictures {
			kit.Place(picture, kit.GapM+float32(i)*step+(step-side)/2, (height-side)/2, side, side)
		}
		kit.Place(words, 0, height+kit.GapS, size.Width, below)
	}, ground, words)
	kit.AddTo(all, pictures...)
	return all
}

func (c *ratingCard) show(history rating.History) {
	rated := history.Results() > 0
	kit.SetVisible(c.value, rated)
	kit.SetVisible(c.rated, rated)
	kit.SetVisible(c.welcome, !rated)
	if !rated {
		c.first.Text = c.words.Say("today.first-rating", lang.Parts{"Value": todaytext.Points(history.Now().Value)})
		return
	}
	c.value.Text, c.after.Text = c.words.Rating(history), c.words.Count(c.keys.after, history.Results())
	c.change.Text, c.change.Color = c.words.Say("today.last-change", lang.Parts{"Change": todaytext.Change(history)}), kit.Good
	if history.Now().Value < history[len(history)-2].Value {
		c.change.Color = kit.Danger
	}
	c.chart.set(history)
}
