package history

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/ui/internal/kit/kittest"
)

func TestTheChartOfBestTimesExplainsItselfOnlyWhileEmpty(t *testing.T) {
	w := kittest.New(t)
	hunts := newHuntBoard()
	w.Window.SetContent(hunts.content)
	hunts.show(archive.Results{}, archive.Dice{})
	assert.Contains(t, w.Words(), "fastest wins")
	hunts.show(archive.Results{BestTime: map[cazador.Size]time.Duration{9: time.Minute}}, archive.Dice{})
	assert.NotContains(t, w.Words(), "fastest wins")
	assert.Contains(t, w.Words(), "1:00")
}
