package value

// width is the number of hidden units. The assembly in vector_amd64.s is written for 96.
const width = 96

type vector [width]float32

// The three loops that all the time goes into, in plain Go. Where the processor has vector
// instructions, the functions without "Plain" use those instead.

func sumPlain(total *vector, rows []*vector) {
	*total = vector{}
	for _, row := range rows {
		for i, weight := range row {
			total[i] += weight
		}
	}
}

func firePlain(output *vector, rows []*vector) (logit float32) {
	var hidden vector
	sumPlain(&hidden, rows)
	for i, unit := range &hidden {
		logit += max(unit, 0) * output[i]
	}
	return logit
}

func nudgePlain(step *vector, rows []*vector) {
	for _, row := range rows {
		for i, change := range step {
			row[i] += change
		}
	}
}
