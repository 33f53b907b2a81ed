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
	Fact        string
	// lines tell of meeting it, and are used in turn.
	lines []string
}

func (s Sheet) line(turn int) string { return s.lines[turn%len(s.lines)] }

// FullName returns a name such as "Jen the Jaguar".
func (s Sheet) FullName() string { return s.Name + " the " + s.Species }

var sheets = map[cazador.Animal]Sheet{
	cazador.Iguana: {"Ida", "Ida", "Iguana",
		"Sunbathes nine hours a day and calls it work.",
		[]string{
			"Ida agrees to come, as long as her warm rock comes too.",
			"Ida opens one eye. Being carried was her plan all along.",
			"Ida asks if the new forest faces south, and climbs in.",
		}},
	cazador.Rabbit: {"Rachel", "Rach", "Rabbit",
		"Has 214 cousins and remembers every birthday.",
		[]string{
			"Rachel hops in, and asks if there is room for a few relatives.",
			"Rachel has already packed. She has packed mostly carrots.",
			"One twitch of the nose, and Rachel is asleep in your hat.",
		}},
	cazador.Jellyfish: {"Jessica", "Jess", "Jellyfish",
		"Took a wrong turn at the sea and is too polite to say so.",
		[]string{
			"Jessica wobbles into your bucket with a sigh of relief.",
			"Jessica would hug you, but you both agree that she had better not.",
			"You tell Jessica about the pond over the hill. She glows a little.",
		}},
	cazador.Pangolin: {"Patricia", "Pat", "Pangolin",
		"Often mistaken for a pine cone, and prefers it that way.",
		[]string{
			"You pick up a large pine cone. It sneezes. Hello, Patricia.",
			"Patricia curls up for the trip, and asks to be kept this way up.",
			"Patricia would love to come, once she has finished these ants.",
		}},
	cazador.Egret: {"Eugene", "Eug", "Egret",
		"Stands on one leg to save the other for best.",
		[]string{
			"Eugene folds himself up like a deckchair. He has no egrets.",
			"Eugene could have flown, but he does enjoy being chauffeured.",
			"Eugene bows, inspects your basket, and finds it adequate.",
		}},
	cazador.Armadillo: {"Allard", "Al", "Armadillo",
		"Wears full armour, even to breakfast.",
		[]string{
			"Sir Allard yields with honour, and rolls himself into the basket.",
			"Allard challenges you to a duel, then settles for a biscuit.",
			"Allard clanks aboard, and promises to guard the others.",
		}},
	cazador.Jackrabbit: {"JennK", "JennK", "Jackrabbit",
		"So fast that the rest of her surname never caught up.",
		[]string{
			"JennK runs three laps round you, then jumps in to be first.",
			"JennK is caught, and wants it known that she let you win.",
			"Two ears stick out of a bush. The rest of JennK gives up giggling.",
		}},
	cazador.Jaguar: {"Jen", "Jen", "Jaguar",
		"Silent, spotted and never late for dinner.",
		[]string{
			"Jen drops out of a tree. You make a lovely cushion.",
			"You admire some spotted leaves. They are Jen, and she is not flattered.",
		}},
	cazador.Zebra: {"Zoey", "Zoey", "Zebra",
		"Sees everything in black and white, and kicks accordingly.",
		[]string{
			"You have crossed Zoey. This is not that kind of zebra crossing.",
			"Zoey turns her back on you. Too late, you see why.",
		}},
	cazador.Crocodile: {"Cody", "Cody", "Crocodile",
		"Does a wonderful impression of a log.",
		[]string{
			"You sit down on a log. The log is Cody, and he is snappy today.",
			"Cody gives you a great big smile, and then closes it.",
		}},
	cazador.Mammoth: {"Masha", "Masha", "Mammoth",
		"Nobody has had the heart to tell her that she is extinct.",
		[]string{
			"Masha gives you a hug that she has been saving since the Ice Age.",
			"Masha sneezes. You land some way off.",
		}},
	cazador.Dartfrog: {"Dasha", "Dasha", "Dartfrog",
		"Tiny, dazzling and strictly not for touching.",
		[]string{
			"Dasha gives you a high five. Your whole arm goes numb.",
			"You kiss Dasha, just in case. She is not a princess.",
		}},
	cazador.Yak: {"Yiling", "Yili", "Yak",
		"Cannot see past her fringe, and never stops talking.",
		[]string{
			"Yiling tells you a very long story while standing on your foot.",
			"Yiling turns round to see who is there, horns first.",
		}},
	cazador.Bear: {"Bonnie", "Bon", "Bear",
		"It all depends on how well she slept.",
		[]string{
			"You wake Bonnie from her nap, and she tells you how it went.",
			"Bonnie thinks that you have been at her porridge.",
		}},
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
