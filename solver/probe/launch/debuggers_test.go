package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/record"
	"github.com/tiletree/tiletree/trace/search"
)

// built writes an archive's files into a folder with an awkward name, and builds the first. It runs without a UTF-8 locale.
func built(t *testing.T, archive string, purpose Purpose) (child.Command, error) {
	t.Helper()
	files, folder := txtar.Parse([]byte(archive)), filepath.Join(t.TempDir(), "3주차, 탐색")
	need(t, map[string][]string{".c": {"gcc", "gdb"}, ".cpp": {"g++", "gdb"}, ".java": {"javac"}}[filepath.Ext(files.Files[0].Name)]...)
	if err := txtar.Write(files, folder); err != nil {
		t.Fatal(err)
	}
	args, remove, err := Build(t.Context(), []string{filepath.Join(folder, files.Files[0].Name)}, purpose)
	if err == nil {
		t.Cleanup(remove)
	}
	return child.Command{Args: args, Env: []string{"LC_ALL=C"}}, err
}

func builtForWatching(t *testing.T, archive string) child.Command {
	t.Helper()
	program, err := built(t, archive, ForWatching)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// watchF watches the functions named f.
func watchF(t *testing.T, program child.Command) watchedRun {
	t.Helper()
	return watchedBy(t, program, "f", func(f *probe.Function) []probe.Watch { return []probe.Watch{{Function: f, Output: true}} })
}

// eitherLanguage is C and Java alike, given the tests of k in loopShapes. Its first argument picks what it does.
// twice sets x on line 2, and runaway calls itself on line 10.
const eitherLanguage = `static int twice(int k) {
  int x = 2 * k;
  return x; }
static void down(int k) {
  if (k > 0) down(k - 1);
  twice(k + 10);
}
static void stuck(int n) { while (n == 0) {} }
static int runaway(int n) {
  return runaway(n + 1) + 1;
}
static int one = 1;
static int same(int v) { return v; }
static int f(int k) {
%s
return 0;
}
static void run(int what) {
  if (what == 'c') f(9);
  if (what == 'd') down(2);
  if (what == 's') stuck(0);
  if (what == 'r') runaway(0);
}
`

// TestCAndJava builds one program in each language, since that takes longer than to watch it.
func TestCAndJava(t *testing.T) {
	t.Parallel()
	loops := loopsInF()
	functions := fmt.Sprintf(eitherLanguage, loops)
	for language, archive := range map[string]string{
		"C":    "-- m.c --\n" + functions + "int main(int count, char **words) { run(words[1][0]); return 0; }\n",
		"Java": "-- M.java --\nclass M { " + functions + "public static void main(String[] words) { run(words[0].charAt(0)); } }\n",
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			program := builtForWatching(t, archive)
			for name, test := range map[string]func(*testing.T, child.Command){
				"cuts": testCuts, "down": testSteps, "stuck": testHandlersError, "runaway": testRunaway,
			} {
				run := program
				run.Args = append(slices.Clone(program.Args), name)
				t.Run(name, func(t *testing.T) { test(t, run) })
			}
		})
	}
}

const (
	head       = "for (int v = 0; v < 3; v++) "
	cutAtOne   = "f(0)[v == one: v = 1, one = 1]f(2)"
	twoReasons = "f(0)[v == one || v == 2: v = 1, one = 1][v == one || v == 2: v = 2, one = 1]"
	noted      = " (noted)" // that some cuts cannot be seen
)

