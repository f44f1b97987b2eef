package main_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// sitePath is where the tests' host has the site, which must work under any path.
const sitePath = "/some/course/"

// A host serves the built site as the plainest file server would, and notes what it is asked for.
type host struct {
	*httptest.Server
	address string // of the site
	page    []byte
	saw     chan string // what a page's added script reports

	mu        sync.Mutex
	asked     []string
	fileBytes int    // of all but the page
	breakOff  string // files with this in their paths end early
	addScript string // to the page
}

func newHost(t testing.TB) *host {
	t.Helper()
	findChromium(t)
	folder := os.Getenv("TILETREE_SITE")
	if missing := "this test needs the static site: build it with .ci/site DIR, and put DIR in TILETREE_SITE"; folder == "" {
		if os.Getenv("CI") != "" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}
	index, err := os.ReadFile(filepath.Join(folder, "index.html"))
	check(t, err)
	h := &host{page: index, saw: make(chan string, 8)}
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/done" {
			h.saw <- r.URL.Query().Get("saw")
		} else if content, found := h.file(folder, r.RequestURI); found {
			_, _ = w.Write(content) // the page may have gone
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(h.Close)
	h.address = h.URL + sitePath
	return h
}

func (h *host) file(folder, uri string) ([]byte, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.asked = append(h.asked, uri)
	name, inSite := strings.CutPrefix(uri, sitePath)
	if !inSite {
		return nil, false
	}
	if name == "" {
		return slices.Concat(h.page, []byte(h.addScript)), true
	}
	content, err := os.ReadFile(filepath.Join(folder, name))
	if h.fileBytes += len(content); h.breakOff != "" && strings.Contains(name, h.breakOff) {
		content = content[:len(content)/2]
	}
	return content, err == nil
}

func (h *host) wasAskedFor(part string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return strings.Contains(strings.Join(h.asked, " "), part)
}

// bytesSent counts the page once, as a host that compresses would send it.
func (h *host) bytesSent() int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(h.page) // a buffer takes every write
	_ = w.Close()
	h.mu.Lock()
	defer h.mu.Unlock()
	return packed.Len() + h.fileBytes
}

func (h *host) breakOffIn(part string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.breakOff = part
}

func siteTab(t *testing.T) (*host, tab) {
	t.Helper()
	h := newHost(t)
	inParallel(t)
	return h, newTab(t)
}

func (p tab) holds(selector, part string) {
	p.Helper()
	p.until(fmt.Sprintf(`((text) => text.includes(%q) || text)((({value, srcdoc, textContent}) => value ?? srcdoc ?? textContent)(document.querySelector(%q)))`, part, selector), "true")
}

// paste puts a program in place of all that the open form has.
func (p tab) paste(source string) {
	p.Helper()
	evaluate[any](p, `((code) => (code.focus(), code.select()))(document.querySelector("#program-source"))`)
	p.insert(source)
}

func (p tab) insert(text string) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	check(p, err)
}

// run presses Run and waits for the end, for longer than the page lets a program run.
func (p tab) run() {
	p.Helper()
	p.click("#run")
	p.finish()
}

func (p tab) finish() {
	p.Helper()
	evaluate[any](p, `(async (end) => { while (python.ariaBusy && Date.now() < end) await new Promise((go) => setTimeout(go, 20)) })(Date.now() + 300_000)`)
	p.until("python.ariaBusy", "null")
}

