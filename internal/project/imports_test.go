package project

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
)

var module = os.DirFS("../..")

const (
	fyne = "fyne.io"
	oto  = "github.com/ebitengine/oto"
)

// graph maps each package of the module to what its code, and not its tests, imports on any system.
type graph map[string][]string

func readGraph(t *testing.T) graph {
	t.Helper()
	imports := graph{}
	require.NoError(t, fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".git", "bin", "dist"}, name) && err == nil {
			return skip(name)
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, name)
		require.NoError(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		require.NoError(t, err)
		from := path.Join("saloon", path.Dir(name))
		imports[from] = slices.Clip(imports[from]) // a package that imports nothing still counts
		for _, spec := range file.Imports {
			to, _ := strconv.Unquote(spec.Path.Value)
			imports[from] = append(imports[from], to)
		}
		return nil
	}))
	return imports
}

// skip passes over a folder. In a linked work tree .git is a file, and SkipDir would end the walk.
func skip(name string) error {
	if info, err := fs.Stat(module, name); err == nil && info.IsDir() {
		return fs.SkipDir
	}
	return nil
}

// chain returns a way from one package to any under a banned path, or nil.
func (g graph) chain(from, banned string, seen map[string]bool) []string {
	if under(from, banned) {
		return []string{from}
	}
	if seen[from] {
		return nil
	}
	seen[from] = true
	for _, next := range g[from] {
		if rest := g.chain(next, banned, seen); rest != nil {
			return append([]string{from}, rest...)
		}
	}
	return nil
}

func under(name, root string) bool { return name == root || strings.HasPrefix(name, root+"/") }

func TestImportsPointOneWay(t *testing.T) {
	imports := readGraph(t)
	var games []string
	screens := []string{"saloon/ui/internal/history", "saloon/ui/internal/today"}
	for _, kind := range record.Kinds() {
		games, screens = append(games, "saloon/game/"+string(kind)), append(screens, "saloon/ui/internal/"+string(kind))
	}
	require.Subset(t, slices.Collect(maps.Keys(imports)), slices.Concat(games, screens), "a game's folders have its kind's name")
	banned := map[string][]string{
		"saloon/game":                     {"saloon/ui", "saloon/cmd", "saloon/resources", "saloon/internal/lang", "net/http", fyne, oto},
		"saloon/game/play":                games,
		"saloon/game/record":              games,
		"saloon/game/store":               games,
		"saloon/resources":                {"saloon/game", "saloon/ui", fyne},
		"saloon/ui":                       {"saloon/cmd", fyne + "/fyne/v2/app"},
		"saloon/ui/internal/kit":          slices.Concat(games, screens),
		"saloon/ui/internal/text":         {fyne, oto},
		"saloon/ui/internal/bang/present": {fyne, oto},
		"saloon/ui/internal/remote":       {fyne, oto},
		"saloon/ui/internal/web":          {fyne, oto},
		"saloon/ui/server":                {fyne, oto, "saloon/game/bang/engine"},
		"saloon/internal/room":            {"saloon/ui", "net/http"},
		"saloon/ui/term":                  {fyne, oto},
		"saloon/cmd/saloon-cli":           {fyne, oto, "C"},
	}
	for _, peers := range [][]string{games, screens} {
		for i, one := range peers {
			banned[one] = slices.Concat(peers[:i], peers[i+1:])
		}
	}
	for _, from := range slices.Sorted(maps.Keys(imports)) {
		for room, bans := range banned {
			for _, ban := range bans {
				if under(from, room) {
					assert.Empty(t, imports.chain(from, ban, map[string]bool{}), "%s must not import %s", room, ban)
				}
			}
		}
	}
}

func TestAnIndirectImportIsFound(t *testing.T) {
	chain := readGraph(t).chain("saloon/cmd/saloon", oto, map[string]bool{})
	require.NotEmpty(t, chain)
	assert.Contains(t, chain, "saloon/ui/internal/kit/sound")
}

func TestTheProgramsHoldNoTestCode(t *testing.T) {
	imports := readGraph(t)
	for _, program := range []string{"saloon/cmd/saloon", "saloon/cmd/saloon-cli"} {
		assert.Empty(t, imports.chain(program, "testing", map[string]bool{}))
	}
}
