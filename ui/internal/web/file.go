package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// file is something that the page loads, compressed once for everybody.
type file struct {
	kind, tag     string
	plain, zipped []byte
}

func newFile(kind string, content []byte) file {
	// The level is a valid one, and a buffer takes all that is written to it.
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = zipper.Write(content)
	_ = zipper.Close()
	sum := sha256.Sum256(content)
	return file{kind: kind, tag: fmt.Sprintf(`W/"%x"`, sum[:12]), plain: content, zipped: zipped.Bytes()}
}

// ServeHTTP sends the file, or says that the browser's copy is still good.
func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", f.kind)
	w.Header().Set("ETag", f.tag)
	w.Header().Add("Vary", "Accept-Encoding")
	content := f.plain
	if takesGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
		content = f.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func takesGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, weight, weighed := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); coding == "gzip" {
			share, _ := strconv.ParseFloat(weight, 64) // a weight that cannot be read is none
			return !weighed || share > 0
		}
	}
	return false
}
