package main

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var designDocuments = []string{
	"docs/architecture.md", "docs/design/classes.md", "docs/design/crc-cards.md", "docs/design/use-cases.md",
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(root, name)
	require.NoError(t, err)
	return string(text)
}

func readDocument(t *testing.T, name string) document {
	t.Helper()
	return parseDocument(name, []byte(read(t, name)))
}

func report(t *testing.T, name string, found faults) {
	t.Helper()
	for _, fault := range found {
		t.Errorf("%s: %s", name, fault)
	}
}

func TestDiagramsNameOnlyWhatTheCodeHas(t *testing.T) {
	code, sources := readIndex(t), diagramSources(root)
	require.NotEmpty(t, sources)
	for _, source := range sources {
		report(t, source, checkDiagram(code, read(t, source)))
	}
}

func TestCardsAndUseCasesNameOnlyWhatTheCodeHas(t *testing.T) {
	code := readIndex(t)
	for _, name := range designDocuments {
		report(t, name, checkProse(code, readDocument(t, name)))
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	found, err := checkLinks(root)
	require.NoError(t, err)
	report(t, "broken link", found)
}

func TestEveryPictureIsShownUpToDateAndFitsThePage(t *testing.T) {
	const widest = 900 // shrunk to a page of 850, the smallest words keep 11 pixels
	var shown []string
	for _, name := range designDocuments {
		for _, link := range readDocument(t, name).links() {
			shown = append(shown, path.Join(path.Dir(name), link))
		}
	}
	for _, source := range diagramSources(root) {
		stamp, err := stampOf(root, source)
		require.NoError(t, err)
		svg := read(t, pictureOf(source))
		assert.True(t, strings.HasSuffix(svg, stamp), "%s has changed: run make docs", source)
		assert.True(t, slices.Contains(shown, pictureOf(source)), "no document shows %s", source)
		width, err := strconv.Atoi(regexp.MustCompile(`viewBox="0 0 (\d+)`).FindStringSubmatch(svg)[1])
		require.NoError(t, err)
		assert.LessOrEqual(t, width, widest, source)
	}
}

func TestEveryUseCaseIsDrawnSpecifiedAndPlayed(t *testing.T) {
	var drawn []string
	for _, source := range diagramSources(root) {
		for _, m := range regexp.MustCompile(`usecase "(.+)" as`).FindAllStringSubmatch(read(t, source), -1) {
			drawn = append(drawn, m[1])
		}
	}
	specified := readDocument(t, "docs/design/use-cases.md").sections()
	require.NotEmpty(t, specified)
	assert.ElementsMatch(t, drawn, slices.Collect(maps.Keys(specified)))
	for title, body := range specified {
		for _, part := range []string{"**Actor:**", "**Preconditions:**", "**Main flow**", "**Alternative flows**", "**Postconditions:**", "**Played by:** [`Test"} {
			assert.Contains(t, body, part, title)
		}
	}
}

func TestEveryArrowOfTheMapIsAnImport(t *testing.T) {
	code, err := parseOnce()
	require.NoError(t, err)
	text, folders := read(t, diagramsDir+"/packages.puml"), map[string]string{}
	for _, m := range folderBox.FindAllStringSubmatch(text, -1) {
		folders[m[2]] = m[1]
	}
	require.NotEmpty(t, folders)
	for line := range strings.Lines(text) {
		m := arrowLine.FindStringSubmatch(strings.TrimSpace(line))
		if m == nil {
			continue
		}
		var imports []string
		for _, file := range code.folders[folders[m[1]]] {
			for _, spec := range file.Imports {
				if !code.isTest(file) {
					imports = append(imports, spec.Path.Value)
				}
			}
		}
		assert.Contains(t, imports, strconv.Quote(path.Join(modulePath, folders[m[3]])), line)
	}
}

func TestTheReferenceIsUpToDate(t *testing.T) {
	pages, err := referencePages(root)
	require.NoError(t, err)
	written, err := fs.ReadDir(root, referenceDir)
	require.NoError(t, err)
	assert.Len(t, written, len(pages), "a package has come or gone: run make reference")
	for name, page := range pages {
		if read(t, path.Join(referenceDir, name)) != page {
			t.Errorf("%s is out of date: run make reference", name)
		}
	}
}

func TestAPageHasWhatIsExportedWithItsLinksAndExamples(t *testing.T) {
	pages, err := referencePages(fstest.MapFS{
		"game/coin/coin.go": {Data: []byte("// Package coin tosses a [Coin].\npackage coin\n\n" +
			"// Coin has two sides.\ntype Coin struct{ bias int }\n\n// Toss throws it.\nfunc (Coin) Toss() bool { return bent }\n")},
		"game/coin/coin_test.go":     {Data: []byte("package coin\n\nfunc ExampleCoin_Toss() {\n\tshow()\n\t// Output: heads\n}\n")},
		"game/internal/mint/mint.go": {Data: []byte("package mint\n")},
	})
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"README.md", "game-coin.md", "game-internal-mint.md"}, slices.Collect(maps.Keys(pages)))
	for _, want := range []string{"[Coin](#Coin)", "func (Coin) Toss() bool\n```", "```go\nshow()\n```", "```\nheads\n```"} {
		assert.Contains(t, pages["game-coin.md"], want)
	}
	assert.NotContains(t, pages["game-coin.md"], "bias")
}

