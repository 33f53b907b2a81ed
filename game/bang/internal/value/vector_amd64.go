package value

import "golang.org/x/sys/cpu"

var hasAVX = cpu.X86.HasAVX

func usesVectorInstructions() bool { return hasAVX }

// sum sets total to the sum of rows.
func sum(total *vector, rows []*vector) {
	if hasAVX {
		sumAVX(total, rows)
		return
	}
	sumPlain(total, rows)
}

// fire sums rows into the hidden layer, rectifies it, and weighs it by output.
func fire(output *vector, rows []*vector) float32 {
	if hasAVX {
		return fireAVX(output, rows)
	}
	return firePlain(output, rows)
}

// nudge adds step to each of rows.
func nudge(step *vector, rows []*vector) {
	if hasAVX {
		nudgeAVX(step, rows)
		return
	}
	nudgePlain(step, rows)
}

//go:noescape
func sumAVX(total *vector, rows []*vector)

//go:noescape
func fireAVX(output *vector, rows []*vector) float32

//go:noescape
func nudgeAVX(step *vector, rows []*vector)
