package web

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"
	"net/url"
	"sync"

	"saloon/internal/lang"
	"saloon/resources"
)

var (
	//go:embed page.html
	markup string
	//go:embed static/page.js
	script []byte
	//go:embed static/page.css
	styles []byte
)

// policy lets the page load its own files and talk to its own server, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Options says how to serve the page.
type Options struct {
	// OneTable says that the server makes no tables, so the front page only asks for a code.
	OneTable bool
}

// NewHandler returns the handler of the front page at /, a table's page at /CODE, and all that they
// load, under /page/. They name everything by relative addresses, so a proxy can give them a sub-path.
func NewHandler(languages lang.Library, options Options) http.Handler {
	mux := http.NewServeMux()
	pages := &pages{languages: languages, options: options, made: map[lang.Printer]file{}}
	mux.Handle("GET /{$}", pages)
	mux.Handle("GET /{code}", pages)
	mux.HandleFunc("GET /{code}/{$}", dropSlash)
	mux.Handle("GET /page/page.js", lazily("text/javascript; charset=utf-8", func() []byte { return script }))
	mux.Handle("GET /page/page.css", lazily("text/css; charset=utf-8", func() []byte { return styles }))
	mux.Handle("GET /page/qr.svg", picture(http.HandlerFunc(serveQR)))
	for _, name := range resources.Pictures() {
		mux.Handle("GET /page/art/"+string(name)+".svg", picture(lazily("image/svg+xml", func() []byte { return resources.Art(name) })))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// lazily serves a file that is not read or compressed until somebody wants it.
func lazily(kind string, content func() []byte) http.HandlerFunc {
	made := sync.OnceValue(func() file { return newFile(kind, content()) })
	return func(w http.ResponseWriter, r *http.Request) { made().ServeHTTP(w, r) }
}

// picture lets a browser use its copy for a day without asking, so that no die is ever blank in
// mid-game. A picture loads nothing itself.
func picture(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=86400")
		w.Header().Set("Content-Security-Policy", "default-src 'none'")
		next.ServeHTTP(w, r)
	}
}

// dropSlash mends a link that ends in a slash. [http.Redirect] would lose a proxy's sub-path.
func dropSlash(w http.ResponseWriter, r *http.Request) {
	path := "../" + url.PathEscape(r.PathValue("code"))
	if r.URL.RawQuery != "" {
		path += "?" + r.URL.RawQuery
	}
	w.Header().Set("Location", path)
	w.WriteHeader(http.StatusFound)
}

// pages serves the page in the language asked for by ?lang=, or else by the browser.
type pages struct {
	languages lang.Library
	options   Options
	mu        sync.Mutex
	made      map[lang.Printer]file
}

func (p *pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, err := p.in(p.languages.For(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language")))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Add("Vary", "Accept-Language")
	page.ServeHTTP(w, r)
}

var layout = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(markup)) })

func (p *pages) in(language lang.Printer) (file, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if page, ok := p.made[language]; ok {
		return page, nil
	}
	var html bytes.Buffer
	err := layout().Execute(&html, struct {
		Title, NoScript string
		Boot            boot
	}{language.Say("page-parts.tab-title"), language.Say("page-parts.no-script"), bootOf(language, p.languages, p.options)})
	if err != nil {
		return file{}, err
	}
	p.made[language] = newFile("text/html; charset=utf-8", html.Bytes())
	return p.made[language], nil
}
