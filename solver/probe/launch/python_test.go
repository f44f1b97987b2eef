package launch

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
)

// A watchedRun is all that the probe said of one function.
type watchedRun struct {
	probe.Ending
	function *probe.Function
	events   []probe.Event
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("needs %s", program)
		}
	}
}

func named(all []*probe.Function, name string) *probe.Function {
	if at := slices.IndexFunc(all, func(f *probe.Function) bool { return f.Name == name }); at >= 0 {
		return all[at]
	}
	return nil
}

// watchedBy runs a program with some watches on the function of a name.
func watchedBy(t *testing.T, program child.Command, name string, watches func(*probe.Function) []probe.Watch) (r watchedRun) {
	t.Helper()
	choose := func(all []*probe.Function) []probe.Watch {
		if r.function = named(all, name); r.function == nil {
			return nil
		}
		return watches(r.function)
	}
	var err error
	r.Ending, err = Runner(program)(t.Context(), choose, func(e probe.Event) error { r.events = append(r.events, e); return nil })
	if err != nil || r.Lost != "" {
		t.Fatalf("%v: %v %s", program.Args, err, r.Lost)
	}
	return r
}

var python = sync.OnceValue(func() string { return findPython(context.Background()) })

// pythonProgram writes an archive's files into a folder with an awkward name, and returns a command that runs there.
func pythonProgram(t *testing.T, archive string, args ...string) child.Command {
	t.Helper()
	need(t, "python3")
	program := child.Command{Args: append([]string{python()}, args...), Dir: filepath.Join(t.TempDir(), "my-packages 한글")}
	if err := txtar.Write(txtar.Parse([]byte(archive)), program.Dir); err != nil {
		t.Fatal(err)
	}
	return program
}

// watchPython watches the function f, with all its tests.
func watchPython(t *testing.T, archive, call string, args ...string) watchedRun {
	t.Helper()
	program := pythonProgram(t, archive, args...)
	if call != "" {
		program, _ = Calling(program, call) // it is Python
	}
	return watchedBy(t, program, "f", func(f *probe.Function) []probe.Watch {
		watch := probe.Watch{Function: f, Output: true}
		for _, b := range f.Branches {
			watch.Tests = append(watch.Tests, b.Test.First)
		}
		return []probe.Watch{watch}
	})
}

// calls returns each call as its depth, its variables, and what else is known of it.
func (r watchedRun) calls() (calls []string) {
	for _, e := range r.events {
		if e.Kind == probe.Called {
			text := fmt.Sprint(e.Call.Depth, spell(e.Variables))
			if e.Call.Cached {
				text += " cached"
			}
			if e.Call.Printed != "" {
				text += fmt.Sprintf(" %q", e.Call.Printed)
			}
			calls = append(calls, text)
		}
	}
	return calls
}

func spell(variables []probe.Variable) (text string) {
	for _, v := range variables {
		text += " " + v.Name + "=" + string(v.Value)
		if v.Inherited {
			text += "^"
		}
	}
	return text
}

func requireEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const countDown = "def f(n):\n    return n and f(n - 1)\n"

func TestPythonTakesTheInterpretersOptions(t *testing.T) {
	t.Parallel()
	for _, words := range []string{"-I m.py", "-mm", "-um m", "-W ignore -Xutf8 -B m.py", "-- m.py"} {
		r := watchPython(t, "-- m.py --\n"+countDown+"f(1)", "", strings.Fields(words)...)
		requireEqual(t, r.calls(), []string{"0 n=1", "1 n=0"})
	}
	if !isPython("/bin/python3.13t") || isPython("pythonic") {
		t.Error("an interpreter is not known by its name")
	}
}

func TestPythonStepsOnlyInTheStretchesAskedFor(t *testing.T) {
	t.Parallel()
	testSteps(t, pythonProgram(t, `-- m.py --
def twice(k):
    x = 2 * k
    return x
def down(k):
    if k: down(k - 1)
    twice(k + 10)
down(2)`, "m.py"))
}

func TestPythonRunsOnlyTheSiblingsThatItImports(t *testing.T) {
	t.Parallel()
	archive := "-- m.py --\nimport json.own, selectors\n" + countDown + "print(f(2), selectors.own)\n" +
		"-- selectors.py --\nown = 7\n-- json/__init__.py --\n-- json/own.py --\n"
	for _, name := range []string{"tokenize", "re", "ast", "dis", "symtable", "socket", "channel"} {
		archive += "-- " + name + ".py --\nimport os; os._exit(9)\n"
	}
	r := watchPython(t, archive, "", "m.py")
	if r.Stdout != "0 7\n" || r.Failure != nil || len(r.calls()) != 3 {
		t.Errorf("got %+v, with calls %q", r.Ending, r.calls())
	}
}

