package stateview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/trace/search"
)

// recordedFib presents fib(5) as record writes it, with or without a cache.
func recordedFib(cached bool) Presenter {
	h := search.Header{Recorded: true, Arguments: []string{"n"}, Omitted: []string{"count"}}
	return traced(h, search.Summary{Answer: "5", Printed: "5\n"}, func(add func(any)) {
		known := map[int]bool{}
		var fib func(n, depth int)
		fib = func(n, depth int) {
			call := fmt.Sprintf("fib(%d)", n)
			add(search.Visit{Depth: depth, Label: call, Call: call, State: search.ValueOf(map[string]int{"n": n}), Cached: known[n]})
			exit := "n < 2"
			if n >= 2 && !known[n] {
				fib(n-1, depth+1)
				fib(n-2, depth+1)
				exit = ""
			}
			known[n] = cached
			add(search.Return{Depth: depth, Value: search.ValueOf([]int{0, 1, 1, 2, 3, 5}[n]), Exit: exit})
		}
		fib(5, 0)
	})
}

func recorded(h search.Header, records ...any) Presenter {
	h.Recorded = true
	return traced(h, search.Summary{}, func(add func(any)) {
		for _, record := range records {
			add(record)
		}
	})
}

func wantNoWords(t *testing.T, s scene.Scene, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words := scenetest.Words(s); strings.Contains(words, phrase) {
			t.Errorf("the figure has %q: %s", phrase, words)
		}
	}
}

func TestCallsReadAsInATextbook(t *testing.T) {
	d := must(view.Tree(recordedFib(false), view.TreeOptions{Options: slide}))
	s := must(d.Scene())
	scenetest.WantWords(t, s, "15 calls; the program prints 5", "#10 fib(3) = 2 same as #2", "repeats an earlier call (not compared: count)")
	wantNoWords(t, s, "n 3", "answer")
	if repeats := strings.Count(scenetest.Words(s), "same as"); repeats != 9 || d.Arrangement != diagram.Downward || scenetest.Flaws(s) != nil {
		t.Errorf("%d repeats in the arrangement %d, with the flaws %q", repeats, d.Arrangement, scenetest.Flaws(s))
	}
	plain := english
	plain.Plain = true
	scenetest.WantWords(t, treeScene(recordedFib(true), view.TreeOptions{Options: english}), "9 calls, 3 answered by the cache", "fib(3) = 2 cached", "n < 2")
	wantNoWords(t, treeScene(recordedFib(true), view.TreeOptions{Options: plain}), "#", "n < 2")
	scenetest.WantWords(t, must(must(view.DAG(recordedFib(false), view.DAGOptions{Options: english})).Scene()), "Equal states are merged (not compared: count)")
}

func TestCallsWithOtherResultsAreNoRepeats(t *testing.T) {
	p := recorded(search.Header{Source: search.Source{File: "f.py"}},
		search.Visit{Call: "f(t)", State: "1"}, search.Visit{Depth: 1, Call: "f(t)", State: "1"},
		search.Return{Depth: 1, Value: "true"}, search.Return{Value: "false"})
	s := treeScene(p, view.TreeOptions{Options: english})
	scenetest.WantWords(t, s, "f(t) = False")
	wantNoWords(t, s, "same as", "answer")
}

func TestACardShowsWhatTheRecordingKnowsOfItsState(t *testing.T) {
	p := recorded(search.Header{Origins: map[string][]int{"used": {1}}},
		search.Visit{Call: "f(0)", State: `{"seq":[5,5],"used":[false,false,"…"]}`, Chosen: `{"seq":1}`, Partial: true},
		search.Visit{Depth: 1, Label: "v = 5", Cut: search.Cut{Reason: "used[v]"}},
		search.Return{Printed: "A B\n"})
	scenetest.WantWords(t, treeScene(p, view.TreeOptions{Options: english}),
		"f(0) seq 5 5 used[1..2] F F … A B", "v = 5 at caller's start seq 5 5", "not chosen yet", "cut short or unreadable", "printed by that call")
	alone, _, err := view.State(p, 1, view.Words{}, english)
	scenetest.WantWords(t, must(alone, err), "at caller's start seq 5 5")
	wantNoWords(t, view.Card(p, 0, view.Detail{Unfinished: true}), "A B")
}

