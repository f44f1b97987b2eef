package main_test

import (
	"archive/zip"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// inBothForms runs a test on the single file and on the served page.
func inBothForms(t *testing.T, input []string, test func(p tab, address string)) {
	inParallel(t)
	for name, start := range map[string]func(testing.TB, ...string) string{"file": written, "served": served} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			address := start(t, append([]string{"explore"}, input...)...)
			p.open(address)
			test(p, address)
		})
	}
}

func (p tab) selects(id int) { p.Helper(); p.shows("#node-title", fmt.Sprint("Node #", id)) }

type drawnText struct {
	X       float64 `xml:"x,attr"`
	Y       float64 `xml:"y,attr"`
	Opacity string  `xml:"opacity,attr"`
	Text    string  `xml:",chardata"`
}

// drawn saves the view, which is the way to read what the canvas shows.
func (p tab) drawn() []drawnText {
	p.Helper()
	p.settle()
	evaluate[any](p, "save.click()") // a phone hides the button
	var svg struct {
		Texts []drawnText `xml:"text"`
	}
	check(p, xml.Unmarshal([]byte(p.downloaded("tree.svg")), &svg))
	return svg.Texts
}

func (p tab) findDrawn(text string) drawnText {
	p.Helper()
	texts := p.drawn()
	i := slices.IndexFunc(texts, func(t drawnText) bool { return t.Text == text })
	if i < 0 {
		p.Fatalf("the tree does not show %q", text)
	}
	return texts[i]
}

// clickIn clicks at some pixels from an element's top left corner.
func (p tab) clickIn(selector string, x, y float64) {
	p.Helper()
	corner := evaluate[[]float64](p, fmt.Sprintf(`(({x, y}) => [x, y])(document.querySelector(%q).getBoundingClientRect())`, selector))
	p.do(chromedp.MouseClickXY(corner[0]+x, corner[1]+y))
}

func TestExplorerFilesStaySmall(t *testing.T) {
	for example, most := range map[string]int{"five-moves": 500_000, "large": 3_000_000} {
		if size := len(tiletree(t, "explore", "--example", example, "-o", "-")); size > most {
			t.Errorf("the file for %s has %d bytes, want at most %d", example, size, most)
		}
	}
}

func TestExplorerTree(t *testing.T) {
	inBothForms(t, []string{"--example", "five-moves"}, func(p tab, _ string) {
		p.selects(1157)
		p.shows("#node-line button", "Start", "→", "↓", "←", "↑", "←")
		p.findDrawn("#1157")

		p.shows(`#board-after [data-cell="0"]`, "64")
		p.shows("#board-start .lit", "16", "16", "16", "16")

		handle := p.findDrawn("+340")
		p.clickIn("#tree", handle.X, handle.Y)
		p.selects(1)
		p.shows("#options button", "↑32", "↓32", "←32", "→32")
		child := p.findDrawn("#87")
		p.clickIn("#tree", child.X, child.Y+20)
		p.selects(87)

		p.press(kb.ArrowDown + kb.ArrowRight)
		p.selects(173)
		p.press("g")
		p.until("document.activeElement.id", "go-to")
		p.choose("#go-to", "#1024")
		p.press(kb.Enter)
		p.shows("#options .wins", "↓64")
		p.choose("#go-to", "→ d")
		p.press(kb.Enter)
		p.selects(1110)
		p.choose("#go-to", "1365")
		p.press(kb.Enter)
		p.shows("#notice", "This search has the nodes #0 to #1364.")

		p.clickIn("#icicle", evaluate[float64](p, `document.querySelector("#icicle").clientWidth * 0.4`), 22)
		p.selects(342)
	})
}

func TestExplorerPansAndZooms(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", "--example", "five-moves"))
	before := p.findDrawn("Start")
	p.do(chromedp.DragAndDropXY(30, 130, 130, 180))
	if after := p.findDrawn("Start"); math.Hypot(after.X-before.X-100, after.Y-before.Y-50) > 1 {
		t.Errorf("a drag by (100, 50) moved the root from %v to %v", before, after)
	}
	p.click("#fit")
	if fitted := p.findDrawn("Start"); fitted != before {
		t.Errorf("fitting put the root at %v, want %v", fitted, before)
	}
	near := len(p.drawn())
	for range 4 {
		p.click("#zoom-out")
	}
	if far := len(p.drawn()); far > near/4 {
		t.Errorf("the tree has %d texts from near and %d from afar", near, far)
	}
}

