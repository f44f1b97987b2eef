package server

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace/search"
)

const recorded = `{"type":"header","format":"tiletree-search","version":1,"title":"fib"}
{"type":"node","depth":0,"state":{"n":2}}
{"type":"node","depth":1,"label":"n = 1","state":{"n":1},"line":4}
{"type":"return","depth":1,"value":1,"exit":"n < 2","line":3}
{"type":"return","depth":0,"value":1,"line":4}
{"type":"summary","stopped":"interrupted"}
`

func recordedConfig(t *testing.T, text string) Config {
	t.Helper()
	config, store := testConfig(t), new(search.Store)
	if err := search.Read(t.Context(), strings.NewReader(text), store); err != nil {
		t.Fatal(err)
	}
	config.Tree, config.Other = nil, store
	config.SearchPuzzle = func(ctx context.Context, p puzzle.Puzzle) (search.Tree, error) {
		store := new(search.Store)
		return store, p.Search(ctx, render.PuzzleWords(render.English), store)
	}
	return config
}

func TestAServerOfOneKindOfSearchRunsTheOthers(t *testing.T) {
	h := New(recordedConfig(t, recorded))
	for body, want := range map[string]string{
		askSummary:             `"stopped":"interrupted"`,
		askAbout("2 2/4 4", 1): `"answer":8`,
		`{"puzzle":{"text":"queens 4"},"question":{"ask":"summary"}}`:                    `"visited":61`,
		`{"puzzle":{"text":"queens 4"},"rules":["column"],"question":{"ask":"summary"}}`: `"visited":165`,
		`{"puzzle":{"text":"queens 4"},"rules":[],"question":{"ask":"summary"}}`:         `"visited":341`,
		`{"rules":[],"question":{"ask":"summary"}}`:                                      "cannot be switched",
		`{"download":{"name":"trace.jsonl"}}`:                                            recorded,
	} {
		if got := call(t.Context(), h, "POST /ask", body).Body.String() + call(t.Context(), h, "POST /download", body).Body.String(); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s in it", body, got, want)
		}
	}
}

func TestAPageIsNotAnsweredAboutAnotherSearch(t *testing.T) {
	started := call(t.Context(), New(recordedConfig(t, recorded)), "POST /ask", askSummary).Header().Get(startedHeader)
	for name, c := range map[string]struct {
		config Config
		want   int
	}{
		"the same trace": {recordedConfig(t, recorded), http.StatusOK},
		"another state":  {recordedConfig(t, strings.Replace(recorded, `{"n":1}`, `{"n":0}`, 1)), http.StatusConflict},
		"a board":        {testConfig(t), http.StatusConflict},
	} {
		body := `{"question":{"ask":"summary"},"download":{"name":"trace.jsonl"}}`
		for _, route := range []string{"POST /ask", "POST /download"} {
			if got := call(t.Context(), New(c.config), route, body, startedHeader, started).Code; got != c.want {
				t.Errorf("%s after a restart with %s: status %d, want %d", route, name, got, c.want)
			}
		}
	}
}

func TestABadBoardIsRefusedInThePagesLanguage(t *testing.T) {
	got := call(t.Context(), New(testConfig(t)), "POST /ask", askAbout("2 3/4 4", 1), "Accept-Language", "ko").Body.String()
	if !strings.Contains(got, "거듭제곱") {
		t.Error(got)
	}
}