func TestLongTextWrapsAndNeverLosesItsMiddle(t *testing.T) {
	const label, call, condition = "discs = 2, source = A, target = C, spare = B", "shift(2, source peg, target peg, spare peg)", "f in files or rank + f in rising or rank - f in falling"
	p := recorded(search.Header{}, search.Visit{Label: label, Call: call}, search.Visit{Depth: 1, Cut: search.Cut{Reason: condition}})
	for _, o := range []view.Options{english, slide, phone} {
		s := treeScene(p, view.TreeOptions{Options: o})
		scenetest.WantWords(t, s, label, call, condition)
		wantNoWords(t, s, "…")
	}
	if got := diagram.Wrapped("a = 1, "+strings.Repeat("total = 1234567, ", 9), scene.Plain, 100, 2); !strings.HasSuffix(got[1], "1234567,…") {
		t.Errorf("a long text ends in %q", got[1])
	}
}

func TestARareCutStandsOut(t *testing.T) {
	records := []any{search.Visit{Call: "f(0)"}}
	for at := range 40 {
		records = append(records, search.Visit{Depth: 1, Label: fmt.Sprint("at = ", at), Cut: search.Cut{Reason: "taken"}})
	}
	records = append(records, search.Visit{Depth: 1, Label: "break", Cut: search.Cut{Reason: "lo >= hi"}})
	remarks := must(view.Tree(recorded(search.Header{}, records...), view.TreeOptions{Options: english})).Nodes[0].Remarks
	if got := fmt.Sprint(remarks[0].Text, remarks[0].Loud, remarks[1].Text, remarks[1].Loud); got != "40 cutsfalselo >= hitrue" {
		t.Errorf("got %s", got)
	}
}

func TestASubtreeIsCountedByItself(t *testing.T) {
	p := must(solved(t, "queens 4").Within("column 2", ""))
	scenetest.WantWords(t, treeScene(p, view.TreeOptions{Options: english}), "85 nodes become 13, of which 9 are cut; 1 solution", "column: 6 cuts", "all 13 nodes here")
}

func TestABestNodeThatIsCutSaysWhy(t *testing.T) {
	scenetest.WantWords(t, treeScene(solved(t, "knapsack 5: 10/5 1/5"), view.TreeOptions{Options: english}), "10 ≤ best 10", "sets best 10, then is cut")
}

func TestADiffFadesWhatTheCacheSaves(t *testing.T) {
	d := must(search.Compare(t.Context(), recordedFib(false).tree, recordedFib(true).tree))
	merged := must(view.Diff(Compared(d, [2]string{"a", "b"}, english.Printer), view.TreeOptions{Options: slide}))
	scenetest.WantWords(t, must(merged.Scene()), "B visits 9 of A's 15 nodes", "#10/8 fib(3) = 2 B: cached", "faded: 6 nodes only in A", "not compared: count")
}

func TestACardSketchesObjectsAndCountsOutputThatWouldBeCutOff(t *testing.T) {
	const item = `{"name":"tea","weight":300,"price":12000}`
	p := recorded(search.Header{}, search.Visit{Call: "f(items)", State: "[" + item + "]"},
		search.Return{Value: "[" + item + "]", Printed: strings.Repeat("entering the function f with the items tea\n", 3)})
	s := treeScene(p, view.TreeOptions{Options: english})
	scenetest.WantWords(t, s, "= [{tea, …}] {tea, …} … 3 lines")
	wantNoWords(t, s, "entering")
}

func TestTheLegendIsTrueOfWhatIsDrawn(t *testing.T) {
	p := recorded(search.Header{Arguments: []string{"node"}, Origins: map[string][]int{"seq": {0}}},
		search.Visit{Call: "f(0)", State: `{"seq":[0,0]}`, Chosen: `{"seq":0}`},
		search.Visit{Depth: 1, Call: "f(1)", State: `{"seq":[0,0]}`, Chosen: `{"seq":1}`},
		search.Visit{Depth: 1, Call: "f({key: 1, …})", State: `{"node":{"key":1,"next":"…"}}`, Partial: true})
	s := treeScene(p, view.TreeOptions{Options: english})
	scenetest.WantWords(t, s, "seq[0..1] 0 0", "just chosen, or differs from parent")
	wantNoWords(t, s, "cut short")
}

