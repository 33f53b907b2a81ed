package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/kit"
)

// watcher is a screen that knows whether it can be seen.
type watcher struct {
	standIn
	inSight *bool
}

func (w watcher) SetInSight(inSight bool) { *w.inSight = inSight }

func TestAScreenIsInSightExactlyWhileItCanBeSeen(t *testing.T) {
	var inSight bool
	told := &diary{}
	r := newRig(t, t.TempDir(), []*tab{
		newTab("bang", "app.tab-bang", "", func(kit.Env) watcher { return watcher{standIn{"bang", told}, &inSight} }),
		newTab("dragons", "app.tab-dragons", "", func(kit.Env) standIn { return standIn{"dragons", told} }),
	})
	r.open(Options{})
	escape := func() { r.press(fyne.KeyEscape) }
	for _, step := range []struct {
		what            string
		do              func()
		inSight, active bool
	}{
		{"a small dialog", func() { r.choose("About") }, true, false},
		{"minimised under it", func() { r.setMinimised(true) }, false, false},
		{"restored", func() { r.setMinimised(false) }, true, false},
		{"the dialog closed", escape, true, true},
		{"Help", r.showHelp, false, false},
		{"Help closed", escape, true, true},
		{"another tab", func() { r.choose("Dragon Trainers") }, false, false},
		{"back", func() { r.choose("BANG!") }, true, true},
		{"closed", r.Close, false, false},
	} {
		step.do()
		assert.Equal(t, step.inSight, inSight, step.what)
		assert.Equal(t, step.active, r.tabs[0].attention.Active(), step.what)
	}
}

func TestOnlyAGamesTabCanBeNamedByTheGameFlag(t *testing.T) {
	require.NoError(t, Options{Game: "dragons"}.Validate())
	assert.ErrorContains(t, Options{Game: "history"}.Validate(), "choose bang, cazador or dragons")
}
