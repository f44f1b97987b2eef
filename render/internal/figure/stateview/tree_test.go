package stateview

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/trace/search"
)

func TestFourQueensFitASlideWithEveryRejectedSquare(t *testing.T) {
	d := must(view.Tree(solved(t, "queens 4"), view.TreeOptions{Options: slide}))
	marks := map[string]int{}
	for _, n := range d.Nodes {
		board := n.Picture.(picture)
		for at, tag := range board.rejected {
			marks[tag.Name]++
			if at.row != n.Level {
				t.Errorf("#%s has a mark in row %d", n.ID, at.row)
			}
		}
	}
	s := must(d.Scene())
	queens := strings.Count(scenetest.Words(s)+" ", "Q ")
	if len(d.Nodes) != 17 || queens != 4+2*6+3*4+4*2 || marks["column"] != 28 || marks["diagonal"] != 16 || s.SmallestText() < sheet.LegibleText {
		t.Errorf("%d boards with %d queens and the marks %v, in text of %.1f px", len(d.Nodes), queens, marks, s.SmallestText())
	}
}

func TestTextbookTreesAreWholeWithTheirEvidence(t *testing.T) {
	scenetest.WantWords(t, treeScene(solved(t, "subset-sum"), view.TreeOptions{Options: slide}),
		"31 nodes become 21, of which 10 are cut; 1 solution", "all 21 nodes are shown", "14 + 7 > 15", "0 + 13 < 15")
	scenetest.WantWords(t, treeScene(solved(t, "knapsack"), view.TreeOptions{Options: slide}),
		"the best score is 90", "all 13 nodes are shown", "value 40 weight 2 bound 115", "7 + 10 > 16", "82 ≤ best 90")
}

func randomSearch(random *rand.Rand) Presenter {
	depth, leaf := -1, false
	return visits(1+random.IntN(150), func(i int) search.Visit {
		if leaf || depth > 5 || random.IntN(3) == 0 && i > 0 {
			depth = max(0, depth-random.IntN(5)/2)
		} else {
			depth++
		}
		v := search.Visit{Depth: depth, Label: fmt.Sprint("x", i%7), State: search.ValueOf(i % 5), Solution: random.IntN(40) == 0}
		v.Cut.Reason = []string{"a", "a", "a", "a", "b", "c", 20: ""}[random.IntN(20)]
		leaf = v.Cut.Reason != ""
		return v
	})
}

var pileCount = regexp.MustCompile(`^(\d+) (?:more|nodes?|(levels?))$`)

func TestEveryFoldAccountsForEveryNodeAndRule(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 1))
		p, o := randomSearch(random), view.TreeOptions{Options: []view.Options{english, phone, slide}[seed%3]}
		d := must(view.Tree(p, o))
		cards, piled, skips, rules := map[string]bool{}, 0, false, map[string]bool{}
		for _, n := range d.Nodes {
			if n.ID != "" && cards[n.ID] {
				t.Fatalf("seed %d: #%s is drawn twice", seed, n.ID)
			}
			cards[n.ID], rules[n.Tag.Name] = true, true
			for _, remark := range n.Remarks {
				rules[remark.Mark.Name] = true
			}
			if n.Tag.Shape == diagram.Stack {
				count := pileCount.FindStringSubmatch(n.Tag.Lines[0])
				piled, skips = piled+must(strconv.Atoi(count[1])), skips || count[2] != ""
			}
		}
		if want := english.Say("note.tree", "Total", p.tree.Len(), "Hidden", piled, "Plain", false, "Part", false); !skips && d.Note != want {
			t.Errorf("seed %d: the piles hold %d nodes, but the note is %q", seed, piled, d.Note)
		}
		for reason := range p.whole.cuts {
			if !rules[reason] {
				t.Errorf("seed %d: no cut by %s is drawn", seed, reason)
			}
		}
	}
}

func titles(frames scene.Frames) (all []string) {
	for i := range frames.Count {
		title, _, _ := strings.Cut(frames.Frame(i).Alt, ". ")
		all = append(all, title)
	}
	return all
}

