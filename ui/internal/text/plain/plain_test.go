package plain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/text/plain"
)

func TestPrintable(t *testing.T) {
	for typed, want := range map[string]string{
		`O'Neil "Doc" \`: `O'Neil "Doc" \`,
		"张伟 مریم 👩‍🌾":    "张伟 مریم 👩‍🌾",
		"a\x1b[2Jb":      `a\x1b[2Jb`,
		"two\r\nlines":   `two\r\nlines`,
		"\u009b\u202e":   `\u009b\u202e`,
		"\xff":           "\ufffd",
	} {
		assert.Equal(t, want, plain.Printable(typed))
	}
}
