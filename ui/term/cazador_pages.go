package term

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"saloon/game/cazador"
	"saloon/internal/lang"
	text "saloon/ui/internal/text/cazadortext"
)

// Widths, in columns: of prose, of the widest grid, of a row's label, and of a square with a whole
// name or a shortened one.
const (
	huntProse   = 79
	huntWidest  = 120
	huntLabel   = 3
	huntSquare  = len(" +Patricia")
	huntCompact = len(" -Masha")
)

// huntIntroRows is the height of the whole introduction, with the question under it.
const huntIntroRows = 55

// say prints a paragraph, broken into lines at its spaces.
func (h *hunt) say(paragraph string) { h.hang("", paragraph) }

// hang prints a paragraph after a lead, with its later lines indented as far.
func (h *hunt) hang(lead, paragraph string) {
	indented := strings.Repeat(" ", len(lead)) + strings.Join(strings.Fields(paragraph), " ")
	h.println(lead + folded(indented, min(huntProse, h.width()))[len(lead):])
}

// introduction returns the pages that come before a hunt. Each fits a terminal of 24 rows.
func (h *hunt) introduction() []func() {
	return []func(){
		func() {
			h.showBanner()
			h.say(h.words.Say("cazador.tale"))
			h.showRules()
		},
		func() { h.showSheet("cazador.predators", cazador.Predators()) },
		func() { h.showSheet("cazador.prey", cazador.Prey()) },
	}
}

const huntBannerWidth = 60

// huntBanner is the forest that opens the game. The title goes on its signpost.
const huntBanner = `     /\       .--------------------.       .--.       /\
    /  \  /\  |     %s     |    __/____\__   /  \
   /_  _\/  \ '--------.  .--------'  \\  (o o)     /_  _\
     ||  /__\          |  |          (o.)> \_/        ||
 ,,,,||,,,||,,,\|/,,,,,|__|,,,,\|/,,*(__),,/|\,,,\|/,,||,,,
`

func (h *hunt) showBanner() {
	title := h.paint(bold, strings.ToUpper(text.Title))
	if h.width() < huntBannerWidth {
		h.println(title + "\n") // a narrow terminal would scramble the drawing
		return
	}
	h.println(fmt.Sprintf(huntBanner, title))
}

// turnPage shows the next page of the introduction.
func (h *hunt) turnPage() {
	h.unread[0]()
	h.unread = h.unread[1:]
}

func (h *hunt) showRules() {
	h.println("\n" + h.paint(bold, h.words.Say("cazador.rules")))
	for _, rule := range append(h.words.Rules(), h.words.Say("cazador.coordinates")) {
		h.hang("  * ", rule)
	}
}

func (h *hunt) showSheet(title lang.Key, animals []cazador.Animal) {
	h.println("\n" + h.paint(bold, h.words.Say(title)))
	for _, animal := range animals {
		h.printf("  %s, %s\n", h.paint(huntColour(animal), h.words.FullName(animal)), h.words.Worth(animal))
		h.hang("      ", h.words.Fact(animal))
	}
}

func (h *hunt) showCommands() {
	h.say(h.words.Say("cazador.how-to-step"))
	for _, usage := range h.words.Commands() {
		h.printf("  %-8s %s\n", usage.Word, usage.Does)
	}
}

// showGrid prints the grid, in bands of columns if the terminal is too narrow for whole rows.
func (h *hunt) showGrid() {
	v, width, room := h.view(), huntSquare, min(h.width(), huntWidest)-huntLabel
	size := int(v.Size)
	if size*width > room {
		width = huntCompact
	}
	fitting := max(room/width, 1)
	bands := (size + fitting - 1) / fitting
	for band := range bands {
		h.showBand(v, band*size/bands+1, (band+1)*size/bands, width)
	}
	if width == huntCompact {
		h.showLegend(v)
	}
	if bands > 1 {
		h.say(h.words.Count("cazador.widen", huntLabel+size*width))
	}
	h.println("")
}

func (h *hunt) showBand(v *cazador.View, first, last, width int) {
	head := "y\\x"
	for x := first; x <= last; x++ {
		head += huntCentre(strconv.Itoa(x), width, unpainted)
	}
	h.println("\n" + h.paint(bold, strings.TrimRight(head, " ")))
	for y := 1; y <= int(v.Size); y++ {
		row := h.paint(bold, fmt.Sprintf("%*d", huntLabel, y))
		for x := first; x <= last; x++ {
			row += h.square(v, cazador.Square{X: x, Y: y}, width)
		}
		h.println(strings.TrimRight(row, " "))
	}
}

func (h *hunt) square(v *cazador.View, at cazador.Square, width int) string {
	spot := v.At(at)
	switch {
	case !spot.Open && !v.Revealed:
		return huntCentre(".", width, unpainted)
	case spot.Animal == cazador.NoAnimal:
		return huntCentre(spot.Clue.String(), width, h.paintClue)
	}
	name := text.NamesOf(spot.Animal).Whole
	if width == huntCompact {
		name = text.NamesOf(spot.Animal).Short
	}
	return huntCentre(text.Sign(spot.Animal)+name, width, func(s string) string { return h.paint(huntColour(spot.Animal), s) })
}

// paintClue colours each number of "+P,-Q" that is not 0, and dims the rest.
func (h *hunt) paintClue(clue string) string {
	number := func(with colour, signed string) string {
		if signed[1] == '0' {
			with = dim
		}
		return h.paint(with, signed)
	}
	prey, predators, _ := strings.Cut(clue, ",")
	return number(green, prey) + h.paint(dim, ",") + number(red, predators)
}

// showLegend spells out the shortened names that the grid shows.
func (h *hunt) showLegend(v *cazador.View) {
	shown := map[cazador.Animal]bool{}
	for at := range v.Size.Squares() {
		shown[v.At(at).Animal] = true
	}
	var entries []string
	for _, animal := range append(cazador.Prey(), cazador.Predators()...) {
		if shown[animal] {
			entries = append(entries, fmt.Sprintf("%s%-5s %-22s", text.Sign(animal), text.NamesOf(animal).Short, h.words.FullName(animal)))
		}
	}
	lead := h.words.Say("cazador.legend")
	indent := visibleWidth(lead)
	for line := range slices.Chunk(entries, 2) {
		h.printf("%*s %s\n", indent, lead, strings.TrimRight(strings.Join(line, " "), " "))
		lead = ""
	}
}

// huntCentre pads plain ASCII to a square's width, and only then lets paint add what takes no room.
func huntCentre(content string, width int, paint func(string) string) string {
	after := (width - 1 - len(content)) / 2
	return strings.Repeat(" ", width-len(content)-after) + paint(content) + strings.Repeat(" ", after)
}

func huntColour(animal cazador.Animal) colour {
	if animal.IsPrey() {
		return green
	}
	return red
}

func unpainted(content string) string { return content }
