package observe

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// The programs here play three moves, which keeps their runs short.
const depth = 3

// needsThree is a board whose answer takes all three.
const needsThree = "2 2 4/0 0 0/0 8 0"

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("this test needs %s", program)
		}
	}
}

// watch observes a command on a board. Its failure is what an unwatched run gives, changed by edit.
func watch(t *testing.T, text string, edit func(*facts.Failure), args ...string) *facts.Observation {
	t.Helper()
	start, _ := board.Parse(text)
	right, err := explain.Best(t.Context(), start, depth)
	if err != nil {
		t.Fatal(err)
	}
	command := func(b board.Board) child.Command {
		return child.Command{Args: args, Stdin: strings.NewReader(b.JudgeFormat()), Timeout: time.Minute}
	}
	result, err := command(start).Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	f := &facts.Failure{Outcome: facts.WrongAnswer, Board: start, Want: right.Answer, Line: right.Line, Got: strings.TrimSpace(result.Stdout)}
	f.Number, _ = strconv.ParseInt(f.Got, 10, 64)
	if result.Failure != nil {
		f.Outcome = facts.Crash
	}
	if edit != nil {
		edit(f)
	}
	run := func(ctx context.Context, b board.Board, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		return launch.Runner(command(b))(ctx, choose, handle)
	}
	seen, err := Failure(t.Context(), run, f, depth)
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

func namedLine(seen *facts.Observation) string {
	i := slices.IndexFunc(seen.Source, func(line facts.SourceLine) bool { return line.Number == seen.Line })
	if i < 0 {
		return ""
	}
	return seen.Source[i].Text
}

func TestNamesTheKindAndTheLine(t *testing.T) {
	need(t, "python3")
	for _, c := range []struct {
		shape, fault, board string
		kind                facts.ObservedKind
		line                string
		depth               int
	}{
		{"copying", "twice", needsThree, facts.ObservedMove, "# the call", 1},
		{"copying", "odd", needsThree, facts.ObservedMove, "# the call", 1},
		{"turning", "twice", needsThree, facts.ObservedMove, "# the turning call", 1},
		{"loop", "twice", needsThree, facts.ObservedMove, "# the move", 0},
		{"copying", "chain", "0 2 0/0 0 4/4 0 0", facts.ObservedRestore, "# the call", 1},
		{"copying", "short", needsThree, facts.ObservedDepth, "# the end", 2},
		{"copying", "long", "2 2 4/0 0 8/0 16 0", facts.ObservedDepth, "# the end", 4},
		{"copying", "vertical", "2 0 0/2 4 0/0 0 0", facts.ObservedSkipped, "# the call", 1},
		{"copying", "last", "2 2/0 0", facts.ObservedScore, "# the end", 3},
		{"copying", "crash", needsThree, facts.ObservedCrash, "# the crash", 0},
	} {
		t.Run(c.shape+" "+c.fault, func(t *testing.T) {
			t.Parallel()
			seen := watch(t, c.board, func(f *facts.Failure) {
				if c.fault == "short" {
					f.Suspicion = facts.Suspecting([]facts.Suspect{{Name: "one-move-short"}})
				}
			}, "python3", "testdata/solutions.py", c.shape, c.fault)
			if seen.Kind != c.kind || !strings.HasSuffix(namedLine(seen), c.line) || seen.Depth != c.depth {
				t.Errorf("got %s at %q, depth %d (%s)", seen.Kind, namedLine(seen), seen.Depth, seen.Why)
			}
			if m := seen.Nearest; c.fault == "twice" && !slices.Equal(m.Got.Rows()[0], []int64{8, 0, 0}) || c.fault == "crash" && seen.Got == nil {
				t.Errorf("got the boards %+v and %v", m, seen.Got)
			}
		})
	}
}

// Each program is right, and is said to have printed 2. So the printing is all that may be blamed.
func TestBlamesNoRightSearch(t *testing.T) {
	need(t, "python3")
	for shape, want := range map[string]facts.ObservedKind{
		"turning": facts.ObservedScore, "loop": facts.ObservedScore, "late": facts.ObservedScore,
		"leaves": facts.ObservedUnknown, "parts": facts.ObservedUnknown,
	} {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			seen := watch(t, needsThree, func(f *facts.Failure) { f.Stray, f.Number = true, 2 }, "python3", "testdata/solutions.py", shape)
			if seen.Kind != want {
				t.Errorf("got %+v", seen)
			}
		})
	}
}

func TestWatchesCOnlyIfItIsBuiltForThat(t *testing.T) {
	need(t, "gcc", "gdb")
	for flags, want := range map[string]string{"-g -O0": "restore", "-g -O1": "optimised", "-O0": "debug-info"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "mine")
			if out, err := exec.Command("gcc", append(strings.Fields(flags), "testdata/backup.c", "-o", program)...).CombinedOutput(); err != nil {
				t.Fatal(err, string(out))
			}
			seen := watch(t, "2 0 4/0 8 2/4 0 0", nil, program)
			if seen.Cause != want && (string(seen.Kind) != want || seen.Variable != "cells" || !strings.Contains(namedLine(seen), "the call")) {
				t.Errorf("got %+v", seen)
			}
		})
	}
}

func TestFindsTheBoardInAnyLayout(t *testing.T) {
	want, _ := board.Parse("2 0/4 8")
	for _, value := range []probe.JSON{
		`[[2,0],[4,8]]`, `[[2,0,77],[4,8,-1],[5,5,5]]`, `[null,[9,2,0],[9,4,8]]`, `[2,0,4,8,0]`, `[[2.0,0],[4,8]]`,
		`{"cells":[[2,0],[4,8]],"count":1}`, `[[[0,0],[0,0]],[[2,0],[4,8]]]`,
		`[[{"tile":2,"merged":true},{"tile":0}],[{"tile":4},{"tile":8}]]`, `[[[2,1],[0,0]],[[4,1],[8,1]]]`,
	} {
		found := newReader(want).read([]probe.Variable{{Name: "b", Value: value}})
		if !slices.ContainsFunc(found.places(), func(at place) bool { return found[at].Board == want }) {
			t.Errorf("%s gives %v", value, found)
		}
	}
}

func TestTakesNoTableOfDirectionsForTheBoard(t *testing.T) {
	start, _ := board.Parse("0 0/2 0")
	found := newReader(start).read([]probe.Variable{
		{Name: "d", Value: `[[0,1],[1,0]]`}, {Name: "sy", Value: `[0,0,2,0]`}, {Name: "board", Value: `[[0,0],[2,0]]`},
	})
	boards := slices.DeleteFunc(found.places(), func(at place) bool { return !found[at].isBoard() })
	if len(boards) != 2 || boards[0].name != "board" {
		t.Errorf("got the boards %+v", boards)
	}
}

// In a larger array, a board with empty edges shows at both indexes, and seems to lose tiles at the wrong one.
func TestBlamesNoMoveThatIsReadFromTheWrongIndex(t *testing.T) {
	need(t, "python3")
	for _, text := range []string{"0 0/0 2", "0 0/2 2", "0 0 0/0 0 0/0 0 2"} {
		seen := watch(t, text, func(f *facts.Failure) { f.Stray, f.Number = true, 0 }, "python3", "testdata/solutions.py", "padded")
		if seen.Kind != facts.ObservedScore {
			t.Errorf("on %s, got %+v", text, seen)
		}
	}
}