func TestAFunctionWithOneVersionForEachSystemIsShownAsOnLinux(t *testing.T) {
	files := fstest.MapFS{
		"ui/bell/bell_linux.go":   {Data: []byte("package bell\n\n// Ring hums.\nfunc Ring() {}\n")},
		"ui/bell/bell_windows.go": {Data: []byte("package bell\n\n// Ring dings.\nfunc Ring() {}\n")},
		"ui/bell/bell_other.go":   {Data: []byte("//go:build !linux && !windows\n\npackage bell\n\n// Ring is silent.\nfunc Ring() {}\n")},
	}
	for range 20 { // go/doc reads the files in a random order
		pages, err := referencePages(files)
		require.NoError(t, err)
		require.Contains(t, pages["ui-bell.md"], "Ring hums.")
	}
}

func TestEveryPackageHasAnOverviewAndEveryGameAnExample(t *testing.T) {
	code := readIndex(t)
	for folder, p := range code {
		assert.True(t, p.overview, "%s has no overview", folder)
	}
	for _, game := range []string{"game/bang", "game/cazador", "game/dragons"} {
		assert.Contains(t, code[game].tests, "Example", game)
	}
}

func TestAFalseDiagramIsCaught(t *testing.T) {
	const classes = "' class diagram of game/bang\n"
	code := readIndex(t)
	for text, want := range map[string]string{
		"class Table":                                                          "no line such as",
		"' class diagram of game/chess\n":                                      "no such package",
		classes + "class Saddle":                                               "no type Saddle",
		classes + "interface Table":                                            "wrong kind",
		classes + "class Table {\n+Gallop()\n}":                                "Table has no Gallop",
		classes + "class Table {\n-Pile : int8\n}":                             "wrong visibility",
		classes + "class Table {\n+Pile : string\n}":                           "is int8, not string",
		classes + "class Table {\n+Check() : error\n}":                         "is func(move Move) error",
		classes + "class Table {\n+Legal() : Seats\n}":                         "is func() []Move",
		classes + "enum Ask {\nVerbRoll\n}":                                    "Ask has no VerbRoll",
		classes + "Game *-- Setup : position [1]":                              "no field position that holds Setup",
		classes + "Game *-- Setup : setup":                                     "no multiplicity",
		classes + "Game *-- Table : <<embeds>> [1]":                            "does not embed",
		classes + "Event <|.. Table":                                           "lacks Event.event",
		classes + "Game o-- Table":                                             "cannot read",
		"' state diagram of game/bang\nAskRoll --> AskDuel":                    "has no AskDuel",
		"' state diagram of game/bang\n[*] --> Over : Flee()":                  "has no Flee",
		"' sequence diagram\nparticipant \"host.Guest\" as g":                  "no type host.Guest",
		"' sequence diagram\nparticipant \"host.Host\" as h\nh -> h : Cheat()": "Host has no Cheat",
	} {
		assert.Contains(t, strings.Join(checkDiagram(code, text), "\n"), want, text)
	}
}

func TestAFalseCardOrUseCaseIsCaught(t *testing.T) {
	code := readIndex(t)
	for text, want := range map[string]string{
		"### `bang.Saddle`":                           "no bang.Saddle",
		"`bang.Table.Gallop`":                         "no bang.Table.Gallop",
		"### `bang.View`\n`Clone`":                    "no Clone",
		"### `game/play`\n`landVolley`":               "no landVolley",
		"`game/chess/board.go`":                       "no file",
		"`TestCases`":                                 "not a link",
		"[`TestNothing`](../game/bang/cases_test.go)": "has no TestNothing",
	} {
		assert.Contains(t, strings.Join(checkProse(code, parseDocument("docs/x.md", []byte(text))), "\n"), want, text)
	}
}

func TestABrokenLinkIsCaught(t *testing.T) {
	found, err := checkLinks(fstest.MapFS{
		"README.md":         {Data: []byte("[a](docs/a.md#the-keys) [b](docs/a.md#mice) [c](c.md) ![](docs/images/b.png) ![](art:dice/one) `[d](d.md)`")},
		"docs/a.md":         {Data: []byte("# The keys\n![](images/a.png) <img src=\"e.png\">")},
		"docs/images/a.png": {},
	})
	require.NoError(t, err)
	assert.Equal(t, faults{
		"README.md: docs/a.md#mice: no such heading", "README.md: c.md: no such file",
		"README.md: docs/images/b.png: no such file", "docs/a.md: e.png: no such file",
	}, found)
}
