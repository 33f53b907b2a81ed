//go:build !amd64

package value

func usesVectorInstructions() bool { return false }

func sum(total *vector, rows []*vector)           { sumPlain(total, rows) }
func fire(output *vector, rows []*vector) float32 { return firePlain(output, rows) }
func nudge(step *vector, rows []*vector)          { nudgePlain(step, rows) }
