package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"saloon/game/record"
)

const clean = `saloon record 1;
game cazador;
set size 9;
set name "张\x3b \"5\"\n";
moves;
note hints 1;
1. step 1,2;
2. step 1,12;
undo 1;
2. step 3,4;
note hints 2;
resign;
note played 4s;
`

const header = "saloon record 1;\ngame bang;\nmoves;\n"

func parse(t testing.TB, text string) record.Record {
	t.Helper()
	rec, err := record.Parse([]byte(text))
	require.NoError(t, err)
	return rec
}

func wide(t *testing.T, text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	out, err := unicode.UTF16(order, bom).NewEncoder().String(text)
	require.NoError(t, err)
	return out
}

// contents is rec without what it remembers of its file's layout.
func contents(rec record.Record) record.Record {
	return record.Record{Game: rec.Game, Setup: rec.Setup, Moves: rec.Moves, Notes: rec.Notes, Resigned: rec.Resigned}
}

func TestAnObjectionToTheSetUpGetsALine(t *testing.T) {
	rec := parse(t, "saloon record 1;\ngame dragons;\n\nset seed 7;\nset rival ogre;\nset wins 0;\nmoves;")
	for objection, want := range map[error]string{
		record.InField("rival", errors.New("no such seed")):                   "line 5: no such seed",
		fmt.Errorf("wins: %w", record.InField("wins", errors.New("too few"))): "line 6: wins: too few",
		record.InField("format", errors.New("there is no format")):            "line 4: in the set-up that begins here, there is no format",
		errors.New(`the rival "ogre" wins`):                                   `line 4: in the set-up that begins here, the rival "ogre" wins`,
	} {
		require.EqualError(t, rec.Locate(objection), want)
	}
	require.NoError(t, record.InField("seed", nil))
	located := &record.LineError{Line: 9, Err: errors.New("seed")}
	assert.Same(t, located, rec.Locate(located))
	assert.NoError(t, rec.Locate(nil))
}

func TestEntriesAreAppliedInOrder(t *testing.T) {
	assert.Equal(t, record.Record{
		Game:     record.Cazador,
		Setup:    record.Fields{{Key: "size", Value: "9"}, {Key: "name", Value: "张; \"5\"\n"}},
		Moves:    []record.Move{{Text: "step 1,2", Line: 7}, {Text: "step 3,4", Line: 10}},
		Notes:    record.Fields{{Key: record.NoteHints, Value: "2"}, {Key: record.NotePlayed, Value: "4s"}},
		Resigned: true,
	}, contents(parse(t, clean)))
}

func TestAppendWritesWhatItApplies(t *testing.T) {
	rec := record.Record{Game: record.Cazador, Setup: parse(t, clean).Setup}
	text := rec.Text()
	for _, entry := range []record.Entry{
		record.Field{Key: record.NoteHints, Value: "1"}, record.Move{Text: "step 1,2"}, record.Move{Text: "step 1,12"},
		record.Undo(1), record.Move{Text: "step 3,4"}, record.Field{Key: record.NoteHints, Value: "2"},
		record.Resignation{}, record.Field{Key: record.NotePlayed, Value: "4s"},
	} {
		text = rec.Append(text, entry)
	}
	assert.Equal(t, clean, string(text))
	assert.Equal(t, parse(t, clean).Text(), rec.Text())
}