// folderWithProgram returns a folder that holds the form's program and input under the names that the page's commands use.
func (p tab) folderWithProgram() string {
	p.Helper()
	folder := p.TempDir()
	for name, field := range map[string]string{"main.py": "source", "input.txt": "input"} {
		text := evaluate[string](p, fmt.Sprintf(`document.querySelector("#program-%s").value`, field))
		check(p, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func TestSiteShowsALinkedBoardAndMakesTheCommandsFiles(t *testing.T) {
	h, p := siteTab(t)
	p.open(h.address + "#board=2+2+2/4+4+4/8+8+8&depth=3&prune=noop&node=L")
	p.shows("#node-title", "Node #3")
	if early := slices.DeleteFunc([]string{"Noto", "viz", "python"}, func(part string) bool { return !h.wasAskedFor(part) }); h.bytesSent() > 6_000_000 || len(early) > 0 {
		t.Errorf("a board took %d bytes, and the files of %q", h.bytesSent(), early)
	}
	p.click("#open-downloads")
	p.downloadsMatchTheirCommands(t.TempDir(), "tree.svg", "dag.pdf", "path.png", "icicle.svg", "board.svg", "move.svg", "lane.svg",
		"stack.svg", "growth.svg", "slides.pdf", "report.html", "post.html", "explorer.html", "trace.jsonl")
	p.choose("#download-what", "tree")
	p.click("#download-slide")
	p.click("#download-here")
	p.downloadsMatchTheirCommands(t.TempDir(), "tree.png")
	p.holds("#download-command", "--size slide --root L")
	p.until(`document.querySelector("#download-preview").naturalWidth > 0`, "true")
	p.click("#downloads .close")

	evaluate[any](p, `location.hash = "board=2+2/0+4&depth=1"`) // small, since these draw many pictures
	p.shows("#total", "5 of 5 nodes")
	p.click("#open-downloads")
	p.click("#download-slide")
	for _, name := range []string{"animation.gif", "animation.png", "post.md"} {
		p.downloadsMatchTheirCommands(t.TempDir(), name)
	}
	p.holds("#download-name", "post.zip")
	p.click("#downloads .close")

	p.click("#edit")
	p.choose("#board-text", "2 2 4 8/0 4 4 2/8 0 2 2/16 8 0 4")
	p.click("#editor-rules [name=noop]")
	p.choose("#depth", "15")
	p.click("#search")
	p.holds("#editor-error", "the limit is 1500000; choose a lower depth")
}

func TestSiteOpensAStoredTraceAndLinksToIt(t *testing.T) {
	h, p := siteTab(t)
	folder := t.TempDir()
	trace := filepath.Join(folder, "my queens.jsonl.gz")
	tiletree(t, "trace", "--puzzle", "queens 4", "-o", trace)
	p.open(h.address)
	p.click("#edit")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#editor-file"), []string{trace}))
	p.holds("#total", "61")
	p.goTo("5")
	p.until(`/node=5&.*file=/.test(location.hash)`, "true")
	p.open(evaluate[string](p, "location.href"))
	p.shows("#node-title", "Node #5")
	p.click("#open-downloads")
	p.downloadsMatchTheirCommands(folder, "tree.svg")

	p.open(evaluate[string](p, "location.href.slice(0, -20)"))
	p.holds("#notice", "cut short")
}

func TestSiteRecordsPythonByTouchInKorean(t *testing.T) {
	h, p := siteTab(t)
	p.resize(360, 640)
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "a phone", AcceptLanguage: "ko-KR"})
	check(t, err)
	p.open(h.address)
	p.inSight("#site button, #open-downloads, #open-share, #board-after, #play")
	p.tap("#open-program")
	p.inSight("#program-source, #run")
	p.choose("#program-menu", "permutations")
	p.tap("#run")
	p.finish()
	p.shows("#total", "노드 13개")
	p.holds("#source-lines", "seq.append(x)")

	p.tap("#open-choices")
	p.until("choices.open", "true")
	p.tap("#offers-label [value=x]")
	p.tap("#offers-cut button")
	p.tap("#run")
	p.finish()
	p.tap("#node-line button:nth-child(2)")
	p.shows("#node-title", "노드 #1")
	p.until("document.documentElement.scrollWidth", "360")
	p.tap("#open-downloads")
	p.downloadsMatchTheirCommands(p.folderWithProgram(), "tree.svg", "report.html")
	p.holds("#download-command", "--label x --solution 'len(seq) == m' --cut ")
	p.tap("#downloads .close")
	p.tap("#open-share")
	p.inSight("#copy-link, #copy-frame")

	readers := newHost(t)
	reader := newTab(t)
	reader.open(strings.Replace(evaluate[string](p, `document.querySelector("#share-link").value`), h.URL, readers.URL, 1))
	reader.holds("#python[open] #program-source", "seq.append(x)")
	if readers.wasAskedFor("python") {
		t.Error("the link's program started before Run")
	}
	reader.run()
	reader.shows("#node-title", "Node #1")
}

func TestSiteHelpsWithAPastedProgram(t *testing.T) {
	h, p := siteTab(t)
	const solution = "class Solution:\n  def climb(self, n):\n    return 1 if n < 2 else self.climb(n - 1) + self.climb(n - 2)"
	p.open(h.address)
	p.click("#open-program")
	p.click("#program-source") // in the middle of an example
	p.insert(strings.ReplaceAll(solution, "  ", "\u00a0 ") + ")")
	p.until(`document.querySelector("#program-source").value`, solution+")")
	p.run()
	p.holds("#program-error", "SyntaxError")
	p.shows("#program-numbers mark", "3")

	p.paste(solution)
	p.shows("#program-numbers mark")
	p.run()
	p.holds("#program-call", "Solution().climb(n)")
	p.choose("#program-call", "Solution().climb(2)")
	p.run()
	p.shows("#total", "3 nodes")
}

func TestSiteChecksASolution(t *testing.T) {
	h, p := siteTab(t)
	p.open(h.address)
	p.click("#open-check")
	p.choose("#program-menu", "merges_twice")
	evaluate[any](p, `window.signs = ""; ((sign) => new MutationObserver(() => { signs += sign.textContent }).observe(sign, {childList: true}))(document.querySelector("#program-waiting"))`)
	p.run()
	p.until(`signs.includes("Testing boards")`, "true")
	p.holds("#verdict[open] iframe", "out[-1] *= 2")
	p.until(`document.querySelector("#verdict-page").srcdoc.includes("--board")`, "false")
	p.click("#verdict-save")
	p.matchesItsCommand(p.folderWithProgram(), "check.html", "#verdict-command")
	p.until(`document.querySelectorAll("#program-numbers mark").length`, "1")
	p.click("#verdict-explore")
	p.until(`location.hash.includes("board=") && !python.open`, "true")

	evaluate[any](p, `void (window.firstFrame = document.querySelector("#verdict-page"))`)
	p.click("#open-check")
	p.paste("print(2)\nprint(")
	p.run()
	p.holds("#verdict[open] iframe", "SyntaxError")
	p.until("firstFrame.isConnected", "false") // a second page would not be painted in it
	p.shows("#program-numbers mark", "2")
}

// prying tries each way out of the sandbox, aimed at the test's own host, and prints those that raise no error.
const prying = `import builtins, js
def f(n):
    return n and f(n - 1)
f(1)
for way in ['x = js.XMLHttpRequest.new(); x.open("GET", url, False); x.send()', 'js.indexedDB.open("a")', 'js.document', 'builtins.left']:
    try:
        exec(way, {"js": js, "builtins": builtins, "url": %q})
        print(way)
    except Exception:
        pass
builtins.left = 1
print("origin", js.origin)
`

func TestSiteKeepsAProgramInItsSandbox(t *testing.T) {
	h, p := siteTab(t)
	p.open(h.address)
	for range 2 { // the second run must find nothing that the first has left
		p.click("#open-program")
		p.paste(fmt.Sprintf(prying, h.URL+"/pried"))
		p.run()
		p.shows("#notes pre", "origin null")
	}
	if h.wasAskedFor("pried") {
		t.Error("the program reached the host")
	}
}

func TestSiteEndsWhatRunsAwayAndKeepsWhatWasTyped(t *testing.T) {
	h, p := siteTab(t)
	const endless = "def spin(n):\n    while n == 0:\n        pass\n    spin(n - 1)\nspin(2)"
	p.open(h.address)
	p.click("#open-program")
	for _, c := range []struct{ source, want string }{
		{"def deep(n):\n    deep(n + 1)\ndeep(0)", "the recursion went too deep at line 2"},
		{"import sys\nsys.setrecursionlimit(10**6)\ndef dive(n):\n    dive(n + 1)\ndive(0)", "passed a depth of 2000"},
		{"import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef memo(n):\n    memo(n + 1)\nmemo(0)", "the recursion went too deep"},
		{endless, "ran past its limit of 20s"},
	} {
		p.paste(c.source)
		p.run()
		p.holds("#warning", c.want)
		p.click("#open-program")
	}
	p.paste(strings.Repeat("#", 100_001))
	p.run()
	p.holds("#program-error", "100,000 characters")

	p.paste(endless)
	p.click("#run")
	p.click("#stop")
	p.holds("#program-error", "cancelled")
	p.until(`document.querySelectorAll("body > iframe").length`, "0")
	p.click("#python .close")
	p.goTo("1") // the recording outlives the engine's worker
	p.shows("#node-title", "Node #1")

	p.open(h.address)
	p.click("#open-program")
	p.holds("#program-source", endless)
	p.holds("#program-menu option:nth-child(3)", "program.")
	p.choose("#program-menu", "hanoi")
	p.run()
	p.shows("#total", "7 nodes")
}

func TestSiteSaysWhyItCannotGoOn(t *testing.T) {
	h, p := siteTab(t)
	h.breakOffIn("engine.wasm")
	p.do(chromedp.Navigate(h.address))
	p.holds("#notice", "The download of tiletree failed")

	h.breakOffIn("Noto")
	p.open(h.address)
	p.click("#open-downloads")
	p.holds("#download-error", "The download of the font failed")
	h.breakOffIn("")
	p.choose("#download-what", "board")
	p.holds("#download-name", "board.svg")

	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.WebAssembly"})
	check(t, err)
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(h.address))
	p.holds("#notice", "This browser cannot run")
}