func TestFramesShowEachCallAndReturn(t *testing.T) {
	frames := must(view.TreeFrames(fibonacci(search.Summary{}, 2), view.TreeOptions{Options: english, Code: true}))
	want := []string{
		"The search as it enters node #0", "The search as it enters node #1", "#1 returns 1, and the search is back at #0",
		"The search as it enters node #2", "#2 returns 0, and the search is back at #0", "The search tree",
	}
	if got := titles(frames); !slices.Equal(got, want) {
		t.Errorf("the frames are %q", got)
	}
	for i, returned := range []int{0, 0, 1, 1, 2, 3} {
		if got := len(regexp.MustCompile(`n \d returns`).FindAllString(scenetest.Words(frames.Frame(i)), -1)); got != returned {
			t.Errorf("frame %d shows %d return values, want %d", i, got, returned)
		}
	}
}

func TestFramesOfAnySearchStandStill(t *testing.T) {
	searches := []Presenter{solved(t, "queens 3"), fibonacci(search.Summary{}, 2, 1), awkwardSearches()["chain"], recordedFib(true)}
	for seed := range uint64(3) {
		searches = append(searches, randomSearch(rand.New(rand.NewPCG(seed, 2))))
	}
	for i, p := range searches {
		frames := must(view.TreeFrames(p, view.TreeOptions{Options: slide, Code: true}))
		last := scenetest.NodePlaces(frames.Frame(frames.Count - 1))
		for f := range frames.Count {
			frame := frames.Frame(f)
			if !slices.Equal(scenetest.NodePlaces(frame), last) || f%5 == 0 && scenetest.Flaws(frame) != nil {
				t.Fatalf("frame %d of search %d has moved, or has the flaws %q", f, i, scenetest.Flaws(frame))
			}
		}
	}
}

func TestTheCodeIsTheSearchFunction(t *testing.T) {
	program := fibonacci(search.Summary{}, 2).Code()
	got := []int{program.FirstNumber, len(program.Lines), program.Entered(0), program.Entered(1), program.Returned(1)}
	if !slices.Equal(got, []int{3, 4, 0, 3, 2}) {
		t.Errorf("got %v for %q", got, program.Lines)
	}
}

func TestTheCodeGoesOnAfterTheCall(t *testing.T) {
	for source, want := range map[string]int{
		"def f():\n  do()\n  f()\n\n# no more\n  undo()\n\nf()":  6,
		"void f() {\n  x++;\n  f();\n\n  x--;\n}\nint main() {}": 6,
		"@cache\ndef f():\n  f()\nf()":                           3,
		"void f() {\nx++;\nf();\nx--;\n}":                        5,
	} {
		tree := new(search.Store)
		must(0, tree.Begin(search.Header{Source: search.Source{Text: source}}))
		must(0, tree.Add(search.Visit{}))
		must(0, tree.Add(search.Visit{Depth: 1, Line: 3}))
		must(0, tree.End(search.Summary{}))
		if program := Present(tree, english.Printer).Code(); program.FirstNumber != 1 || len(program.Lines) != want || !slices.Equal(program.Calls, []int{2}) {
			t.Errorf("of %q the code is %q, with calls at %v", source, program.Lines, program.Calls)
		}
	}
}

func TestSeveralRootsHangFromOneThatIsNotCounted(t *testing.T) {
	views := everyView(fibonacci(search.Summary{}, 2, 3), english)
	scenetest.WantWords(t, views["tree"], "all 8 nodes are shown", "#3 n 3 returns 2")
	scenetest.WantWords(t, views["dag"], "8 nodes hold 4 distinct states")
}

func TestBarsAreAsWideAsTheirLeaves(t *testing.T) {
	var widths []float64
	for item := range fibonacci(search.Summary{}, 3).Icicle(view.IcicleOptions{Options: english}).Flat() {
		if r, isRect := item.(scene.Rect); isRect && r.Radius == 0 {
			widths = append(widths, math.Round(3*r.W/1024))
		}
	}
	if !slices.Equal(widths, []float64{3, 2, 1, 1, 1}) {
		t.Errorf("the bars are %v leaves wide", widths)
	}
}

func TestALongStateKeepsWhatChanged(t *testing.T) {
	p := visits(2, func(i int) search.Visit {
		row := make([]int, 500)
		row[321] = 77 * i
		state := map[string]any{"z": row}
		for _, name := range strings.Fields("a b c d e f g") {
			state[name] = 1
		}
		return search.Visit{Depth: i, State: search.ValueOf(state)}
	})
	if s := p.State(1); !strings.Contains(scenetest.Words(s), "z[316..325] 0 0 0 0 0 77 0") || s.W > 320 || s.H > 160 {
		t.Errorf("it says %q in %g×%g", scenetest.Words(s), s.W, s.H)
	}
}
