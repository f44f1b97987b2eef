package main_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

const patience = 30 * time.Second

// tiletree runs the program, which TestMain has put on the PATH, and gives its output.
func tiletree(t testing.TB, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("tiletree", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("tiletree %q: %v: %s", args, err, &stderr)
	}
	return string(out)
}

// written runs a command that writes an HTML file, and gives the file's URL.
func written(t testing.TB, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	tiletree(t, append(args, "-o", path)...)
	return fileURL(path)
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// served starts the explorer and gives its URL. When the test ends, Ctrl-C must stop it cleanly.
func served(t testing.TB, args ...string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	cmd := exec.Command("tiletree", append(args, "--no-open")...)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() {
		check(t, cmd.Process.Signal(os.Interrupt))
		check(t, cmd.Wait())
	})
	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(address)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func findChromium(t testing.TB) string {
	t.Helper()
	return findBrowser(t, "Chromium", "CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")
}

// findBrowser returns the program that an environment variable names, or else the first of some that is on the PATH.
func findBrowser(t testing.TB, browser, variable string, programs ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests in a browser")
	}
	for _, name := range append([]string{os.Getenv(variable)}, programs...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing := fmt.Sprintf("this test needs %s: put it on the PATH, or its path in %s", browser, variable)
	if os.Getenv("CI") != "" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

// refusal matches what Chromium logs for a reply that refuses a request or breaks off, though the page handles it.
var refusal = regexp.MustCompile("status of (400|409|410|503)|ERR_CONTENT_LENGTH_MISMATCH")

// chromium is the browser that the tests share, since it is slow to start. It runs for as long as any test holds it.
var chromium struct {
	sync.Mutex
	holders int
	ctx     context.Context // nil until a tab is needed
	stop    func()
}

func holdChromium(t testing.TB) {
	chromium.Lock()
	defer chromium.Unlock()
	chromium.holders++
	t.Cleanup(func() {
		chromium.Lock()
		defer chromium.Unlock()
		if chromium.holders--; chromium.holders == 0 && chromium.ctx != nil {
			chromium.stop()
			chromium.ctx = nil
		}
	})
}

// inParallel is t.Parallel for a test in the browser, which stays open while the test waits its turn.
func inParallel(t *testing.T) {
	holdChromium(t)
	t.Parallel()
}

func runningChromium(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.WindowSize(1440, 1000),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each window would load its address bar's two pop-ups, which takes a third of a short test's time.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	holdChromium(t)
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.ctx == nil {
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stopBrowser := chromedp.NewContext(allocator)
		chromium.ctx, chromium.stop = ctx, func() {
			stopBrowser()
			stopAllocator()
		}
		check(t, chromedp.Do(ctx))
	}
	return chromium.ctx
}

// A tab is a page with a window, history and downloads of its own. Whatever it writes to the console,
// and any request that leaves the page's own server, fails the test.
type tab struct {
	testing.TB
	ctx       context.Context
	downloads string
}

func newTab(t testing.TB) tab {
	t.Helper()
	downloads := t.TempDir()
	ctx, closeTab := chromedp.NewContext(runningChromium(t), chromedp.WithNewBrowserContext())
	console, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for message, err := range console {
			// The test's servers stop before its tab closes, and a request that is still to come then fails.
			if err == nil && t.Context().Err() == nil && !refusal.MatchString(message.Text) {
				t.Errorf("console: %s", message)
			}
		}
	})
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && !isLocal(event.Request.URL) {
				t.Errorf("request for %s", event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watchers.Wait()
	})
	check(t, chromedp.Do(ctx))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: downloads, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	})
	check(t, err)
	p := tab{t, ctx, downloads}
	p.preferMotion("reduce") // saves waiting for animations
	return p
}

func (p tab) preferMotion(value string) {
	p.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	check(p, err)
}

func isLocal(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Host == "" || u.Hostname() == "127.0.0.1")
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check(p, chromedp.Do(ctx, actions...))
}

// open loads the explorer afresh, even if only the fragment differs, and waits for its picture.
func (p tab) open(address string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.settle()
}

func (p tab) settle() {
	p.Helper()
	p.until(`document.querySelector("#tree")?.ariaBusy`, "false")
}

// aim has the page ignore the mouse, except on some elements and their labels, until one of them is clicked.
const aim = `((selector) => {
	window.aiming = new AbortController();
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, (event) => {
		if (event.target.closest(selector) || event.target.closest("label")?.control?.matches(selector)) {
			if (type === "click") aiming.abort();
		} else if (event.isTrusted) {
			event.preventDefault();
			event.stopImmediatePropagation();
		}
	}, {capture: true, signal: aiming.signal});
})(%q)`

// click tries again if it misses, since a reply may move the element while the mouse is on its way.
func (p tab) click(selector string) {
	p.Helper()
	evaluate[any](p, fmt.Sprintf(aim, selector))
	for deadline := time.Now().Add(patience); !evaluate[bool](p, "aiming.signal.aborted"); {
		if time.Now().After(deadline) {
			p.Fatalf("%s cannot be clicked", selector)
		}
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (p tab) press(keys string) { p.Helper(); p.do(chromedp.KeyEvent(keys)) }

// choose sets a field or menu as a user's choice would.
func (p tab) choose(selector, value string) {
	p.Helper()
	evaluate[any](p, fmt.Sprintf(`for (const type of ["input", "change"])
		Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event(type, {bubbles: true}))`, selector, value))
}

func evaluate[T any](p tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	check(p, err)
	return value
}

// until waits for an expression to have a value, taken as text.
func (p tab) until(expression, want string) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got := evaluate[string](p, "String("+expression+")")
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s is %q, want %q", expression, got, want)
		}
	}
}

// shows waits for the elements that match a selector to hold some texts, one each.
func (p tab) shows(selector string, texts ...string) {
	p.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent.trim()).join("|")`, selector), strings.Join(texts, "|"))
}

// downloaded waits for a file that the page saves, and takes it out of the folder.
func (p tab) downloaded(name string) string {
	p.Helper()
	path := filepath.Join(p.downloads, name)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if content, err := os.ReadFile(path); err == nil && len(content) > 0 {
			check(p, os.Remove(path))
			return string(content)
		}
	}
	p.Fatalf("%s was not saved", name)
	return ""
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &value))
	return value
}
