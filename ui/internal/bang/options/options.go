// Package options names the person's lasting choices for BANG!, and has the dialog that changes them.
package options

import (
	"slices"

	"fyne.io/fyne/v2"

	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
)

// What the table does during a game.
var (
	Hints       = kit.Setting[bool]{Key: "bang.hints", Default: true}
	Odds        = kit.Setting[bool]{Key: "bang.odds", Default: true}
	Suspicion   = kit.Setting[bool]{Key: "bang.suspicion", Default: true}
	Warning     = kit.Setting[bool]{Key: "bang.warning", Default: true}
	PedroAlways = kit.Setting[bool]{Key: "bang.pedro-always"}
)

// Staying says that the saved game is still the one on the table, so that the next start shows it
// even if it has ended.
var Staying = kit.Setting[bool]{Key: "bang.staying"}

const usualPlayers = 5

// These are kept as words, which outlast any renumbering.
var (
	speed     = kit.Setting[kit.Speed]{Key: "bang.speed", Default: kit.Normal}
	players   = kit.Setting[int]{Key: "bang.players", Default: usualPlayers}
	name      = kit.Setting[string]{Key: "bang.name"}
	role      = kit.Setting[string]{Key: "bang.role"}
	character = kit.Setting[string]{Key: "bang.character"}
	level     = kit.Setting[string]{Key: "bang.level"}
)

// Levels lists the levels that the window offers.
func Levels() []ai.Level { return []ai.Level{ai.Easy, ai.Normal, ai.Hard} }

// Speed returns the pace of the bots' turns.
func Speed(settings *kit.Settings) kit.Speed {
	if kept := speed.Get(settings); slices.Contains(kit.Speeds(), kept) {
		return kept
	}
	return speed.Default
}

// SetSpeed keeps the pace of the bots' turns.
func SetSpeed(settings *kit.Settings, to kit.Speed) { speed.Set(settings, to) }

// Table returns the last choices for a new game, with the usual in place of any that make no sense.
// It has no seed.
func Table(settings *kit.Settings) host.Options {
	chosen := host.Options{Players: players.Get(settings), Name: name.Get(settings), Level: ai.Normal}
	if chosen.Players < roles.MinPlayers || chosen.Players > roles.MaxPlayers {
		chosen.Players = usualPlayers
	}
	if kept, err := roles.Parse(role.Get(settings)); err == nil && roles.Deck(chosen.Players)[kept] > 0 {
		chosen.Role = kept
	}
	if kept, err := characters.Parse(character.Get(settings)); err == nil && kept != characters.Plain {
		chosen.Character = kept
	}
	if kept, err := ai.ParseLevel(level.Get(settings)); err == nil && slices.Contains(Levels(), kept) {
		chosen.Level = kept
	}
	return chosen
}

// SetTable keeps the choices for a new game.
func SetTable(settings *kit.Settings, chosen host.Options) {
	players.Set(settings, chosen.Players)
	name.Set(settings, chosen.Name)
	role.Set(settings, chosen.Role.String())
	character.Set(settings, chosen.Character.String())
	level.Set(settings, string(chosen.Level.Driver()))
}

// Dialog returns the switches for the table. It reads the settings as they are now.
func Dialog(env kit.Env) kit.Dialog {
	rows := kit.Column(kit.GapXS)
	for _, option := range []struct {
		setting      kit.Setting[bool]
		label, about string
	}{
		{Hints, "Hints", "A Hint button marks the best move and says why."},
		{Odds, "Odds", "The chance of an attack, Dynamite and the Gatling on the next throw."},
		{Suspicion, "Suspicion", "Each secret seat shows the odds of its role."},
		{Warning, "Warning", "Asks first, before a move that loses on the spot."},
		{PedroAlways, "Pedro always sends an arrow back", "Spares you the question when you play Pedro Ramirez."},
	} {
		toggle := kit.NewSwitch(option.label, func(on bool) { option.setting.Set(env.Settings, on) })
		toggle.Label.Bold()
		toggle.SetOn(option.setting.Get(env.Settings))
		rows.Add(kit.Column(0, toggle, kit.NewParagraph(option.about, kit.Caption).Colored(kit.Muted)))
	}
	return kit.Dialog{Title: "Table options", Content: rows, Size: fyne.NewSize(520, 0), Choices: []kit.Choice{
		{Label: "Rules and keys", Do: func() { env.ShowHelp("bang") }},
		{Label: "Close", Default: true},
	}}
}
