package cazadortext

import (
	"strconv"

	"saloon/game/cazador"
	"saloon/internal/lang"
)

// names holds each animal's first name, which is the same in every language.
var names = map[cazador.Animal]Names{
	cazador.Iguana: {"Ida", "Ida", "Ida"}, cazador.Rabbit: {"Rachel", "Rach", "Rac"},
	cazador.Jellyfish: {"Jessica", "Jess", "Jes"}, cazador.Pangolin: {"Patricia", "Pat", "Pat"},
	cazador.Egret: {"Eugene", "Eug", "Eug"}, cazador.Armadillo: {"Allard", "Al", "Al"},
	cazador.Jackrabbit: {"JennK", "JennK", "JK"}, cazador.Jaguar: {"Jen", "Jen", "Jen"},
	cazador.Zebra: {"Zoey", "Zoey", "Zoe"}, cazador.Crocodile: {"Cody", "Cody", "Cod"},
	cazador.Mammoth: {"Masha", "Masha", "Mas"}, cazador.Dartfrog: {"Dasha", "Dasha", "Das"},
	cazador.Yak: {"Yiling", "Yili", "Yil"}, cazador.Bear: {"Bonnie", "Bon", "Bon"},
}

// Names is an animal's first name: whole, in at most five letters, and in at most three. No two
// animals share any.
type Names struct{ Whole, Short, Tiny string }

// NamesOf returns an animal's first name.
func NamesOf(animal cazador.Animal) Names { return names[animal] }

// Sign is "+" for prey and "-" for a predator, as in a clue.
func Sign(animal cazador.Animal) string {
	if animal.IsPrey() {
		return "+"
	}
	return "-"
}

func (w Words) about(animal cazador.Animal, entry string) string {
	return w.Say(lang.Key("cazador-animals." + animal.String() + "-" + entry))
}

// FullName returns a name such as "Jen the Jaguar".
func (w Words) FullName(animal cazador.Animal) string { return w.about(animal, "name") }

// Fact is the line on an animal's fact sheet.
func (w Words) Fact(animal cazador.Animal) string { return w.about(animal, "fact") }

// line tells of meeting an animal. Its lines are used in turn.
func (w Words) line(animal cazador.Animal, turn int) string {
	lines := 2
	if animal.IsPrey() {
		lines = 3
	}
	return w.about(animal, "line-"+strconv.Itoa(1+turn%lines))
}

// Worth says what meeting the animal brings or costs.
func (w Words) Worth(animal cazador.Animal) string {
	switch least, most := animal.Damage(); {
	case animal.IsPrey():
		return w.Say("cazador-animals.worth")
	case least == most:
		return w.Say("cazador-animals.damage", lang.Parts{"Most": w.Number(most)})
	default:
		return w.Say("cazador-animals.damage-range", lang.Parts{"Least": w.Number(least), "Most": w.Number(most)})
	}
}

// ShortWorth is [Words.Worth] for under a small portrait.
func (w Words) ShortWorth(animal cazador.Animal) string {
	switch least, most := animal.Damage(); {
	case animal.IsPrey():
		return w.Say("cazador-animals.worth-short")
	case least == most:
		return w.Say("cazador-animals.damage-short", lang.Parts{"Most": w.Number(most)})
	default:
		return "−" + w.Number(least) + "…" + w.Number(most)
	}
}

// Introduction is an animal's fact sheet in one line.
func (w Words) Introduction(animal cazador.Animal) string {
	return w.Say("cazador-animals.introduction", lang.Parts{"Name": w.FullName(animal), "Worth": w.Worth(animal), "Fact": w.Fact(animal)})
}
