package server

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/internal/tabletest"
)

func TestATableSavedInFormatOneComesBack(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/v1")))
	_, address := serve(t, Options{Folder: folder})
	now := tabletest.Player{Server: address, Code: "HVZGV", Token: "ZN4BBUMVKKLXNGQXS3CDVKVBOO"}.Look(t)
	assert.Equal(t, play.Step(5), now.Step)
	assert.Equal(t, "José", now.Names[*now.You])
	assert.Equal(t, "Howdy", now.Messages[3].Text)
	assert.Equal(t, []string{"dice"}, now.View.Modules)
}
