package main_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p tab) resize(width, height int64) {
	p.Helper()
	if width > 640 {
		p.do(chromedp.EmulateViewport(width, height))
	} else {
		p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	}
}

// middleOf scrolls an element into view, and gives its middle.
func (p tab) middleOf(selector string) (x, y float64) {
	p.Helper()
	middle := evaluate[[]float64](p, fmt.Sprintf(`(async (e) => {
		e.scrollIntoView({block: "center"});
		for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
		const {x, y, width, height} = e.getBoundingClientRect();
		return [x + width / 2, y + height / 2];
	})(document.querySelector(%q))`, selector))
	return middle[0], middle[1]
}

// touch puts a finger down, moves it by some pixels and lifts it, as a screen reports that.
func (p tab) touch(x, y, dx, dy float64) {
	p.Helper()
	at := time.Now()
	send := func(event input.DispatchTouchEventParams) {
		event.Timestamp = input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6)
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
		check(p, err)
	}
	send(input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	if dx != 0 || dy != 0 {
		for _, share := range []float64{0.2, 0.5, 0.8, 1} {
			send(input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x + dx*share, Y: y + dy*share}}})
		}
		at = at.Add(120 * time.Millisecond) // a finger that rests before it lifts does not fling the page
	}
	send(input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

// tap waits for the click, which comes some time after the finger has lifted.
func (p tab) tap(selector string) {
	p.Helper()
	x, y := p.middleOf(selector)
	evaluate[any](p, `window.tapped = false; addEventListener("click", () => { tapped = true }, {capture: true, once: true})`)
	p.touch(x, y, 0, 0)
	p.until("tapped", "true")
}

// inSight waits until all of each element lies in the window, with nothing over its lower edge.
func (p tab) inSight(selectors string) {
	p.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => {
		const {left, top, right, bottom} = e.getBoundingClientRect();
		return !(left >= 0 && top >= 0 && right <= innerWidth && e.contains(document.elementFromPoint((left + right) / 2, bottom - 2)));
	}).map((e) => e.id || e.textContent)`, selectors), "")
}

// drawnInSight returns the texts that lie on the canvas.
func (p tab) drawnInSight() (texts []string) {
	p.Helper()
	size := evaluate[[]float64](p, `[tree.clientWidth, tree.clientHeight]`)
	for _, t := range p.drawn() {
		if t.X >= 0 && t.X <= size[0] && t.Y >= 0 && t.Y <= size[1] {
			texts = append(texts, t.Text)
		}
	}
	return texts
}

func TestExplorerOnPhones(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	address := written(t, "explore", "--example", "five-moves")
	for _, size := range [][2]int64{{360, 640}, {390, 720}} {
		p.resize(size[0], size[1])
		p.open(address)
		p.until("document.documentElement.scrollWidth", fmt.Sprint(size[0]))
		p.inSight("#winner, #whole-tree, #node-line button, #board-start, #board-after, .trail, #play")
		for range 3 { // every swipe scrolls, not only the first
			before := evaluate[float64](p, "scrollY")
			p.touch(200, 330, 0, -110)
			p.until(fmt.Sprint("scrollY > 50 + ", before), "true")
		}
		p.selects(1157)

		p.tap("#node-line > :nth-child(2)")
		p.selects(1024)
		p.tap("#options .wins")
		p.selects(1110)
		p.tap("#winner")
		p.selects(1157)
		p.tap("#whole-tree")
		p.inSight("#tree, #fit, #play")
		if texts := p.drawnInSight(); !slices.Contains(texts, "Start") || !slices.Contains(texts, "↓") || !slices.Contains(texts, "16") {
			t.Errorf("at %v the whole tree lacks its start, its arrows or its tiles: %q", size, texts)
		}
		for range 4 {
			p.touch(60, 120, 250, 350)
		}
		p.until(`location.hash.includes("view=")`, "true")
		if len(p.drawnInSight()) == 0 {
			t.Errorf("at %v the tree was dragged out of sight", size)
		}
		evaluate[any](p, "history.back()")
		p.inSight("#board-after")
	}

	// On its side, a phone has the tree in a page that scrolls.
	p.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.open(address)
	p.touch(200, 250, 150, 0)
	p.until(`location.hash.includes("view=")`, "true")
	p.touch(400, 300, 0, -120)
	p.until("scrollY > 50", "true")
}

func TestExplorerControlsOnAPhone(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.resize(360, 640)
	p.open(served(t, "explore", "--example", "five-moves", "--lang", "ko"))
	x, y := p.middleOf("#scrubber")
	before := evaluate[float64](p, "scrollY")
	p.touch(x-80, y, 0, 120)
	p.until(fmt.Sprint("scrollY + 50 < ", before), "true")
	p.until("scrubber.value", "1157")
	p.tap("#back")
	p.shows("#node-title", "노드 #1156")
	sliderX, sliderY := p.middleOf("#scrubber")
	p.touch(sliderX, sliderY, 0, 0) // a slider gets no click
	p.until("Math.abs(scrubber.value - 682) < 20 && location.hash.includes('walk')", "true")
	x, y = p.middleOf("#scrubber")
	p.touch(x, y, -175, 0)
	p.shows("#node-title", "노드 #0")

	p.goTo("7")
	p.shows("#node-title", "노드 #7")
	p.inSight("#node-title, #board-after")

	p.tap("#edit")
	p.choose("#example", "five-moves")
	p.choose("#depth", "12")
	p.tap("#search")
	p.until(`document.querySelector("#editor-error").textContent !== ""`, "true")
	p.inSight("#editor-error, #editor .foot-bar button")
}

func TestExplorerShowsWhyItWinsOnLaptops(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	address := written(t, "explore", "--example", "large")
	const tree = "JSON.stringify(tree.getBoundingClientRect())"
	p.open(address + "#node=RULD")
	for _, size := range [][2]int64{{1024, 768}, {1280, 800}, {1366, 650}} {
		p.resize(size[0], size[1])
		p.inSight("#board-start, #board-after, .trail, #options, #player > *, #scrubber, #counts")
		p.until("document.documentElement.scrollHeight", fmt.Sprint(size[1]))
		before := evaluate[string](p, tree)
		p.choose("#mark", "winning")
		p.until(`/\d/.test(marked.textContent)`, "true")
		p.until(tree, before)
		p.choose("#mark", "")
	}

	p.preferMotion("no-preference")
	p.click("#winner")
	p.shows("#board-after .lit", "512")
	p.shows("#ancestry", "The 512 is built from 10 starting tiles: 6 tiles of 64, 4 tiles of 32.")
	p.until(`document.querySelectorAll("#board-start .lit").length`, "10")
	p.until(`document.querySelector("#board-after .lit").getBoundingClientRect().width > 26`, "true")
	p.press("b")
	p.inSight("#board-enlarged .lit")
	p.press(kb.Escape)
	p.click("#winning-only")
	p.click("#play")
	p.shows("#play", "Pause")
	p.press("b")
	p.shows("#play", "Play")
	p.until(`(([a, b]) => a === b && a !== "")(["after", "enlarged"].map((board) =>
		Array.from(document.querySelectorAll("#board-" + board + " .lit"), (tile) => tile.dataset.cell + ":" + tile.textContent).join()))`, "true")
	p.press(kb.Escape)
	height := evaluate[float64](p, "tree.clientHeight")
	p.click("#compact")
	p.until(fmt.Sprint("tree.clientHeight > 100 + ", height), "true")
}

func TestExplorerFollowsAnyTile(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", "--example", "five-moves"))
	p.click(`#board-start [data-cell="6"]`)
	p.hover(0, 0)
	p.shows("#ancestry", "This 2 has been there from the start. It is now part of the 4.")
	p.shows("#board-after .lit", "4")
	p.until("location.hash", "#node=RDLUL&pin=:6")

	eight := p.findDrawn("8") // the start board's, since it is painted first
	p.hover(eight.X, eight.Y-4+evaluate[float64](p, "tree.offsetTop"))
	p.shows("#board-after .lit", "8")
	p.hover(0, 0)

	p.press("t" + kb.ArrowUp + kb.Enter)
	p.until(`getComputedStyle(document.activeElement, "::after").outlineStyle`, "dashed")
	p.press(kb.Escape)
	p.shows("#board-start .lit", "16", "16", "16", "16")
	p.until("location.hash", "#node=RDLUL&pin=RDLUL:0")
}

func (p tab) hover(x, y float64) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: x, Y: y})
	check(p, err)
}
