package wire_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/internal/room"
	"saloon/internal/wire"
)

func sent(t testing.TB, snapshot match.Snapshot) []byte {
	t.Helper()
	state := room.State{Step: snapshot.Step, Settings: room.DefaultSettings(), Match: &snapshot}
	written := wire.SnapshotOf(state, func(match.Occupant) string { return "" })
	written.Story = wire.StoryOf(&snapshot)
	text, err := json.Marshal(written)
	require.NoError(t, err)
	return text
}

func TestARemoteScreenGetsTheSameSnapshotAsALocalOne(t *testing.T) {
	for seed := range uint64(12) {
		options := host.Options{Players: 3 + int(seed%6), Seed: seed, Level: "easy", Regulars: true}
		if seed >= 6 {
			options.Rules = bang.RulesOf(bang.Modules()...)
		}
		table, err := host.Deal(options)
		require.NoError(t, err)
		for local := table.Snapshot(); ; local = table.Snapshot() {
			if local.Step%17 == 0 || local.Over() {
				var heard wire.Snapshot
				require.NoError(t, json.Unmarshal(sent(t, local), &heard))
				state, err := heard.State()
				require.NoError(t, err)
				local.CanUndo, state.Match.Version = false, local.Version
				require.Equal(t, local, *state.Match)
			}
			if local.Over() {
				break
			} else if local.MyMove() {
				require.NoError(t, table.Play(local.Step, local.View.Legal()[0]))
			} else {
				require.NoError(t, table.Wait(t.Context(), local.Version))
			}
		}
	}
}

func FuzzRequest(f *testing.F) {
	for _, body := range []string{
		`{"name":"Ann","players":5,"level":"hard","modules":["dice"],"pace":"instant","patience":60}`,
		`{"step":41,"move":"shoot 3"}`, `{"about":300}`, `{"patience":1e300}`, "\ufeff{}", `[]`, `{"name":"\ud800"}`,
	} {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		create, err := wire.Parse[wire.Create](body)
		settings := room.DefaultSettings()
		if err == nil && create.ApplyTo(&settings) == nil {
			assert.True(t, 0 <= settings.Patience && settings.Patience <= room.MostPatience)
		}
		if move, err := wire.Parse[wire.Move](body); err != nil {
			assert.Equal(t, room.ErrUnreadable, err)
		} else if move.Move != nil {
			_, _ = bang.ParseMove(*move.Move)
		}
	})
}

func FuzzSnapshot(f *testing.F) {
	table, err := host.Deal(host.Options{Players: 5, Seed: 1})
	require.NoError(f, err)
	f.Add(sent(f, table.Snapshot()))
	f.Add([]byte(`{"view":{"seats":[{},{},{}]},"you":100,"story":{"occupants":[{},{},{}]}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var heard wire.Snapshot
		if json.Unmarshal(text, &heard) != nil {
			return
		}
		if state, err := heard.State(); err == nil && state.Match != nil {
			assert.Zero(t, state.Match.Mine&^state.Match.View.Seats())
		}
	})
}
