package study

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

const recorded = `{"type":"header","format":"tiletree-search","version":1,"title":"fib"}
{"type":"node","depth":0,"state":{"n":2}}
{"type":"node","depth":1,"label":"n = 1","state":{"n":1},"line":4}
{"type":"return","depth":1,"value":1,"exit":"n < 2","line":3}
{"type":"return","depth":0,"value":1,"line":4}
{"type":"summary","stopped":"interrupted"}
`

// explorerOf returns the explorer of a text of boards or a trace.
func explorerOf(t *testing.T, e Engine, input string, options map[string]string) *Explorer {
	t.Helper()
	o := Options{Command: "explore"}
	if err := o.setAll(options); err != nil {
		t.Fatal(err)
	}
	s, err := e.Open(o, Input{Reader: strings.NewReader(input), Name: "my input"})
	if err != nil {
		t.Fatal(err)
	}
	explorer, err := s.Explore(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return explorer
}

var usual = Engine{MaxNodes: search.DefaultMaxNodes}

func summaryOf(t *testing.T, e *Explorer, choice string) string {
	t.Helper()
	reply, err := e.Ask(t.Context(), fmt.Appendf(nil, `{%s"question":{"ask":"summary"}}`, choice))
	if err != nil {
		return err.Error()
	}
	return string(reply)
}

func TestARequestChoosesAnySearch(t *testing.T) {
	e := explorerOf(t, usual, recorded, nil)
	for choice, want := range map[string]string{
		``:            `"title":"fib"`,
		`"rules":[],`: "cannot be switched",
		`"puzzle":{"board":"2 2/4 4","depth":1},`:          `"answer":8`,
		`"puzzle":{"text":"2\n2 2\n4 4"},`:                 `"depth":5`,
		`"puzzle":{"text":"2 2/4 4","depth":0},`:           `"answer":4`,
		`"puzzle":{"text":"queens 4","lang":"ko"},`:        `퀸`,
		`"puzzle":{"text":"queens 4"},`:                    `"visited":61`,
		`"puzzle":{"text":"queens 4"},"rules":["column"],`: `"visited":165`,
		`"puzzle":{"text":"queens 4"},"rules":[],`:         `"visited":341`,
		// The editor sends a board's settings whatever is typed.
		`"puzzle":{"text":"4 queens","depth":3,"style":"copy"},`: `"visited":61`,
		`"puzzle":{"text":"subset sum 10: 2 4 8 16"},`:           `"puzzle":"subset-sum 10: 2 4 8 16"`,
		`"puzzle":{"text":"knapsak 5: 4/2 3/5"},`:                `"puzzle":"knapsack 5: `,
		`"puzzle":{"text":"배낭 5: 4/2 3/5"},`:                     `"puzzle":"knapsack 5: `,
		`"puzzle":{"text":"queens 0"},`:                          "a number of queens",
		`"puzzle":{"text":"2\n2 2\n4 4\n2\n8 8\n0 0"},`:          "holds 2 boards: keep only one",
		`"puzzle":{"text":"2\n2 2\n4 4\n2\n8 8\n0 0","case":2},`: `"answer":16`,
	} {
		if got := summaryOf(t, e, choice); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s in it", choice, got, want)
		}
	}
}

func TestAnotherBoardKeepsTheMistake(t *testing.T) {
	e := explorerOf(t, usual, "2 2/4 4", map[string]string{"mistake": "double-merge", "depth": "1"})
	if got := summaryOf(t, e, `"puzzle":{"text":"2 2 4/0 0 0/0 0 0","depth":1},"rules":[],`); !strings.Contains(got, `"answer":8`) {
		t.Error(got)
	}
}

func TestKindSaysWhatATextIs(t *testing.T) {
	const board, queens = `{"board":true,"rules":["noop","axis","seen","bound","pairs"]}`, `{"board":false,"rules":["column","diagonal"]}`
	for text, want := range map[string]string{"": board, "2 2/4": board, "8 queens": queens, "queens x": queens, "N-Queens 0": queens} {
		if got, err := Kind(fmt.Appendf(nil, `{"puzzle":{"text":%q}}`, text)); err != nil || string(got) != want {
			t.Errorf("%q is %s, error %v; want %s", text, got, err, want)
		}
	}
}

func TestASearchRunsOnceForAllItsQuestionsAndDownloads(t *testing.T) {
	counting, searches := usual, 0
	counting.Progress = func(string, int64) (func(int64), func()) {
		searches++
		return func(int64) {}, func() {}
	}
	e := explorerOf(t, counting, "0 2/2 4", nil)
	for _, choice := range []string{`"rules":[],`, `"puzzle":{"text":"2 2/4 4"},`, `"puzzle":{"text":"2"},`, `"puzzle":{"text":"2\n2 2\n4 4","depth":5},`} {
		summaryOf(t, e, choice)
		if _, err := e.Download(t.Context(), fmt.Appendf(nil, `{%s"download":{"name":"tree.dot"}}`, choice)); err != nil {
			t.Fatal(err)
		}
	}
	if searches != 3 {
		t.Errorf("ran %d searches, want 3", searches)
	}
}

