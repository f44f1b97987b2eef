package record

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/search"
)

// A step is a call of a made-up program.
type step struct {
	depth     int
	variables []probe.Variable
}

// replay returns the runner of a C program in which one function makes these calls.
func replay(steps []step) probe.Runner {
	return func(_ context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		f := &probe.Function{Source: &probe.Source{Path: "a.c", Text: "void f() { f(a, b); }"}, Name: "f", Block: probe.Block{First: 1, Last: 1, Calls: []string{"f"}}}
		choose([]*probe.Function{f})
		open := []*probe.Call{nil}
		for _, s := range append(steps, step{}) {
			for ; len(open) > s.depth+1; open = open[:len(open)-1] {
				if err := handle(probe.Event{Kind: probe.Returned, Call: open[len(open)-1], Line: 1, Value: "1"}); err != nil {
					return probe.Ending{}, err
				}
			}
			if s.variables == nil {
				break
			}
			open = append(open, &probe.Call{Function: f, Parent: open[s.depth], Depth: s.depth})
			if err := handle(probe.Event{Kind: probe.Called, Call: open[s.depth+1], Variables: s.variables}); err != nil {
				return probe.Ending{}, err
			}
		}
		return probe.Ending{}, nil
	}
}

func treeOf(t rapid.TB, run probe.Runner, options Options) search.Tree {
	t.Helper()
	r, err := Record(context.Background(), run, render.RecordWords(render.English), options)
	if err != nil {
		t.Fatal(err)
	}
	tree := new(search.Store)
	if err := r.Emit(tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func jsonOf(value any) probe.JSON { return probe.JSON(search.ValueOf(value)) }

func TestOnlyResultsAreLeftOut(t *testing.T) {
	depths := []int{0, 1, 2, 2, 1, 2, 2}
	for name, c := range map[string]struct {
		values  string
		leftOut bool
	}{
		"a count":               {"0 0 0 1 2 2 3", true},
		"a count of calls":      {"0 1 2 3 4 5 6", true},
		"a least cost":          {`"inf" "inf" "inf" 9 7 7 7`, true},
		"a flag":                {"false false false false true true true", true},
		"output":                {`"" "" "" "1" "12" "12" "123"`, true},
		"answers":               {`[] [] [] ["a"] ["a","b"] ["a","b"] ["a","b","c"]`, true},
		"a memo":                {"[-1,-1] [-1,-1] [-1,-1] [0,-1] [0,-1] [0,-1] [0,6]", true},
		"a sum that is undone":  {"0 1 3 1 0 2 0", false},
		"leaving before taking": {"[] [] [] [2] [1] [1] [1,2]", false},
		"places visited":        {"[0,0,0] [1,0,0] [1,1,0] [1,1,1] [1,1,1] [1,1,1] [1,1,1]", false},
	} {
		for _, inherited := range []bool{true, false} {
			var steps []step
			for i, value := range strings.Fields(c.values) {
				steps = append(steps, step{depths[i], []probe.Variable{
					{Scope: probe.Argument, Name: "a", Value: probe.JSON(value), Inherited: inherited},
					{Scope: probe.Argument, Name: "b", Value: jsonOf(depths[i])},
				}})
			}
			if got := treeOf(t, replay(steps), Options{}).Header().Omitted; (len(got) > 0) != (c.leftOut && inherited) {
				t.Errorf("%s, one object throughout: %v; omitted: %v", name, inherited, got)
			}
		}
	}
}

func TestMargins(t *testing.T) {
	for name, c := range map[string]struct{ first, second, want, origin string }{
		"from 1":           {"[0,0,0,0,0,0,0,0]", "[0,7,0,7,0,0,0,0]", "[7,0,7]", "map[:[1]]"},
		"a small array":    {"[0,0,0,0,0,0]", "[0,7,0,0,0,0]", "[0,7,0,0,0,0]", "map[]"},
		"a narrow margin":  {"[0,0,0,0,0,0,0,0,0]", "[7,0,0,0,0,0,7,0,0]", "[7,0,0,0,0,0,7,0,0]", "map[]"},
		"back to blank":    {"[7,0,0,0,0,0,0,0]", "[0,7,0,0,0,0,0,0]", "[0,7]", "map[:[0]]"},
		"two blanks":       {"[0,-1,-1,-1,-1,-1,-1,-1]", "[0,3,-1,-1,-1,-1,-1,-1]", "[0,3]", "map[:[0]]"},
		"cut short":        {`[0,0,0,0,0,0,0,0,"…"]`, `[5,0,0,0,0,0,0,0,"…"]`, `[5,"…"]`, "map[:[0]]"},
		"leftovers":        {"[0,0,-559038737,5,0,1,21845,9]", "[0,4,-559038737,5,0,1,21845,9]", `[0,4,"…"]`, "map[:[0]]"},
		"in a struct":      {`{"c":[0,0,0,0,0,0,0,0]}`, `{"c":[0,0,1,0,0,0,0,0]}`, `{"a":{"c":[1]}}`, "map[a.c:[2]]"},
		"a list that grew": {"[0,0,0,0,0,0,0,0]", "[1,0,0,0,0,0,0,0,0]", "[1,0,0,0,0,0,0,0,0]", "map[]"},
	} {
		steps := make([]step, 2)
		for i, value := range []string{c.first, c.second} {
			steps[i] = step{i, []probe.Variable{{Scope: probe.Argument, Name: "a", Value: probe.JSON(value)}}}
		}
		tree := treeOf(t, replay(steps), Options{})
		if got, origin := string(tree.State(1)), fmt.Sprint(tree.Header().Origins); got != c.want || origin != c.origin {
			t.Errorf("%s: got %s from %s, want %s from %s", name, got, origin, c.want, c.origin)
		}
		if tree.Node(1).Partial != strings.Contains(c.want, "…") {
			t.Errorf("%s: partial is %v", name, tree.Node(1).Partial)
		}
	}
}

// Whatever the values, two calls have equal states exactly if all that the header does not name as omitted is equal.
func TestEqualStatesMeanEqualValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var grid [9][9]int
		var steps []step
		var count int
		small := rapid.IntRange(0, 2)
		corner := rapid.IntRange(0, 6).Draw(t, "corner")
		for depth := 0; len(steps) < 14; depth = rapid.IntRange(1, depth+1).Draw(t, "depth") {
			if rapid.Bool().Draw(t, "changes") {
				grid[corner+small.Draw(t, "row")][small.Draw(t, "column")] = rapid.SampledFrom([]int{0, 1, -1, 1 << 30}).Draw(t, "cell")
				count += small.Draw(t, "count")
			}
			steps = append(steps, step{depth, []probe.Variable{
				{Scope: probe.Argument, Name: "a", Value: jsonOf(depth)},
				{Scope: probe.Argument, Name: "grid", Value: jsonOf(grid), Inherited: true},
				{Scope: probe.Global, Name: "a", Value: jsonOf(count)},
			}})
		}
		tree := treeOf(t, replay(steps), Options{})
		omitted := tree.Header().Omitted
		if slices.Contains(omitted, "a") {
			t.Fatal("an argument is left out")
		}
		firsts := map[string]search.ID{}
		for id, s := range steps {
			var key string
			for i, name := range []string{"a", "grid", "global.a"} {
				if !slices.Contains(omitted, name) {
					key += string(s.variables[i].Value) + " "
				}
			}
			if _, seen := firsts[key]; !seen || tree.Node(search.ID(id)).Partial {
				firsts[key] = search.ID(id)
			}
			if first, _ := tree.FirstEqual(search.ID(id)); first != firsts[key] {
				t.Fatalf("#%d equals #%d, want #%d; omitted: %v", id, first, firsts[key], omitted)
			}
		}
	})
}