// loopShapes has loops with their calls and cuts. A | ends a line.
var loopShapes = [][2]string{
	{head + "{ | if (v == one) continue; | f(v); | }", cutAtOne},
	{head + "{ | if (v == one) { | continue; | } | f(v); | }", cutAtOne},
	{head + "| if (v != one) | f(v);", cutAtOne},
	{head + "if (v != one) f(v);", cutAtOne},
	{"for (int u = 0; u < 1; u++) " + head + "if (v != one) { | f(v); | }", cutAtOne},
	{"for (int v = 0; v < 3 && one > 0; v++) if (v != one) f(v);", cutAtOne},
	{head + "{ | int w = v + 1; if (w == 2) continue; | f(v); | }", "f(0)[w == 2: w = 2]f(2)"},
	{head + "{ | if (v < one || | same(v) > one) { | f(v); | } | }", "f(0)[v >= one && same(v) <= one: v = 1, one = 1]f(2)"},
	{head + "{ | if (v > 5) { | one = 7; | } else if (v != one) { | f(v); | } | }", cutAtOne},
	{head + "{ | if (v == one) { | same(v); | } else { | f(v); | } | }", cutAtOne},
	{head + "{ | if (v != one && f(v) > 0) return 1; | }", cutAtOne},
	{head + "if (v != one) { same(v); if (f(v) > 0) return 1; }", cutAtOne},
	{head + "{ | switch (v) { | case 7: if (one > 0) break; | } | if (v == one) continue; f(v); | }", cutAtOne},
	{"int w = -1; | while (w < 2) { | w++; | if (w == one) continue; | f(w); | }", "f(0)[w == one: w = 1, one = 1]f(2)"},
	{"int w = 0; | while (++w < 4) if (w == 3) f(w);", "[w != 3: w = 1][w != 3: w = 2]f(3)"},
	{head + "{ | f(v); | if (v >= one) break; | }", "f(0)f(1)[v >= one: v = 1, one = 1]"},
	{"for (int v = 0; v < 2; v++) { | f(v); | if (v > one) break; | }", "f(0)f(1)"},

	{head + "{ | if (v == one) continue; if (v == 2) continue; | f(v); | }", twoReasons},
	{head + "{ | if (v == one) continue; else if (v == 2) break; else f(v); | }", twoReasons},
	{head + "if (v != one) if (v != 2) f(v);", twoReasons},
	{head + "{ | if (v != one) { if (v == 2) | continue; | f(v); | } | same(v); | }", twoReasons},
	{head + "{ | if (v > 5) continue; int w = v + 1; if (w == 2) continue; | f(v); | }", "f(0)[v > 5 || w == 2: ]f(2)"},
	{"int best = 0; | " + head + "{ | f(v); | if (v > best) best = v; if (best >= one) break; | }", "f(0)f(1)[best >= one: ]"},

	{"for (int v = 0; v < 2; v++) if (one > 0) { | f(v); | if (v > one) break; }", "f(0)f(1)" + noted},
	{head + "{ | f(v); | if (v >= one) break; | } same(0);", "f(0)f(1)" + noted},
	{head + "{ | if (v == one) continue; if (v == 2) return 0; | f(v); | }", "f(0)" + noted},
	{head + "{ | if (v != one) same(v > 0 ? 0 : f(v)); | }", "f(0)" + noted},
	{head + "{ | if (v != one) for (int u = 0; u < v; u++) f(u); | }", "f(0)f(1)" + noted},
	{head + "{ | if (v == one) { | continue; } f(v); | }", "f(0)f(2)" + noted},
	{head + "{ if (v == one) continue; if (v != 2 && f(v) > 0) | return 1; } same(0);", "f(0)" + noted},
}

// loopsInF returns code in which f(9) calls f(10), which runs the first of loopShapes, and so on.
func loopsInF() string {
	var loops, calls string
	for i, shape := range loopShapes {
		loops += fmt.Sprintf("if (k == %d) { // shape\n%s\n}\n", 10+i, strings.ReplaceAll(shape[0], " | ", "\n"))
		calls += fmt.Sprintf("f(%d);\n", 10+i)
	}
	return "if (k < 9) return 0;\n" + loops + "if (k == 9) {\n" + calls + "}"
}

// children is a sink that lists, for each call below the root, its calls and its cuts.
type children struct {
	search.Store
	lists []string
}

func (c *children) Add(v search.Visit) error {
	switch {
	case v.Depth == 1:
		c.lists = append(c.lists, "")
	case v.Depth == 2 && v.Cut.Reason != "":
		c.lists[len(c.lists)-1] += "[" + v.Cut.Reason + ": " + v.Cut.Detail + "]"
	case v.Depth == 2:
		c.lists[len(c.lists)-1] += v.Call
	}
	return c.Store.Add(v)
}

func testCuts(t *testing.T, program child.Command) {
	var unseen []int
	words := func(key string, namesAndValues ...any) string {
		if key == "record.warning.hidden-cuts" {
			unseen = append(unseen, namesAndValues[1].(int))
		}
		return key
	}
	r, err := record.Record(t.Context(), Runner(program), words, record.Options{})
	var got children
	if err == nil {
		err = r.Emit(&got)
	}
	if err != nil || len(got.lists) != len(loopShapes) {
		t.Fatal(err, got.lists)
	}
	lines := strings.Split(fmt.Sprintf(eitherLanguage, loopsInF()), "\n")
	for _, line := range unseen {
		got.lists[strings.Count(strings.Join(lines[:line], ""), "// shape")-1] += noted
	}
	for i, shape := range loopShapes {
		if got.lists[i] != shape[1] {
			t.Errorf("%s\n got %s\nwant %s", shape[0], got.lists[i], shape[1])
		}
	}
}

