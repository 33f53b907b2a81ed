package help

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/resources"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestMarkdownBecomesWordsAndPictures(t *testing.T) {
	world := kittest.New(t)
	world.ShowObject(render("# Title\n\n![](art:dice/beer) **Beer** heals\none \\*life\\*.\n\n" +
		"2. second\n3. third\n\n> quoted\n\n---\n\n    some code\n\n![](art:scenes/saloon)\n\n" +
		"| Key | Does |\n| --- | --- |\n| `H` | ![](art:tokens/star) Hint |\n"))
	assert.Subset(t, regexp.MustCompile(" ?\n ?").Split(world.Words(), -1),
		[]string{"Title", "Beer", "heals one *life*.", "2.", "3.", "third", "quoted", "some code", "Key", "H", "Hint"})
	var shown []string
	for _, picture := range kittest.Find[*kit.Picture](world.Window.Content()) {
		shown = append(shown, picture.Name())
	}
	assert.Equal(t, []string{"dice/beer", "scenes/saloon", "tokens/star"}, shown)
}

func TestEveryPageHasItsPicturesAndAPlaceInTheList(t *testing.T) {
	world := kittest.New(t)
	world.SetTheme(kit.Theme{LargerText: true})
	world.ShowObject(kit.NewText("", kit.Body))
	viewer := NewViewer(world.Env.Lang, []string{"bang"}, "")
	world.Env.ShowDialog(viewer.Dialog())
	for i, page := range viewer.pages {
		require.Equal(t, i, viewer.at)
		button := viewer.buttons[i]
		assert.Empty(t, kittest.Clipped(button), page)
		assert.LessOrEqual(t, button.Position().Y+button.Size().Height-viewer.list.Offset.Y, viewer.list.Size().Height, page)
		for _, picture := range kittest.Find[*kit.Picture](viewer.scroll) {
			assert.NotEmpty(t, resources.Art(resources.Picture(picture.Name())), "%s: %s", page, picture.Name())
		}
		world.Key(fyne.KeyRight)
	}
}

func TestKeysScrollToTheWordOnScreenReaders(t *testing.T) {
	world := kittest.New(t)
	world.ShowObject(kit.NewText("", kit.Body))
	viewer := NewViewer(world.Env.Lang, nil, "keys")
	world.Env.ShowDialog(viewer.Dialog())
	assert.Contains(t, world.Words(), "saloon-cli bang play")
	world.Key(fyne.KeyEnd, fyne.KeyDown)
	assert.InDelta(t, viewer.scroll.Content.Size().Height, viewer.scroll.Offset.Y+viewer.scroll.Size().Height, 1)
	world.Key(fyne.KeyHome, fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyUp)
	assert.Zero(t, viewer.scroll.Offset.Y)
}
