package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
	for _, program := range map[string][]string{".c": {"gcc", "gdb"}, ".cpp": {"g++", "gdb"}, ".java": {"javac"}}[filepath.Ext(files.Files[0].Name)] {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("needs %s", program)
		}
	}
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
func watchF(t *testing.T, program child.Command) (r watchedRun) {
	t.Helper()
	choose := func(all []*probe.Function) (watches []probe.Watch) {
		for _, f := range all {
			if f.Name == "f" {
				r.function, watches = f, append(watches, probe.Watch{Function: f, Output: true})
			}
		}
		return watches
	}
	var err error
	if r.Ending, err = Runner(program)(t.Context(), choose, func(e probe.Event) error { r.events = append(r.events, e); return nil }); err != nil {
		t.Fatal(err)
	}
	return r
}

// inEachLanguage runs a test on functions that are C and Java alike, and on a call of them.
func inEachLanguage(t *testing.T, functions, call string, test func(*testing.T, child.Command)) {
	t.Helper()
	for name, archive := range map[string]string{
		"C":    "-- m.c --\n" + functions + "int main(void) { " + call + "; return 0; }\n",
		"Java": "-- M.java --\nclass M { " + functions + "public static void main(String[] words) { " + call + "; } }\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, builtForWatching(t, archive))
		})
	}
}

