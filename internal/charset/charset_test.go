package charset_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/charset"
)

func TestUnicodeReadsTheSameFromAFileAndFromAStream(t *testing.T) {
	for _, saved := range []string{"Jé\n", "\ufeffJé\n", "\xff\xfeJ\x00\xe9\x00\n\x00", "J\x00\xe9\x00\n\x00", "\xfe\xff\x00J\x00\xe9\x00\n"} {
		assert.Equal(t, "Jé\n", charset.Decode([]byte(saved)))
		streamed, err := io.ReadAll(charset.NewReader(strings.NewReader(saved)))
		require.NoError(t, err)
		assert.Equal(t, "Jé\n", string(streamed))
	}
}

func TestAStrayByteIsWindows1252(t *testing.T) {
	assert.Equal(t, "“José” 张", charset.Decode([]byte("\x93Jos\xe9\x94 张")))
}

func TestAnEmptyFirstLineOnALivePipeIsNotKeptWaiting(t *testing.T) {
	from, to := io.Pipe()
	go func() { _, _ = to.Write([]byte("\n")) }()
	size, err := charset.NewReader(from).Read(make([]byte, 8))
	require.NoError(t, err)
	assert.Equal(t, 1, size)
}
