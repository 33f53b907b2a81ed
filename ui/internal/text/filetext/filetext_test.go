package filetext_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
)

func TestEveryFaultOfARecordIsSaidInThePlayersLanguage(t *testing.T) {
	const (
		start = "saloon record 1;\ngame dragons;\n"
		setup = start + "set rival random;\nset format series of 3;\nset seed 1;\nmoves;\n"
	)
	path, quoted := filepath.Join(t.TempDir(), "game"), regexp.MustCompile(`".*"`)
	for text, want := range map[string]string{
		"":                                 "line 1: this is not a Saloon record: the file is empty",
		"Dear Ann,":                        "line 1: this is not a Saloon record: it has no line",
		"saloon record 9;":                 "line 1: the record is from a newer version of Saloon (format 9)",
		"saloon record 1; x;":              `line 1: expected "game", found "x"`,
		"saloon record 1; game go;":        `line 1: unknown game "go"`,
		start:                              "line 2: the record ends before",
		start + "x;":                       `line 3: expected "set" or "moves;", found "x"`,
		start + "set a 1; set a 1;":        `line 3: "a" is set twice`,
		start + "set ? 1;":                 `line 3: "?" is not a key`,
		start + "set rival ogre;\nmoves;":  "line 3: ",
		setup + "resign; x\n":              "line 7: the line goes on after",
		setup + "1. x\n":                   "line 7: the line does not end",
		setup + `note a "b;`:               "line 7: the text in quotes",
		setup + "undo 1;":                  `line 7: cannot undo "1"; moves so far: 0`,
		setup + "2. x;":                    `line 7: expected move 1, found "2."`,
		setup + "1. ogre;":                 "line 7: ",
		setup + "resign; 1. Fire v Water;": "line 7: the game goes on after",
		setup + setup:                      "line 7: a second record",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		saved, fault := store.Load(path, dragons.OpenSession)
		if fault == nil {
			fault = saved.Damage
		}
		assert.Contains(t, filetext.Fault(lang.Printer{}, fault), path+": "+want)
		assert.NotRegexp(t, "[a-z]", quoted.ReplaceAllString(filetext.Cause(lang.Pseudo(), fault), ""), text)
	}
}

func TestAFileIsNamedSafely(t *testing.T) {
	_, fault := os.Open("no\x1b[2Jfile")
	assert.Contains(t, filetext.Fault(lang.Printer{}, fault), `no\x1b[2Jfile: `)
}

func TestAFaultInJSONIsSaidInAPlayersWords(t *testing.T) {
	st := store.Open(t.TempDir())
	for text, want := range map[string]string{"[]": "line 1: this is not what Saloon keeps", "{\n“a”: 1}": "line 2: the text is not valid JSON"} {
		require.NoError(t, os.WriteFile(filepath.Join(st.Dir(), "a.json"), []byte(text), 0o600))
		fault := st.Get("a.json", &struct{}{})
		assert.Contains(t, filetext.Cause(lang.Printer{}, fault), want)
		assert.NotRegexp(t, "[a-z]", filetext.Cause(lang.Pseudo(), fault))
	}
}
