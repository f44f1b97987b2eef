package main_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p tab) says(selector, part string) {
	p.Helper()
	p.until(fmt.Sprintf(`((text) => text.includes(%q) || text)(document.querySelector(%q).textContent)`, part, selector), "true")
}

// follow changes the fragment of the open page, as editing the address does.
func (p tab) follow(fragment string) {
	p.Helper()
	evaluate[any](p, fmt.Sprintf("location.hash = %q", fragment))
}

func (p tab) goTo(text string) {
	p.Helper()
	p.click("#go-to")
	p.choose("#go-to", text)
	p.press(kb.Enter)
}

func TestExplorerHistory(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	address := written(t, "explore", "--example", "five-moves")
	p.open(address)
	entries := evaluate[int](p, "history.length")
	p.click("#node-line > :nth-child(2)")
	p.press("...")
	p.selects(1027)
	p.goTo("9999")
	p.says("#notice", "#0 to #1364")
	p.goTo("7")
	p.selects(7)
	p.shows("#notice", "")
	p.goTo(" ")
	p.press(kb.Escape)
	p.until("history.length", fmt.Sprint(entries+2))
	for _, id := range []int{1027, 1157} {
		evaluate[any](p, "history.back()")
		p.selects(id)
	}
	evaluate[any](p, "history.forward()")
	p.selects(1027)

	// Neither a clicked button nor the speed menu keeps the keys, and the address keeps up with the player.
	p.choose("#speed", "16")
	p.click("#restart")
	p.press(" ")
	p.until(`play.textContent + /node=U[UDLR]+&walk/.test(location.hash)`, "Pausetrue")
	p.do(chromedp.Focus(chromedp.CSS("#speed")))
	p.press("w")
	p.selects(1157)

	p.press("a")
	p.until(`/view=.*open=/.test(location.hash)`, "true")
	p.reopensAlike()

	// The camera follows the selection only as far as it must, so where it stands depends on the way there.
	p.open(address + "#node=RRR&open=UU,DD,LL")
	p.goTo("DDD")
	p.until(`/^#node=DDD&view=[^,]+,[^,]+&/.test(location.hash)`, "true") // a place, but no zoom
	p.reopensAlike()
}

func (p tab) reopensAlike() {
	p.Helper()
	before := p.drawn()
	p.open(evaluate[string](p, "location.href"))
	if !slices.EqualFunc(before, p.drawn(), func(a, b drawnText) bool { return a.Text == b.Text && math.Hypot(a.X-b.X, a.Y-b.Y) < 1 }) {
		p.Error("the link shows another part of the tree")
	}
}

func TestExplorerSaysWhatIsWrongWithALinkOrABrowser(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(served(t, "explore", "--example", "five-moves") + "#node=1110")
	p.selects(1110)
	p.follow("prune=Seen&depth=2")
	p.shows("h1", "4×4 board, 2 moves")
	p.shows("#switches :checked + b", "seen")
	for fragment, want := range map[string]string{
		"node=XYZ":    "node=XYZ was not used. Type a node's number",
		"node=UUUUUU": "The tree has no line UUUUUU",
		"depth=abc":   "depth=abc was not used. Write it as in depth=3",
		"prune=sen":   "It can be: noop, axis, seen, bound, pairs, all, none",
		"board=3":     "board=3 was not used. board: ",
		"nod=1":       "There is no such field",
	} {
		p.follow(fragment)
		p.says("#notice", want)
		p.selects(1157)
	}

	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete HTMLScriptElement.supports"})
	check(t, err)
	p.do(chromedp.Reload())
	p.until(`document.body.innerText.startsWith("This browser is too old")`, "true")
}

func TestExplorerPlayerKeepsToItsPlaces(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", "--example", "prunes") + "#node=UUL")
	p.shows("#node-title", "Never visited")
	p.click("#back")
	p.selects(2)
	p.follow("node=&winning=1")
	p.selects(0)
	p.press("oc.") // only the last of these has anywhere to go
	p.selects(1)
	p.press("ii")
	p.selects(5)
}
