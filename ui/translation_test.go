package ui

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/characters"
	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/resources"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/text/cazadortext"
)

// proofreader goes through the smallest window, and gathers what is clipped or left in English.
type proofreader struct {
	*rig
	// names are the same in every language.
	names  []string
	faults map[string]bool
}

func newProofreader(t *testing.T, p lang.Printer, options Options) *proofreader {
	r := &proofreader{rig: newRig(t, t.TempDir(), tabs()), faults: map[string]bool{}}
	r.names = []string{"Saloon", "El Cazador", r.store.Dir()}
	for _, id := range characters.All() {
		r.names = append(r.names, id.Name())
	}
	for _, animal := range append(cazador.Prey(), cazador.Predators()...) {
		name := cazadortext.NamesOf(animal)
		r.names = append(r.names, name.Whole, name.Short, name.Tiny)
	}
	for _, each := range lang.BuiltIn().All() {
		r.names = append(r.names, each.Name())
	}
	options.Lang = p.Tag()
	r.open(options)
	r.window.Resize(kit.ScreenSize.AddWidthHeight(0, headerHeight))
	t.Cleanup(func() { assert.Empty(t, strings.Join(slices.Sorted(maps.Keys(r.faults)), "\n")) })
	return r
}

func (r *proofreader) read() {
	front := kittest.Front(r.canvas())
	for _, fault := range kittest.Clipped(front) {
		r.faults["clipped: "+fault] = true
	}
	if r.lang == lang.Pseudo() {
		for _, line := range kittest.PlainEnglish(front, r.names...) {
			r.faults["English: "+line] = true
		}
	}
}

// readAfter does something, waits for it to settle, and reads.
func (r *proofreader) readAfter(do func()) {
	do()
	r.clock.Advance(2 * time.Second)
	r.read()
}

// inEveryLanguage runs a test in the pseudo-language, and in each real one.
func inEveryLanguage(t *testing.T, test func(*testing.T, lang.Printer)) {
	for _, p := range append(lang.BuiltIn().All(), lang.Pseudo()) {
		t.Run(p.Tag(), func(t *testing.T) { test(t, p) })
	}
}

func TestTheShellAndEveryTabAreTranslatedAndFit(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, p lang.Printer) {
		r := newProofreader(t, p, Options{})
		folderSetting.Set(r.settings, r.store.Dir())
		for _, tab := range r.tabs {
			r.readAfter(func() { r.show(tab) })
		}
		r.names = append(r.names, "cache", "games", "WZWFQ") // the folders in the picker, and a table's code
		for _, open := range []func(){
			r.showSettings, r.showAbout, r.env().OpenFile, func() { r.join("") }, r.resign,
			func() { r.env().SaveAs("1.saloon", nil) }, func() { r.env().ConfirmResign(standIn{}) },
		} {
			r.readAfter(open)
			r.press(fyne.KeyEscape)
		}
		for _, item := range r.menuItems() {
			if p == lang.Pseudo() && placedLabels(runtime.GOOS, p) == p {
				assert.Empty(t, kittest.PlainEnglish(kit.NewText(item.Label, kit.Body)))
			}
		}
	})
}

func TestEveryHelpPageFits(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, p lang.Printer) {
		r := newProofreader(t, p, Options{Game: record.Dragons})
		r.showHelp()
		for range resources.HelpPages() {
			assert.Empty(t, kittest.Clipped(kittest.Front(r.canvas())))
			r.press(fyne.KeyRight)
		}
	})
}

// Each game is played to its end, has its language changed on the way, and is then looked at again.
func TestAWholeGameOfEachKindIsTranslatedAndFits(t *testing.T) {
	for _, game := range record.Kinds() {
		t.Run(string(game), func(t *testing.T) {
			inEveryLanguage(t, func(t *testing.T, p lang.Printer) {
				options := Options{Game: game, Seed: new(uint64(7))}
				if game == record.Bang {
					options.Players, options.Speed = new(8), string(kit.Instant)
				}
				r := newProofreader(t, p, options)
				finished := r.playToTheEnd(game)
				r.readAfter(func() { r.env().Replay(finished) })
				r.readAfter(func() { r.press(fyne.KeyEnd) })
				r.readAfter(func() { r.env().Review(finished) })
				r.readAfter(func() { r.show(r.tab("history")) })
			})
		})
	}
}

func (r *proofreader) playToTheEnd(game record.Kind) record.Record {
	keys := onward[nameOf(game)]
	for presses := 0; ; presses++ {
		require.Less(r.t, presses, 1000, "the game is stuck:\n%s", r.words())
		r.readAfter(func() { r.press(keys[presses%len(keys)]) })
		r.store.Wait()
		if file, err := readFile(r.store.Current(game)); err == nil && file.over {
			r.readAfter(func() {})
			return file.record
		}
	}
}

func TestAChangeOfLanguageKeepsEachGameAndLeavesNoEnglish(t *testing.T) {
	for _, game := range record.Kinds() {
		t.Run(string(game), func(t *testing.T) {
			r := newProofreader(t, lang.Printer{}, Options{Game: game, Seed: new(uint64(7))})
			keys := onward[nameOf(game)]
			for presses := 0; !r.screen().(kit.GameScreen).CanResign() || presses < len(keys); presses++ {
				require.Less(t, presses, 100)
				r.press(keys[presses%len(keys)])
				r.clock.Advance(time.Minute)
			}
			before, saved := r.words(), r.savedMoves()
			r.chooseLanguage(lang.PseudoTag)
			r.read()
			r.chooseLanguage("en")
			assert.ElementsMatch(t, strings.Split(before, "\n"), strings.Split(r.words(), "\n"))
			assert.Equal(t, saved, r.savedMoves())
			r.playToTheEnd(game)
			games, err := r.store.Games()
			require.NoError(t, err)
			assert.Len(t, games, 1, "it is still the same game")
		})
	}
}
