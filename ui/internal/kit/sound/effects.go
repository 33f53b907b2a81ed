package sound

// tumble is dice bouncing, each bounce weaker than the last.
func tumble() wave {
	bounces := []struct{ at, pitch float64 }{
		{0, 1250}, {0.035, 1700}, {0.09, 980}, {0.13, 1500}, {0.2, 1150}, {0.235, 1850},
		{0.3, 1050}, {0.36, 1600}, {0.4, 1300}, {0.44, 1750}, {0.465, 1400},
	}
	w := glide(0.1, 190, 140).gain(0.5)
	for _, b := range bounces {
		w = w.with(b.at, knock(b.pitch).gain(1-1.6*b.at))
	}
	return w
}

func arrow() wave {
	const flight = 0.2
	return swish(flight, 1200, 3800).gain(0.5).
		with(flight, knock(420)).
		with(flight, glide(0.22, 210, 180).flutter(32).gain(0.6))
}

func flightOfArrows() wave {
	w := swish(0.5, 700, 3000).gain(0.5)
	for i, at := range []float64{0.05, 0.14, 0.19, 0.3, 0.38} {
		w = w.with(at, arrow().gain(1-0.1*float64(i)))
	}
	return w
}

// gunshot is a crack, a thump and a tail of the given length.
func gunshot(seconds float64) wave {
	return hiss(0.05, 5000, 2000).
		with(0, glide(0.12, 220, 55)).
		with(0, hiss(seconds, 1400, 250).gain(0.8))
}

func burstOfFire() wave {
	const rounds, gap = 7, 0.07
	var w wave
	for i := range rounds {
		w = w.with(float64(i)*gap, gunshot(0.12))
	}
	return w.with(rounds*gap, gunshot(0.35))
}

func wound() wave {
	return glide(0.25, 260, 70).with(0, hiss(0.08, 700, 300).gain(0.6))
}

// toast is two glasses meeting, and three gulps.
func toast() wave {
	w := bell(2*d6, 0.3).with(0.012, bell(2*b5, 0.35)).gain(0.5)
	for i, pitch := range []float64{d4, g4, b4} {
		w = w.with(0.14+0.09*float64(i), glide(0.12, pitch, 1.6*pitch))
	}
	return w
}

func explosion() wave {
	const fuse = 0.16
	return swish(fuse+0.04, 5000, 6500).gain(0.2).
		with(fuse, hiss(0.2, 2500, 600)).
		with(fuse, hiss(1.1, 500, 60).gain(1.3)).
		with(fuse, glide(0.7, 110, 35))
}

func fanfare() wave {
	return tune(0.11, g3, d4, g4, b4).with(0.5, tune(0.025, g3, d4, g4, b4, d5, g5))
}

func clash() wave {
	const charge = 0.16
	return swish(charge+0.02, 500, 2500).gain(0.6).
		with(charge, gunshot(0.3)).
		with(charge, bell(d4, 0.5).gain(0.5)).
		with(charge, growl(0.45, 170, 100).gain(0.6))
}
