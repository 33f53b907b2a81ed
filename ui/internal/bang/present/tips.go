package present

import (
	"cmp"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/ui/internal/text/bangtext"
)

// Tip explains one thing on the table.
type Tip struct {
	// ID is the same in every language, so that a screen can remember that it has shown the tip.
	ID                   string
	Title, Text, Picture string
}

// Tips explains what the modules have brought since the event at that index, and what the question
// needs. A screen shows each tip only the first time that it comes.
func (p Presenter) Tips(from int) (tips []Tip) {
	if p.game.View.Rules == 0 || p.over() {
		return nil
	}
	var novelties []bangtext.Novelty
	for _, event := range p.game.Events[from:] {
		novelties = append(novelties, p.words.Novelties(event)...)
	}
	if p.Asking() {
		novelties = append(novelties, p.words.NoveltiesAt(&p.game.View)...)
	}
	for _, novelty := range novelties {
		tips = append(tips, Tip{novelty.ID, novelty.Title, novelty.Text, noveltyPicture(novelty.ID)})
	}
	return tips
}

func noveltyPicture(id string) string {
	if character, err := characters.Parse(id); err == nil {
		return Portrait(character)
	}
	if _, err := dice.ParseDie(id); err == nil {
		return "tokens/" + id
	}
	return cmp.Or(map[string]string{"chief": ChiefPicture, "ghost": GhostPicture}[id], "dice/"+id)
}

// Guide explains every face that the game's dice have, and then the chips.
func (p Presenter) Guide() (tips []Tip) {
	for _, face := range dice.AllFaces() {
		if dice.Plain.Has(face) || p.game.View.Rules.Has(bang.ModuleDice) {
			tips = append(tips, Tip{face.String(), p.words.FaceUse(face), p.words.AboutFace(face), FacePicture(face)})
		}
	}
	return append(tips, Tip{"chips", p.lang.Say("table.guide-chips-title"), p.lang.Say("table.guide-chips"), "tokens/reroll"})
}
