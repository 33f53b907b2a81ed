package cazador

import (
	"slices"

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
	page                       *fyne.Container
	words                      text.Words
	settings                   *kit.Settings
	ground                     *canvas.Rectangle
	title                      *kit.Text
	banner                     *kit.Picture
	sign, story, form, animals *kit.Panel

	name        *kit.Entry
	size        *kit.Segments[cazador.Size]
	fair        *kit.Segments[bool]
	difficulty  *kit.Segments[cazador.Difficulty]
	mode        *kit.Segments[cazador.Mode]
	promise     *kit.Text
	start, back *kit.Button
}

func newLobby(s *Screen) *lobby {
	l := &lobby{words: s.words, settings: s.env.Settings, banner: kit.NewBanner("scenes/forest", 0)}
	l.ground = canvas.NewRectangle(kit.Forest.Ground)
	l.title = kit.NewTitle(text.Title, kit.Title).Colored(kit.Forest.Accent).Centered()
	l.sign = kit.NewPanel(woodFrame, kit.InsetXY(kit.GapL, 0, l.title))
	l.sign.Edge, l.sign.Lifted, l.sign.Padding = kit.Outline, true, kit.GapS
	l.story = kit.NewCard(storyAndRules(s.words))
	l.form = kit.NewCard(l.newForm(s))
	l.animals = kit.NewCard(newAnimalRow(s.words, s.showSheetOf))
	l.animals.Padding = kit.GapS
	l.page = kit.Arrange(fyne.Size{}, l.arrange, l.ground, l.banner, l.sign, l.form, l.story, l.animals)
	return l
}

// choice returns a row of values that starts at a setting, and describes the hunt again at each change.
func choice[T comparable](l *lobby, setting kit.Setting[T], label func(T) string, values ...T) *kit.Segments[T] {
	segments := kit.NewSegments(values, label, func(T) { l.describe() })
	segments.Select(setting.Get(l.settings))
	return segments
}

func (l *lobby) newForm(s *Screen) fyne.CanvasObject {
	var sizes []cazador.Size
	for size := cazador.MinSize; size <= cazador.MaxSize; size++ {
		sizes = append(sizes, size)
	}
	w := l.words
	l.name = kit.NewEntry(w.Printer, w.Hunter(""))
	l.name.SetText(nameSetting.Get(l.settings))
	l.size = choice(l, sizeSetting, func(size cazador.Size) string { return w.Number(int(size)) }, sizes...)
	l.fair = choice(l, fairSetting, w.Board, true, false)
	l.difficulty = choice(l, difficultySetting, w.Difficulty, cazador.BySize, cazador.Easy, cazador.Medium, cazador.Hard)
	l.mode = choice(l, modeSetting, w.Mode, cazador.Standard, cazador.OneBite)
	l.promise = kit.NewParagraph("", kit.Caption).Colored(kit.Muted)
	l.start = kit.NewButton(w.Say("cazador-window.start"), s.beginAny).WithHint(kit.KeyLabel(w.Printer, fyne.KeyReturn)).WithStyle(kit.Primary).Large()
	l.back = kit.NewButton(w.Say("cazador-window.back"), s.goBack).WithHint(kit.KeyLabel(w.Printer, fyne.KeyEscape))
	l.back.Hide()
	l.describe()
	return kit.Column(kit.GapXS,
		labelled(w.Say("cazador-window.your-name"), l.name), labelled(w.Say("cazador-window.size"), l.size),
		labelled(w.Say("cazador-window.board"), l.fair), labelled(w.Say("cazador-window.difficulty"), l.difficulty),
		labelled(w.Say("cazador-window.health"), l.mode), l.promise, layout.NewSpacer(),
		kit.Columns(kit.GapXS,
			kit.NewButton(w.Say("cazador-window.top-ten"), func() { s.showTopTen(l.kind()) }),
			kit.NewButton(w.Say("cazador-window.enter-code"), func() { s.askCode(w.Say("cazador-window.code-question"), "") }),
			kit.NewButton(w.Say("cazador-window.guide"), s.showGuide)),
		container.NewBorder(nil, nil, l.back, nil, l.start))
}