func TestACutUnderItsParentDoesNotRepeatARowOfFlags(t *testing.T) {
	p := recorded(search.Header{}, search.Visit{Call: "f(0)", State: `{"seen":[true,false]}`}, search.Visit{Depth: 1, Cut: search.Cut{Reason: "seen[v]"}})
	wantNoWords(t, treeScene(p, view.TreeOptions{Options: english}), "at caller's start", "not drawn")
	alone, _, err := view.State(p, 1, view.Words{}, english)
	scenetest.WantWords(t, must(alone, err), "at caller's start seen T F")
}

func TestAShortLineOfCallsIsNotBlownUp(t *testing.T) {
	const titleSize = 52
	p := recorded(search.Header{}, search.Visit{Call: "f(0)"}, search.Visit{Depth: 1, Call: "f(1)", Solution: true})
	bare := slide
	bare.Bare, bare.NoLegend = true, true
	s, _, err := p.Line(bare)
	if size := must(s, err).SmallestText(); size > titleSize {
		t.Errorf("the smallest text is %.0f pixels high", size)
	}
}

func TestALogGivesWayBeforeAnyCallDoes(t *testing.T) {
	for levels, want := range map[int]string{4: "all 15 nodes are shown", 7: "folded nodes"} {
		p := binaryTree(levels, func(id, _ int) (search.Visit, search.Return) {
			return search.Visit{Call: fmt.Sprintf("halve(%d)", id)}, search.Return{Printed: "entering halve with its arguments, and leaving it again\n"}
		})
		scenetest.WantWords(t, treeScene(p, view.TreeOptions{Options: slide}), "the output is not drawn", want)
	}
}

// binaryTree presents a full tree of calls, each made from its number.
func binaryTree(levels int, call func(id, depth int) (search.Visit, search.Return)) Presenter {
	var records []any
	var add func(depth int)
	id := 0
	add = func(depth int) {
		enter, leave := call(id, depth)
		enter.Depth, leave.Depth = depth, depth
		records, id = append(records, enter), id+1
		for range min(2, 2*(levels-1-depth)) {
			add(depth + 1)
		}
		records = append(records, leave)
	}
	add(0)
	return recorded(search.Header{}, records...)
}

func TestCallsWrapAndThenLoseTheirNameToRunDownwardWhole(t *testing.T) {
	for _, c := range []struct {
		levels       int
		format, want string
	}{
		{4, "negamax(%d, -99, 99, True)", "negamax(14, -99, 99, True) = 14"},
		{4, "negamaxWithAlphaBetaPruning(%d)", "( ) arguments of negamaxWith"},
		{5, "negamax(%d)", "( ) arguments of negamax"},
	} {
		d := must(view.Tree(binaryTree(c.levels, func(id, _ int) (search.Visit, search.Return) {
			return search.Visit{Call: fmt.Sprintf(c.format, id)}, search.Return{Value: search.ValueOf(id)}
		}), view.TreeOptions{Options: slide}))
		scenetest.WantWords(t, must(d.Scene()), c.want, "nodes are shown")
		if d.Arrangement != diagram.Downward {
			t.Errorf("%s has the arrangement %d", c.format, d.Arrangement)
		}
	}
}

func TestAFigureGetsSmallerBeforeATextGetsShorter(t *testing.T) {
	const exit = "row < 0 or column < 0 or row >= height or column >= width or letters[row][column] != word[at] or (row, column) in path"
	p := recorded(search.Header{}, search.Visit{Call: "f(0)"}, search.Return{Exit: exit})
	scenetest.WantWords(t, treeScene(p, view.TreeOptions{Options: slide}), exit)
}

func TestAFoldedTreeKeepsTheLeafThatGaveTheResult(t *testing.T) {
	p := binaryTree(7, func(id, depth int) (search.Visit, search.Return) {
		last := id == 128-128>>depth
		return search.Visit{Call: fmt.Sprintf("f(%d)", id)}, search.Return{Value: search.ValueOf(last)}
	})
	scenetest.WantWords(t, treeScene(p, view.TreeOptions{Options: slide}), "f(126) = true")
}

func TestAColourIsExplainedWhereItsRepeatIsFolded(t *testing.T) {
	s := treeScene(recordedFib(false), view.TreeOptions{Options: english, Levels: new(2), At: new(search.ID(2))})
	scenetest.WantWords(t, s, "colour a call that is made more than once (not compared: count)")
}

