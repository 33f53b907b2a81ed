package dragons

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

const (
	scoreboardWidth, scoreboardHeight = 548, 60
	// sideWidth is the room of each trainer's name and stars.
	sideWidth = 184
	// mostStars is the longest tournament whose wins are shown as stars.
	mostStars = 10
)

// scoreboard shows the score, and a star for each win that the tournament takes.
type scoreboard struct {
	words         dragonstext.Words
	root          *fyne.Container
	plate         *canvas.Rectangle
	score, format *kit.Text
	yours, mine   *standing
}

// standing is one trainer's side of the scoreboard.
type standing struct {
	name   *kit.Text
	stars  [mostStars]*kit.Picture
	needed int
}

func newScoreboard(words dragonstext.Words) *scoreboard {
	s := &scoreboard{
		words:  words,
		plate:  newPlate(),
		score:  kit.NewTitle("", kit.Title).Colored(kit.Arena.Accent).Centered(),
		format: newLabel("", kit.Caption).Colored(kit.Arena.Muted),
	}
	s.root = drawn(fyne.NewSize(scoreboardWidth, scoreboardHeight), s.arrange, s.plate, s.score, s.format)
	s.yours, s.mine = newStanding(s.root), newStanding(s.root)
	return s
}

func newStanding(in *fyne.Container) *standing {
	s := &standing{name: kit.NewTitle("", kit.Lead).Colored(kit.Arena.Text).Centered()}
	in.Objects = append(in.Objects, s.name)
	for i := range s.stars {
		s.stars[i] = kit.NewPicture("tokens/star", 0)
		in.Objects = append(in.Objects, s.stars[i])
	}
	return s
}

func (s *scoreboard) arrange(f frame) {
	f.place(s.plate, 0, 0, scoreboardWidth, scoreboardHeight)
	f.write(s.score, kit.Title, sideWidth, 1, scoreboardWidth-2*sideWidth, 36)
	f.write(s.format, kit.Caption, sideWidth, 36, scoreboardWidth-2*sideWidth, 18)
	s.yours.arrange(f, kit.GapS+sideWidth/2)
	s.mine.arrange(f, scoreboardWidth-kit.GapS-sideWidth/2)
}

func (s *standing) arrange(f frame, x float32) {
	if s.needed == 0 {
		f.write(s.name, kit.Lead, x-sideWidth/2, 0, sideWidth, scoreboardHeight)
		return
	}
	f.write(s.name, kit.Lead, x-sideWidth/2, 5, sideWidth, 26)
	side := min(22, (sideWidth-kit.GapM)/float32(s.needed))
	for i, star := range s.stars[:s.needed] {
		f.centre(star, x+side*(float32(i)-float32(s.needed-1)/2), 43, side, side)
	}
}

func (s *scoreboard) show(now scene) {
	s.score.SetText(fmt.Sprintf("%d – %d", now.Score.Won, now.Score.Lost))
	format := s.words.Format(now.Format)
	if total := now.Format.Matches(); total > 1 && len(now.Matches) > 0 && !now.ended {
		format = s.words.Say("dragons-window.played-of", lang.Parts{"Played": s.words.Number(len(now.Matches)), "Matches": s.words.Number(total)})
	}
	if now.practice && now.OnLadder() {
		format = s.words.Say("dragons-window.ladder") // there is no room for more
	}
	if now.practice {
		format = s.words.Say("dragons-window.practice", lang.Parts{"Format": format})
	}
	s.format.SetText(format)
	s.yours.show(s.words.Say("dragons-window.you"), now.Score.Won, now.Format.Wins())
	s.mine.show(s.words.Rival(now.Rival), now.Score.Lost, now.Format.Losses())
	relayout(s.root)
}

func (s *standing) show(name string, wins, needed int) {
	s.name.SetText(name)
	if s.needed = needed; needed > mostStars {
		s.needed = 0
	}
	for i, star := range s.stars {
		kit.SetVisible(star, i < s.needed)
		if i < wins {
			star.SetOpacity(1)
		} else {
			star.SetOpacity(0.3)
		}
	}
}
