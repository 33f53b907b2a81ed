package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/native"
)

func TestTheScaleFitsTheMonitor(t *testing.T) {
	for name, c := range map[string]struct {
		width, height int
		system, own   float32
		zoom          zoom
		want          float32
	}{
		"a small laptop":                   {1366, 696, 1, 0, autoZoom, 1},
		"too small even for that":          {1280, 648, 1, 0, autoZoom, 0.9},
		"1080p":                            {1920, 1008, 1, 0, autoZoom, 1},
		"1080p at 150%, with a task bar":   {1920, 960, 1.5, 0, autoZoom, 1.4},
		"the same by FYNE_SCALE":           {1920, 1008, 1, 1.5, autoZoom, 1.4},
		"4K that the system does not know": {3840, 2088, 1, 0, autoZoom, 2},
		"4K that it does":                  {3840, 2016, 2, 0, autoZoom, 2},
		"4K with FYNE_SCALE=1":             {3840, 2088, 1, 1, autoZoom, 1},
		"the setting, smaller":             {3840, 2016, 2, 0, 80, 1.6},
		"the setting, too large":           {1920, 1008, 1, 0, 200, 1.4},
		"a setting edited to nonsense":     {1920, 1008, 1, 0, 1, 0.5},
	} {
		d := display{monitor: native.Monitor{Room: image.Rect(0, 0, c.width, c.height), Scale: c.system}, own: c.own}
		assert.InDelta(t, c.want, d.scale(c.zoom), 0.001, name)
		assert.Equal(t, smallestWindow, d.room(c.zoom).Min(smallestWindow), name)
	}
}

func TestASizeFromALargerMonitorIsCutToThisOne(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.fitMonitor(native.Monitor{Room: image.Rect(0, 32, 1366, 728), Scale: 1}, fyne.NewSize(2400, 1300))
	assert.Equal(t, fyne.NewSize(1366, 696), r.canvas().Size())
}
