package searchreport

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/search"
)

func storeOf(t *testing.T, h search.Header, s search.Summary, records ...any) search.Tree {
	t.Helper()
	store := new(search.Store)
	err := store.Begin(h)
	for _, record := range records {
		if r, isReturn := record.(search.Return); isReturn {
			err = errors.Join(err, store.Return(r))
		} else {
			err = errors.Join(err, store.Add(record.(search.Visit)))
		}
	}
	if err != nil || store.End(s) != nil {
		t.Fatal("the test's search is malformed: ", err)
	}
	return store
}

var english, korean = msg.For(msg.English), msg.For(msg.Korean)

func markdown(p page.Page, w io.Writer) error { return p.Markdown(w, page.Images{}) }

func terminal(p page.Page, w io.Writer) error { return p.Terminal(w, 200, false) }

func written(t *testing.T, p page.Page, write func(page.Page, io.Writer) error) string {
	t.Helper()
	var text bytes.Buffer
	if err := write(p, &text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func reportOf(t *testing.T, tree search.Tree, printer *msg.Printer, write func(page.Page, io.Writer) error) string {
	t.Helper()
	stats, err := search.Count(t.Context(), tree)
	if err != nil {
		t.Fatal(err)
	}
	return written(t, Report(printer, "", tree, stats, nil), write)
}

func wantPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("the page lacks %q:\n%s", phrase, text)
		}
	}
}

func TestReportKeepsUsersTextAsText(t *testing.T) {
	const text = "1. <img src=x> `a` | **b** [c](d) \x1b[31m\n# e"
	value := search.ValueOf(text)
	tree := storeOf(t, search.Header{Title: text, About: text, Rules: []search.Rule{{Reason: text, Why: text}}, Source: search.Source{Text: text}, Omitted: []string{text}},
		search.Summary{Answer: value, Stopped: text, Printed: text + "\n```"},
		search.Visit{State: value, Call: text},
		search.Visit{Depth: 1, Label: text, State: value, Cut: search.Cut{Reason: text, Detail: text}, Line: 1},
		search.Visit{Depth: 1, Label: text, State: search.ValueOf(map[string][]string{text: {text}}), Solution: true})
	for lang, printer := range map[string]*msg.Printer{"en": english, "ko": korean} {
		html := reportOf(t, tree, printer, page.Page.HTML)
		if found := regexp.MustCompile(`<img|<strong>b<|href="d"|<ol>\s*<li>&lt;|<h1[^>]*>e|\x1b`).FindString(html); found != "" {
			t.Errorf("%s: the page holds %q", lang, found)
		}
		if cell := "<code>1. &lt;img src=x&gt; `a` | **b** [c](d) [31m # e</code></td>"; !strings.Contains(html, cell) {
			t.Errorf("%s: no table cell holds the whole reason", lang)
		}
		if strings.Contains(reportOf(t, tree, printer, terminal), "\x1b") {
			t.Errorf("%s: the terminal gets a control code", lang)
		}
	}
}