// testSteps takes a program in which down(2) calls down(k - 1) and then twice(k + 10), which has set x on line 3.
func testSteps(t *testing.T, program child.Command) {
	// After three calls and one return, down(1) goes on.
	r := watchedBy(t, program, "down", func(f *probe.Function) []probe.Watch { return []probe.Watch{{Function: f}, {Steps: []int{4, 5}}} })
	var steps []string
	for _, e := range r.events {
		for _, v := range e.Variables {
			if e.Kind == probe.Stepped && v.Name == "x" {
				steps = append(steps, fmt.Sprintf("%s:%d x=%s", e.Step.Function, e.Step.Line, v.Value))
			}
		}
	}
	requireEqual(t, slices.Compact(steps), []string{"twice:3 x=22"})
	requireEqual(t, r.Failure, nil)
}

func testRunaway(t *testing.T, program child.Command) {
	if os.Getenv("CI") == "" || testing.Short() {
		t.Skip("thousands of calls take a debugger some seconds")
	}
	r := watchedBy(t, program, "runaway", func(f *probe.Function) []probe.Watch { return []probe.Watch{{Function: f}} })
	if !r.Overflow || r.Stack[0].Line != 10 || len(r.events) != r.DepthLimit {
		t.Errorf("it ends as %q at line %d after %d calls, with a limit of %d", r.Crash, r.Stack[0].Line, len(r.events), r.DepthLimit)
	}
}

func testHandlersError(t *testing.T, program child.Command) {
	enough := errors.New("enough")
	program.Timeout = 5 * time.Minute
	ending, err := Runner(program)(t.Context(), func(all []*probe.Function) []probe.Watch {
		return []probe.Watch{{Function: named(all, "stuck")}}
	}, func(probe.Event) error { return enough })
	if !errors.Is(err, enough) || ending.TimedOut {
		t.Errorf("got %v, timed out: %v", err, ending.TimedOut)
	}
}

func TestReadsCPlusPlusValuesOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	r := watchF(t, builtForWatching(t, `-- m.cpp --
#pragma GCC optimize("O3")
#include <bitset>
#include <deque>
#include <forward_list>
#include <iostream>
#include <map>
#include <unordered_set>
#include "declared.h"
using namespace std;
bitset<3> bits(1);
multimap<int, char> twice{{1, 'a'}, {1, 'b'}};
unordered_set<int> any{3, 1, 2};
deque<string> 줄{"가"};
forward_list<int> other;
vector<int> items{3, 5};
struct { int far[2][70]; } big;
int main() {
	ios::sync_with_stdio(false);
	cout << "before";
	Cell n = 2, sized[n];
	sized[0] = sized[1] = 4;
	auto f = [](auto &&self, vector<int>::iterator at, int *cells) -> pair<int, int> {
		if (at == items.end()) { cout << "end" << endl;
			return {-1,
				int(items.size())};
		}
		printf("%d", *at);
		big.far[1][69] = 1;
		auto result = self(self, at + 2, cells);
		cout << "back";
		return result;
	};
	f(f, items.begin(), sized);
}
-- declared.h --
#include <vector>
typedef int Cell;`))
	row := "[0" + strings.Repeat(",0", 63)
	shared := ` bits=[1,0,0] twice=[[1,"a"],[1,"b"]] any=[1,2,3] 줄=["가"] other="…cannot read std::forward_list" items=[3,5] big={"far":[` + row + "]," + row
	requireEqual(t, r.calls(), []string{
		`0 at="items.begin() + 0" cells=[4,4]` + shared + `]]} "3back"`,
		`1 at="items.begin() + 2" cells=[4,4]^` + shared + `,"…"]]} "end\n"`,
	})
	requireEqual(t, fmt.Sprint(r.events[2].Value, " from ", r.events[2].Line), "[-1,2] from 24")
	if r.function.Source.Optimised || len(probe.Recursive([]*probe.Function{r.function})) != 1 {
		t.Errorf("the lambda is optimised, or not seen to recurse: %+v", r.function)
	}
}

func TestReadsJavaValuesOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	r := watchF(t, builtForWatching(t, "-- Search.java --\n\uFEFF"+`import java.io.*;
import java.util.*;
class NotMain {}
public class Search {
	static BitSet bits = BitSet.valueOf(new long[] {5});
	static java.math.BigInteger large = java.math.BigInteger.TEN.pow(20).negate();
	static Object[] kinds = {List.of(1), new ArrayDeque<>(List.of('a', 2.0)), new TreeSet<>(Set.of(3, 1)), new HashMap<>(Map.of(7L, "가")),
		new LinkedList<>(List.of(true)), new StringBuilder("나"), Thread.State.NEW, new WeakHashMap<>()};
	static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
	int count;
	class Inner {
		void f(int k, Sibling s) throws IOException {
			count++;
			if (k == 0) { out.write("늦게"); new BufferedWriter(new StringWriter()).write("elsewhere"); return; }
			System.out.println(k);
			f(k - 1, s);
			out.flush();
		}
	}
	public static void main(String[] words) throws IOException { new Search().new Inner().f(1, new Sibling()); }
}
-- Sibling.java --
class Sibling { long[] cells = {-1}; }`))
	shared := ` bits=[0,2] large=-100000000000000000000 kinds=[[1],["a",2.0],[1,3],{"7":"가"},[true],"나","NEW","…cannot read WeakHashMap"] out="<BufferedWriter>"`
	requireEqual(t, r.calls(), []string{`0 k=1 s={"cells":[-1]} count=0` + shared + ` "1\n"`, `1 k=0 s={"cells":[-1]}^ count=1` + shared + ` "늦게"`})
	if !strings.Contains(r.function.Source.Text, "class Inner") {
		t.Errorf("the source is %q", r.function.Source.Path)
	}
}

func TestACompactJavaFileIsWatched(t *testing.T) {
	t.Parallel()
	if version, _ := exec.CommandContext(t.Context(), "java", "--full-version").Output(); !regexp.MustCompile(`^\S+ (2[5-9]|[3-9]\d)`).Match(version) {
		t.Skip("needs JDK 25")
	}
	r := watchF(t, builtForWatching(t, "-- Short.java --\nvoid f(int k) {\nIO.print(k);\nif (k > 0) f(k - 1);\n}\nvoid main() { f(1); }"))
	requireEqual(t, r.calls(), []string{`0 k=1 "1"`, `1 k=0 "0"`})
}

func TestAnOverflowIsToldFromABadPointer(t *testing.T) {
	t.Parallel()
	program := builtForWatching(t, `-- m.c --
#include <sys/resource.h>
int f(int n, int *p) {
	char room[200000];
	room[0] = *p;
	return f(n + 1, p) + room[0];
}
int main(int count, char **words) {
	setrlimit(RLIMIT_STACK, &(struct rlimit){8 << 20, 8 << 20}); // the shell's may be unlimited
	return f(0, count > 1 ? 0 : &count);
}`)
	if r := watchF(t, program); !r.Overflow || r.Stack[0].Line != 5 {
		t.Errorf("an overflow ends as %q at %+v", r.Crash, r.Stack[0].Line)
	}
	program.Args = append(program.Args, "null")
	if r := watchF(t, program); r.Overflow || r.Stack[0].Line != 4 || !strings.Contains(r.Crash, "pointer") {
		t.Errorf("a null pointer ends as %q at %+v", r.Crash, r.Stack[0].Line)
	}
}

func TestAnOptimisedBuildIsKnownWithoutItsOptions(t *testing.T) {
	t.Parallel()
	program := builtForWatching(t, "-- m.c --\nint f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\nint main(int n, char **w) { return f(n) - 1; }")
	source := watchF(t, program).function.Source
	optimise := exec.CommandContext(t.Context(), "gcc", "-gno-record-gcc-switches", "-gdwarf-4", "-O2", source.Path, "-o", program.Args[0])
	if output, err := optimise.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if after := watchF(t, program).function.Source; source.Optimised || !after.Optimised {
		t.Errorf("-O0 is optimised: %v; -O2 is: %v", source.Optimised, after.Optimised)
	}
}

func TestACompilersErrorsAreShown(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"m.c": "\nint x = nothing;", "M.java": "\nclass M { int x = nothing; }"} {
		_, err := built(t, "-- "+name+" --\n"+text, ForTesting)
		if said := fmt.Sprint(err); !strings.Contains(said, name+" does not compile:\n") || !strings.Contains(said, name+":2:") || !strings.Contains(said, "nothing") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestBuildLeavesNothingBehind(t *testing.T) {
	folder, source := t.TempDir(), filepath.Join(t.TempDir(), "m.py")
	t.Setenv("TMPDIR", folder)
	t.Setenv("CC", "no-such-compiler")
	err := errors.Join(os.WriteFile(source, nil, 0o600), os.WriteFile(source+".c", nil, 0o600))
	args, remove, buildErr := Build(t.Context(), []string{source, "word"}, ForTesting)
	if err = errors.Join(err, buildErr); err != nil || !slices.Equal(args[1:], []string{source, "word"}) {
		t.Fatal(args, err)
	}
	remove()
	for name, want := range map[string]string{source + ".c": "takes no-such-compiler", "missing.cpp": "there is no file"} {
		if _, _, err := Build(t.Context(), []string{name}, ForTesting); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
