package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/internal/desk"
)

func TestHuntIsWonWithRealClicksAndKeysAcrossAKill(t *testing.T) {
	d := desk.New(t)
	saved := func() *cazador.Session {
		session, _ := cazador.OpenSession(d.Record(record.Cazador)) // nil until the first step is saved
		return session
	}
	awaitStep := func(w *desk.Window, step play.Step) {
		w.Until("the step is saved", func() bool { s := saved(); return s != nil && s.Step() == step })
	}

	w := d.Launch("--game", "cazador", "--seed", "8")
	w.Still("")
	w.RightClick(320, 380)
	w.RightClick(320, 380)
	w.Click(320, 380)
	awaitStep(w, 1)
	assert.True(t, saved().Game().Setup().Fair)
	w.Kill()

	w = d.Launch("--game", "cazador")
	w.Still("")
	for session := saved(); !session.Over(); session = saved() {
		hint, err := cazador.ViewOf(session).Hint(t.Context())
		require.NoError(t, err)
		w.Type(hint.Step.String())
		w.Key("Return")
		awaitStep(w, session.Step()+1)
	}
	assert.Equal(t, cazador.WonUnhurt, cazador.ViewOf(saved()).Outcome)
	w.Quit()
}
