package cazador

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A lobby greets the player with the title, the story, the rules and the animals, and sets up a hunt.
type lobby struct {
	page                    *fyne.Container
	settings                *kit.Settings
	ground                  *canvas.Rectangle
	title                   *kit.Text
	banner                  *kit.Picture
	sign, story, form, cast *kit.Panel

	name                *kit.Entry
	size                *kit.Segments[cazador.Size]
	fair                *kit.Segments[bool]
	population, promise *kit.Text
	start, back         *kit.Button
}

func newLobby(s *Screen) *lobby {
	l := &lobby{settings: s.env.Settings, banner: kit.NewBanner("scenes/forest", 0)}
	l.ground = canvas.NewRectangle(kit.Forest.Ground)
	l.title = kit.NewTitle(text.Title, kit.Title).Colored(kit.Forest.Accent).Centered()
	l.sign = kit.NewPanel(timber, kit.InsetXY(kit.GapL, 0, l.title))
	l.sign.Edge, l.sign.Lifted, l.sign.Padding = kit.Outline, true, kit.GapS
	l.story = kit.NewCard(storyAndRules())
	l.form = kit.NewCard(l.newForm(s))
	l.cast = kit.NewCard(newCast(s.showSheetOf))
	l.cast.Padding = kit.GapS
	l.page = kit.Arrange(fyne.Size{}, l.arrange, l.ground, l.banner, l.sign, l.form, l.story, l.cast)
	return l
}

func (l *lobby) newForm(s *Screen) fyne.CanvasObject {
	var sizes []cazador.Size
	for size := cazador.MinSize; size <= cazador.MaxSize; size++ {
		sizes = append(sizes, size)
	}
	l.name = kit.NewEntry(text.Hunter(""))
	l.name.SetText(nameSetting.Get(l.settings))
	l.size = kit.NewSegments(sizes, func(size cazador.Size) string { return strconv.Itoa(int(size)) }, func(cazador.Size) { l.describe() })
	l.size.Select(sizeSetting.Get(l.settings))
	l.fair = kit.NewSegments([]bool{true, false}, text.BoardKind, func(bool) { l.describe() })
	l.fair.Select(fairSetting.Get(l.settings))
	l.population = kit.NewText("", kit.Caption).Colored(kit.Muted)
	l.promise = kit.NewParagraph("", kit.Caption).Colored(kit.Muted)
	l.start = kit.NewButton("Start the hunt", s.beginAny).WithHint("Enter").WithStyle(kit.Primary).Large()
	l.back = kit.NewButton("Back", s.goBack).WithHint("Esc")
	l.back.Hide()
	l.describe()
	label := func(words string) *kit.Text { return kit.NewText(words, kit.Body).Bold() }
	return kit.Column(kit.GapXS,
		label("Your name"), l.name, layout.NewSpacer(),
		kit.Row(kit.GapS, label("Size"), layout.NewSpacer(), l.population), l.size, layout.NewSpacer(),
		label("Board"), l.fair, l.promise, layout.NewSpacer(),
		container.NewBorder(nil, nil, l.back, nil, l.start))
}

func (l *lobby) describe() {
	l.population.SetText(text.Population(l.size.Selected()))
	l.promise.SetText(text.BoardPromise(l.fair.Selected()))
	if l.form != nil {
		l.form.Refresh()
	}
}

// setup returns the hunt that the form describes, and remembers the form for next time.
func (l *lobby) setup(seed uint64) cazador.Setup {
	setup := cazador.Setup{Size: l.size.Selected(), Hunter: l.name.Text, Fair: l.fair.Selected(), Seed: seed}
	sizeSetting.Set(l.settings, setup.Size)
	nameSetting.Set(l.settings, setup.Hunter)
	fairSetting.Set(l.settings, setup.Fair)
	return setup
}

func (l *lobby) offerReturn(offered bool) {
	kit.SetVisible(l.back, offered)
	l.form.Refresh()
}

