package probe

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSourcesFromKoreanWindowsAreRead(t *testing.T) {
	for _, saved := range []string{"\xff\xfe/\x00/\x00 \x00\x38\xd0\r\x00\n\x00", "\uFEFF// 퀸\r\n"} {
		path := filepath.Join(t.TempDir(), "main.cpp")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := readSource(path); got != "// 퀸\n" {
			t.Errorf("read %q as %q", saved, got)
		}
	}
}

const bracesSource = `#define STEP(x) \
	if (x) macro()
bool solve(int k) // if (comment) {
{
	if (!fits(k, "if (text) }", '{')) return false;
	for (auto [x, y] : moves)
		for (int i = 0, j = i < 2; i < 1'000; i++)
			if (a < b && c > (d)) { next<3>(k); }
			else if (done) /* } */ {
				log(); return true;
			}
}
`

func TestOutlineReadsBracketsNotComments(t *testing.T) {
	f := &Function{Name: "solve", Block: Block{First: 4, Last: 12}}
	outlineBraces(bracesSource, []*Function{f})
	type branch struct {
		Condition, Negation string
		Then, Else          [2]int
		Returns             bool
	}
	var branches []branch
	for _, b := range f.Branches {
		branches = append(branches, branch{b.Condition, b.Negation, [2]int{b.Then.First, b.Then.Last}, [2]int{b.Else.First, b.Else.Last}, b.Then.Returns})
	}
	want := []branch{
		{`!fits(k, "if (text) }", '{')`, `fits(k, "if (text) }", '{')`, [2]int{5, 5}, [2]int{}, true},
		{"a < b && c > (d)", "a >= b || c <= (d)", [2]int{8, 8}, [2]int{9, 11}, false},
		{"a < b", "a >= b", [2]int{}, [2]int{}, false},
		{"done", "!done", [2]int{10, 10}, [2]int{}, true},
	}
	if diff := cmp.Diff(want, branches); diff != "" {
		t.Errorf("branches (-want +got):\n%s", diff)
	}
	if len(f.Loops) != 2 || !cmp.Equal([][]string{f.Loops[0].Variables, f.Loops[1].Variables}, [][]string{{"x", "y"}, {"i", "j"}}) {
		t.Errorf("loops %+v, want x, y and i, j", f.Loops)
	}
	if calls := f.Branches[1].Then.Calls; f.First != 3 || len(calls) == 0 || calls[0] != "next" {
		t.Errorf("starts on line %d and calls %q, want line 3 and next", f.First, calls)
	}
}

func TestALineWithTwoReturnsBelongsToNoBranch(t *testing.T) {
	f := &Function{Name: "f", Block: Block{First: 1, Last: 3}}
	outlineBraces("int f(int n) {\nif (n < 0) return 0; if (n < 2) return 1;\nreturn f(n - 1); }", []*Function{f})
	if len(f.Branches) != 2 || f.Branches[0].Then.Holds(2) || f.Branches[1].Then.Holds(2) {
		t.Errorf("got %+v", f.Branches)
	}
}

func TestAMacroThatBranchesInALoopsHeadHidesTheIfBesideIt(t *testing.T) {
	for limit, want := range map[string]bool{"MIN(n, 3)": true, "TWICE(n)": false} {
		f := &Function{Name: "f", Block: Block{First: 3, Last: 5}}
		outlineBraces("#define MIN(a, b) (a < b ? a : b)\n#define TWICE(a) 2 * a\nvoid f(int n) {\nfor (int i = 0; i < "+limit+"; i++) if (i) f(i);\n}", []*Function{f})
		if got := f.Branches[0].Hidden(func(b Block) bool { return slices.Contains(b.Calls, "f") }); got != want {
			t.Errorf("up to %s, the if is hidden: %v", limit, got)
		}
	}
}

func TestNegation(t *testing.T) {
	for condition, want := range map[string]string{
		"a[i+1]=='x'": "a[i+1] != 'x'", "p->n != 0": "p->n == 0", "!a || b": "a && !b", "s.empty()": "!s.empty()",
		"a == b or c": "a != b && !c", "a & 1 == 0": "!(a & 1 == 0)", "(m & 1 << i) == 0": "(m & 1 << i) != 0",
		"!seen[i] && d[i] > 0": "seen[i] || d[i] <= 0", "a && (b || c)": "!a || (!b && !c)", "a || b && c": "!a && (!b || !c)",
		"!(a || b) && c": "a || b || !c", "!(x < 3)": "x < 3", "m >> i & 1": "!(m >> i & 1)", "get<0>(t) < n - 1": "get<0>(t) >= n - 1",
		"a ? b : c < 0": "!(a ? b : c < 0)", "0 <= x < n": "!(0 <= x < n)", "!(a = b) && c": "(a = b) || !c", "x instanceof T": "!(x instanceof T)",
	} {
		if got, _ := tokenize(condition).negation(); got != want {
			t.Errorf("the opposite of %s is %s, want %s", condition, got, want)
		}
	}
}

// A source may have changed since it was compiled, so it may hold anything.
func FuzzOutline(f *testing.F) {
	for end := 0; end < len(bracesSource); end += 7 {
		f.Add(bracesSource[:end])
	}
	f.Fuzz(func(t *testing.T, text string) {
		function := &Function{Name: "solve", Block: Block{First: 1, Last: 99}}
		outlineBraces(text, []*Function{function})
		for _, b := range function.Branches {
			b.Hidden(func(block Block) bool { return len(block.Calls) > 0 && b.ReadEarly() == b.InLoop }) // it must not panic
			if b.Test.First < 1 || b.Test.Last < b.Test.First {
				t.Errorf("a branch has impossible lines: %+v", b)
			}
		}
	})
}
