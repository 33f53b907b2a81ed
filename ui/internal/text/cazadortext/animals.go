package cazadortext

import (
	"fmt"

	"saloon/game/cazador"
)

// Sheet is an animal's fact sheet.
type Sheet struct {
	// Name is what its friends call it, and Short that name in at most five letters.
	Name, Short string
	Species     string
	// Fact describes it, and Line tells of meeting it.
	Fact, Line string
}

// FullName returns a name such as "Jen the Jaguar".
func (s Sheet) FullName() string { return s.Name + " the " + s.Species }

var sheets = map[cazador.Animal]Sheet{
	cazador.Iguana: {"Ida", "Ida", "Iguana",
		"Sunbathes nine hours a day and calls it work.",
		"Ida agrees to come, as long as her warm rock comes too."},
	cazador.Rabbit: {"Rachel", "Rach", "Rabbit",
		"Has 214 cousins and remembers every birthday.",
		"Rachel hops in, and asks if there is room for a few relatives."},
	cazador.Jellyfish: {"Jessica", "Jess", "Jellyfish",
		"Took a wrong turn at the sea and is too polite to say so.",
		"Jessica wobbles into your bucket with a sigh of relief."},
	cazador.Pangolin: {"Patricia", "Pat", "Pangolin",
		"Often mistaken for a pine cone, and prefers it that way.",
		"You pick up a large pine cone. It sneezes. Hello, Patricia."},
	cazador.Egret: {"Eugene", "Eug", "Egret",
		"Stands on one leg to save the other for best.",
		"Eugene folds himself up like a deckchair. He has no egrets."},
	cazador.Armadillo: {"Allard", "Al", "Armadillo",
		"Wears full armour, even to breakfast.",
		"Sir Allard yields with honour, and rolls himself into the basket."},
	cazador.Jackrabbit: {"JennK", "JennK", "Jackrabbit",
		"So fast that the rest of her surname never caught up.",
		"JennK runs three laps round you, then jumps in to be first."},
	cazador.Jaguar: {"Jen", "Jen", "Jaguar",
		"Silent, spotted and never late for dinner.",
		"Jen drops out of a tree. You make a lovely cushion."},
	cazador.Zebra: {"Zoey", "Zoey", "Zebra",
		"Sees everything in black and white, and kicks accordingly.",
		"You have crossed Zoey. This is not that kind of zebra crossing."},
	cazador.Crocodile: {"Cody", "Cody", "Crocodile",
		"Does a wonderful impression of a log.",
		"You sit down on a log. The log is Cody, and he is snappy today."},
	cazador.Mammoth: {"Masha", "Masha", "Mammoth",
		"Nobody has had the heart to tell her that she is extinct.",
		"Masha gives you a hug that she has been saving since the Ice Age."},
	cazador.Dartfrog: {"Dasha", "Dasha", "Dartfrog",
		"Tiny, dazzling and strictly not for touching.",
		"Dasha gives you a high five. Your whole arm goes numb."},
	cazador.Yak: {"Yiling", "Yili", "Yak",
		"Cannot see past her fringe, and never stops talking.",
		"Yiling tells you a very long story while standing on your foot."},
	cazador.Bear: {"Bonnie", "Bon", "Bear",
		"It all depends on how well she slept.",
		"You wake Bonnie from her nap, and she tells you how it went."},
}

// SheetOf returns an animal's fact sheet.
func SheetOf(animal cazador.Animal) Sheet { return sheets[animal] }

// Sign is "+" for prey and "-" for a predator, as in a clue.
func Sign(animal cazador.Animal) string {
	if animal.IsPrey() {
		return "+"
	}
	return "-"
}

// Stakes says what meeting the animal is worth.
func Stakes(animal cazador.Animal) string {
	switch least, most := animal.Damage(); {
	case animal.IsPrey():
		return "1 CP"
	case least == most:
		return fmt.Sprintf("%d damage", most)
	default:
		return fmt.Sprintf("%d to %d damage", least, most)
	}
}