func TestReportHasOnlySectionsWithSomethingToSay(t *testing.T) {
	cut := search.Visit{Depth: 1, State: "1", Cut: search.Cut{Reason: "r"}}
	for want, visits := range map[string][]any{
		"The search tree, Nodes by depth": {search.Visit{}},
		"The way to the best score, The search tree, Nodes by depth, What was cut, and why, Repeated states": {search.Visit{State: "1"}, cut, search.Visit{Depth: 1, Score: "3"}},
	} {
		text := reportOf(t, storeOf(t, search.Header{}, search.Summary{}, visits...), english, markdown)
		var headings []string
		for _, match := range regexp.MustCompile(`(?m)^## (.*)`).FindAllStringSubmatch(text, -1) {
			headings = append(headings, match[1])
		}
		if got := strings.Join(headings, ", "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if found := regexp.MustCompile(`(?i)\b(tile|move|board|sav)`).FindString(text); found != "" {
			t.Errorf("the report speaks of %q:\n%s", found, text)
		}
	}
}

func TestReportGroupsDeepLevels(t *testing.T) {
	var chain []any
	for depth := range 3000 {
		chain = append(chain, search.Visit{Depth: depth, Solution: depth == 2999})
	}
	text := reportOf(t, storeOf(t, search.Header{}, search.Summary{}, chain...), english, markdown)
	if !strings.Contains(text, "| 2875–2999 | 125 | 1 |") || strings.Count(text, "\n") > 80 {
		t.Errorf("got\n%s", text)
	}
}

func TestReportCountsEachDepth(t *testing.T) {
	tree := storeOf(t, search.Header{}, search.Summary{},
		search.Visit{State: "0"},
		search.Visit{Depth: 1, State: "1"},
		search.Visit{Depth: 1, State: "1", Cut: search.Cut{Reason: "r"}},
		search.Visit{Depth: 1, State: "0", Solution: true})
	want := "| 0 | 1 | 0 | 0 | 1 |\n| 1 | 3 | 1 | 1 | 2 |\n| **all** | 4 | 1 | 1 | 2 |\n"
	if text := reportOf(t, tree, english, markdown); !strings.Contains(text, want) {
		t.Errorf("got\n%s", text)
	}
}

// words is a recording that prints its finds and returns False.
func words(t *testing.T, second search.Visit) search.Tree {
	t.Helper()
	h := search.Header{Recorded: true, Source: search.Source{File: "words.py"}, Omitted: []string{"memo"}, Arguments: []string{"k"}, Origins: map[string][]int{"s": {1}}}
	second.Depth = 1
	return storeOf(t, h, search.Summary{Printed: "aa\nab\n"},
		search.Visit{Call: "grow(0)", State: `{"k":0,"s":[7,9]}`, Chosen: `{"s":1}`},
		search.Visit{Depth: 1, Label: "c = a", Call: "grow(1)", State: `{"k":1,"s":[7,8]}`}, search.Return{Depth: 1, Printed: "aa\n"},
		second,
		search.Visit{Depth: 1, Label: "c = c", Cut: search.Cut{Reason: "used[c]"}},
		search.Return{Value: "false"})
}

var repeat = search.Visit{Label: "c = b", Call: "grow(1)", State: `{"k":1,"s":[7,8]}`, Cached: true}

func TestReportOfARecordingOpensWithWhatItFound(t *testing.T) {
	text := reportOf(t, words(t, repeat), english, markdown)
	lead, _, _ := strings.Cut(text, "##")
	wantPhrases(t, lead, "The first call, `grow(0)`, returns `False`.", "3 calls", "a cache answers 1", "The program prints:\n\n```text\naa\nab\n```")
	wantPhrases(t, text, "#1 c = a: grow(1)  prints aa", "s[1..] = [7 _]", "`--solution`", "cannot tell how many nodes a cut saves", "`grow(1), s[1..] = [7 8]` | 2")
	if got := strings.Count(text, "compared without `memo`"); got != 2 || regexp.MustCompile(`answers? (is )?.False|marks no node`).MatchString(text) {
		t.Errorf("memo is named beside %d of the 2 counts of equal states, or False is an answer:\n%s", got, text)
	}
}

func TestReportOfCallsThatAreCutsInOneState(t *testing.T) {
	const long = "col < 0 or col >= width or seen[col]"
	source := search.Source{Text: "walk(col - 1)\n"}
	tree := storeOf(t, search.Header{Recorded: true, Source: source, Omitted: []string{"col"}}, search.Summary{},
		search.Visit{Call: "walk(0)", State: `{"marks":0}`},
		search.Visit{Depth: 1, Call: "walk(-1)", State: `{"marks":1}`, Line: 1, Cut: search.Cut{Reason: long}},
		search.Visit{Depth: 1, Call: "walk(1)", State: `{"marks":1}`},
		search.Return{Value: "7"})
	text := reportOf(t, tree, english, markdown)
	wantPhrases(t, text, "returns `7`. The run makes 3 calls in all. Its tree has 3 nodes, down to depth 1, and 1 of them is a cut.", "| `marks = 1` | 2 |")
	if strings.Contains(text, "walk(col - 1)") {
		t.Errorf("the caller's line stands for the cut's:\n%s", text)
	}
	wantPhrases(t, reportOf(t, tree, english, page.Page.HTML), `<span class="long"><code>col &lt; 0`, "seen[col]</code></span>", "returns <code>7</code>.")
}

func TestDiffCountsWhatACutoffSaves(t *testing.T) {
	game := func(rest ...any) search.Tree {
		start := []any{search.Visit{Call: "best(0)", State: "0"}, search.Visit{Depth: 1, Label: "i = 0", Call: "best(1)", State: "1"}}
		return storeOf(t, search.Header{Recorded: true}, search.Summary{Answer: "3"}, append(start, rest...)...)
	}
	whole := game(search.Visit{Depth: 1, Label: "i = 1", Call: "best(2)", State: "2"})
	pruned := game(search.Visit{Depth: 1, Label: "break", Cut: search.Cut{Reason: "lo >= hi", Detail: "lo = 3"}})
	other := game(search.Visit{Depth: 1, Label: "i = 2", Call: "best(3)", State: "3"})
	compared := func(a, b search.Tree) string {
		d, err := search.Compare(t.Context(), a, b)
		if err != nil {
			t.Fatal(err)
		}
		return written(t, Diff(english, "", d, [2]string{"a", "b"}), markdown)
	}
	wantPhrases(t, compared(whole, pruned), "**B saves 1 of the 3 nodes** that A visits, and visits no others apart from its 1 cut.",
		"- B makes a cut below it, by `lo >= hi` (lo = 3).\n- A makes no such cut.", "`best(2)` | 1 | cuts by `lo >= hi` |")
	wantPhrases(t, compared(pruned, whole), "**A saves 1 of the 3 nodes**")
	if text := compared(whole, other); strings.Contains(text, "saves") {
		t.Errorf("each makes a call of its own, yet:\n%s", text)
	}
}

func TestDiffSaysWhatEachDoesWhereTheyPart(t *testing.T) {
	for want, second := range map[string]search.Visit{
		"They visit the same nodes, and no":                                      repeat,
		"- A has `grow(1), s[1..] = [7 8]`.\n- B has `grow(1), s[1..] = [7 0]`.": {Label: "c = b", Call: "grow(1)", State: `{"k":1,"s":[7,0]}`},
		"- B cuts it by `a | b` (a = 1).":                                        {Label: "c = b", Cut: search.Cut{Reason: "a | b", Detail: "a = 1"}},
		"| B | #0 `grow(0)` | `c \\| z` | 1 | skips |":                           {Label: "c | z"},
	} {
		d, err := search.Compare(t.Context(), words(t, repeat), words(t, second))
		if err != nil {
			t.Fatal(err)
		}
		names := [2]string{"a.jsonl", "b.jsonl"}
		wantPhrases(t, written(t, Diff(english, "", d, names), markdown), want, "compared without `memo`")
		wantPhrases(t, written(t, Diff(korean, "", d, names), terminal), "memo 값은 빼고")
	}
}
