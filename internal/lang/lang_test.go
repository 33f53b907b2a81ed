package lang

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func TestALanguageIsAddedWithNoGo(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{
		"pl/language.toml": "\ufeffname = \"Polski\"\r\n",
		"pl/test.toml":     `one = { one = "{{.Count}} strzała {{.Name}}", few = "{{.Count}} strzały", many = "{{.Count}} strzał", other = "?" }`,
		"pl/help/bang.md":  "# Zasady",
	}))
	require.NoError(t, err)
	polish := library.For("pl_PL.UTF-8")
	assert.Equal(t, "Polski", polish.Name())
	assert.Equal(t, "1 strzała {{.Count}}", polish.Count("test.one", 1, Parts{"Name": "{{.Count}}"}), "a name stays text")
	assert.Equal(t, "22 strzały", polish.Count("test.one", 22))
	assert.Equal(t, "5 strzał", polish.Count("test.one", 5))
	assert.Equal(t, "2,5", polish.Decimal(2.5, 1))
	assert.Equal(t, "# Zasady", polish.Page("bang"))
	assert.Equal(t, "a and b", polish.And([]string{"a", "b"}), "English fills the gaps")
	assert.Equal(t, Printer{}.Page("keys"), polish.Page("keys"))
}

func TestACatalogueIsReadAsAWindowsEditorSavesIt(t *testing.T) {
	for _, saved := range []string{"name = \"Espa\xf1a\"", "\xff\xfe" + strings.Join(strings.Split("name = \"Espa\xf1a\"", ""), "\x00") + "\x00"} {
		library, err := Open(folderOf(t, map[string]string{"es/language.toml": saved, "es/help/bang.md": saved}))
		require.NoError(t, err)
		assert.Equal(t, "España", library.For("es").Name())
		assert.Equal(t, `name = "España"`, library.For("es").Page("bang"))
	}
}

func TestACorrectionChangesOnlyItsOwnEntries(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{"en/language.toml": `and = "{{.Others}} & {{.Last}}"`}))
	require.NoError(t, err)
	assert.Equal(t, "a, b & c", library.For().And([]string{"a", "b", "c"}))
	assert.Equal(t, "a or b", library.For().Or([]string{"a", "b"}))
	assert.Equal(t, "a and b", For().And([]string{"a", "b"}))
}

func TestAFaultyCatalogueIsNamedAndTheRestWorks(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{"nl/language.toml": "name = Nederlands", "Dutch words/x.toml": ""}))
	require.ErrorContains(t, err, "nl/language.toml: toml: line 1")
	require.ErrorContains(t, err, `"Dutch words" is not a language code`)
	assert.Equal(t, "50%", library.For("nl").Percent(0.5))
}

func TestWishes(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{"nl-BE/x.toml": "", "sv/x.toml": ""}))
	require.NoError(t, err)
	for wish, want := range map[string]string{
		"": "en", "C.UTF-8": "en", "tlh": "en", "nl": "nl-BE", "SV_se@euro": "sv", "tlh:sv": "sv",
		"fi-FI,sv;q=0.9,en;q=0.8": "sv", "en-GB,sv": "en", "en-XA": "en-XA",
	} {
		assert.Equal(t, want, library.For(wish).Tag(), wish)
	}
	env := map[string]string{"LANG": "nl_BE", "LC_MESSAGES": "sv_SE"}
	getenv := func(name string) string { return env[name] }
	assert.Equal(t, "sv", library.For(FromEnvironment(getenv)...).Tag())
	env["LANGUAGE"] = "nl"
	assert.Equal(t, "nl-BE", library.For(FromEnvironment(getenv)...).Tag())
	env["LC_ALL"] = "C"
	assert.Equal(t, "en", library.For(FromEnvironment(getenv)...).Tag())
}

func TestEnglishNumbersAndDates(t *testing.T) {
	var p Printer
	for share, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.424: "42%", 0.999: ">99%", 1: "100%"} {
		assert.Equal(t, want, p.Percent(share))
	}
	assert.Equal(t, "12,000", p.Number(12000))
	at := time.Date(2026, time.December, 5, 9, 7, 0, 0, time.UTC)
	assert.Equal(t, "5 Dec 2026, 09:07", p.DateTime(at))
	assert.Equal(t, "December 2026", p.Month(at))
	assert.Equal(t, "Sat", p.Weekday(at.Weekday()))
}

func TestTypedWordsWorkInBothLanguages(t *testing.T) {
	library, err := Open(folderOf(t, map[string]string{"sv/language.toml": `weekdays = "sön, mån"`}))
	require.NoError(t, err)
	for typed, want := range map[string]bool{"SÖN": true, " man ": true, "fri": true, "": false, "x": false} {
		assert.Equal(t, want, library.For("sv").Matches("language.weekdays", typed), typed)
	}
}

func TestThePseudoLanguageIsLongerAndHasNoPlainLetter(t *testing.T) {
	plain, disguised := Printer{}.Say("language.months"), Pseudo().Say("language.months")
	assert.NotRegexp(t, "[A-Za-z]", disguised)
	assert.InDelta(t, 1.4, float64(utf8.RuneCountInString(disguised))/float64(len(plain)), 0.02)
	assert.Regexp(t, "^Ann [^a-z]+ Bo$", Pseudo().And([]string{"Ann", "Bo"}))
	assert.Regexp(t, "^\\[á+\\]\\(b\\) `c`$", disguisePage("[a](b) `c`"))
}
