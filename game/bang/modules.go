package bang

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
)

// Module is one part of the Old Saloon expansion. Each can be played alone or with any other.
type Module uint8

// The modules, each with the file that holds its rules.
const (
	// ModuleDice adds the Loudmouth and the Coward: module_dice.go.
	ModuleDice Module = iota
	// ModuleChief adds the Chief's Arrow: module_chief.go.
	ModuleChief
	// ModuleCharacters adds eight characters: module_characters.go.
	ModuleCharacters
	// ModuleGhost keeps the first player out in the game: module_ghost.go.
	ModuleGhost
)

var moduleIDs = [...]string{"dice", "chief", "characters", "ghost"}

// Modules returns every module.
func Modules() []Module { return []Module{ModuleDice, ModuleChief, ModuleCharacters, ModuleGhost} }

// String returns the module's id, such as "chief".
func (m Module) String() string { return moduleIDs[m] }

// ParseModule reads a module's id, in any letter case.
func ParseModule(text string) (Module, error) {
	index := slices.Index(moduleIDs[:], strings.ToLower(text))
	if index < 0 {
		return 0, fmt.Errorf("%.40q is not a module: use dice, chief, characters or ghost", text)
	}
	return Module(index), nil
}

// Rules is the set of modules in force. Its zero value is the base game.
type Rules uint8

// RulesOf returns the rules with those modules.
func RulesOf(modules ...Module) Rules {
	var rules Rules
	for _, module := range modules {
		rules = rules.With(module)
	}
	return rules
}

// Has reports whether module is in force.
func (r Rules) Has(module Module) bool { return r&(1<<module) != 0 }

// With returns the rules with module switched on.
func (r Rules) With(module Module) Rules { return r | 1<<module }

// Without returns the rules with module switched off.
func (r Rules) Without(module Module) Rules { return r &^ (1 << module) }

// Modules returns the modules in force.
func (r Rules) Modules() []Module {
	return slices.DeleteFunc(Modules(), func(module Module) bool { return !r.Has(module) })
}

// String lists the modules' ids, such as "dice,ghost". It is empty for the base game.
func (r Rules) String() string {
	var ids []string
	for _, module := range r.Modules() {
		ids = append(ids, module.String())
	}
	return strings.Join(ids, ",")
}

// ParseRules reads a list of modules, in any order, with commas or spaces between them. It also takes
// "all", and "none" or no text for the base game.
func ParseRules(text string) (Rules, error) {
	var rules Rules
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")) {
		switch module, err := ParseModule(word); {
		case word == "all":
			rules = RulesOf(Modules()...)
		case word == "none":
		case err != nil:
			return 0, err
		default:
			rules = rules.With(module)
		}
	}
	return rules, nil
}

// MarshalText spells the rules as [Rules.String] does.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the rules as [ParseRules] does.
func (r *Rules) UnmarshalText(text []byte) error {
	rules, err := ParseRules(string(text))
	if err == nil {
		*r = rules
	}
	return err
}

// Needs returns the modules without which that character cannot be at the table.
func Needs(character characters.ID) Rules {
	if !character.InOldSaloon() {
		return 0
	}
	needs, traits := RulesOf(ModuleCharacters), character.Traits()
	if traits.SixthDie != dice.Plain {
		needs = needs.With(ModuleDice)
	}
	if traits.TakesChiefFromHolder {
		needs = needs.With(ModuleChief)
	}
	return needs
}

// Allows reports whether that character may be at the table.
func (r Rules) Allows(character characters.ID) bool { return Needs(character)&^r == 0 }

// Characters returns the characters that are dealt: those of the base game, then any that modules add.
func (r Rules) Characters() []characters.ID {
	cast := characters.All()
	if r.Has(ModuleCharacters) {
		cast = append(cast, slices.DeleteFunc(characters.OldSaloon(), func(id characters.ID) bool { return !r.Allows(id) })...)
	}
	return cast
}

// checkCharacter says which modules are missing for that character, if any are.
func (r Rules) checkCharacter(character characters.ID) error {
	if r.Allows(character) {
		return nil
	}
	return fmt.Errorf("%v %w: %v", character, errNeedsModule, Needs(character)&^r)
}