func TestPythonOverflowsWhereItWouldUnwatched(t *testing.T) {
	t.Parallel()
	if r := watchPython(t, "-- m.py --\n"+countDown+"f(980)", "", "m.py"); r.Crash != "" || len(r.calls()) != 981 {
		t.Errorf("got %d calls and %+v", len(r.calls()), r.Ending)
	}
	for _, name := range []string{"f", "unwatched"} {
		r := watchPython(t, strings.ReplaceAll("-- m.py --\ndef @(n):\n    n += 1\n    return @(n)\n@(0)", "@", name), "", "m.py")
		if !r.Overflow || r.Stack[0].Line != 3 || len(r.calls()) > 1000 || strings.Contains(r.Stderr, "python_") {
			t.Errorf("%s: got %d calls, line %d of %s\n%s", name, len(r.calls()), r.Stack[0].Line, r.Crash, r.Stderr)
		}
	}
}

func TestPythonReportsCallsThatACacheAnswers(t *testing.T) {
	t.Parallel()
	const decorators = `-- m.py --
import functools
def memo(function):
    known = {}
    def ask(*arguments, **keywords):
        key = arguments + tuple(keywords.values())
        if key not in known:
            known[key] = function(*arguments, **keywords)
        return known[key]
    return ask
class Memo:
    known = {}
    def __init__(self, function): self.function = function
    def __call__(self, n):
        if n not in self.known:
            self.known[n] = self.function(n)
        return self.known[n]
`
	for _, decorator := range []string{"functools.lru_cache(None)", "functools.lru_cache", "memo", "Memo"} {
		r := watchPython(t, decorators+"@"+decorator+"\ndef f(n, one=1):\n    return n and f(n - 1) + f(0) + one\nf(1)", "", "m.py")
		got := strings.ReplaceAll(strings.Join(r.calls(), "; "), ` f="<Memo>"`, "")
		requireEqual(t, got, "0 n=1 one=1; 1 n=0 one=1; 1 n=0 one=1 cached")
	}
}

func TestPythonPutsOutputDownToTheCallThatPrintedIt(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"", "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')"} {
		r := watchPython(t, "-- m.py --\n"+start+`
def show(n): print("뒤", n)
def f(n, seen):
    print(n, end=" ")
    if n: f(n - 1, seen)
    show(n)
for n in [1]: f(n, [])
print("end")`, "", "-Xutf8", "m.py")
		requireEqual(t, r.calls(), []string{`0 n=1 seen=[] "1 뒤 1\n"`, `1 n=0 seen=[]^ "0 뒤 0\n"`})
		requireEqual(t, r.Stdout, "1 0 뒤 0\n뒤 1\nend\n")
	}
}

func TestPythonPutsNoOutputDownToAGeneratorThatResumes(t *testing.T) {
	t.Parallel()
	r := watchPython(t, "-- m.py --\ndef f(n):\n    yield n\n    print('in')\nfor _ in f(1): print('out')", "", "m.py")
	requireEqual(t, r.calls(), []string{`0 n=1 "in\n"`})
}

func TestPythonCallsIntoAFile(t *testing.T) {
	t.Parallel()
	const file = `-- m.py --
class Solution:
    def f(self, items: List[int]) -> int:
        return self.f(items[1:]) + len(deque([1])) if items else pow(2, 0)
Solution().f([9])
if __name__ == "__main__":
    print("tests")`
	r := watchPython(t, file, "Solution().f([5])", "m.py")
	requireEqual(t, append(r.calls(), r.Stdout, string(r.Result), r.function.Class), []string{"0 items=[5]", "1 items=[]", "", "2", "Solution"})
	requireEqual(t, watchPython(t, file, "solve()", "m.py").Crash, "NameError: name 'solve' is not defined (in --call)")
}

func TestPythonSaysAConditionsOppositeAsAPersonWould(t *testing.T) {
	t.Parallel()
	opposites := [][2]string{
		{"not seen[a] and b > 0", "seen[a] or b <= 0"},
		{"0 <= a < b", "a < 0 or a >= b"},
		{"a == 1 or b and not (a or b)", "a != 1 and (not b or a or b)"},
		{"not (a and b)", "a and b"},
		{"a % 2", "not (a % 2)"},
		{"(a in seen or  # a comment\n  b is None)", "a not in seen and b is not None"},
		{"{a} <= small", "not ({a} <= small)"},
		{"(c := a) < self.most", "(c := a) >= self.most"},
	}
	source, want := "-- m.py --\nsmall = set()\nclass S:\n  most = 9\n  def f(self, a, b, seen):\n", []string{}
	for _, pair := range opposites {
		source, want = source+"    if "+pair[0]+":\n      pass\n", append(want, pair[1])
	}
	r := watchPython(t, source+"S().f(0, 2, [0])", "", "m.py")
	var got, tested []string
	for _, b := range r.function.Branches {
		if b.Then.First > 0 {
			got = append(got, b.Negation)
		}
	}
	for _, e := range r.events {
		if e.Kind == probe.Reached && len(e.Variables) > 0 {
			tested = append(tested, spell(e.Variables))
		}
	}
	requireEqual(t, got, want)
	requireEqual(t, []string{tested[0], tested[len(tested)-1]}, []string{" a=0 b=2", " a=0 self.most=9"})
}