func TestFindingsOfferEveryVariable(t *testing.T) {
	var steps []step
	for depth := range 2 {
		steps = append(steps, step{depth, []probe.Variable{
			{Scope: probe.Argument, Name: "a", Value: jsonOf(depth)}, {Scope: probe.Global, Name: "size", Value: "4"},
			{Scope: probe.Global, Name: "b", Value: jsonOf(depth)}, {Scope: probe.LoopVariable, Name: "i", Value: "0"},
		}})
	}
	r, err := Record(t.Context(), replay(steps), render.RecordWords(render.English), Options{Show: "twice=2*a"})
	if err != nil {
		t.Fatal(err)
	}
	want := Findings{
		Recorded: []string{"f"}, Functions: []string{"f"},
		State: []string{"twice"}, Omitted: []string{"a", "b"}, Variables: []string{"a", "size", "b", "i"},
	}
	if diff := cmp.Diff(want, r.Findings()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestADebuggersLimitOnDepthIsWordedInKorean(t *testing.T) {
	run := func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		_, err := replay([]step{{0, []probe.Variable{}}})(ctx, choose, handle)
		return probe.Ending{DepthLimit: 10_000}, err
	}
	r, err := Record(t.Context(), run, render.RecordWords(render.Korean), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !r.Failed() || !strings.Contains(r.Notes(), "재귀 깊이가 한도(10000)를 넘었습니다") {
		t.Errorf("failed is %v, with the notes:\n%s", r.Failed(), r.Notes())
	}
}

// programs makes small Python searches with a counter, a path, a memo and a list of results, in any mixture.
var programs = rapid.Custom(func(t *rapid.T) string {
	some := func(lines ...string) string { return rapid.SampledFrom(lines).Draw(t, "part") }
	return fmt.Sprintf(`slots, memo, results = [0] * 12, {}, []
def f(at, total, path):
    %s
    if at == 3:
        %s
        return total
    for v in (0, 1, 2):
        %s
        %s
        f(at + %s, total + %s, %s)
    %s
    return at
f(0, 0, [])
`, some("pass", "results.append(total)", "if (at, total) in memo: return -1"), some("pass", "results.append(path)"),
		some("pass", "if v == at: continue", "if total + v > 3: break"), some("pass", "slots[at] = v", "slots[v + 1] += 1"),
		some("1", "(1 if at else 1 + v % 2)"), some("0", "1", "v", "v % 2"), some("path", "path + [v]", "[v]", "sorted(path + [v])"),
		some("pass", "memo[at, total] = 1"))
})

// plainTracer prints the depth, the arguments and the shared variables of each call.
const plainTracer = `import json, sys, traceback
def trace(frame, event, value):
    if frame.f_code.co_name == "f":
        names = {**frame.f_globals, **frame.f_locals}
        depth = sum(caller.f_code is frame.f_code for caller, _ in traceback.walk_stack(frame.f_back))
        print(json.dumps({"depth": str(depth), **{name: repr(names[name]) for name in ("at", "total", "path", "slots", "memo", "results")}}))
sys.settrace(trace)
exec(open("main.py").read(), {})
`

func TestRecordAgreesWithAPlainTracer(t *testing.T) {
	need(t, "python3")
	for seed := range 12 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dir, program := t.TempDir(), programs.Example(seed)
			if err := os.WriteFile(filepath.Join(dir, "main.py"), []byte(program), 0o600); err != nil {
				t.Fatal(err)
			}
			tracer := exec.CommandContext(t.Context(), interpreter(), "-S", "-c", plainTracer)
			tracer.Dir = dir
			output, err := tracer.Output()
			if err != nil {
				t.Fatal(err)
			}
			tree := treeOf(t, launch.Runner(child.Command{Args: python("main.py"), Dir: dir}), Options{})
			if err := agree(tree, strings.Split(strings.TrimSpace(string(output)), "\n")); err != nil {
				t.Errorf("%v, with %v omitted, in\n%s", err, tree.Header().Omitted, program)
			}
		})
	}
}

