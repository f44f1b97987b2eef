package main_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A relay stands at one address for one explorer after another, as a restart at the same --addr does.
// Its page /blog holds the explorer in a frame.
type relay struct {
	*httptest.Server
	target    atomic.Pointer[url.URL]
	breaksOff atomic.Bool // in the middle of each reply
}

func newRelay(t *testing.T) *relay {
	r := new(relay)
	proxy := &httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.Out.URL.Scheme, request.Out.URL.Host = "http", r.target.Load().Host
	}}
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch {
		case request.URL.Path == "/blog":
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><iframe src="/" width="1200" height="700"></iframe>`)
		case r.target.Load() == nil:
			w.WriteHeader(http.StatusServiceUnavailable)
		case r.breaksOff.Load():
			w.Header().Set("Content-Length", "100")
			fmt.Fprint(w, "[")
		default:
			// Else this server closes the request's body once the reply starts, and a proxy that is still reading it drops the reply.
			_ = http.NewResponseController(w).EnableFullDuplex() // every HTTP/1 server can
			proxy.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(r.Close)
	return r
}

func (r *relay) start(t *testing.T, args ...string) {
	target, err := url.Parse(served(t, append([]string{"explore"}, args...)...))
	check(t, err)
	r.target.Store(target)
}

func TestExplorerOutlivesItsServer(t *testing.T) {
	inParallel(t)
	p, r := newTab(t), newRelay(t)
	r.start(t, "--example", "five-moves")
	p.open(r.URL)

	r.target.Store(nil)
	p.choose("#mark", "cut")
	p.says("#notice", "again with --addr "+r.Listener.Addr().String())
	p.shows("#marked", "…")

	r.start(t, "--example", "five-moves")
	p.goTo("7")
	p.selects(7)
	p.click("#rule-pairs")
	p.until(`location.hash.includes("prune=pairs")`, "true")
	title := evaluate[string](p, `document.querySelector("#node-title").textContent`)

	r.start(t, "--example", "large")
	p.click("#rule-noop")
	p.says("#notice", "started again with another search")
	p.shows("#node-title", title)
	p.do(chromedp.Reload())
	p.settle()
	p.shows("h1, #node-line button", "20×20 board, 5 moves", "Start", "→", "↑", "←", "↓", "←")
	p.until("location.hash", "#node=RULDL")

	p.do(chromedp.Navigate(r.URL + "/blog"))
	const frame = `document.querySelector("iframe").contentWindow`
	p.until(frame+`.document.querySelector("#tree")?.ariaBusy`, "false")
	entries := evaluate[string](p, "String(history.length)")
	evaluate[any](p, frame+`.document.querySelector("#node-line > :nth-child(2)").click()`)
	p.until(frame+".location.hash", "#node=R&open=RULD")
	p.until("history.length", entries)
}

func TestExplorerTellsOfAReplyThatBreaksOff(t *testing.T) {
	inParallel(t)
	p, r := newTab(t), newRelay(t)
	r.start(t, "--example", "five-moves")
	p.open(r.URL)
	r.breaksOff.Store(true)
	p.goTo("7")
	p.says("#notice", "The server has stopped")
}

func TestExplorerEditorLosesNothing(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(served(t, "explore", "--board", "2 2/4 4", "--title", "Mine", "--lang", "ko"))
	const text, rules = `document.querySelector("#board-text").value`, "#editor-rules :has(:checked)"
	p.click("#edit")
	p.press("2 3/4 4") // over the old board, which is selected
	p.click("#search")
	p.says("#editor-error", "거듭제곱")
	p.press(kb.Escape)
	p.click("#edit")
	p.until(text, "2 3/4 4")

	p.choose("#example", "prunes")
	p.shows(rules, "noop", "seen", "bound")
	p.choose("#example", "")
	p.until(text, "2 3/4 4")
	p.click("#search")
	p.says("#editor-error", "거듭제곱")
	p.choose("#board-text", "")
	p.shows("#editor-error", "")

	p.choose("#example", "prunes")
	p.choose("#board-text", "8 8/0 0")
	p.until("example.value + lesson.textContent + depth.value", "5")
	p.shows(rules)
	p.choose("#style", "rotate")
	p.until("order.selectedOptions[0].textContent", "–")
	p.choose("#depth", "1")
	p.click("#search")
	p.shows("h1", "2×2 보드, 이동 1번")

	p.click("#edit")
	p.press("queens 5")
	p.shows(rules, "column", "diagonal")
	p.click("#search")
	p.shows("#winner", "해 10개")
	p.click("#rule-diagonal")
	p.until(`location.hash.includes("prune=column&puzzle=queens+5")`, "true")
	evaluate[any](p, "history.go(-2)")
	p.shows("h1", "Mine")
}

func TestExplorerEditorTakesAnyText(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(served(t, "explore", "--example", "prunes"))
	p.click("#edit")
	p.choose("#board-text", "0 16 0 0\n8 0 2 16\n16 0 0 2\n0 16 0 0")
	p.click("#search")
	p.shows("#winner .chip", "64") // at the example's depth it is 32

	p.click("#edit")
	p.choose("#board-text", "subset sum 10: 2 4 8 16")
	// The browser tells of the last closing only at its next frame, by when a search may be under way.
	evaluate[any](p, `((send) => { fetch = (...request) => (editor.dispatchEvent(new Event("close")), send(...request)) })(fetch)`)
	p.click("#search")
	p.shows("#switches :checked + b", "over", "short")
	p.until(`location.hash.includes("puzzle=subset-sum+10:+2+4+8+16")`, "true")

	p.click("#edit")
	p.choose("#board-text", "3 queens")
	p.click("#search")
	p.shows("#switches :checked + b", "column", "diagonal")
	p.click("#open-downloads")
	p.until(`["dag", "lane"].map((name) => document.querySelector("#download-what [value=" + name + "]") !== null)`, "true,false")
}