// siteTour runs the prying program and draws its search, and leaves for /done with what it saw.
const siteTour = `<script type="module">
	const done = (saw) => { location = "/done?saw=" + encodeURIComponent(saw) };
	addEventListener("error", (event) => done(event.message));
	const $ = (selector) => document.querySelector(selector);
	const until = async (test) => { while (!test()) await new Promise((resolve) => setTimeout(resolve, 20)) };
	await until(() => $("#tree").ariaBusy === "false");
	const saw = [$("#node-title").textContent];
	$("#open-program").click();
	[$("#program-source").value, $("#program-solution").value, $("#program-cut").value] = [%q, "", ""];
	$("#run").click();
	await until(() => !$("#python").ariaBusy);
	saw.push($("#program-error").textContent || $("#notes pre").textContent.trim());
	$("#open-downloads").click();
	await until(() => !$("#downloads").ariaBusy);
	done([...saw, $("#download-error").textContent || $("#download-name").textContent.split(" ")[0]]);
</script>`

func TestSiteInFirefox(t *testing.T) {
	h := newHost(t)
	t.Parallel()
	h.addScript = fmt.Sprintf(siteTour, fmt.Sprintf(prying, h.URL+"/pried"))
	firefoxSees(t, findBrowser(t, "Firefox", "FIREFOX", "firefox-esr", "firefox"), h.URL, sitePath, h.saw, "Node #1157,origin null,tree.svg")
	if h.wasAskedFor("pried") {
		t.Error("the program reached the host")
	}
}

// BenchmarkSite takes the page's own times, in a new tab with an empty cache: to a linked board's tree, and from Run to that of 6 queens.
func BenchmarkSite(b *testing.B) {
	const run = `new Promise((resolve) => {
		const start = performance.now();
		python.addEventListener("close", () => requestAnimationFrame(() => resolve(performance.now() - start)), {once: true});
		run.click();
	})`
	times := map[string][]float64{}
	for b.Loop() {
		h, p := newHost(b), newAnimatedTab(b)
		p.timeFirstPicture()
		p.open(h.address + "#board=2+2+4+8/0+4+4+2/8+0+2+2/16+8+0+4")
		times["board-ms"] = append(times["board-ms"], evaluate[float64](p, "firstPicture"))
		times["board-MB"] = append(times["board-MB"], float64(h.bytesSent())/1e6)
		for _, name := range []string{"first-run-ms", "next-run-ms"} {
			p.click("#open-program")
			p.choose("#program-input", "6")
			times[name] = append(times[name], evaluate[float64](p, run))
			p.shows("#total", "895 nodes")
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, values := range times {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], name)
	}
}
