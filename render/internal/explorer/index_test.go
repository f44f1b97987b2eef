package explorer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tiletree/tiletree/trace/search"
)

func stored(t *testing.T, h search.Header, visits ...search.Visit) search.Tree {
	t.Helper()
	store := new(search.Store)
	err := store.Begin(h)
	for i := 0; err == nil && i < len(visits); i++ {
		err = store.Add(visits[i])
	}
	if err != nil || store.End(search.Summary{}) != nil {
		t.Fatal(err)
	}
	return store
}

func indexOf(tree search.Tree) *Index { return NewIndex(Search{Search: tree}) }

func ask[T any](t *testing.T, x *Index, question string) (reply T) {
	t.Helper()
	text, err := x.Answer(t.Context(), []byte(question), nil)
	if err == nil {
		err = json.Unmarshal(text, &reply)
	}
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	return reply
}

// fan returns a root with many children: every third is cut and saves 2, and every fifth is a solution.
func fan(t *testing.T, children int) search.Tree {
	visits := make([]search.Visit, children+1)
	for id := 1; id <= children; id++ {
		visits[id] = search.Visit{Depth: 1, Solution: id%5 == 0}
		if id%3 == 0 {
			visits[id].Cut = search.Cut{Reason: "third", Saved: new(int64(2))}
		}
	}
	return stored(t, search.Header{}, visits...)
}

func TestRunningCountsPassTheCheckpoints(t *testing.T) {
	const children = 3 * mostCheckpoints
	x := indexOf(fan(t, children))
	if x.checkpointGap < 3 {
		t.Fatalf("the checkpoints are %d apart, which leaves nothing to count", x.checkpointGap)
	}
	for id := range int64(children + 1) {
		want := soFar{Solutions: id / 5, Cuts: id / 3, Saved: 2 * (id / 3)}
		if got := x.visit(search.ID(id)).SoFar; got != want {
			t.Fatalf("#%d: %+v, want %+v", id, got, want)
		}
	}
}

type place struct {
	Key        string
	Index, Fan int
}

func TestAWideFamilyComesAPageAtATime(t *testing.T) {
	x := indexOf(fan(t, 3001))
	got := ask[[][]place](t, x, `{"ask":"families","families":[{"of":"0","page":250},{"of":"0","page":251},{"of":"7"},{"of":"x"}]}`)
	if diff := cmp.Diff([][]place{{{"3001", 3000, 0}}, {}, {}, {}}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]place{{"20", 19, 0}, {"0", 0, 3001}}, ask[[]place](t, x, `{"ask":"paths","lines":["20","3002"]}`)); diff != "" {
		t.Error(diff)
	}
}

func TestADeepPathIsCutShort(t *testing.T) {
	visits := make([]search.Visit, 3000)
	for depth := range visits {
		visits[depth].Depth = depth
	}
	x := indexOf(stored(t, search.Header{}, visits...))
	path := ask[[]place](t, x, `{"ask":"paths","lines":["2999"]}`)
	if len(path) != 41 || path[40].Key != "2959" || ask[string](t, x, `{"ask":"line","id":2999,"depth":7}`) != "7" {
		t.Errorf("%d nodes, up to %v", len(path), path[len(path)-1])
	}
}

