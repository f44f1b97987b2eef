package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// searchTrace writes a trace of some records, and gives its path.
func searchTrace(t testing.TB, headerFields string, records ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "search.jsonl")
	header := `{"type":"header","format":"tiletree-search","version":1` + headerFields + "}\n"
	check(t, os.WriteFile(path, []byte(header+strings.Join(records, "\n")+"\n"), 0o600))
	return path
}

func TestExplorerSwitchesAPuzzlesRules(t *testing.T) {
	inBothForms(t, []string{"--puzzle", "queens 4"}, func(p tab, _ string) {
		p.shows("#winner", "2 solutions")
		p.shows("#total", "61 of 341 nodes")
		p.shows("#node-line button", "Start", "column 2", "column 4", "column 1", "column 3")
		p.shows("#state .changed", "Q")
		p.press("2")
		p.shows("#total", "165 of 341 nodes")
		p.shows("#node-line button", "Start", "column 2", "column 4", "column 1", "column 3")
		p.follow("node=/1/2/4&prune=none")
		p.shows("#total", "341 of 341 nodes")
		p.press("2")
		p.says("#node-cut", "shares a diagonal with row 1") // the cut above the node that was selected
		p.shows("#node-line button", "Start", "column 1", "column 2")
	})
}

func TestExplorerShowsAProgramAndKeepsItsTextAsText(t *testing.T) {
	const markup = `</script><img src=x>{{.X}}`
	path := searchTrace(t, `,"title":"`+markup+`","source":{"file":"f.py","text":"def f(n):\n  if n < 1: return '`+markup+`'\n  if ok: f(n - 1)\nf(1)\n"}`,
		`{"type":"node","depth":0,"state":{"n":1},"line":4}`,
		`{"type":"node","depth":1,"label":"`+markup+`","cut":{"reason":"__proto__","detail":"`+markup+`"},"line":3}`,
		`{"type":"node","depth":1,"state":{"n":0,"ragged":[[1,"`+markup+`"],[]]},"line":3}`,
		`{"type":"return","depth":1,"value":7,"exit":"n < 1","line":2}`,
		`{"type":"node","depth":0}`,
		`{"type":"summary","stopped":"`+markup+`"}`)
	inBothForms(t, []string{path}, func(p tab, _ string) {
		p.shows("h1, #warning", markup, "This search is incomplete: "+markup)
		p.selects(3) // where it stopped
		p.findDrawn("→ 7")
		p.press(",")
		p.shows("#source-lines [aria-current]", "if n < 1: return '"+markup+"'", "if ok: f(n - 1)")
		p.shows("#source-notes span", "line 3: called", "line 2: returns 7")
		p.shows("#state span", "0", "1", markup)
		p.press(",")
		p.shows("#source-lines .cut, #node-cut > *", "Cut by __proto__", markup, "if ok: f(n - 1)")
		p.click("#restart")
		p.shows("#node-title, #counts dd", "All searches", "0", "0")
		p.press(".")
		p.selects(0)
		p.until(`document.querySelectorAll("img:not(#download-preview)").length`, "0")
	})
}

func TestExplorerOpensASearchWithoutAWinnerWhollyInView(t *testing.T) {
	inParallel(t)
	var records []string
	for id := range 21 { // a root, four children and sixteen grandchildren, each with a grid
		records = append(records, fmt.Sprintf(`{"type":"node","depth":%d,"state":[[%d],[],[],[]]}`, min(id, 1)+min((id+4)%5, id, 1), id))
	}
	p := newTab(t)
	p.resize(1280, 800)
	p.open(written(t, "explore", searchTrace(t, "", append(records, `{"type":"summary"}`)...)))
	texts := p.drawnInSight()
	for _, want := range []string{"Start", "#1", "#6", "#11", "#16"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%s is out of sight: %q", want, texts)
		}
	}
}

func TestExplorerShowsDeepAndWideTreesThroughAWindow(t *testing.T) {
	var records []string
	for depth := range 3000 {
		records = append(records, fmt.Sprintf(`{"type":"node","depth":%d}`, depth))
	}
	for child := range 3000 {
		records = append(records, fmt.Sprintf(`{"type":"node","depth":3000,"label":"c%d","solution":%t}`, child, child == 1500))
	}
	inBothForms(t, []string{searchTrace(t, "", append(records, `{"type":"summary"}`)...)}, func(p tab, _ string) {
		p.selects(4500)
		p.shows("#stack li:first-child", "2,960 levels above")
		stub := p.findDrawn("1,500 earlier")
		p.clickIn("#tree", stub.X, stub.Y)
		p.selects(4499)
		p.goTo("2999")
		p.shows("#options .more", "1,500 earlier", "1,488 more")
		p.click("#options .more:last-child")
		p.selects(4512)
		p.click("#winning-only")
		p.click("#restart")
		p.press("..")
		p.selects(2)
	})
}

