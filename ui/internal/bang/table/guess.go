package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	guessWidth   = 560
	portraitSide = 112
	mostClues    = 7
)

// Suspect is what the person's seat knows about another.
type Suspect struct {
	View    bang.View
	Seat    bang.Seat
	Reading Reading
	Clues   []coach.Clue
}

// Dialog returns the dialog on the suspect, which calls pin with each new guess.
func (s Suspect) Dialog(pin func(guess roles.Role)) kit.Dialog {
	narrator, character := bangtext.For(&s.View), s.View.Players[s.Seat].Character
	portrait := kit.NewPicture(art.Portrait(character), portraitSide)
	portrait.CornerRadius = kit.Radius
	summary := kit.Column(kit.GapXS, kit.NewParagraph(bangtext.Ability(character), kit.Body).Colored(kit.Muted))
	content := kit.Column(kit.GapS, container.NewBorder(nil, nil, container.NewVBox(portrait), nil, kit.InsetXY(kit.GapS, 0, summary)))

	if s.Reading.Odds != (ai.Odds{}) {
		for _, role := range s.possible() {
			summary.Add(oddsRow(role, s.Reading.Odds[role]))
		}
		content.Add(heading("Evidence"))
		clues := narrator.Evidence(s.Clues)
		for _, clue := range clues[:min(len(clues), mostClues)] {
			content.Add(kit.NewParagraph(clue, kit.Body))
		}
	}

	guesses := append([]roles.Role{roles.Secret}, s.possible()...)
	guess := kit.NewSegments(guesses, guessName, pin)
	guess.Select(s.Reading.Guess)
	content.Add(heading("Your guess"))
	content.Add(guess)
	return kit.Dialog{
		Title: "Who is " + narrator.Character(s.Seat) + "?", Content: content, Size: fyne.NewSize(guessWidth, 0),
		OnKey: func(key fyne.KeyName) {
			if key == fyne.KeyLeft || key == fyne.KeyRight {
				guess.TypedKey(&fyne.KeyEvent{Name: key})
			}
		},
	}
}

// possible returns the roles whose cards the person has not all seen, and any that they have pinned.
func (s Suspect) possible() (possible []roles.Role) {
	unseen := roles.Deck(s.View.Size())
	for seat := range s.View.Seats().Each() {
		unseen[s.View.RoleOf(seat)]--
	}
	for _, role := range roles.All() {
		if unseen[role] > 0 || role == s.Reading.Guess {
			possible = append(possible, role)
		}
	}
	return possible
}

func guessName(role roles.Role) string {
	if role == roles.Secret {
		return "No guess"
	}
	return bangtext.Role(role)
}

func heading(words string) fyne.CanvasObject {
	return kit.NewTitle(words, kit.Lead).Colored(kit.Accent)
}

func oddsRow(role roles.Role, chance float64) fyne.CanvasObject {
	fill, _ := art.RoleColors(role)
	meter := kit.NewMeter(kit.Shade{Light: kit.Lighten(fill, 0), Dark: kit.Lighten(fill, 0.3)})
	meter.SetShare(float32(chance))
	badge, name := kit.NewPicture(art.Badge(role), 0), kit.NewText(bangtext.Role(role), kit.Body).Bold()
	figure := kit.NewText(bangtext.Percent(chance), kit.Body).Bold()
	figure.Align = fyne.TextAlignTrailing
	return kit.Arrange(fyne.NewSize(0, 26), func(size fyne.Size) {
		row := kit.Rect{W: size.Width, H: size.Height, Zoom: 1}
		row.CutLeft(row.H).Put(badge)
		row.CutLeft(kit.GapS)
		row.CutLeft(88).Put(name)
		row.CutRight(52).Put(figure)
		row.Inset(0, 5).Put(meter)
	}, badge, name, meter, figure)
}
