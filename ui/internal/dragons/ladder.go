package dragons

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/archive"
	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/ui/internal/kit"
)

// climbed is how far the saved games have climbed the ladder.
func (s *Screen) climbed() archive.Ladder {
	games, _ := archive.List(context.Background(), s.env.Store) // the shell tells if games are not being saved
	return archive.LadderOf(games)
}

// nextOnLadder returns the rival to play now: the same again until it is beaten, and then the one above.
func (s *Screen) nextOnLadder() dragons.Rival {
	climbed := s.climbed()
	if s.session == nil || !s.session.Game().View().OnLadder() {
		return climbed.Next()
	}
	rival := s.session.Game().View().Rival
	if s.scene().climbs() {
		rival, _ = rival.Above()
	}
	if !climbed.Open(rival) {
		return climbed.Next()
	}
	return rival
}

// showLadder lists the rivals, and lets the player pick any that is open.
func (s *Screen) showLadder() {
	var dismiss func()
	climbed, rungs := s.climbed(), container.NewGridWithColumns(2)
	for _, rival := range dragons.Ladder() {
		rungs.Add(s.newRung(rival, climbed, func() {
			dismiss()
			s.askToLeave(func() { s.begin(notebook.Begin(rival, dragons.LadderFormat(rival), dragons.Memory{})) })
		}))
	}
	dismiss = s.env.ShowDialog(kit.Dialog{Title: s.words.Say("dragons-window.ladder-title"), Content: rungs, Size: fyne.NewSize(980, 560)})
}

// newRung shows one rival: beaten, next, or still locked.
func (s *Screen) newRung(rival dragons.Rival, climbed archive.Ladder, play func()) fyne.CanvasObject {
	const side, buttonWidth = 76, 76
	portrait, badge := kit.NewPicture(portraitOf(rival), 0), kit.NewPicture("", 0)
	portrait.CornerRadius = kit.GapXS
	button := kit.NewButton(s.words.Say("dragons-window.play"), play)
	about := kit.Column(0, layout.NewSpacer(), kit.NewText(s.words.Rung(rival), kit.Body).Bold().Fitted(kit.Shrink),
		kit.NewParagraph(s.words.OnLadder(rival, climbed), kit.Caption).Colored(kit.Muted), layout.NewSpacer())
	rung := kit.NewPanel(kit.Sunken, kit.Arrange(fyne.NewSize(0, side), func(size fyne.Size) {
		top := (size.Height - side) / 2
		kit.Place(portrait, 0, top, side, side)
		kit.Place(badge, side-24, top+side-26, 30, 30)
		kit.Place(about, side+kit.GapM, 0, size.Width-side-buttonWidth-kit.GapL, size.Height)
		kit.Place(button, size.Width-buttonWidth, size.Height/2-18, buttonWidth, 36)
	}, portrait, badge, about, button))
	switch rung.Padding = kit.GapS; {
	case climbed.Beaten(rival):
		badge.SetName("tokens/check")
	case climbed.Open(rival):
		rung.Fill, rung.Edge, button.Style = kit.Raised, kit.Brass, kit.Primary
	default:
		badge.SetName("tokens/lock")
		portrait.SetOpacity(0.35)
		button.Hide()
	}
	return rung
}
