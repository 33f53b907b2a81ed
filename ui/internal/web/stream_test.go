package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/web"
)

func openStream(accepted string) (io.WriteCloser, *httptest.ResponseRecorder) {
	sent, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header.Set("Accept-Encoding", accepted)
	return web.NewStream(sent, request), sent
}

// snapshots returns the page's part of every snapshot of an eight-seat game.
func snapshots(t testing.TB) (all [][]byte) {
	session := deal(t, 0, 8, 1)
	playUntil(t, session, 1, func(*bang.Table, play.Step) bool {
		all = append(all, web.Draw(lang.Printer{}, seenFrom(session, 0)))
		return false
	})
	return all
}

func TestEachEventOfACompressedStreamCanBeReadAtOnce(t *testing.T) {
	stream, sent := openStream("gzip, deflate")
	assert.Equal(t, "gzip", sent.Header().Get("Content-Encoding"))
	game, heartbeat := snapshots(t), []byte(": still here\n\n")
	events := append([][]byte{heartbeat, game[0], heartbeat, []byte(strings.Repeat("longer than a window ", 5000))}, game...)
	var browser *gzip.Reader
	var plain, zipped int
	for _, event := range events {
		_, err := stream.Write(event)
		require.NoError(t, err)
		plain, zipped = plain+len(event), zipped+sent.Body.Len()
		if browser == nil {
			browser, err = gzip.NewReader(sent.Body)
			require.NoError(t, err)
		}
		read := make([]byte, len(event))
		_, err = io.ReadFull(browser, read)
		require.NoError(t, err)
		require.Equal(t, event, read)
	}
	require.NoError(t, stream.Close())
	rest, err := io.ReadAll(browser)
	require.NoError(t, err, "the file ends properly")
	assert.Empty(t, rest)
	t.Logf("%d events: %d bytes in place of %d", len(events), zipped, plain)
	assert.Less(t, zipped, plain/15)
}

func TestAStreamIsPlainForABrowserThatTakesNoGzip(t *testing.T) {
	stream, sent := openStream("gzip;q=0")
	_, err := io.WriteString(stream, "data: 1\n\n")
	require.NoError(t, err)
	require.NoError(t, stream.Close())
	assert.Empty(t, sent.Header().Get("Content-Encoding"))
	assert.Equal(t, "data: 1\n\n", sent.Body.String())
}

func BenchmarkStream(b *testing.B) {
	game := snapshots(b)
	stream, sent := openStream("gzip")
	for i := 0; b.Loop(); i++ {
		_, _ = stream.Write(game[i%len(game)])
	}
	b.ReportMetric(float64(sent.Body.Len())/float64(b.N), "sent-B/op")
}
