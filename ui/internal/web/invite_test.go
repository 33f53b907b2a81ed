package web_test

import (
	"bytes"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	goqr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/web"
)

func TestTheLobbyShowsItsLinkAsAQRCode(t *testing.T) {
	t.Parallel()
	_, front := newHost(t)
	ann, link := makeTable(t, front, "ann")
	eval[string](ann, `document.documentElement.dataset.theme = "dark"`)
	ann.settle()
	shot, err := chromedp.Run(ann.ctx, chromedp.ScreenshotScale(".qr", 3))
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	require.NoError(t, err)
	scanned, err := goqr.Decode(picture)
	require.NoError(t, err)
	assert.Equal(t, link, scanned)
	assert.True(t, ann.has(".people .you [data-letter=A]"))
}

func TestOnlyATablesLinkIsMadeAQRCode(t *testing.T) {
	for link, status := range map[string]int{
		"https://saloon.test/games/BCDFG": http.StatusOK,
		"":                                http.StatusBadRequest,
		"%":                               http.StatusBadRequest,
		"http://saloon.test/":             http.StatusBadRequest,
		"mailto://saloon.test/BCDFG":      http.StatusBadRequest,
		"http://saloon.test/" + strings.Repeat("a", 200) + "/BCDFG": http.StatusBadRequest,
	} {
		assert.Equal(t, status, get(web.Options{}, "/page/qr.svg?link="+url.QueryEscape(link)).Code, link)
	}
}