func agree(tree search.Tree, traced []string) error {
	seen := map[search.ID]map[string]string{}
	for id := range search.ID(tree.Len()) {
		n := tree.Node(id)
		if n.IsCut() {
			continue
		}
		var call map[string]string
		if len(seen) == len(traced) || json.Unmarshal([]byte(traced[len(seen)]), &call) != nil {
			return fmt.Errorf("#%d never happened", id)
		}
		seen[id] = call
		if want := fmt.Sprintf("f(%s, %s, path)", call["at"], call["total"]); n.Call != want || fmt.Sprint(n.Depth) != call["depth"] {
			return fmt.Errorf("#%d is %s at depth %d, want %v", id, n.Call, n.Depth, call)
		}
		first, _ := tree.FirstEqual(id)
		for _, name := range []string{"at", "total", "path", "slots", "memo", "results"} {
			excused := slices.Contains(tree.Header().Omitted, name) && name != "at" && name != "total" && name != "path"
			if call[name] != seen[first][name] && !excused {
				return fmt.Errorf("#%d is called equal to #%d, but %s differs", id, first, name)
			}
		}
	}
	if len(seen) != len(traced) {
		return fmt.Errorf("%d calls of %d were recorded", len(seen), len(traced))
	}
	return nil
}

// BenchmarkRecord times all but the program and its probe, for 50,000 calls.
func BenchmarkRecord(b *testing.B) {
	var steps []step
	var grow func(path []int)
	grow = func(path []int) {
		steps = append(steps, step{len(path), []probe.Variable{
			{Scope: probe.Argument, Name: "at", Value: jsonOf(len(path))}, {Scope: probe.Argument, Name: "path", Value: jsonOf(path)},
			{Scope: probe.Global, Name: "count", Value: jsonOf(len(steps))},
		}})
		for v := 0; v < 4 && len(path) < 8 && len(steps) < 50_000; v++ {
			grow(append(path, v))
		}
	}
	grow([]int{})
	for name, options := range map[string]Options{"default": {}, "expressions": {Show: "path[:at]", Label: "path[-1]", Score: "sum(path)"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				treeOf(b, replay(steps), options)
			}
		})
	}
}
