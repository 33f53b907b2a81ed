package history

import (
	"fyne.io/fyne/v2"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const (
	detailEmblem float32 = 64
	// The banner takes the height that the words leave, within these bounds.
	leastBanner, mostBanner float32 = 48, 240
	// mostFacts has room for each person at a full table.
	mostFacts = bang.MaxSeats + 3
)

// detail is the card that describes the chosen game and offers what can be done with it.
type detail struct {
	words historytext.Words
	game  *archive.Summary

	banner         *kit.Picture
	board          *sketch
	emblem         *emblem
	headline, when *kit.Text
	facts          [mostFacts]factLine
	file, remark   *kit.Text

	resume, replay, review, export, remove *kit.Button
	content                                fyne.CanvasObject
}

type factLine struct {
	label, value *kit.Text
	content      fyne.CanvasObject
}

func newDetail(do actions) *detail {
	d := &detail{
		words:    historytext.In(do.env.Lang),
		board:    newSketch(),
		banner:   newBanner(record.Bang, 0),
		emblem:   newEmblem(detailEmblem),
		headline: kit.NewTitle("", kit.Lead).Fitted(kit.Wrap),
		when:     footnote("").Fitted(kit.Shrink),
		file:     kit.NewParagraph("", kit.Caption).Bold(),
		remark:   kit.NewParagraph("", kit.Body),
	}
	d.headline.MaxLines, d.file.MaxLines, d.remark.MaxLines = 2, 2, 8
	button := func(label lang.Key, act func(*archive.Summary)) *kit.Button {
		return kit.NewButton(d.words.Say(label), func() { act(d.game) })
	}
	d.resume, d.replay, d.review = button("history.resume", do.resume), button("history.replay", do.replay), button("history.review", do.review).WithHint("R")
	d.export, d.remove = button("history.export", do.export).WithHint("E"), button("history.delete", do.remove).WithHint(d.words.Say("history.key-delete"))
	d.resume.Style, d.resume.Hint = kit.Primary, kit.KeyLabel(do.env.Lang, fyne.KeyReturn)

	words := kit.Column(kit.GapXS)
	for i := range d.facts {
		line := &d.facts[i]
		line.label, line.value = kit.NewText("", kit.Body).Colored(kit.Muted), kit.NewText("", kit.Body).Bold().Fitted(kit.Truncate)
		line.value.Align = fyne.TextAlignTrailing
		line.content = beside(line.label, line.value)
		words.Add(line.content)
	}
	words.Objects = append(words.Objects, d.file, d.remark)
	names := kit.Column(0, d.headline, d.when)
	buttons := kit.Column(kit.GapS, kit.Columns(kit.GapS, d.resume, d.replay, d.review), kit.Columns(kit.GapS, d.export, d.remove))
	d.content = kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) { d.place(size, names, words, buttons) },
		d.banner, d.board.image, d.emblem.content, names, words, buttons))
	return d
}

func (d *detail) place(size fyne.Size, names, words, buttons fyne.CanvasObject) {
	foot := buttons.MinSize().Height
	kit.Place(buttons, 0, size.Height-foot, size.Width, foot)
	namesLeft := detailEmblem + kit.GapM
	namesHeight, wordsHeight := kit.HeightAt(names, size.Width-namesLeft), kit.HeightAt(words, size.Width)
	head := max(detailEmblem, namesHeight)

	top := min(size.Height-foot-wordsHeight-head-3*kit.GapM, size.Width*0.45, mostBanner)
	kit.SetVisible(d.banner, d.game != nil && d.game.Game != "" && top >= leastBanner)
	kit.Place(d.banner, 0, 0, size.Width, max(top, 0))
	side := max(0, top-2*kit.GapXS)
	kit.SetVisible(d.board.image, d.banner.Visible() && d.game.Hunt.Sketch != "")
	kit.Place(d.board.image, (size.Width-side)/2, kit.GapXS, side, side)
	if top += kit.GapM; !d.banner.Visible() {
		top = 0
	}
	kit.Place(d.emblem.content, 0, top, detailEmblem, head)
	kit.Place(names, namesLeft, top+(head-namesHeight)/2, size.Width-namesLeft, namesHeight)
	kit.Place(words, 0, top+head+kit.GapM, size.Width, wordsHeight)
}

func (d *detail) show(s *archive.Summary) {
	d.game = s
	d.banner.SetName(looks[s.Game].scene)
	d.board.set(s.Hunt.Sketch)
	d.emblem.show(s)
	d.headline.SetText(d.words.Headline(s))
	d.when.SetText(d.words.Result(s) + " · " + d.words.DateTime(s.Started.Local()))
	facts := d.words.Facts(s)
	d.remark.Text, d.remark.Color = d.words.Standing(s), kit.Info
	if s.Fault != nil {
		facts = nil
		d.remark.Text, d.remark.Color = d.words.Damage(s), kit.Danger
	}
	if s.Game == "" {
		d.headline.SetText(d.words.Game(s.Game))
	}
	for i, line := range d.facts {
		if kit.SetVisible(line.content, i < len(facts)); i < len(facts) {
			line.label.SetText(facts[i].Label)
			line.value.SetText(facts[i].Value)
		}
	}
	d.file.SetText(historytext.FileName(s))
	kit.SetVisible(d.file, s.Fault != nil)
	kit.SetVisible(d.remark, d.remark.Text != "")
	d.offer(s)
	d.content.Refresh()
}

func (d *detail) offer(s *archive.Summary) {
	playable := s.Game != ""
	seated := s.Game != record.Bang || s.Table.Seated()
	kit.SetVisible(d.resume, playable && seated && !s.Finished() && !s.Table.Network)
	kit.SetVisible(d.replay, playable)
	kit.SetVisible(d.review, s.Game == record.Bang && seated && s.Finished())
	setPrimary(d.words.Printer, d.replay, !d.resume.Visible(), "P")
}

func (d *detail) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		if d.resume.Visible() {
			d.resume.Press()
		} else {
			d.replay.Press()
		}
	case fyne.KeyP:
		d.replay.Press()
	case fyne.KeyR:
		d.review.Press()
	case fyne.KeyE:
		d.export.Press()
	case fyne.KeyDelete, fyne.KeyBackspace: // a Mac's delete key is Backspace
		d.remove.Press()
	}
}
