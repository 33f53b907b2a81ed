package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/lang"
	"saloon/resources"
	"saloon/ui/internal/web"
)

// get asks a handler for a path. The headers are names and values by turns.
func get(options web.Options, path string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	web.NewHandler(lang.Library{}, options).ServeHTTP(answer, request)
	return answer
}

func TestThePageLoadsOnlyItsOwnFilesByRelativeAddresses(t *testing.T) {
	page := get(web.Options{}, "/BCDFG")
	require.Equal(t, http.StatusOK, page.Code)
	policy := page.Header().Get("Content-Security-Policy")
	assert.Contains(t, policy, "default-src 'none'")
	assert.NotRegexp(t, `unsafe|\*|http|data:`, policy)

	links := regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(page.Body.String(), -1)
	assert.Len(t, links, 3)
	for _, link := range links {
		assert.Regexp(t, `^page/`, link[1])
		assert.Equal(t, http.StatusOK, get(web.Options{}, "/"+link[1]).Code, link[1])
	}
}

func TestNothingButThePageAndItsPicturesIsServed(t *testing.T) {
	for _, path := range []string{"/page/page.html", "/page/src/main.tsx", "/page/art/dice/", "/page/art/dice/seven.svg", "/a/b"} {
		assert.Equal(t, http.StatusNotFound, get(web.Options{}, path).Code, path)
	}
}

func TestAFileIsCompressedOnlyForThoseWhoAsk(t *testing.T) {
	const path = "/page/art/dice/beer.svg"
	for offer, zipped := range map[string]bool{"": false, "br": false, "gzip;q=0": false, "gzip": true, "br, gzip; q=0.5": true} {
		answer := get(web.Options{}, path, "Accept-Encoding", offer)
		require.Equal(t, zipped, answer.Header().Get("Content-Encoding") == "gzip", offer)
		var body io.Reader = answer.Body
		if zipped {
			unzipper, err := gzip.NewReader(body)
			require.NoError(t, err)
			body = unzipper
		}
		picture, err := io.ReadAll(body)
		require.NoError(t, err)
		assert.Equal(t, resources.Art("dice/beer"), picture, offer)
	}
}

func TestAFileIsNotSentTwice(t *testing.T) {
	tag := get(web.Options{}, "/page/page.js").Header().Get("ETag")
	assert.Equal(t, http.StatusNotModified, get(web.Options{}, "/page/page.js", "If-None-Match", tag).Code)
	assert.Equal(t, http.StatusOK, get(web.Options{}, "/page/page.css", "If-None-Match", tag).Code)
}

func TestThePageComesInTheLanguageAskedFor(t *testing.T) {
	assert.Contains(t, get(web.Options{}, "/", "Accept-Language", "en-XA").Body.String(), `<html lang="en-XA">`)
	assert.Contains(t, get(web.Options{}, "/?lang=en", "Accept-Language", "en-XA").Body.String(), `<html lang="en">`)
	assert.Contains(t, get(web.Options{}, "/?lang=%3Cnone%3E").Body.String(), `<html lang="en">`)
}

func TestARedirectKeepsAProxysSubPath(t *testing.T) {
	assert.Equal(t, "../BCDFG?lang=it", get(web.Options{}, "/BCDFG/?lang=it").Header().Get("Location"))
}

func TestTheFrontPageOfOneTableOffersNoOther(t *testing.T) {
	assert.Contains(t, get(web.Options{OneTable: true}, "/").Body.String(), `"oneTable":true`)
}
