package picker_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/picker"
)

func setUp(t *testing.T) (world *kittest.World, root string) {
	world, root = kittest.New(t), t.TempDir()
	world.ShowObject(kit.NewText("", kit.Body))
	require.NoError(t, os.Mkdir(filepath.Join(root, "mail"), 0o700))
	for _, name := range []string{"mail/duel.saloon", "old.saloon", "photo.png", ".hidden.saloon"} {
		require.NoError(t, os.WriteFile(filepath.Join(root, name), nil, 0o600))
	}
	return world, root
}

func TestAFileIsFoundByKeysAlone(t *testing.T) {
	world, root := setUp(t)
	var chosen string
	picker.Open(world.Env, root, func(path string) { chosen = path })
	assert.Contains(t, world.Words(), "old.saloon")
	assert.NotRegexp(t, "photo|hidden", world.Words())
	world.Key(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, filepath.Join(root, "mail", "duel.saloon"), chosen)
	assert.Nil(t, world.Dialog())
}

func TestAPastedPathMayBeQuoted(t *testing.T) {
	world, root := setUp(t)
	var chosen string
	picker.Open(world.Env, root, func(path string) { chosen = path })
	test.Type(world.Window.Canvas().Focused(), `"`+filepath.Join(root, "photo.png")+`" `)
	world.Tap("Open")
	assert.Equal(t, filepath.Join(root, "photo.png"), chosen)
}

func TestTheNameToSaveSurvivesAClickIntoAFolder(t *testing.T) {
	world, root := setUp(t)
	var chosen string
	picker.Save(world.Env, root, "new.saloon", func(path string) { chosen = path })
	kittest.Find[*kit.List](world.Dialog())[0].Select(1)
	world.Key(fyne.KeyReturn)
	assert.Equal(t, filepath.Join(root, "mail", "new.saloon"), chosen)
}

func TestAFileIsReplacedOnlyAfterAsking(t *testing.T) {
	world, root := setUp(t)
	var chosen string
	picker.Save(world.Env, root, "old.saloon", func(path string) { chosen = path })
	world.Key(fyne.KeyReturn)
	assert.Empty(t, chosen)
	world.Tap("Replace")
	assert.Equal(t, filepath.Join(root, "old.saloon"), chosen)
}

func TestTypingReplacesTheSuggestedNameButKeepsItsExtension(t *testing.T) {
	world, root := setUp(t)
	var chosen string
	picker.Save(world.Env, root, "new.saloon", func(path string) { chosen = path })
	test.Type(world.Window.Canvas().Focused(), "mine")
	world.Key(fyne.KeyReturn)
	assert.Equal(t, filepath.Join(root, "mine.saloon"), chosen)
}