func TestBarsFollowTheVisitsAndLeaveGapsForSavings(t *testing.T) {
	x := indexOf(stored(t, search.Header{Goal: search.Min},
		search.Visit{},
		search.Visit{Depth: 1, Cut: search.Cut{Reason: "r", Saved: new(int64(4))}},
		search.Visit{Depth: 1, Score: "9"},
		search.Visit{Depth: 1},
		search.Visit{Depth: 2, Score: "2"},
	))
	var got []string
	for _, b := range ask[bars](t, x, `{"ask":"bars"}`).Bars {
		got = append(got, fmt.Sprint(b.ID, b.Span, " ", b.Color))
	}
	want := []string{"0 [0 9] accent", "1 [1 5] " + x.summary.Reasons[0].Color, "2 [6 1] shade-0", "3 [7 2] accent", "4 [8 1] accent"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if rises := ask[bars](t, x, `{"ask":"bars","mark":"rise"}`); rises.Count != 2 || x.visit(3).Best != "9" || x.visit(4).Best != "2" {
		t.Errorf("the best so far rises at %+v", rises)
	}
}

func TestBarsAreThinnedButNoWinnerIsLost(t *testing.T) {
	visits := slices.Repeat([]search.Visit{{Depth: 1}}, 50_000)
	visits[0].Depth, visits[31_337].Solution = 0, true
	got := ask[bars](t, indexOf(stored(t, search.Header{}, visits...)), `{"ask":"bars"}`)
	if got.Count != 50_000 || len(got.Bars) != overviewColumns+1 || !slices.ContainsFunc(got.Bars, func(b bar) bool { return b.ID == 31_337 }) {
		t.Errorf("%d bars for %d nodes", len(got.Bars), got.Count)
	}
}

func TestAPuzzlesKeysOutliveItsNumbers(t *testing.T) {
	x := NewIndex(Search{Puzzle: "p", Search: stored(t, search.Header{}, search.Visit{}, search.Visit{Depth: 1}, search.Visit{Depth: 1}, search.Visit{Depth: 2})})
	for id, key := range []string{"", "/1", "/2", "/2/1"} {
		if found, ok := x.find(key); x.key(search.ID(id)) != key || !ok || int(found) != id {
			t.Errorf("#%d has the key %q, and %q finds #%d", id, x.key(search.ID(id)), key, found)
		}
	}
}

func TestScoresAreNotRounded(t *testing.T) {
	text, _ := json.Marshal([]score{"64", "9007199254740993", "-9223372036854775808", "1.50"})
	if want := `[64,"9007199254740993","-9223372036854775808","1.50"]`; string(text) != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestAFileRefusesTooManyBytesOfStates(t *testing.T) {
	large := search.Visit{State: search.ValueOf(strings.Repeat("x", 250<<10))}
	_, err := indexOf(stored(t, search.Header{}, slices.Repeat([]search.Visit{large}, 100)...)).Bundle(nil, nil)
	if err == nil || !strings.Contains(err.Error(), "its states take 25 MiB, and a file holds 24") {
		t.Error(err)
	}
}

func TestABacktrackIsADeadEndWithMoreToTryAfterIt(t *testing.T) {
	cut := search.Cut{Reason: "r"}
	x := indexOf(stored(t, search.Header{},
		search.Visit{},
		search.Visit{Depth: 1}, search.Visit{Depth: 2, Cut: cut}, search.Visit{Depth: 2, Cut: cut},
		search.Visit{Depth: 1}, search.Visit{Depth: 2, Cut: cut}, search.Visit{Depth: 2},
		search.Visit{Depth: 1},
	))
	var got []search.ID
	for _, b := range ask[bars](t, x, `{"ask":"bars","mark":"backtrack"}`).Bars {
		got = append(got, b.ID)
	}
	if !slices.Equal(got, []search.ID{1, 6}) || x.summary.LastBacktrack != 6 {
		t.Errorf("the search backtracks at %v, last at %d", got, x.summary.LastBacktrack)
	}
}

func TestACallRepeatsAsInFigures(t *testing.T) {
	x := indexOf(stored(t, search.Header{}, search.Visit{Call: "f(1)", State: "1"},
		search.Visit{Depth: 1, Call: "f(1)", State: "1"}, search.Visit{Depth: 1, Call: "g(1)", State: "1"},
		search.Visit{Depth: 1, Call: "f(1)", State: "1", Cut: search.Cut{Reason: "r"}}, search.Visit{Depth: 1, State: "1"}))
	for id, want := range []bool{false, true, false, false, true} {
		if got := x.repeats(x.tree.Node(search.ID(id))); got != want {
			t.Errorf("#%d repeats: %t", id, got)
		}
	}
}