func (l *lobby) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		l.start.Press()
	case fyne.KeyEscape:
		l.back.Press()
	case fyne.KeyLeft:
		l.size.Choose(l.size.Selected() - 1)
	case fyne.KeyRight:
		l.size.Choose(l.size.Selected() + 1)
	case fyne.KeyUp, fyne.KeyDown:
		l.fair.Choose(!l.fair.Selected())
	}
}

// arrange gives the cards the height that they need, and the banner whatever is left.
func (l *lobby) arrange(size fyne.Size) {
	const gap, widest, formWidth = kit.GapM, 1180, 360
	width := min(size.Width-2*gap, widest)
	left, storyWidth := (size.Width-width)/2, width-formWidth-gap
	middle := max(kit.HeightAt(l.story, storyWidth), kit.HeightAt(l.form, formWidth))
	foot := kit.HeightAt(l.cast, width)
	middle += min(max(size.Height-kit.ScreenSize.Height, 0)/4, kit.GapXL) // some air, in a larger window
	spare := size.Height - middle - foot - 3*gap
	head := min(spare, size.Width/3)
	top := head + gap + (spare-head)/2
	kit.Place(l.banner, 0, 0, size.Width, head)
	l.ground.Resize(size)
	if l.title.Scale = kit.Title; head > 3*kit.Poster.Points() {
		l.title.Scale = kit.Poster
	}
	sign := l.sign.MinSize()
	kit.Place(l.sign, (size.Width-sign.Width)/2, (head-sign.Height)/2, sign.Width, sign.Height)
	kit.Place(l.story, left, top, storyWidth, middle)
	kit.Place(l.form, left+storyWidth+gap, top, formWidth, middle)
	kit.Place(l.cast, left, top+middle+gap, width, foot)
}

// storyAndRules tells the story, and then how to play with a picture beside each rule.
func storyAndRules() fyne.CanvasObject {
	column := kit.Column(kit.GapXS, kit.NewParagraph(text.Tale, kit.Body), kit.InsetXY(0, kit.Stroke, kit.NewTitle("How to play", kit.Lead).Colored(kit.Accent)))
	const side = 36
	pictures := []fyne.CanvasObject{
		kit.NewPicture("hunt/bush", side), kit.NewPicture("hunt/hunter", side), sampleClue(side), kit.NewPicture("tokens/trophy", side),
	}
	for i, rule := range text.Rules() {
		column.Add(layout.NewSpacer())
		column.Add(beside(pictures[i%len(pictures)], kit.NewParagraph(typeset(rule), kit.Body)))
	}
	return column
}

// sampleClue draws the clue that the rules speak of, as the board would.
func sampleClue(side float32) fyne.CanvasObject {
	ground := kit.NewBox(earth[0], furrow)
	ground.CornerRadius, ground.StrokeWidth = 0, 1
	prey, predators := kit.NewText("+1", kit.Body).Bold().Colored(preyInk), kit.NewText("−2", kit.Body).Bold().Colored(predatorInk)
	predators.Align = fyne.TextAlignTrailing
	return kit.Arrange(fyne.NewSquareSize(side), func(size fyne.Size) {
		ground.Resize(size)
		kit.Place(prey, 3, 0, side-6, side/2)
		kit.Place(predators, 3, side/2-3, side-6, side/2)
	}, ground, prey, predators)
}

// beside puts a picture to the left of something that wraps.
func beside(picture, words fyne.CanvasObject) fyne.CanvasObject {
	return container.New(besideLayout{}, picture, words)
}

type besideLayout struct{}

func (besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	picture, words := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(picture.Width+kit.GapM+words.Width, max(picture.Height, words.Height))
}

func (besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	picture := objects[0].MinSize()
	left := picture.Width + kit.GapM
	height := kit.HeightAt(objects[1], size.Width-left)
	kit.Place(objects[0], 0, (size.Height-picture.Height)/2, picture.Width, picture.Height)
	kit.Place(objects[1], left, (size.Height-height)/2, size.Width-left, height)
}

func everyAnimal() []cazador.Animal { return slices.Concat(cazador.Prey(), cazador.Predators()) }
