package table

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestTheLogScrollsByWholeLinesAndKeepsAReadersPlace(t *testing.T) {
	kittest.NewApp()
	log := newLog()
	log.place(kit.Rect{W: 200, H: 120, Zoom: 1})
	for i := range 300 {
		log.Add(present.Line{Words: fmt.Sprintf("Line %d.", i)})
	}
	assert.Contains(t, kittest.Words(log), "Line 299.")
	assert.Less(t, len(log.rows), 10)

	log.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 20 * wheelStep}})
	log.Add(present.Line{Words: "Latest."})
	assert.Contains(t, kittest.Words(log), "Line 279.")
	assert.NotContains(t, kittest.Words(log), "Line 280.")

	log.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DY: -500}})
	assert.Contains(t, kittest.Words(log), "Line 0.")
	assert.Contains(t, kittest.Words(log), "Line 4.")
	log.Page(1000)
	assert.Contains(t, kittest.Words(log), "Latest.")
}
