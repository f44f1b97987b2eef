package main_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// printedPages returns the number of pages that a document takes on paper of some size, in inches.
func (p tab) printedPages(width, height float64) int {
	p.Helper()
	pdf, err := chromedp.Call(p.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: width, PaperHeight: height})
	check(p, err)
	return len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1))
}

func (p tab) useScreen(width, height int64) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
	check(p, err)
}

// unfitFigures lists what leaves the column, has text under 10 px, or is missing.
const unfitFigures = `(() => {
	const column = document.querySelector("h1").getBoundingClientRect().right;
	const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
	const shown = [...document.querySelectorAll("svg.tt")].filter((svg) => svg.checkVisibility());
	const unfit = shown.filter((svg) => svg.getBoundingClientRect().right > column + 1 || [...svg.querySelectorAll("text")].some((text) => size(text) < 9.95));
	return [
		...unfit.map((svg) => svg.ariaLabel.slice(0, 60)),
		...(shown.length === document.querySelectorAll(".picture:not(.narrow)").length && shown.length > 1 ? [] : ["a figure is missing, or shown twice"]),
		...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
	];
})()`

func TestReportFiguresFitEveryScreen(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	wordy := filepath.Join(p.TempDir(), "wordy.jsonl")
	check(p, os.WriteFile(wordy, []byte(strings.ReplaceAll(`{"type":"header","format":"tiletree-search","version":1,"recorded":true,"source":{"text":"if CONDITION:"}}
{"type":"node","depth":0,"call":"f(0)","state":[1,2]}
{"type":"node","depth":1,"line":1,"cut":{"reason":"CONDITION"}}
{"type":"summary","printed":"CONDITION"}
`, "CONDITION", "column in taken or self.rising_diagonals[current_row+candidate_column]!=NOT_YET_TAKEN")), 0o666))
	for _, report := range [][]string{
		{wordy},
		{"--example", "large", "--prune", "all", "--style", "rotate"},
		{"--example", "large", "--worksheet", "--path", "UD", "--lang", "ko"},
		{"--example", "five-moves", "--style", "rotate", "--path", "RDULD", "--lang", "ko"},
		{"--example", "prunes", "--post", "--code", "java"},
		{"--puzzle", "queens 4"},
	} {
		p.do(chromedp.Navigate(written(p, append([]string{"report"}, report...)...)))
		for _, screen := range [][2]int64{{360, 640}, {390, 720}, {768, 1024}, {1024, 768}, {1280, 800}, {1366, 650}} {
			p.useScreen(screen[0], screen[1])
			for _, figure := range evaluate[[]string](p, unfitFigures) {
				p.Errorf("%q at %d px: %s", report, screen[0], figure)
			}
		}
		p.until(`[...document.querySelectorAll("section")].every((s) => s.offsetWidth === document.querySelector("h1").offsetWidth)`, "true")
		// Only a box keeps a heading on the page of what follows it in every browser.
		p.until(`[...document.querySelectorAll("h2, h3, h4")].filter((h) => !h.matches(".keep > :not(:last-child)")).length`, "0")
	}
}

func TestReportPlayerKeepsALargeBoardLegible(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	p.useScreen(390, 720)
	p.do(chromedp.Navigate(written(p, "report", "--example", "large", "--sections", "steps")))
	p.shows(".tt-player [data-note]", "Marked: 6 tiles of 64 and 4 tiles of 32.")
	p.until(`document.querySelectorAll(".tt-player .lit").length`, "10")
	p.click(".tt-player [data-frame]:last-child")
	p.shows(".tt-player .lit", "512")
	p.until(`document.querySelector(".tt-player [data-note]").textContent.split(".")[0]`, "The two 256s at (11,6) and (11,7) merge into the 512 at (11,5)")
	p.middleOf(".tt-player [data-window]")
	p.inSight(".tt-player .lit, .tt-player small")
	p.until(`[...document.querySelectorAll(".tt-player .tt-board span")].filter((tile) =>
		parseFloat(getComputedStyle(tile).fontSize) < 9.95 || tile.scrollWidth > tile.clientWidth).map((tile) => tile.textContent)`, "")
	p.until("document.documentElement.scrollWidth <= innerWidth", "true")
}

func TestWorksheetsPrintAsNumbered(t *testing.T) {
	inParallel(t)
	p := newTab(t)
	dir := p.TempDir()
	var boards []string
	for _, side := range []string{"2", "4", "20"} {
		boards = append(boards, tiletree(p, "find", "--side", side, "--seed", "1"))
	}
	class, key := filepath.Join(dir, "class.txt"), filepath.Join(dir, "key.html")
	check(p, os.WriteFile(class, []byte(strings.Join(boards, "\n")), 0o666))
	for lang, paper := range map[string][2]float64{"en": {8.5, 11}, "ko": {8.27, 11.69}} {
		p.do(chromedp.Navigate(written(p, "report", class, "--worksheet", "--key", key, "--lang", lang)))
		numbered := evaluate[int](p, `document.querySelectorAll("h1 + .write-in, hr + .write-in").length`)
		if printed := p.printedPages(paper[0], paper[1]); printed != numbered || numbered > 4*len(boards) {
			p.Errorf("%s: %d pages are numbered, and %d printed", lang, numbered, printed)
		}
		p.do(chromedp.Navigate(fileURL(key)))
		if printed := p.printedPages(paper[0], paper[1]); printed != 1 {
			p.Errorf("%s: the key to three sheets takes %d pages", lang, printed)
		}
	}
}
