package sound

import (
	"math"
	"math/rand/v2"
)

// glide is a dying tone that slides from one pitch to another.
func glide(seconds, from, to float64) wave {
	var phase float64
	return generate(seconds, func(progress float64) float64 {
		phase += angle(slide(from, to, progress))
		return math.Sin(phase) * decay(progress)
	})
}

// bell is struck metal or glass: partials out of tune with each other, of
// which the higher die sooner.
func bell(pitch, seconds float64) wave {
	var w wave
	for i, ratio := range []float64{1, 2, 2.76, 4.07} {
		order := float64(i + 1)
		w = w.with(0, glide(seconds/math.Sqrt(order), pitch*ratio, pitch*ratio).gain(1/order))
	}
	return w
}

// knock is wood on wood.
func knock(pitch float64) wave {
	return glide(0.06, pitch, 0.9*pitch).
		with(0, glide(0.03, 2.3*pitch, 2.3*pitch).gain(0.5)).
		with(0, hiss(0.015, 3*pitch, 2*pitch).gain(0.6))
}

// pluck is a guitar string plucked a fifth of the way along.
func pluck(pitch float64) wave {
	const seconds, harmonics = 0.9, 9
	var w wave
	for n := 1.0; n <= harmonics; n++ {
		strength := math.Sin(n*math.Pi/5) / math.Pow(n, 1.4)
		w = w.with(0, glide(seconds/math.Sqrt(n), n*pitch, n*pitch).gain(strength))
	}
	return w
}

// tune plucks the pitches one after another, gap seconds apart.
func tune(gap float64, pitches ...float64) wave {
	var w wave
	for i, pitch := range pitches {
		w = w.with(float64(i)*gap, pluck(pitch))
	}
	return w
}

// growl is a rough, falling voice.
func growl(seconds, from, to float64) wave {
	var phase float64
	voice := generate(seconds, func(progress float64) float64 {
		phase += angle(slide(from, to, progress))
		return math.Sin(phase + 3*math.Sin(1.5*phase))
	})
	return voice.gain(0.6).with(0, noise(seconds, 900, 300)).flutter(27).shape(func(progress float64) float64 {
		return swell(math.Sqrt(progress))
	})
}

// hiss is noise that starts at once and dies away.
func hiss(seconds, from, to float64) wave { return noise(seconds, from, to).shape(decay) }

// swish is noise that swells and fades, like something passing.
func swish(seconds, from, to float64) wave { return noise(seconds, from, to).shape(swell) }

// noise is a band of noise whose centre slides from one pitch to another. It
// is white noise through a state-variable filter, which stays stable up to
// about a sixth of the sample rate.
func noise(seconds, from, to float64) wave {
	const damping = 0.8
	random := rand.New(rand.NewPCG(uint64(from), uint64(to)))
	var low, band float64
	return generate(seconds, func(progress float64) float64 {
		tuning := 2 * math.Sin(angle(slide(from, to, progress))/2)
		low += tuning * band
		band += tuning * (2*random.Float64() - 1 - low - damping*band)
		return band
	}).normalise(1)
}

// angle is how far a tone of this pitch turns in one sample.
func angle(pitch float64) float64 { return 2 * math.Pi * pitch / sampleRate }

// slide moves between two pitches by equal musical steps.
func slide(from, to, progress float64) float64 {
	if from == to {
		return from
	}
	return from * math.Pow(to/from, progress)
}

func decay(progress float64) float64 { return math.Exp(-4*progress) * (1 - progress) }

func swell(progress float64) float64 { return math.Pow(math.Sin(math.Pi*progress), 2) }
