package today

import (
	"image/color"

	"fyne.io/fyne/v2"

	"saloon/game/record"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// challengeCard is one of the day's three challenges.
type challengeCard struct {
	words         todaytext.Words
	game          record.Kind
	banner        *kit.Picture
	picture, tick *kit.Picture
	about, result *kit.Text
	play          *kit.Button
	content       fyne.CanvasObject
}

func newChallengeCard(words todaytext.Words, game record.Kind, key string, play func()) *challengeCard {
	c := &challengeCard{
		words: words, game: game,
		banner:  kit.NewBanner(gameLooks[game].scene, 0),
		picture: kit.NewPicture(gameLooks[game].picture, 0),
		tick:    kit.NewPicture("tokens/check", 0),
		about:   kit.NewParagraph("", kit.Body),
		result:  kit.NewText("", kit.Body).Bold().Fitted(kit.Shrink),
		play:    kit.NewButton("", play).WithHint(key),
	}
	c.banner.CornerRadius, c.picture.CornerRadius = kit.Radius, kit.Radius
	name := kit.NewTitle(words.Game(game), kit.Lead).Fitted(kit.Shrink)
	foot := kit.Column(kit.GapS, c.result, c.play)
	c.content = kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		// Every card leaves the same room for its words, so that the three line up.
		footHeight, nameHeight, aboutHeight := foot.MinSize().Height, name.MinSize().Height, 3*c.result.MinSize().Height
		top := size.Height - footHeight - nameHeight - aboutHeight - kit.GapXS
		side := min(0.8*top, 0.7*size.Width)
		kit.Place(c.banner, 0, 0, size.Width, top)
		kit.Place(c.picture, (size.Width-side)/2, (top-side)/2, side, side)
		kit.Place(c.tick, size.Width-kit.Target-kit.GapXS, kit.GapXS, kit.Target, kit.Target)
		kit.Place(name, 0, top+kit.GapXS, size.Width, nameHeight)
		kit.Place(c.about, 0, top+kit.GapXS+nameHeight, size.Width, kit.HeightAt(c.about, size.Width))
		kit.Place(foot, 0, size.Height-footHeight, size.Width, footHeight)
	}, c.banner, c.picture, c.tick, name, c.about, foot))
	return c
}

var (
	playLabels = map[daily.Outcome]lang.Key{
		daily.Untried: "today.play", daily.Started: "today.go-on",
		daily.GivenUp: "today.practise", daily.Lost: "today.practise", daily.Won: "today.practise",
	}
	resultInks = map[daily.Outcome]color.Color{
		daily.Untried: kit.Muted, daily.Started: kit.Info, daily.GivenUp: kit.Danger, daily.Lost: kit.Danger, daily.Won: kit.Good,
	}
)

func (c *challengeCard) show(day daily.Day, try daily.Try, next bool) {
	c.about.Text = c.words.Challenge(day, c.game)
	c.result.Text, c.result.Color = c.words.Try(try), resultInks[try.Outcome]
	if c.play.Label, c.play.Style = c.words.Say(playLabels[try.Outcome]), kit.Plain; next {
		c.play.Style = kit.Primary
	}
	if c.game == record.Dragons {
		c.picture.SetName("dragons/" + day.Duel().Rival.String())
	}
	kit.SetVisible(c.tick, try.Outcome == daily.Won)
}
