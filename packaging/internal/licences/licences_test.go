package licences

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"
)

// gatherFrom gathers the notices of a program that links two packages of one module of these files.
func gatherFrom(t *testing.T, files fstest.MapFS, embedded ...string) (Notices, error) {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	dice := &module{Path: "example.com/dice", Version: "v1.2.3", Dir: dir}
	var listing bytes.Buffer
	for _, listed := range []listedPackage{
		{ImportPath: "fmt"},
		{ImportPath: dice.Path, Dir: dir, Module: dice, EmbedFiles: embedded},
		{ImportPath: dice.Path + "/cup", Module: dice},
		{ImportPath: "saloon/ui", Module: &module{Path: "saloon", Main: true}},
	} {
		require.NoError(t, json.NewEncoder(&listing).Encode(listed))
	}
	return Gather(&listing)
}

func TestEachLicenceIsListedOnce(t *testing.T) {
	notices, err := gatherFrom(t, fstest.MapFS{
		"LICENSE":             {Data: []byte("Use it.\r\nFreely.\r\n")},
		"c/COPYING.txt":       {},
		"font/LICENSE_Go.txt": {},
		"font/go.ttf":         {Data: goregular.TTF},
		"license.go":          {},
		"testdata/LICENSE":    {},
	}, "font/go.ttf", "license.go")
	require.NoError(t, err)
	var titles []string
	for _, notice := range notices {
		titles = append(titles, notice.Title)
	}
	assert.Equal(t, []string{
		"The Go runtime and standard library",
		"example.com/dice v1.2.3: LICENSE",
		"example.com/dice v1.2.3: c/COPYING.txt",
		"example.com/dice v1.2.3: font/LICENSE_Go.txt",
		"The font go.ttf, from example.com/dice",
	}, titles)
	for _, terms := range []string{"The Go Authors", "\nUse it.\nFreely.\n", "Bigelow & Holmes"} {
		assert.Contains(t, string(notices.Text()), terms)
	}
}

func TestThePagesPackagesAreListedWithTheTermsThatItsScriptCarries(t *testing.T) {
	notices, err := Gather(strings.NewReader(`{"ImportPath": "` + pagePackage + `", "Module": {"Main": true}}`))
	require.NoError(t, err)
	require.Len(t, notices, 2)

	page := os.DirFS("../../.." + strings.TrimPrefix(pagePackage, "saloon"))
	script, err := fs.ReadFile(page, "static/page.js")
	require.NoError(t, err)
	assert.Contains(t, string(script), strings.TrimSpace(notices[1].Text))

	manifest, err := fs.ReadFile(page, "package.json")
	require.NoError(t, err)
	var bundled struct{ Dependencies map[string]string }
	require.NoError(t, json.Unmarshal(manifest, &bundled))
	for name := range bundled.Dependencies {
		assert.Contains(t, strings.ToLower(notices[1].Title), name)
	}
}

func TestWhatHasNoKnownTermsIsRefused(t *testing.T) {
	_, err := gatherFrom(t, fstest.MapFS{"dice.go": {}})
	require.EqualError(t, err, "the module example.com/dice has no licence file")

	_, err = gatherFrom(t, fstest.MapFS{"LICENSE": {}, "odd.otf": {}}, "odd.otf")
	require.ErrorContains(t, err, "the font odd.otf of example.com/dice")

	_, err = Gather(strings.NewReader("{"))
	require.ErrorContains(t, err, "reading the list of packages")
}
