package ui

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"saloon/internal/archivetest"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// dropRenderers does to our own widgets what Fyne does to those that have been hidden for a minute.
func dropRenderers(t *testing.T, root fyne.CanvasObject) {
	t.Run("a minute passes", func(t *testing.T) {
		for _, widget := range kittest.Find[fyne.Widget](root) {
			_, stock := widget.(*kit.Entry) // the real driver lays Fyne's own renderers out again
			if !stock && strings.HasPrefix(reflect.TypeOf(widget).Elem().PkgPath(), "saloon/") {
				test.TempWidgetRenderer(t, widget)
			}
		}
	})
}

// drawn lists the words and pictures under root, each with its place in its parent.
func drawn(root fyne.CanvasObject) (parts []string) {
	for _, object := range kittest.Find[fyne.CanvasObject](root) {
		switch part := object.(type) {
		case *canvas.Text:
			if part.Text != "" {
				parts = append(parts, fmt.Sprint(part.Text, part.Position(), part.Size()))
			}
		case *kit.Picture:
			parts = append(parts, fmt.Sprint(part.Name(), part.Position(), part.Size()))
		}
	}
	return parts
}

func TestEveryPageIsTheSameOnceFyneHasDroppedItsRenderers(t *testing.T) {
	r := newRig(t, t.TempDir(), tabs())
	for seed := range uint64(30) {
		r.store.Keep(archivetest.Duel(t, seed, 1))
	}
	r.store.Wait()
	r.open(Options{})
	kit.MotionSetting.Set(r.settings, false)
	for _, page := range []struct {
		name string
		open func()
	}{
		{"BANG!", func() {}},
		{"El Cazador", func() { r.show(r.tab("cazador")) }},
		{"a hunt", func() { r.press(fyne.KeyReturn) }},
		{"Dragon Trainers", func() { r.show(r.tab("dragons")) }},
		{"a duel", func() { r.press(fyne.KeyF) }},
		{"History", func() { r.show(r.tab("history")) }},
		{"the end of History", func() { r.press(fyne.KeyEnd) }},
		{"the statistics", func() { r.press(fyne.KeyS) }},
		{"a replay", func() { r.env().Replay(twoMatches(t)) }},
		{"Settings", r.showSettings},
		{"About", r.showAbout},
		{"Help", r.showHelp},
	} {
		page.open()
		r.clock.Advance(0)
		front := kittest.Front(r.canvas())
		front.Refresh() // the real driver settles a layout before it draws
		before := drawn(front)
		dropRenderers(t, front)
		assert.NotEmpty(t, before, page.name)
		assert.Equal(t, before, drawn(front), page.name)
	}
}