func TestExplorerPlayer(t *testing.T) {
	inBothForms(t, []string{"--example", "prunes"}, func(p tab, _ string) {
		p.shows("#switches :checked ~ :is(b, small)", "noop", "−48", "seen", "−8", "bound", "−12")
		for _, press := range []struct {
			button string
			node   int
		}{{"restart", 0}, {"step", 1}, {"over", 10}, {"back", 9}, {"restart", 0}, {"rise", 5}, {"restart", 0}, {"cut", 2}, {"cut", 3}} {
			p.click("#" + press.button)
			p.selects(press.node)
		}
		p.shows("#stack span", "#0", "#1", "#3")
		p.shows("#counts dd", "8", "4", "1", "2", "8")
		p.shows("#code [aria-current]", "if noop|seen|bound: return")
		p.shows("#node-cut h3", "Cut by seen: 4 nodes saved")

		p.press("l")
		p.shows("#node-title", "Never visited")
		if !slices.ContainsFunc(p.drawn(), func(t drawnText) bool { return t.Opacity != "" }) {
			p.Error("nothing below the cut has faded")
		}
		p.click("#node-cut button")
		p.selects(3)
		p.click("#node-cut button")
		p.selects(0)

		p.choose("#speed", "64")
		p.click("#play")
		p.selects(16)
		p.shows("#play", "Play")
		p.click("#winning-only")
		p.click("#restart")
		p.press("..")
		p.selects(4)
	})
}

func TestExplorerMarks(t *testing.T) {
	input := []string{"--example", "order", "--depth", "2", "--prune", "noop"}
	inBothForms(t, input, func(p tab, _ string) {
		p.click("#restart")
		for mark, count := range map[string]int{"winning": 13, "unchanged": 4, "cut": 2, "equal": 5} {
			p.choose("#mark", mark)
			p.shows("#marked", fmt.Sprint(count))
		}
		p.choose("#mark", "cut")
		for _, id := range []int{6, 12, 6} {
			p.press("m")
			p.selects(id)
		}
	})
}

func TestExplorerLinks(t *testing.T) {
	inBothForms(t, []string{"--example", "five-moves"}, func(p tab, address string) {
		p.press("13wrr")
		p.press("z" + kb.Home + "dl" + kb.Enter)
		p.click("#language")
		p.click("#theme")
		const fragment = "#node=DL&prune=noop,seen&lang=ko&theme=dark&open=DL"
		p.until("location.hash", fragment)
		before := p.drawn()

		p.open(address + fragment)
		p.shows("#total", "노드 1,365개 중 201개 방문")
		p.until("document.documentElement.dataset.theme", "dark")
		if !slices.EqualFunc(before, p.drawn(), func(a, b drawnText) bool { return a.Text == b.Text }) {
			p.Error("the link shows another picture")
		}
		evaluate[any](p, `location.hash = "node=R"`)
		p.selects(1024)
		p.open(address + "#node=UUUUUUUU&prune=what&lang=__proto__&mark=x&open=,%ZZ")
		p.selects(1157)
	})
}

func TestExplorerTurnsTheBoardInRotateStyle(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", "--example", "order", "--style", "rotate", "--prune", "bound") + "#node=")
	p.until("code.children.length + ' ' + (code.scrollHeight - code.clientHeight)", "8 0")
	p.preferMotion("no-preference")
	evaluate[any](p, `window.lit = new Set();
		new MutationObserver(() => lit.add(document.querySelector("#code [aria-current]").textContent.trim()))
			.observe(document.querySelector("#code"), {subtree: true, attributes: true})`)
	p.press(".")
	p.shows("#node-line button", "Start", "↓")
	p.until(`[...lit].join("; ")`, "board = turnClockwise(board); next = slideLeft(copy(board)); search(next, left - 1); repeat 4 times:")
	p.until(`document.querySelector("#board-after > div").style.rotate`, "90deg")

	// 0 2/2 4 is unchanged by a move down, and turned it reads 2 0/4 2.
	p.do(chromedp.Focus(chromedp.CSS("#board-after")))
	p.press(kb.ArrowLeft + kb.ArrowDown)
	p.shows("#board-start .lit", "4")
}

func TestExplorerLabelsAMistake(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", "--board", "0 2 0/4 4 4/0 2 0", "--mistake", "double-merge"))
	const label = "Faulty search, run on purpose with the mistake “double-merge”"
	p.shows("#warning-label", label)
	p.findDrawn(label)
	p.shows("#winner .chip", "16")
	p.until(`document.querySelector("#warning-note").textContent.endsWith("The right answer is 8.")`, "true")
	p.until(`document.querySelectorAll("#switches input:disabled").length`, "5")

	p.open(written(t, "explore", "--board", "4 0 0/8 2 0/0 4 0", "--mistake", "one-move-long"))
	p.shows("#node-depth", "depth 6 of 5")
}