// Each loop calls f(v) for v = 0 and v = 2, and is cut at v = 1 for the reason beside it.
var loopShapes = [][2]string{
	{"for (int v = 0; v < 3; v++) {\nif (v == one) continue;\nf(v);\n}", "v == one"},
	{"for (int v = 0; v < 3; v++) {\nif (v == one) {\ncontinue;\n}\nf(v);\n}", "v == one"},
	{"for (int v = 0; v < 3; v++)\nif (v != one)\nf(v);", "v == one"},
	{"for (int v = 0; v < 3; v++) if (v != one) f(v);", "v == one"},
	{"for (int u = 0; u < 1; u++) for (int v = 0; v < 3; v++) if (v != one) {\nf(v);\n}", "v == one"},
	{"for (int v = 0; v < 3; v++) {\nint w = v + 1; if (w == 2) continue;\nf(v);\n}", "w == 2"},
	{"for (int v = 0; v < 3; v++) {\nif (v < one ||\nsame(v) > one) {\nf(v);\n}\n}", "v >= one && same(v) <= one"},
	{"for (int v = 0; v < 3; v++) {\nif (v > 5) {\none = 7;\n} else if (v != one) {\nf(v);\n}\n}", "v == one"},
	{"for (int v = 0; v < 3; v++) {\nif (v == one) {\nsame(v);\n} else {\nf(v);\n}\n}", "v == one"},
	{"for (int v = 0; v < 3; v++) {\nif (v != one && f(v) > 0) return 1;\n}", "v == one"},
	{"for (int v = 0; v < 3; v++) {\nswitch (v) {\ncase 7: if (one > 0) break;\n}\nif (v == one) continue; f(v);\n}", "v == one"},
	{"int w = -1;\nwhile (w < 2) {\nw++;\nif (w == one) continue;\nf(w);\n}", "w == one"},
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

func TestCutsAreFoundHoweverALoopIsWritten(t *testing.T) {
	t.Parallel()
	text, all := "static int one = 1;\nstatic int same(int v) { return v; }\nstatic int f(int k) {\n", ""
	details := map[string]string{"w == 2": "w = 2", "w == one": "w = 1, one = 1"}
	var want []string
	add := func(loop, list string) {
		text += fmt.Sprintf("if (k == %d) {\n%s\n}\n", 10+len(want), loop)
		all, want = all+fmt.Sprintf("f(%d);\n", 10+len(want)), append(want, list)
	}
	for _, shape := range loopShapes {
		detail, special := details[shape[1]]
		if !special {
			detail = "v = 1, one = 1"
		}
		add(shape[0], "f(0)["+shape[1]+": "+detail+"]f(2)")
	}
	add("for (int v = 0; v < 3; v++) {\nf(v);\nif (v >= one) break;\n}", "f(0)f(1)[v >= one: v = 1, one = 1]")
	add("for (int v = 0; v < 2; v++) {\nf(v);\nif (v > one) break;\n}", "f(0)f(1)")
	// Where lines cannot tell what happened, no cut is claimed.
	add("for (int v = 0; v < 2; v++) if (one > 0) {\nf(v);\nif (v > one) break; }", "f(0)f(1)")
	add("for (int v = 0; v < 3; v++) {\nif (v == 2) break; if (v == 5) continue;\nf(v);\n}", "f(0)f(1)")
	inEachLanguage(t, text+"if (k == 9) {\n"+all+"}\nreturn 0;\n}\n", "f(9)", func(t *testing.T, program child.Command) {
		r, err := record.Record(t.Context(), Runner(program), func(key string, _ ...any) string { return key }, record.Options{})
		var got children
		if err == nil {
			err = r.Emit(&got)
		}
		if err != nil {
			t.Fatal(err)
		}
		requireEqual(t, got.lists, want)
	})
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
#include <vector>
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
	int n = 2, sized[n];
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
}`))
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
	if help, _ := exec.CommandContext(t.Context(), "javac", "--help").Output(); !strings.Contains(string(help), " 25") {
		t.Skip("needs JDK 25")
	}
	r := watchF(t, builtForWatching(t, "-- Short.java --\nvoid f(int k) {\nIO.print(k);\nif (k > 0) f(k - 1);\n}\nvoid main() { f(1); }"))
	requireEqual(t, r.calls(), []string{`0 k=1 "1"`, `1 k=0 "0"`})
}

func TestAnOverflowIsToldFromABadPointer(t *testing.T) {
	t.Parallel()
	program := builtForWatching(t, `-- m.c --
int f(int n, int *p) {
	char room[200000];
	room[0] = *p;
	return f(n + 1, p) + room[0];
}
int main(int count, char **words) { return f(0, count > 1 ? 0 : &count); }`)
	if r := watchF(t, program); !r.Overflow || r.Stack[0].Line != 4 {
		t.Errorf("an overflow ends as %q at %+v", r.Crash, r.Stack[0].Line)
	}
	program.Args = append(program.Args, "null")
	if r := watchF(t, program); r.Overflow || r.Stack[0].Line != 3 || !strings.Contains(r.Crash, "pointer") {
		t.Errorf("a null pointer ends as %q at %+v", r.Crash, r.Stack[0].Line)
	}
}

func TestARunawayRecursionIsLetOverflow(t *testing.T) {
	if os.Getenv("CI") == "" || testing.Short() {
		t.Skip("thousands of calls take a debugger some seconds")
	}
	t.Parallel()
	inEachLanguage(t, "static int f(int n) {\nreturn f(n + 1) + 1;\n}\n", "f(0)", func(t *testing.T, program child.Command) {
		if r := watchF(t, program); !r.Overflow || r.Stack[0].Line != 2 || len(r.events) != r.DepthLimit {
			t.Errorf("it ends as %q at line %d after %d calls, with a limit of %d", r.Crash, r.Stack[0].Line, len(r.events), r.DepthLimit)
		}
	})
}

func TestAnErrorFromTheHandlerEndsTheProgram(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, "static void f(int n) { while (n == 0) {} }\n", "f(0)", func(t *testing.T, program child.Command) {
		enough := errors.New("enough")
		program.Timeout = time.Minute
		ending, err := Runner(program)(t.Context(), func(all []*probe.Function) []probe.Watch {
			return []probe.Watch{{Function: all[slices.IndexFunc(all, func(f *probe.Function) bool { return f.Name == "f" })]}}
		}, func(probe.Event) error { return enough })
		if !errors.Is(err, enough) || ending.TimedOut {
			t.Errorf("got %v, timed out: %v", err, ending.TimedOut)
		}
	})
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