func TestAnyEditorsFileReadsLikeACleanOne(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"Windows line ends":  crlf,
		"old Mac line ends":  strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark":    "\ufeff" + clean,
		"UTF-16 LE":          wide(t, crlf, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":          wide(t, crlf, unicode.BigEndian, unicode.UseBOM),
		"UTF-16 LE, no mark": wide(t, clean, unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16 BE, no mark": wide(t, clean, unicode.BigEndian, unicode.IgnoreBOM),
		"blank lines":        "\n \n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"indentation":        "\t" + strings.ReplaceAll(clean, "\n", " \n  \u00a0"),
		"wider spaces":       strings.NewReplacer("step ", "\t step \u00a0", ";", " ;").Replace(clean),
		"comments":           "# for Ann; by mail\n" + clean + "# the end",
		"capitals":           strings.ToUpper(clean),
		"no last line end":   strings.TrimSuffix(clean, "\n"),
		"zeros from a crash": clean + "\x00\x00\x00",
	} {
		t.Run(name, func(t *testing.T) {
			got := parse(t, text)
			for i := range got.Moves {
				got.Moves[i].Text = strings.ToLower(got.Moves[i].Text)
			}
			assert.Equal(t, string(parse(t, clean).Text()), string(got.Text()))
		})
	}
}

var awkward = []string{
	"", " ", "Ann", "ann", " ann ", "a  b", `"`, `"ann"`, `O'Neil "Doc"`, `back\slash\n`, "two\nlines\r\n", "a;\n1. b;",
	"# no comment", "张伟", "مریم\u200cها", "Ελένη", "👩‍🌾", "\x1b[31m", "\xff\xfe", "\ufeff", "\u2028\u202e", "\x00", "\u00a0",
}

func FuzzAnyTextComesBackAsTyped(f *testing.F) {
	for _, text := range awkward {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		field := record.Fields{{Key: "name", Value: text}}
		want := record.Record{Game: record.Bang, Setup: field, Notes: field, Moves: []record.Move{{Text: text, Line: 6}}}
		require.Equal(t, want, contents(parse(t, string(want.Text()))))
		require.NotContains(t, string(want.Text()), "\x1b")
	})
}

func TestScriptsStayReadable(t *testing.T) {
	rec := record.Record{Game: record.Bang, Setup: record.Fields{{Key: "name", Value: "Ελένη 张"}}}
	assert.Contains(t, string(rec.Text()), `set name "Ελένη 张";`)
}

func TestACutKeepsEveryWholeLineAndNoPartOfOne(t *testing.T) {
	start := strings.Index(clean, "moves;") + len("moves;")
	for size := range len(clean) {
		got, err := record.Parse([]byte(clean[:size]))
		if size < start {
			require.Error(t, err, "cut at %d", size)
			require.Empty(t, got.Game, "half a set-up is no set-up")
			continue
		}
		require.NoError(t, err, "cut at %d", size)
		whole := strings.LastIndex(clean[:size], ";") + 1
		require.Equal(t, contents(parse(t, clean[:whole])), contents(got))
		require.Equal(t, size > whole+len("\n"), got.CutLine > 0)
	}
}

func TestACutInUTF16KeepsEveryWholeMove(t *testing.T) {
	text := wide(t, header+"1. a;\n2. b;", unicode.LittleEndian, unicode.UseBOM)
	for short := 1; short <= 12; short++ {
		assert.Len(t, parse(t, text[:len(text)-short]).Moves, 1)
	}
}

func TestAFaultNamesItsLineAndKeepsWhatCameBefore(t *testing.T) {
	for _, c := range []struct{ tail, want string }{
		{"2. b\n3. c;\n", "line 5: the line does not end with its closing mark"},
		{"2. b\n", "line 5: the line does not end with its closing mark"},
		{"rubbish", "line 5: the line does not end with its closing mark"},
		{"note hints 1\n2. b;\n", "line 5: the line does not end with its closing mark"},
		{"note hints 1; nice\n2. b;\n", `line 5: the line goes on after its closing mark ";", with "nice"`},
		{header, "line 5: a second record begins here"},
		{"3. c;\n", `line 5: expected move 2, found "3."`},
		{"1. a;\n", "line 5: expected move 2"},
		{"\n\nhello;\n", "line 7: expected move 2"},
		{";\n", "line 5: expected move 2"},
		{"undo 2;\n", "line 5: cannot undo"},
		{"undo -1;\n", "line 5: cannot undo"},
		{"note a_b 1;\n", "line 5: \"a_b\" is not a key"},
		{"note name \"Ann;\n", "line 5: the text in quotes"},
		{"note name “Ann;\n", "line 5: the text in quotes"},
		{"resign;\n2. b;\n", "line 6: the game goes on after it was resigned"},
	} {
		got, err := record.Parse([]byte(header + "1. a;\n" + c.tail))
		require.ErrorContains(t, err, c.want)
		assert.Equal(t, []record.Move{{Text: "a", Line: 4}}, got.Moves, c.tail)
	}
}