// labelled puts a label of a fixed width to the left of a control.
func labelled(label string, control fyne.CanvasObject) fyne.CanvasObject {
	const labelWidth = 96
	name := kit.NewText(label, kit.Body).Bold().Fitted(kit.Shrink)
	return container.NewBorder(nil, nil, kit.Arrange(fyne.NewSize(labelWidth, 0), name.Resize, name), nil, control)
}

// kind returns the kind of hunt that the form describes.
func (l *lobby) kind() cazador.Kind {
	kind := cazador.Kind{Size: l.size.Selected(), Fair: l.fair.Selected(), Mode: l.mode.Selected()}
	if kind.Fair {
		kind.Difficulty = l.difficulty.Selected()
	}
	return kind
}

func (l *lobby) describe() {
	kind := l.kind()
	l.difficulty.SetEnabled(kind.Fair)
	l.promise.SetText(l.words.Population(kind.Size) + " · " + l.words.Promise(kind))
	if l.form != nil {
		l.form.Refresh()
		l.arrange(l.page.Size())
	}
}

// setup returns the hunt that the form describes, and remembers the form for next time.
func (l *lobby) setup(seed uint64) cazador.Setup {
	l.remember()
	return l.kind().Setup(l.name.Text, seed)
}

func (l *lobby) remember() {
	nameSetting.Set(l.settings, l.name.Text)
	sizeSetting.Set(l.settings, l.size.Selected())
	fairSetting.Set(l.settings, l.fair.Selected())
	difficultySetting.Set(l.settings, l.difficulty.Selected())
	modeSetting.Set(l.settings, l.mode.Selected())
}

func (l *lobby) offerReturn(offered bool) {
	kit.SetVisible(l.back, offered)
	l.form.Refresh()
}

func (l *lobby) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, restartKey:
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
	if size.IsZero() {
		return // not in a window yet
	}
	const gap, widest, formWidth, leastHead = kit.GapM, 1180, 430, 60
	width := min(size.Width-2*gap, widest)
	left, storyWidth := (size.Width-width)/2, width-formWidth-gap
	middle := max(kit.HeightAt(l.story, storyWidth), kit.HeightAt(l.form, formWidth))
	foot := kit.HeightAt(l.animals, width)
	// Long words push the animals out before the title. The guide has them too.
	kit.SetVisible(l.animals, size.Height-middle-foot-3*gap >= leastHead)
	if !l.animals.Visible() {
		foot = -gap
	}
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
	kit.Place(l.animals, left, top+middle+gap, width, max(foot, 0))
}

// storyAndRules tells the story, and then how to play with a picture beside each rule.
func storyAndRules(words text.Words) fyne.CanvasObject {
	column := kit.Column(kit.GapXS, kit.NewParagraph(words.Say("cazador.tale"), kit.Body), kit.InsetXY(0, kit.Stroke, kit.NewTitle(words.Say("cazador-window.how-to-play"), kit.Lead).Colored(kit.Accent)))
	const side = 36
	pictures := []fyne.CanvasObject{
		kit.NewPicture("hunt/bush", side), kit.NewPicture("hunt/hunter", side), sampleClue(side), kit.NewPicture("tokens/trophy", side),
	}
	for i, rule := range words.Rules() {
		column.Add(layout.NewSpacer())
		column.Add(beside(pictures[i%len(pictures)], kit.NewParagraph(typeset(rule), kit.Body)))
	}
	return column
}

// sampleClue draws the clue that the rules speak of, as the board would.
func sampleClue(side float32) fyne.CanvasObject {
	t := newTile()
	t.draw(look{spot: cazador.Spot{Open: true, Clue: cazador.Clue{Prey: 1, Predators: 2}}, side: side, chequer: 1})
	return kit.Arrange(fyne.NewSquareSize(side), func(fyne.Size) {}, t.shapes(nil)...)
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