func TestTheCacheDropsTheSearchUnusedForLongest(t *testing.T) {
	for bytes, searches := range map[int]int{0: maxCachedSearches + 1, maxCachedBytes / 3: 4} {
		var c cache
		s := new(shown)
		for key := range searches {
			c.put(cached{strconv.Itoa(key), s, bytes})
			c.get("0")
		}
		for key, want := range []*shown{s, nil, s} {
			if got := c.get(strconv.Itoa(key)); got != want {
				t.Errorf("of searches of %d bytes, number %d is kept: %t", bytes, key, got != nil)
			}
		}
	}
}

func TestOnlyTheSameSearchHasTheSameFingerprint(t *testing.T) {
	fingerprints := map[string]int{}
	for i, c := range []struct {
		input   string
		options map[string]string
	}{
		{recorded, nil}, {strings.Replace(recorded, `{"n":1}`, `{"n":0}`, 1), nil},
		{"2 2/4 4", nil}, {"2 2/4 8", nil}, {"2 2/4 4", map[string]string{"prune": "noop"}}, {"2 2/4 4", map[string]string{"depth": "1"}},
		{"", map[string]string{"puzzle": "queens 4"}}, {"", map[string]string{"puzzle": "queens 4", "prune": "none"}},
	} {
		fingerprint := explorerOf(t, usual, c.input, c.options).Fingerprint()
		if earlier, met := fingerprints[fingerprint]; met {
			t.Errorf("searches %d and %d have one fingerprint", earlier, i)
		}
		if fingerprints[fingerprint] = i; explorerOf(t, usual, c.input, c.options).Fingerprint() != fingerprint {
			t.Errorf("search %d has two fingerprints", i)
		}
	}
}

func TestADownloadTellsItsCommandOrItsFault(t *testing.T) {
	e := explorerOf(t, Engine{MaxNodes: 1000}, "0 2/2 4", map[string]string{"depth": "2", "title": "Mine", "lang": "ko"})
	for request, want := range map[string]string{
		`"download":{"name":"path.svg","path":"DR","bare":true,"size":null}`:                                    `tiletree draw 'my input' --depth 2 --lang ko --title Mine --view path --bare --path DR --max-traced 1000 -o path.svg`,
		`"rules":["noop"],"download":{"name":"trace.jsonl"}`:                                                    `tiletree trace --board '0 2/2 4' --depth 2 --prune noop --lang ko --max-traced 1000 -o trace.jsonl`,
		`"puzzle":{"text":"4 Queens"},"rules":["column","diagonal"],"download":{"name":"tree.dot","lang":"en"}`: `tiletree draw --puzzle 'queens 4' --lang en --view tree --max-traced 1000 -o tree.dot`,
		`"download":{"name":"../tree.svg"}`:                                                                     `unknown download "../tree.svg"`,
		`"download":{"name":"slides.png"}`:                                                                      `unknown download "slides.png"`,
		`"download":{"name":"tree.svg","depth":9}`:                                                              `a download cannot choose "depth": it is of the search on show`,
		`"download":{"name":"tree.svg","max-traced":9}`:                                                         `invalid argument "9" for "--max-traced" flag: draw has no such option`,
		`"download":{"name":"dag.svg","at":1}`:                                                                  `--at is for --view tree, board, move`,
	} {
		file, err := e.Download(t.Context(), []byte("{"+request+"}"))
		if err != nil {
			file.Command = err.Error()
		}
		if !strings.HasPrefix(file.Command, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", request, file.Command, want)
		}
	}
}

func TestALargeTraceIsCompressedAndStillRight(t *testing.T) {
	e := explorerOf(t, usual, strings.Repeat("2 2"+strings.Repeat(" 0", 38)+"\n", 40), map[string]string{"depth": "6"})
	file, err := e.Download(t.Context(), []byte(`{"download":{"name":"trace.jsonl"}}`))
	if err != nil || file.Name != "trace.jsonl.gz" || !strings.HasSuffix(file.Command, "--no-boards -o trace.jsonl.gz") {
		t.Fatalf("%s from %s, error %v", file.Name, file.Command, err)
	}
	reader, err := trace.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	var tree trace.Tree
	if verdict, err := solver.Verify(t.Context(), reader, &tree); err != nil || verdict.Fault != nil || tree.Len() != 5461 {
		t.Errorf("%d nodes, fault %v, error %v", tree.Len(), verdict.Fault, err)
	}
}

func TestAnOpenedFileStandsInForTheFirstSearch(t *testing.T) {
	e := explorerOf(t, usual, "2 2\n4 4", map[string]string{"title": "Mine"})
	const choice = `"file":"a",`
	if got := summaryOf(t, e, choice); got != ErrNotOpen.Error() {
		t.Errorf("before it is opened: %s", got)
	}
	if err := e.Open(t.Context(), "a", "my fib.jsonl", []byte(recorded)); err != nil {
		t.Fatal(err)
	}
	if got := summaryOf(t, e, choice); !strings.Contains(got, `"title":"fib"`) {
		t.Errorf("summary: %s", got)
	}
	file, err := e.Download(t.Context(), []byte(`{`+choice+`"download":{"name":"report.html"}}`))
	if want := "tiletree report 'my fib.jsonl' -o report.html"; err != nil || file.Command != want {
		t.Errorf("command %q, error %v, want %q", file.Command, err, want)
	}
	if err := e.Open(t.Context(), "b", "cut.jsonl", []byte(recorded[:len(recorded)/2])); err == nil || !strings.Contains(err.Error(), "cut.jsonl") {
		t.Errorf("half a trace: %v", err)
	}
}