func TestAFaultInTheHeaderLeavesNoGame(t *testing.T) {
	var crowd strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&crowd, "set k%d 1;\n", i)
	}
	const start = "saloon record 1;\ngame bang;\n"
	for text, want := range map[string]string{
		"":                                   "line 1: this is not a Saloon record: the file is empty",
		"\x89PNG\r\n":                        "line 1: this is not a Saloon record",
		"saloon record 0;\n":                 "line 1: this is not a Saloon record",
		"saloon record 1\ngame bang;\n":      "line 1: the line does not end",
		"saloon record 1;\nmoves;\n":         `line 2: expected "game"`,
		"saloon record 1;\ngame chess;\n":    `line 2: unknown game "chess"`,
		start + "1. a;\n":                    `line 3: expected "set" or "moves;"`,
		start + "set;\n":                     "line 3: \"\" is not a key",
		start + "set a 1;\nset A 2;\nmoves;": `line 4: "a" is set twice`,
		start + "set players 5;\n":           "line 3: the record ends before its set-up is complete",
		start + crowd.String() + "moves;\n":  "more than 1000 keys",
	} {
		got, err := record.Parse([]byte(text))
		require.ErrorContains(t, err, want)
		assert.Zero(t, got)
	}
}

func TestANewerRecordIsRefusedAsSuch(t *testing.T) {
	for _, text := range []string{"saloon record 3;\ngame bang;\nmoves;\n", "SALOON RECORD 3 {\n"} {
		got, err := record.Parse([]byte(text))
		var newer *record.VersionError
		require.ErrorAs(t, err, &newer)
		assert.Equal(t, 3, newer.Version)
		assert.Contains(t, err.Error(), "newer version")
		assert.Zero(t, got)
	}
}

func TestARecordKeepsItsFormat(t *testing.T) {
	for _, text := range []string{header, strings.Replace(header, "1", "2", 1)} {
		assert.Equal(t, text, string(parse(t, text).Text()))
	}
}

func TestReadFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	_, err := record.ReadFile(path)
	require.ErrorIs(t, err, os.ErrNotExist)
	_, err = record.ReadFile(filepath.Dir(path))
	require.Error(t, err)

	require.NoError(t, os.WriteFile(path, []byte(clean), 0o600))
	got, err := record.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, parse(t, clean), got)

	require.NoError(t, os.Truncate(path, record.MaxSize+1))
	_, err = record.ReadFile(path)
	require.ErrorIs(t, err, record.ErrTooLarge)
	_, err = record.Parse(make([]byte, record.MaxSize+1))
	require.ErrorIs(t, err, record.ErrTooLarge)
}

func TestACloneSharesNothing(t *testing.T) {
	rec := parse(t, clean)
	clone := rec.Clone()
	clone.Setup.Set("size", "16")
	clone.Notes.Set(record.NoteHints, "9")
	clone.Moves[0].Text = "other"
	assert.Equal(t, parse(t, clean), rec)
	assert.Equal(t, "16", clone.Setup.Get("size"))
	assert.Empty(t, clone.Setup.Get("colour"))
}

// FuzzParse holds that any bytes are either refused with a line, or read as a record that is
// written and read again unchanged.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, strings.ToUpper(clean), header, "\xff\xfes\x00a\x00", "saloon record 2;"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rec, err := record.Parse(data)
		if err != nil {
			var fault *record.LineError
			require.ErrorAs(t, err, &fault)
			require.Positive(t, fault.Line)
		}
		if rec.Game == "" {
			require.Error(t, err)
			return
		}
		text := rec.Text()
		require.Equal(t, text, parse(t, string(text)).Text())
	})
}

func BenchmarkParse(b *testing.B) {
	rec := record.Record{Game: record.Bang}
	for range 200 {
		rec.Apply(record.Move{Text: "throw arrow beer one two gatling"})
	}
	text := rec.Text()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := record.Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}

func ExampleParse() {
	// The power failed while the second move was being written.
	rec, err := record.Parse(bytes.ToUpper([]byte("saloon record 1;\ngame cazador;\nmoves;\n1. step 4,4;\n2. step 4,1")))
	fmt.Println(rec.Game, rec.Moves, err)
	// Output: cazador [{STEP 4,4 4}] <nil>
}
