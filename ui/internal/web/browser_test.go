package web_test

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var screenshots = flag.String("screenshots", "", "save the browser's screens in this folder")

// patience is how long a test waits for what must happen. It is only ever spent on a failure.
const patience = 60 * time.Second

// phoneHost is a name for loopback that the browser does not trust, as a phone does not trust a
// computer's address. So every test runs outside a secure context.
const phoneHost = "saloon.test"

// chromium is one browser for all the tests, started by the first that needs it.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop context.CancelFunc
	err  error
}

func TestMain(m *testing.M) {
	if folder := os.Getenv(serveFrom); folder != "" {
		serveUntilKilled(folder)
	}
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

// lacking skips a test that this computer cannot run, unless make test has said that it must.
func lacking(t *testing.T, what string) {
	t.Helper()
	require.Empty(t, os.Getenv("SALOON_NEED_BROWSER"), "this test needs %s", what)
	t.Skipf("this test needs %s", what)
}

func browser(t *testing.T) context.Context {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			chromium.once.Do(func() { startChromium(path) })
			require.NoError(t, chromium.err)
			return chromium.ctx
		}
	}
	lacking(t, "Chromium")
	return nil
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("mute-audio", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+phoneHost+" 127.0.0.1, MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	process, kill := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(process)
	chromium.ctx, chromium.stop, chromium.err = ctx, func() { quit(); kill() }, chromedp.Do(ctx)
}

// screen is the size of a device's browser.
type screen struct {
	name          string
	width, height int64
}

var (
	phone    = screen{"phone", 360, 640}
	sideways = screen{"sideways", 640, 360}
	tablet   = screen{"tablet", 768, 1024}
	laptop   = screen{"laptop", 1024, 680}
	desktop  = screen{"desktop", 1280, 720}
)

// tab is one page in the browser, used as a person would use it.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// newPhone opens an address on a device of its own, which shares no storage with any other.
func newPhone(t *testing.T, address string) *tab {
	t.Helper()
	return openTab(browser(t), t, address, chromedp.WithNewBrowserContext())
}

// newTab opens an address on the same device.
func (b *tab) newTab(address string) *tab { return openTab(b.ctx, b.t, address) }

func openTab(parent context.Context, t *testing.T, address string, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	require.NoError(t, chromedp.Do(ctx))
	b, faults := &tab{t, ctx}, watchConsole(ctx)
	t.Cleanup(func() {
		if t.Failed() {
			b.photograph("failed-" + strings.ReplaceAll(t.Name(), "/", "-"))
		}
		closeTab()
		assert.Empty(t, <-faults, "the page's console")
	})
	b.resize(phone)
	b.do(chromedp.Navigate(address))
	return b
}

// watchConsole gives, once the tab has closed, its exceptions and what broke the page's policy.
func watchConsole(ctx context.Context) <-chan []string {
	done, messages := make(chan []string, 1), chromedp.Console(ctx)
	go func() {
		var faults []string
		for message, err := range messages {
			if err != nil {
				break
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				faults = append(faults, message.Text)
			}
		}
		done <- faults
	}()
	return done
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
}

func (b *tab) resize(s screen) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateTouch))
}

// script fills each %s of some JavaScript with a value.
func script(source string, values ...any) string {
	filled := ""
	for _, value := range values {
		before, after, _ := strings.Cut(source, "%s")
		written, _ := json.Marshal(value) // the tests pass only strings and numbers
		filled, source = filled+before+string(written), after
	}
	return filled + source
}

func try[T any](b *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := try[T](b, expression)
	require.NoError(b.t, err, expression)
	return value
}

// until waits for an expression to be true, through any loading of the page.
func (b *tab) until(expression string) {
	b.t.Helper()
	require.Eventually(b.t, func() bool {
		holds, err := try[bool](b, "!!("+expression+")")
		return err == nil && holds
	}, patience, 30*time.Millisecond, expression)
}

func (b *tab) has(selector string) bool {
	b.t.Helper()
	return eval[bool](b, script("!!document.querySelector(%s)", selector))
}

func (b *tab) waitFor(selector string) {
	b.t.Helper()
	b.until(script("document.querySelector(%s)", selector))
}

func (b *tab) waitForNo(selector string) {
	b.t.Helper()
	b.until(script("!document.querySelector(%s)", selector))
}

// sees waits for some element to hold the words.
func (b *tab) sees(selector, words string) {
	b.t.Helper()
	b.until(script("[...document.querySelectorAll(%s)].some(e => e.textContent.includes(%s))", selector, words))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, script("[...document.querySelectorAll(%s)].map(e => e.textContent).join('|')", selector))
}

// reachable finds the first such element that a finger can touch, and gives its middle.
const reachable = `(() => {
	for (const e of document.querySelectorAll(%s)) {
		e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect(), x = r.x + r.width / 2, y = r.y + r.height / 2;
		if (e.contains(document.elementFromPoint(x, y)) && !e.closest("dialog")?.getAnimations().length) return [x, y];
	}
	return [];
})()`

func (b *tab) find(selector string) (x, y float64) {
	b.t.Helper()
	var at []float64
	require.Eventually(b.t, func() bool {
		at, _ = try[[]float64](b, script(reachable, selector)) // the page may be loading
		return len(at) == 2
	}, patience, 30*time.Millisecond, "nothing to touch at %s", selector)
	return at[0], at[1]
}

func (b *tab) tap(selector string) {
	b.t.Helper()
	b.do(chromedp.TapXY(b.find(selector)))
}

// enter replaces the text of a field, as pasting does, and presses Enter.
func (b *tab) enter(field, text string) {
	b.t.Helper()
	b.tap("input[name=" + field + "]")
	b.until(script("document.activeElement.name === %s", field))
	eval[bool](b, script("document.activeElement.select(), document.execCommand('insertText', false, %s)", text))
	b.do(chromedp.KeyEvent("\r"))
}

// photograph saves the screen if -screenshots asks for that.
func (b *tab) photograph(name string) {
	b.t.Helper()
	if *screenshots == "" {
		return
	}
	b.settle()
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	require.NoError(b.t, err)
	require.NoError(b.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
}

// settle waits for the pictures, and for all motion that has an end.
func (b *tab) settle() {
	b.t.Helper()
	b.until(`[...document.images].every(i => i.complete) &&
		document.getAnimations().every(a => a.effect.getTiming().iterations === Infinity)`)
}

// assertAccessible runs axe-core on what is showing. Every finding counts, however slight.
func (b *tab) assertAccessible(where string) {
	b.t.Helper()
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(b.t, `axe-core, which "make web" installs`)
	}
	if !eval[bool](b, "!!window.axe") {
		eval[bool](b, string(axe)+";true")
	}
	b.settle()
	assert.Empty(b.t, eval[[]string](b, `axe.run({preload: false, resultTypes: ["violations"]}).then(result =>
		result.violations.flatMap(v => v.nodes.map(n => [v.impact, v.id, n.html, n.failureSummary].join(": "))))`), where)
}