func TestExplorerOnAPhoneInASandboxedFrame(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	const title = `</script><b>"x" & {{.y}}`
	address := written(t, "explore", "--example", "five-moves", "--title", title)
	p.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.open(address)
	p.shows("h1", title)
	p.until("document.documentElement.scrollWidth", "360")
	p.until(`[...document.querySelectorAll("button, input, select, canvas:not([aria-hidden])")].filter((e) => !(e.textContent || e.ariaLabel || e.labels?.length)).map((e) => e.id)`, "")

	host := filepath.Join(t.TempDir(), "blog.html")
	check(t, os.WriteFile(host, []byte(`<iframe width="900" height="600"></iframe>`), 0o600))
	page := tiletree(t, "explore", "--example", "five-moves", "-o", "-")
	page += `<script type="module">import "explorer/main.js"; import {subscribe, act} from "explorer/store.js";
		subscribe((state) => setTimeout(() => parent.postMessage(state.selected, "*"), 500)); act(() => ({}))</script>`
	p.do(chromedp.Navigate(fileURL(host)))
	evaluate[any](p, fmt.Sprintf(`onmessage = ({data}) => { document.title = data };
		void Object.assign(document.querySelector("iframe"), {sandbox: "allow-scripts", srcdoc: %q})`, page))
	p.until("document.title", "RDLUL")
}

func TestExplorerEditsAndDownloads(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	address := served(t, "explore", "--example", "five-moves")
	p.open(address)
	p.press("e")
	p.choose("#board-text", "2 3\n4 4")
	p.click("#search")
	p.until(`/line 1.*3/.test(document.querySelector("#editor-error").textContent)`, "true")
	p.choose("#board-text", "2 2\n4 4")
	p.choose("#depth", "11")
	p.click("#search")
	p.until(`document.querySelector("#editor-error").textContent.includes("choose a lower depth, or switch on more rules")`, "true")
	p.choose("#depth", "3")
	p.choose("#order", "RLDU")
	p.click("#search")
	p.shows("#winner", "Answer8←")
	p.until("location.hash", "#node=L&prune=none&board=2+2/4+4&depth=3&style=copy&order=RLDU")

	p.open(evaluate[string](p, "location.href"))
	p.press("1")
	p.shows("#switches :has(:checked) small", "−64")
	p.click("#open-downloads")
	p.downloadsMatchTheirCommands(t.TempDir(), "trace.jsonl", "report.html", "tree.dot", "tree.png", "path.svg")
	p.shows("#download-command", "tiletree draw --board '2 2/4 4' --depth 3 --order RLDU --prune noop --lang en --view path --path L -o path.svg")
	p.click("#downloads .close")

	p.click("#edit")
	p.choose("#example", "prunes")
	p.until(`document.querySelector("#lesson").textContent !== ""`, "true")
	p.click("#search")
	p.shows("#total", "17 of 85 nodes")
}

// downloadsMatchTheirCommands saves files from the open dialog, and runs in a folder the commands that it shows for them.
func (p tab) downloadsMatchTheirCommands(folder string, names ...string) {
	p.Helper()
	for _, name := range names {
		what, format, _ := strings.Cut(name, ".")
		p.choose("#download-what", what)
		if evaluate[string](p, `document.querySelector("#download-format").value`) != format { // or the work would start again
			p.choose("#download-format", format)
		}
		p.until(`document.querySelector("#downloads").ariaBusy ?? document.querySelector("#download-error").textContent`, "")
		p.click("#download-save")
		p.matchesItsCommand(folder, evaluate[string](p, `document.querySelector("#download-name").textContent.split(" ")[0]`), "#download-command")
	}
}

// matchesItsCommand compares a saved file with what the command in an element writes. A zip archive must hold all of the folder.
func (p tab) matchesItsCommand(folder, name, selector string) {
	p.Helper()
	command := exec.Command("sh", "-c", evaluate[string](p, fmt.Sprintf("document.querySelector(%q).textContent", selector)))
	command.Dir = folder
	said, _ := command.CombinedOutput() // a wrong solution fails, and has its file
	saved := p.downloaded(name)
	if archive, err := zip.NewReader(strings.NewReader(saved), int64(len(saved))); err == nil {
		unpacked := p.TempDir()
		check(p, os.CopyFS(unpacked, archive))
		if differences, err := exec.Command("diff", "-rq", unpacked, folder).CombinedOutput(); err != nil {
			p.Errorf("%s differs from what %s writes: %s%s", name, command, differences, said)
		}
	} else if want, err := os.ReadFile(filepath.Join(folder, name)); err != nil || saved != string(want) {
		p.Errorf("%s differs from what %s writes: %v: %s", name, command, err, said)
	}
}

func TestReportPlayer(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	address := written(t, "report", "--example", "five-moves")
	const isShown = `document.querySelector(".tt-player").checkVisibility()`
	p.do(chromedp.Navigate(address))
	p.until(isShown, "true")
	p.click(".tt-player [data-frame]:last-child")
	p.shows(".tt-player p", "Move 5 of 5: left. Largest tile: 64.")
	p.shows(".tt-player .tt-board span", "64", "4", "8")

	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	check(t, err)
	p.do(chromedp.Reload())
	p.until(isShown, "false")
}