func TestExplorerShowsTheFactsOfARecording(t *testing.T) {
	const source = `\n\n\n\ndef f(n):\n  print(n)\n\n\n\n\ndef g(): pass`
	sudoku := "[" + strings.Repeat("[0,0,0,0,0,0,0,0,0],", 8) + "[0,0,0,0,0,0,0,0,7]]"
	path := searchTrace(t, `,"recorded":true,"omitted":["memo"],"arguments":["n"],"origins":{"seq":[1]},"source":{"text":"`+source+`"}`,
		`{"type":"node","depth":0,"call":"f(2)","state":{"n":2,"seq":[0,0]},"chosen":{"seq":0},"line":11}`,
		`{"type":"node","depth":1,"label":"v = 3","call":"f(1)","state":{"n":1,"seq":[3,9]},"chosen":{"seq":1},"line":6}`,
		`{"type":"node","depth":2,"label":"v = 4","cut":{"reason":"used[v]","detail":"v = 4, limit = 3"}}`,
		`{"type":"return","depth":1,"value":[5,6],"printed":"A -> C\n"}`,
		`{"type":"node","depth":1,"label":"f(1)","call":"f(1)","state":{"n":1,"seq":[3,9]},"chosen":{"seq":1},"cached":true}`,
		`{"type":"node","depth":1,"call":"f(0)","state":{"n":0,"board":`+sudoku+`,"m":"…cannot read std::map"},"partial":true}`,
		`{"type":"summary","answer":false,"printed":"10\n"}`)
	inParallel(t)
	p := newTab(t)
	p.open(written(t, "explore", path))
	p.shows("#winner", "Printed10")
	p.says("#notes", "--solution")
	p.shows("#mark [value=equal]", "Mark equal states (not compared: memo)")
	p.until(`Array.from(document.querySelectorAll("#source-lines li"), (line) => line.value || "gap")`, "gap,5,6,gap,11")
	p.shows("#source-lines [aria-current]", "def g(): pass")

	p.click("#backtrack")
	p.selects(1)
	p.shows("#node-call, #node-printed pre", "f(1) = [5, 6]", "A -> C")
	p.shows("#state .index", "1", "2")
	p.shows("#state .changed, #state .faded", "1", "3", "9")
	p.shows("#stack b", "f(2)", "f(1)")
	p.press(".")
	p.shows("#state span:not(.index)", "1", "3", "9") // the cut has no state of its own
	p.shows("#state .changed")
	for _, text := range []string{"f(1) = [5, 6]", "» A -> C", "v = 4, limit = 3", "repeats #1", "cached", "Not compared: memo"} {
		p.findDrawn(text)
	}
	p.click("#backtrack")
	p.says("#node-facts", "It repeats the state of #1 (not compared: memo).")
	p.until("backtrack.ariaDisabled", "true")
	p.click("#node-facts button")
	p.selects(1)
	p.goTo("4")
	p.says("#node-facts", "cut short")
	p.until(`document.querySelectorAll("#state .box-left").length`, "18")
}

func TestExplorerOpensWithTheBestScoreAndTheWholeOutput(t *testing.T) {
	path := searchTrace(t, `,"recorded":true,"goal":"min","source":{"file":"a_rather_long_name.py","text":"a\nb\n"}`,
		`{"type":"node","depth":0}`,
		`{"type":"node","depth":1,"score":9}`,
		`{"type":"node","depth":1,"score":4,"line":1}`,
		`{"type":"return","depth":1,"value":true,"line":2}`,
		`{"type":"summary","printed":"4\n9\n"}`)
	inParallel(t)
	p := newTab(t)
	p.resize(360, 640)
	p.open(written(t, "explore", path))
	p.shows("#winner, #notes summary", "Best4", "The program's output")
	p.until(`Array.from(document.querySelectorAll("#source-notes span"), (note) => note.scrollWidth > note.clientWidth)`, "false,false")
}
