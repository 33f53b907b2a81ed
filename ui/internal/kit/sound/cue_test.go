package sound

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryCueIsShortAndClean(t *testing.T) {
	for cue := range cueCount {
		t.Run(cue.String(), func(t *testing.T) {
			w := cue.render()
			assert.Greater(t, len(w), samplesIn(0.03))
			assert.Less(t, len(w), samplesIn(2))
			assert.Less(t, len(w), samplesIn(quietAfter.Seconds()), "would be cut off")
			assert.Greater(t, w.peak(), 0.1, "too quiet")
			assert.Less(t, w.peak(), 0.7, "leaves no room for a second cue")
			assert.Less(t, w[:4].peak(), 0.04, "clicks at the start")
			assert.Less(t, w[len(w)-samplesIn(0.002):].peak(), 0.005, "clicks at the end")

			var sum float64
			for _, sample := range w {
				sum += sample
			}
			assert.InDelta(t, 0, sum/float64(len(w)), 0.01, "is off centre")
		})
	}
}

// likeness is the correlation of two waves: 1 for the same sound at any
// volume, and near 0 for unrelated ones.
func likeness(a, b wave) float64 {
	dot := func(a, b wave) (sum float64) {
		for i := range min(len(a), len(b)) {
			sum += a[i] * b[i]
		}
		return sum
	}
	return math.Abs(dot(a, b)) / math.Sqrt(dot(a, a)*dot(b, b))
}

func TestCuesDiffer(t *testing.T) {
	var earlier []wave
	for cue := range cueCount {
		w := cue.render()
		for other, o := range earlier {
			assert.Less(t, likeness(w, o), 0.7, "%v and %v", cue, Cue(other))
		}
		earlier = append(earlier, w)
	}
}

func TestACueSoundsTheSameEveryTime(t *testing.T) {
	first := Shot.render()
	assert.Equal(t, first, Shot.render())
}

func TestAToneHasItsPitch(t *testing.T) {
	w, rises := glide(1, 440, 440), 0
	for i := 1; i < len(w); i++ {
		if w[i-1] < 0 && w[i] >= 0 {
			rises++
		}
	}
	assert.InDelta(t, 440, rises, 1)
}

func TestSamplesAreEncodedLittleEndian(t *testing.T) {
	assert.Equal(t, []byte{0, 0, 0xFF, 0x7F, 0x01, 0x80}, wave{0, 1, -1}.encode())
}

func TestCueNames(t *testing.T) {
	assert.Equal(t, "your turn", YourTurn.String())
	assert.Equal(t, "unknown cue", cueCount.String())
}

func BenchmarkRenderLongestCue(b *testing.B) {
	for b.Loop() {
		Win.render()
	}
}