func TestPrintedLinesKeepTheirIndents(t *testing.T) {
	if got := (Presenter{}).printedLines("    Q\n  Q\n", 100, view.Full); !slices.Equal(got, []string{"  Q", "Q"}) {
		t.Errorf("got %q", got)
	}
}

func TestSlotsAreTheMainPartBeforeATableOfFlags(t *testing.T) {
	p := recorded(search.Header{}, search.Visit{Call: "f(0)", State: `{"taken":[[0,0],[0,0]],"column":[0,0]}`, Chosen: `{"column":0}`},
		search.Visit{Depth: 1, Call: "f(1)", State: `{"taken":[[0,1],[0,0]],"column":[7,0]}`, Chosen: `{"column":1}`})
	scenetest.WantWords(t, view.Card(p, 1, view.Detail{MainPart: true}), "f(1) 7 0")
}

func TestABoardThatTheSearchLeavesAloneIsNotTheMainPart(t *testing.T) {
	p := recorded(search.Header{}, search.Visit{Call: "f(0)", State: `{"board":[["A","B","C"]],"path":[]}`},
		search.Visit{Depth: 1, Call: "f(1)", State: `{"board":[["A","B","C"]],"path":[7]}`}, search.Visit{Call: "f(0)", State: `{"board":[["Z"]],"path":[]}`})
	scenetest.WantWords(t, view.Card(p, 1, view.Detail{MainPart: true}), "f(1) 7")
}

func TestCallsThatHideAnArgumentAreNoRepeats(t *testing.T) {
	call := search.Visit{Call: "f(…, 1)", State: `{"b":1}`}
	p := recorded(search.Header{Arguments: []string{"b", "a"}, Omitted: []string{"a"}}, call, call)
	wantNoWords(t, treeScene(p, view.TreeOptions{Options: english}), "same as", "repeat")
}

func TestAWindowStaysWhereTheSearchWorks(t *testing.T) {
	p := visits(3, func(i int) search.Visit {
		row := make([]int, 40)
		for at := range i {
			row[20+at] = 1
		}
		return search.Visit{Depth: i, State: search.ValueOf(map[string]any{"g": [][]int{row}})}
	})
	for id := range search.ID(3) {
		scenetest.WantWords(t, view.Card(p, id, view.Detail{}), "g[0][14..26]")
	}
}

func TestTheLegendNamesAnObjectOnlyForAllItsMembers(t *testing.T) {
	if got := fmt.Sprint(byObject([]string{"a.x", "a.y", "b.x", "b.y", "global.c"}, []string{"b.z"})); got != "[a b.x b.y global.c]" {
		t.Errorf("got %s", got)
	}
}

func TestALongResultThatIsHandedUpIsNotRepeatedOnABriefCard(t *testing.T) {
	const found = `["north","east","east","south","west","north"]`
	p := recorded(search.Header{}, search.Visit{Call: "f(0)"}, search.Visit{Depth: 1, Call: "f(1)"}, search.Return{Depth: 1, Value: found}, search.Return{Value: found})
	scenetest.WantWords(t, view.Card(p, 1, view.Detail{Brevity: view.Brief, UnderParent: true}), "f(1) = as parent")
	scenetest.WantWords(t, view.Card(p, 1, view.Detail{Brevity: view.Brief}), "south")
}

func TestTheListInTheOrderOfTheChoicesIsTheMainPart(t *testing.T) {
	p := recorded(search.Header{}, search.Visit{Call: "f(1)", State: `{"set":[3],"path":[3]}`}, search.Visit{Depth: 1, Call: "f(2)", State: `{"set":[1,3],"path":[3,1]}`})
	scenetest.WantWords(t, view.Card(p, 1, view.Detail{MainPart: true}), "f(2) 3 1")
}

func TestOneOfTwoDeadEndsIsNotNamed(t *testing.T) {
	call, cut := search.Visit{Depth: 1, Call: "f(1)"}, search.Visit{Depth: 2, Cut: search.Cut{Reason: "seen"}}
	wantNoWords(t, treeScene(recorded(search.Header{}, search.Visit{Call: "f(0)"}, call, cut, call, cut), view.TreeOptions{Options: english}), "dead end")
}

