package cazador

// Animal is a kind of prey or predator. The zero value is no animal.
type Animal uint8

// The seven prey, then the seven predators.
const (
	NoAnimal Animal = iota
	Iguana
	Rabbit
	Jellyfish
	Pangolin
	Egret
	Armadillo
	Jackrabbit
	Jaguar
	Zebra
	Crocodile
	Mammoth
	Dartfrog
	Yak
	Bear
)

var species = [...]struct {
	id          string
	least, most int
}{
	NoAnimal:   {id: "nothing"},
	Iguana:     {id: "iguana"},
	Rabbit:     {id: "rabbit"},
	Jellyfish:  {id: "jellyfish"},
	Pangolin:   {id: "pangolin"},
	Egret:      {id: "egret"},
	Armadillo:  {id: "armadillo"},
	Jackrabbit: {id: "jackrabbit"},
	Jaguar:     {"jaguar", 30, 30},
	Zebra:      {"zebra", 30, 30},
	Crocodile:  {"crocodile", 20, 20},
	Mammoth:    {"mammoth", 10, 10},
	Dartfrog:   {"dartfrog", 5, 5},
	Yak:        {"yak", 5, 5},
	Bear:       {"bear", 1, 49},
}

// Prey lists the animals to catch.
func Prey() []Animal {
	return []Animal{Iguana, Rabbit, Jellyfish, Pangolin, Egret, Armadillo, Jackrabbit}
}

// Predators lists the animals that attack.
func Predators() []Animal { return []Animal{Jaguar, Zebra, Crocodile, Mammoth, Dartfrog, Yak, Bear} }

// IsPrey reports whether the animal is one to catch.
func (a Animal) IsPrey() bool { return Iguana <= a && a <= Jackrabbit }

// IsPredator reports whether the animal attacks.
func (a Animal) IsPredator() bool { return Jaguar <= a && a <= Bear }

// Damage returns the least and the most HP that the animal's attack takes. They differ only for the
// bear, whose temper is drawn with the board.
func (a Animal) Damage() (least, most int) {
	if !a.IsPredator() {
		return 0, 0
	}
	return species[a].least, species[a].most
}

// String returns the animal's name in a record, such as "jaguar".
func (a Animal) String() string {
	if a > Bear {
		a = NoAnimal
	}
	return species[a].id
}

func animalNamed(id string) Animal {
	for a := Iguana; a <= Bear; a++ {
		if a.String() == id {
			return a
		}
	}
	return NoAnimal
}
