package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	guessWidth   = 660
	portraitSide = 112
	mostClues    = 5
)

// Suspect is what the person knows about a seat whose role is secret, and what they can do about it.
type Suspect struct {
	Seat bang.Seat
	// Clues is the evidence behind the role odds, if those are on.
	Clues []coach.Clue
	// Pin keeps the person's guess. It is nil where guesses cannot be kept.
	Pin func(guess roles.Role)
	// Claim takes [Accuse] or [Vouch].
	Claim func(Button)
}

// ShowSuspect opens the dialog on a seat whose role is secret.
func (p *Page) ShowSuspect(suspect Suspect) {
	scene := p.Scene.Get()
	f := newFrame(p.env.Lang, &scene)
	seat, words := f.Seats[suspect.Seat], f.presenter.Words()
	portrait := kit.NewPicture(seat.Portrait, portraitSide)
	portrait.CornerRadius = kit.Radius
	summary := kit.Column(kit.GapXS, kit.NewParagraph(f.lang.Say("table-window.character-ability", lang.Parts{"Character": seat.Character, "Ability": seat.Ability}), kit.Body))
	if seat.Manner != "" {
		summary.Add(kit.NewParagraph(seat.Manner, kit.Body).Colored(kit.Muted))
	}
	content := kit.Column(kit.GapS, kit.Beside(kit.GapM, container.NewVBox(portrait), summary))

	possible := possibleRoles(&scene.View, seat.Guess)
	if scene.Help.showsOdds() {
		for _, role := range possible {
			summary.Add(oddsRow(words, role, scene.Help.Odds[seat.Seat][role]))
		}
		content.Add(heading(f.lang.Say("table-window.clues")))
		clues := words.Evidence(suspect.Clues)
		for _, clue := range clues[:min(len(clues), mostClues)] {
			content.Add(kit.NewParagraph(clue, kit.Body))
		}
	}
	dialog := kit.Dialog{Title: f.lang.Say("table-window.who-is", lang.Parts{"Name": seat.Name}), Content: content, Size: fyne.NewSize(guessWidth, 0)}
	if suspect.Pin != nil {
		guess := guessPicker(words, possible, seat.Guess, suspect.Pin)
		content.Objects = append(content.Objects, heading(f.lang.Say("table-window.your-guess")), guess)
		dialog.OnKey = func(key fyne.KeyName) {
			if key == fyne.KeyLeft || key == fyne.KeyRight {
				guess.TypedKey(&fyne.KeyEvent{Name: key})
			}
		}
	}
	if scene.CanClaim {
		dialog.Choices = []kit.Choice{
			{Label: f.lang.Say("table-window.accuse"), Do: func() { suspect.Claim(Button{Command: Accuse, Seat: seat.Seat}) }},
			{Label: f.lang.Say("table-window.vouch"), Do: func() { suspect.Claim(Button{Command: Vouch, Seat: seat.Seat}) }},
			{Label: f.lang.Say("app.close"), Default: true},
		}
	}
	p.env.ShowDialog(dialog)
}

// possibleRoles returns the roles whose cards the person has not all seen, and any that they have pinned.
func possibleRoles(view *bang.View, pinned roles.Role) (possible []roles.Role) {
	unseen := roles.Deck(view.Size())
	for seat := range view.Seats().Each() {
		unseen[view.RoleOf(seat)]--
	}
	for _, role := range roles.All() {
		if unseen[role] > 0 || role == pinned {
			possible = append(possible, role)
		}
	}
	return possible
}

func guessPicker(words bangtext.Narrator, possible []roles.Role, pinned roles.Role, pin func(roles.Role)) *kit.Segments[roles.Role] {
	picker := kit.NewSegments(append([]roles.Role{roles.Secret}, possible...), func(role roles.Role) string {
		if role == roles.Secret {
			return words.Lang().Say("table-window.no-guess")
		}
		return words.Role(role)
	}, pin)
	picker.Select(pinned)
	return picker
}

func heading(words string) fyne.CanvasObject {
	return kit.NewTitle(words, kit.Lead).Colored(kit.Accent)
}

func oddsRow(words bangtext.Narrator, role roles.Role, chance float64) fyne.CanvasObject {
	fill, _ := art.RoleColors(role)
	meter := kit.NewMeter(kit.Shade{Light: kit.Lighten(fill, 0), Dark: kit.Lighten(fill, 0.3)})
	meter.SetShare(float32(chance))
	badge, name := kit.NewPicture(present.RolePicture(role), 0), kit.NewText(words.Role(role), kit.Body).Bold()
	figure := kit.NewText(words.Percent(chance), kit.Body).Bold()
	figure.Align = fyne.TextAlignTrailing
	return kit.Arrange(fyne.NewSize(0, 26), func(size fyne.Size) {
		row := kit.Rect{W: size.Width, H: size.Height, Zoom: 1}
		row.CutLeft(row.H).Put(badge)
		row.CutLeft(kit.GapS)
		row.CutLeft(110).Put(name)
		row.CutRight(52).Put(figure)
		row.Inset(0, 5).Put(meter)
	}, badge, name, meter, figure)
}
