package search

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestARecordingsFieldsSurviveAFile(t *testing.T) {
	header := Header{Recorded: true, Omitted: []string{"memo"}, Arguments: []string{"n"}, Origins: map[string][]int{"grid": {1, 1}}}
	summary := Summary{Printed: "1 2\n", Stopped: "a crash", Stop: Stop{"crash", "KeyError", "a.py", 3, "f(1) ← f(0)"}}
	var file bytes.Buffer
	w := NewWriter(&file)
	_ = w.Begin(header)
	_ = w.Add(Visit{State: `[1,"…"]`, Call: "f(2)", Chosen: `{"seq":1}`, Partial: true})
	_ = w.Add(Visit{Depth: 1, State: `[1,"…"]`, Partial: true, Cached: true})
	_ = w.Return(Return{Printed: "1 2\n"})
	var tree Store
	if err := w.End(summary); err != nil {
		t.Fatal(err)
	}
	if err := Read(t.Context(), &file, &tree); err != nil {
		t.Fatal(err)
	}
	first, _ := tree.FirstEqual(1)
	got := []any{tree.Header(), tree.Summary(), tree.Node(0), tree.Node(1), first}
	want := []any{
		header, summary,
		Node{Parent: NoNode, Descendants: 1, Call: "f(2)", Chosen: `{"seq":1}`, Partial: true, Printed: "1 2\n"},
		Node{ID: 1, Depth: 1, Partial: true, Cached: true}, ID(1),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestATraceMayUseALaterFieldsNameForSomethingElse(t *testing.T) {
	const file = `{"type":"header","format":"tiletree-search","version":1,"recorded":"on Monday","omitted":3,"arguments":{"n":4},"origins":["a"]}
{"type":"node","depth":0,"call":7,"chosen":[1,2],"partial":[1],"cached":12}
{"type":"summary","printed":true}`
	var tree Store
	if err := Read(t.Context(), strings.NewReader(file), &tree); err != nil {
		t.Fatal(err)
	}
	if n := tree.Node(0); !cmp.Equal(tree.Header(), Header{}) || n.Partial || n.Cached {
		t.Errorf("got %+v and %+v", tree.Header(), n)
	}
}