func TestABoardReplacesTheCallOnlyIfItTellsSiblingsApart(t *testing.T) {
	for second, keepsCall := range map[search.Value]bool{"[[1,0,0]]": true, "[[0,1,0]]": false} {
		p := recorded(search.Header{}, search.Visit{Call: "f(0)", State: "[[0,0,0]]"},
			search.Visit{Depth: 1, Call: "f(1)", State: "[[1,0,0]]"}, search.Visit{Depth: 1, Call: "f(2)", State: second})
		if words := scenetest.Words(view.Card(p, 1, view.Detail{NoCall: true})); strings.Contains(words, "f(1)") != keepsCall {
			t.Errorf("beside %s the card says %q", second, words)
		}
	}
}

func TestOnlyABoardOfOneKindOfPieceMayLoseItsText(t *testing.T) {
	for board, want := range map[search.Value]bool{`[["Q"," ","Q"]]`: true, `[["X"," ","O"]]`: false} {
		p := recorded(search.Header{}, search.Visit{Call: "f(0)", State: `[[" "," "," "]]`}, search.Visit{Depth: 1, Call: "f(1)", State: board})
		if got := p.Traits().OneColor; got != want {
			t.Errorf("%s: got %t", board, got)
		}
	}
}

func TestAMergedStateSaysOnlyWhatHoldsForAllItsCalls(t *testing.T) {
	p := recorded(search.Header{Omitted: []string{"col"}},
		search.Visit{Call: "walk(0)", State: "[0]"},
		search.Visit{Depth: 1, Call: "walk(-1)", State: "[1]"}, search.Return{Depth: 1, Value: "false"},
		search.Visit{Depth: 1, Call: "walk(1)", State: "[1]"}, search.Return{Depth: 1, Value: "true"},
		search.Visit{Depth: 1, Call: "walk(2)", State: "[2]"}, search.Return{Depth: 1, Value: "5", Printed: "worked"},
		search.Visit{Depth: 1, Call: "walk(2)", State: "[2]"}, search.Return{Depth: 1, Value: "5", Printed: "recalled"},
		search.Visit{Depth: 1, Label: "step = 3", Cut: search.Cut{Reason: "wall"}})
	s := must(must(view.DAG(p, view.DAGOptions{Options: slide})).Scene())
	scenetest.WantWords(t, s, "walk(2) = 5", "Cuts without a state are left out")
	wantNoWords(t, s, "walk(-1)", "false", "worked", "wall")
}

func TestAFrameNamesItsChoicesByTheirValues(t *testing.T) {
	p := recorded(search.Header{},
		search.Visit{Call: "shift(3, A, B, C)"},
		search.Visit{Depth: 1, Label: "j = 7", Call: "shift(2, A, C, B)"},
		search.Visit{Depth: 1, Label: "j = 9", Call: "shift(2, C, B, A)"},
		search.Visit{Depth: 1, Label: "break", Cut: search.Cut{Reason: "lo >= hi"}})
	s, _, err := view.Stack(p, p.TreeWords(), view.StackOptions{Options: slide})
	scenetest.WantWords(t, must(s, err), "shift(3, A, B, C) 7 9 ×")
}

func TestAGameOfFourMovesRunsDownASlide(t *testing.T) {
	p := traced(search.Header{Recorded: true}, search.Summary{}, func(add func(any)) {
		var play func(board [3][3]string, depth, at int)
		play = func(board [3][3]string, depth, at int) {
			add(search.Visit{Depth: depth, Label: fmt.Sprint("at = ", at), Call: fmt.Sprintf("worth(board, %d, -1, 1)", depth), State: search.ValueOf(board)})
			for at := range 4 {
				if next := board; next[at/3][at%3] == "" {
					next[at/3][at%3] = string("XO"[depth%2])
					play(next, depth+1, at)
				} else {
					add(search.Visit{Depth: depth + 1, Label: fmt.Sprint("at = ", at), Cut: search.Cut{Reason: `board[at // 3][at % 3] != ""`}})
				}
			}
			add(search.Return{Depth: depth, Value: "0"})
		}
		play([3][3]string{{}, {"", "X", "O"}, {"O", "X", "O"}}, 0, 0)
	})
	d := must(view.Tree(p, view.TreeOptions{Options: slide}))
	if deepest := slices.MaxFunc(d.Nodes, func(a, b diagram.Node) int { return a.Level - b.Level }); d.Arrangement == diagram.Sideways || deepest.Level != 4 {
		t.Errorf("the arrangement is %v, with %d levels below the top", d.Arrangement, deepest.Level)
	}
}
