package history

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/historytext"
)

const (
	topTenRows          = 5
	placeEmblem float32 = 56
	starSide    float32 = 22
)

// topTen shows the best hunts of one kind at a time.
type topTen struct {
	words historytext.Words
	lists map[cazador.Kind]archive.TopTen
	// kinds is those with a list, the one played last first.
	kinds []cazador.Kind
	kind  cazador.Kind

	title, empty *kit.Text
	next         *kit.Button
	places       []*place
	content      fyne.CanvasObject
}

func newTopTen(words historytext.Words) *topTen {
	t := &topTen{
		words:  words,
		title:  kit.NewTitle("", kit.Lead),
		empty:  kit.NewText(words.Say("history.no-top-ten"), kit.Body).Centered().Colored(kit.Muted),
		places: kit.Several(2*topTenRows, newPlace),
	}
	t.next = kit.NewButton(words.Say("history.next-top-ten"), func() {
		t.kind = step(t.kinds, t.kind, 1)
		t.draw()
	}).WithHint("N")
	grid := kit.Arrange(fyne.Size{}, t.place)
	for _, one := range t.places {
		grid.Add(one.content)
	}
	head := container.NewBorder(nil, nil, nil, t.next, t.title)
	t.content = kit.NewCard(container.NewBorder(head, footnote(words.Say("cazador.top-ten-order")), nil, nil, grid, t.empty))
	return t
}

func (t *topTen) place(size fyne.Size) {
	width, height := (size.Width-kit.GapXL)/2, size.Height/topTenRows
	for i, one := range t.places {
		kit.Place(one.content, float32(i/topTenRows)*(width+kit.GapXL), float32(i%topTenRows)*height, width, height)
	}
}

func (t *topTen) sheet() sheet {
	return sheet{name: "history.sheet-top-ten", content: t.content, show: t.show, key: func(key fyne.KeyName) {
		if key == fyne.KeyN {
			t.next.Press()
		}
	}}
}

func (t *topTen) show(games []archive.Summary) {
	t.lists, t.kinds = archive.TopTens(games), nil
	for i := range games {
		if kind := games[i].Hunt.Kind(); t.lists[kind] != nil && !slices.Contains(t.kinds, kind) {
			t.kinds = append(t.kinds, kind)
		}
	}
	if t.lists[t.kind] == nil && len(t.kinds) > 0 {
		t.kind = t.kinds[0]
	}
	t.draw()
}

func (t *topTen) draw() {
	list := t.lists[t.kind]
	if t.title.Text = t.words.Say("history.sheet-top-ten"); len(list) > 0 {
		t.title.Text = cazadortext.In(t.words.Printer).TopTen(t.kind)
	}
	kit.SetVisible(t.empty, len(list) == 0)
	kit.SetVisible(t.next, len(t.kinds) > 1)
	for i, one := range t.places {
		if kit.SetVisible(one.content, i < len(list)); i < len(list) {
			one.show(t.words, i+1, &list[i])
		}
	}
	t.content.Refresh()
}

// place is one hunt of a top ten.
type place struct {
	number, time, about *kit.Text
	emblem              *emblem
	stars               []*kit.Picture
	content             fyne.CanvasObject
}

func newPlace() *place {
	p := &place{
		number: kit.NewTitle("", kit.Heading).Centered().Colored(kit.Accent),
		time:   kit.NewText("", kit.Lead).Bold(),
		about:  footnote("").Fitted(kit.Shrink),
		emblem: newEmblem(placeEmblem),
		stars:  kit.Several(historytext.MostStars, func() *kit.Picture { return kit.NewPicture("tokens/star", starSide) }),
	}
	stars := kit.Row(0)
	kit.AddTo(stars, p.stars...)
	words := kit.Column(0, p.time, p.about)
	p.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		left, right, height := ems(3)+placeEmblem+kit.GapM, size.Width-stars.MinSize().Width, words.MinSize().Height
		kit.Place(p.number, 0, 0, ems(3), size.Height)
		kit.Place(p.emblem.content, ems(3), 0, placeEmblem, size.Height)
		kit.Place(words, left, (size.Height-height)/2, right-left, height)
		kit.Place(stars, right, (size.Height-starSide)/2, size.Width-right, starSide)
	}, p.number, p.emblem.content, words, stars)
	return p
}

func (p *place) show(words historytext.Words, number int, hunt *archive.Summary) {
	p.number.Text, p.time.Text = words.Number(number), cazadortext.Clock(hunt.Hunt.Played)
	p.about.Text = words.Say("history.health", lang.Parts{"Points": words.Number(hunt.Hunt.Score.HP)}) + " · " + words.Date(hunt.Started.Local())
	if hunt.Hunt.Hunter != "" {
		p.about.Text += " · " + historytext.Name(hunt.Hunt.Hunter)
	}
	p.emblem.board.set(hunt.Hunt.Sketch)
	for i, star := range p.stars {
		if star.SetOpacity(1); i >= hunt.Hunt.Grade.Stars() {
			star.SetOpacity(0.2)
		}
	}
}
