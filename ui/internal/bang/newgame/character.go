package newgame

import (
	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// chosenCharacter is the card that shows the person's character, and opens the gallery of them all.
type chosenCharacter struct {
	page                      *Page
	group                     *fyne.Container
	heading, name, life, text *kit.Label
	portrait                  *kit.Picture
	anybody                   *mosaic
	area                      *kit.ClickArea
	choose                    *kit.Button
}

func newChosenCharacter(page *Page) *chosenCharacter {
	c := &chosenCharacter{
		page: page, heading: kit.NewLabel(), name: kit.NewLabel(), life: kit.NewLabel(), text: kit.NewLabel(), portrait: kit.NewBlankPicture(), anybody: newMosaic(3),
		area: kit.NewClickArea("character", page.settled(page.chooseCharacter)), choose: kit.NewButton("", page.settled(page.chooseCharacter)),
	}
	c.group = kit.Group(c.heading, c.portrait, c.anybody.group, c.name, c.life, c.text, c.area, c.choose)
	return c
}

func (c *chosenCharacter) draw(box kit.Rect) {
	language, it := c.page.env.Lang, c.page.characterItem(c.page.options.Character)
	if c.area.Live = !c.page.shared(); !c.area.Live {
		it.about = language.Say("newgame.characters-are-random")
	}
	box = box.Enter(c.group)
	box.CutTop(headingHeight).Write(c.heading, language.Say("newgame.character"), headingFont)
	box.CutBottom(tileHeight+kit.GapXS).Inset(0, 1).Fit(c.choose, kit.ButtonLook{Label: language.Say("newgame.choose-character"), Key: "C", Size: kit.Body, Disabled: c.page.shared()})
	box.CutBottom(kit.GapM)
	box.Put(c.area)
	c.portrait.CornerRadius = kit.Radius * box.Zoom
	if face, cast := box.CutLeft(box.H), c.page.options.Rules.Characters(); c.page.options.Character == characters.Any {
		kit.Hide(c.portrait)
		c.anybody.draw(face, it.picture, func(i int) string { return present.Portrait(cast[i*len(cast)/9]) })
	} else {
		kit.Hide(c.anybody.group)
		face.Draw(c.portrait, it.picture)
	}
	box.CutLeft(kit.GapM)
	box.CutTop(24).Write(c.name, it.name, kit.BoldFont(kit.Lead, kit.Foreground))
	if it.note != "" {
		box.CutTop(20).Write(c.life, it.note, kit.BoldFont(kit.Caption, kit.Danger))
	} else {
		kit.Hide(c.life)
	}
	box.Write(c.text, it.about, kit.PlainFont(kit.Body-1, kit.Muted).FromTop())
}

// chooseCharacter offers every character. Choosing one of the expansion's switches on what it needs.
func (p *Page) chooseCharacter() {
	if p.shared() {
		return
	}
	items := []item{p.characterItem(characters.Any)}
	for _, id := range bang.RulesOf(bang.Modules()...).Characters() {
		items = append(items, p.characterItem(id))
	}
	p.gallery.open(p.env.Lang.Say("newgame.choose-character"), 5, items)
}

func (p *Page) characterItem(id characters.ID) item {
	language := p.env.Lang
	it := item{chosen: id == p.options.Character, choose: func() {
		p.options.Character, p.options.Rules = id, p.options.Rules|bang.Needs(id)
		p.changed()
	}}
	if id == characters.Any {
		it.picture, it.name = present.RolePicture(roles.Secret), language.Say("newgame.random")
		it.about = language.Say("newgame.any-character", lang.Parts{"Number": language.Number(len(p.options.Rules.Characters()))})
		return it
	}
	it.picture, it.name, it.about = present.Portrait(id), p.words.CharacterName(id), p.words.Ability(id)
	if it.note = language.Count("newgame.life", int(id.Traits().Life)); id.InOldSaloon() {
		it.note = language.Count("newgame.life-in-old-saloon", int(id.Traits().Life))
	}
	return it
}
