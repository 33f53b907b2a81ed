package sound

import (
	"encoding/binary"
	"math"
)

const sampleRate = 44100

// wave is mono sound, one value between -1 and 1 for each sample. Its methods
// work in place and return the wave, so that a recipe reads as one chain.
type wave []float64

func samplesIn(seconds float64) int { return int(seconds * sampleRate) }

// generate asks for each sample in turn, as progress runs from 0 to 1.
func generate(seconds float64, sample func(progress float64) float64) wave {
	w := make(wave, samplesIn(seconds))
	for i := range w {
		w[i] = sample(float64(i) / float64(len(w)))
	}
	return w
}

// with mixes in another wave from the given second, growing to hold it.
func (w wave) with(at float64, other wave) wave {
	start := samplesIn(at)
	if missing := start + len(other) - len(w); missing > 0 {
		w = append(w, make(wave, missing)...)
	}
	for i, sample := range other {
		w[start+i] += sample
	}
	return w
}

// shape scales each sample by the envelope, as progress runs from 0 to 1.
func (w wave) shape(envelope func(progress float64) float64) wave {
	for i := range w {
		w[i] *= envelope(float64(i) / float64(len(w)))
	}
	return w
}

func (w wave) gain(factor float64) wave {
	return w.shape(func(float64) float64 { return factor })
}

// flutter makes the loudness tremble so many times a second.
func (w wave) flutter(rate float64) wave {
	for i := range w {
		w[i] *= 0.6 + 0.4*math.Cos(angle(rate)*float64(i))
	}
	return w
}

func (w wave) peak() float64 {
	var peak float64
	for _, sample := range w {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

func (w wave) normalise(peak float64) wave { return w.gain(peak / w.peak()) }

// finish sets the peak and ramps both ends to zero, because a jump from or to
// silence is heard as a click.
func (w wave) finish(peak float64) wave {
	ramp := samplesIn(0.002)
	for i := range ramp {
		level := float64(i) / float64(ramp)
		w[i] *= level
		w[len(w)-1-i] *= level
	}
	return w.normalise(peak)
}

// encode returns the wave as signed 16-bit little-endian samples.
func (w wave) encode() []byte {
	pcm := make([]byte, 0, 2*len(w))
	for _, sample := range w {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(sample*math.MaxInt16)))
	}
	return pcm
}
