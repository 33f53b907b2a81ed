package main

import (
	"image"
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

func TestASlipOfTheMouseOrATypedCommandTakesNoStep(t *testing.T) {
	d := desk.New(t)
	w := d.Launch("--game", "cazador", "--seed", "3")
	w.Resize(1024, 680)
	w.Still("")
	w.Click(307, 378) // 5,5
	w.Until("the step is saved", func() bool { return len(d.Record(record.Cazador).Moves) == 1 })
	w.Slide(image.Pt(497, 315), image.Pt(432, 315)) // from 8,4 to the bear on 7,4
	w.Key("Left")
	w.Type("health")
	w.Key("Return")
	w.Type("1,9")
	w.Key("Return")
	w.Until("the typed step is saved", func() bool { return len(d.Record(record.Cazador).Moves) > 1 })
	w.Quit()
	saved := d.Record(record.Cazador)
	assert.Equal(t, "step 1,9", saved.Moves[1].Text)
	assert.Empty(t, saved.Notes.Get(record.NoteHints))
}
