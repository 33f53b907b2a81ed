package term

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/store"
	"saloon/internal/lang"
)

func TestBangTakesCommandsInThePlayersLanguageAndInEnglish(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "eo"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "eo", "bang-term.toml"), []byte(`word-roll = "ĵetu"`+"\n"+`word-table = "tablo"`), 0o600))
	languages, err := lang.Open(folder)
	require.NoError(t, err)

	options := host.Options{Players: 5, Role: roles.Sheriff, Character: characters.LuckyDuke}
	out := typeAtBang(t, store.Open(t.TempDir()), "TABLO\ntable\njetu\n", func(c *Console) error {
		return c.In(languages.For("eo")).PlayBang(t.Context(), options)
	})
	assert.Equal(t, 3, strings.Count(out, "The table, clockwise from you:"))
	assert.Contains(t, out, "You throw ")
}

func TestNoTypedWordOfBangHasTwoMeanings(t *testing.T) {
	// A command works at every prompt. An answer only has to differ from the others to its question.
	var commands []lang.Key
	for _, command := range new(bangGame).commands() {
		commands = append(commands, command.word)
	}
	for _, key := range lang.Keys("bang-join") {
		if strings.Contains(string(key), ".word-") {
			commands = append(commands, key)
		}
	}
	questions := []string{"roll", "reroll keep stay all none", "double yes no", "yes no chief", "no chief me shoot", "no chief me heal",
		"no chief me discard", "no me give", "me haunt", "plain loudmouth coward", "plain chief"}
	arguments := []string{"on off", "always life never", "sheriff deputy outlaw renegade none"}

	for _, p := range lang.BuiltIn().All() {
		for i, group := range slices.Concat(questions, arguments) {
			var keys []lang.Key
			if i < len(questions) {
				keys = slices.Clone(commands)
			}
			for name := range strings.FieldsSeq(group) {
				keys = append(keys, "bang-term.word-"+lang.Key(name))
			}
			meaning := map[string]lang.Key{}
			for _, key := range keys {
				for _, word := range p.Words(key) {
					other, taken := meaning[lang.Fold(word)]
					assert.False(t, taken && other != key, "%s: %q is in both %s and %s", p.Tag(), word, other, key)
					assert.NotContains(t, word, " ", "%s: %s must list single words", p.Tag(), key)
					meaning[lang.Fold(word)] = key
				}
			}
		}
	}
}
