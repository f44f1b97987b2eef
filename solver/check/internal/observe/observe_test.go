package observe

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// The programs here play three moves, which keeps their runs short.
const depth = 3

// Searches so short show all that they have well within the usual bounds.
func TestMain(m *testing.M) {
	mostSteps, mostEvents, callsToPickFrom = mostSteps/3, mostEvents/10, callsToPickFrom/3
	m.Run()
}

// needsThree is a board whose answer takes all three.
const needsThree = "2 2 4/0 0 0/0 8 0"

// A program is one of testdata/programs.txtar, in which the text old has been replaced by slip.
type program struct{ file, old, slip string }

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("this test needs %s", program)
		}
	}
}

func archive(t *testing.T) []txtar.File {
	t.Helper()
	all, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return all.Files
}

func (p program) write(t *testing.T) (path string) {
	t.Helper()
	need(t, map[string][]string{".py": {"python3"}, ".c": {"gcc", "gdb"}, ".java": {"javac"}}[filepath.Ext(p.file)]...)
	folder := t.TempDir()
	for _, f := range archive(t) {
		if f.Name != p.file && f.Name != "moves.py" {
			continue
		}
		if err := os.WriteFile(filepath.Join(folder, f.Name), []byte(strings.Replace(string(f.Data), p.old, p.slip, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, p.file)
}

// interpreter is Python itself. The tests start it hundreds of times, and a version manager's shim takes longer than most runs.
var interpreter = sync.OnceValues(exec.Command("python3", "-S", "-c", "import sys; print(sys.executable, end='')").Output)

func (p program) build(t *testing.T) []string {
	t.Helper()
	path := p.write(t)
	if filepath.Ext(path) == ".py" {
		python, err := interpreter()
		if err != nil {
			t.Fatal(err)
		}
		return []string{string(python), "-S", path} // -S spares the search for installed packages
	}
	args, remove, err := launch.Build(t.Context(), []string{path}, launch.ForWatching)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(remove)
	return args
}

// watch observes a command on a board. Its failure is what an unwatched run gives, changed by edit.
// Whatever step is shown must be one that the probe has reported.
func watch(t *testing.T, args []string, text string, outcome facts.Outcome, edit func(*facts.Failure)) *facts.Observation {
	t.Helper()
	start, _ := board.Parse(text)
	right, err := explain.Best(t.Context(), start, depth)
	if err != nil {
		t.Fatal(err)
	}
	command := func(b board.Board) child.Command {
		return child.Command{Args: args, Stdin: strings.NewReader(b.JudgeFormat()), Timeout: time.Minute}
	}
	f := &facts.Failure{Outcome: outcome, Board: start, Want: right.Answer, Line: right.Line}
	if outcome == facts.WrongAnswer {
		result, err := command(start).Run(t.Context())
		if err != nil || result.Failure != nil {
			t.Fatal(err, result)
		}
		f.Got = strings.TrimSpace(result.Stdout)
		f.Number, _ = strconv.ParseInt(f.Got, 10, 64)
	}
	if edit != nil {
		edit(f)
	}
	var events []probe.Event
	seen, err := Failure(t.Context(), func(b board.Board) probe.Runner {
		return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
			return launch.Runner(command(b))(ctx, choose, func(e probe.Event) error {
				events = append(events, e)
				return handle(e)
			})
		}
	}, f, depth)
	if err != nil {
		t.Fatal(err)
	}
	if seen.Kind == facts.ObservedMove || seen.Kind == facts.ObservedRestore {
		checkStepWasRecorded(t, seen, events)
	}
	if len(seen.Source) > mostListed {
		t.Errorf("%d lines are listed", len(seen.Source))
	}
	return seen
}

// checkStepWasRecorded looks for a call that gets the board before, and returns the wrong one or gives it to a child.
// A first call has no parent, nor has a round of a loop, and then a line of the program must have held the board before.
func checkStepWasRecorded(t *testing.T, seen *facts.Observation, events []probe.Event) {
	t.Helper()
	holds := func(e probe.Event, rows [][]int64) bool {
		variables := append(slices.Clone(e.Variables), probe.Variable{Name: resultName, Value: e.Value})
		return slices.ContainsFunc(variables, func(v probe.Variable) bool {
			return newReader(seen.Before).gridsIn(v.Value).any(func(g grid) bool { return slices.EqualFunc(g.rows(), rows, slices.Equal) })
		})
	}
	gotBefore := map[*probe.Call]bool{}
	stepped := slices.IndexFunc(events, func(e probe.Event) bool { return e.Kind == probe.Stepped && holds(e, seen.Before.Rows()) })
	gotBefore[nil] = stepped >= 0
	for i, e := range events {
		switch {
		case e.Kind == probe.Called && gotBefore[e.Call.Parent] && !seen.InMove && holds(e, seen.Got),
			e.Kind == probe.Stepped && gotBefore[nil] && i > stepped && seen.InLoop && holds(e, seen.Got),
			e.Kind == probe.Returned && gotBefore[e.Call] && seen.InMove && holds(e, seen.Got):
			return
		case e.Kind == probe.Called:
			gotBefore[e.Call] = holds(e, seen.Before.Rows())
		}
	}
	t.Errorf("no call went from %s to %v", seen.Before, seen.Got)
}

func listed(seen *facts.Observation, onlyMarked bool) (text string) {
	for _, line := range seen.Source {
		if line.Marked || !onlyMarked {
			text += strings.TrimSpace(line.Text) + "\n"
		}
	}
	return text
}

func suspect(name string, depths ...int) func(*facts.Failure) {
	return func(f *facts.Failure) { f.Suspicion = facts.Suspecting([]facts.Suspect{{Name: name, Depths: depths}}) }
}

func TestListsTheFaultyLine(t *testing.T) {
	twice := func(file string) program { return program{file, "    fresh = False", "    fresh = tile > 0"} }
	const merges = "out[-1] += tile\n"
	const oneCell = "lane[i - 1], lane[i] = lane[i], 0\n"
	const creeps = "for i in range(1, n):\n        if lane[i] and not lane[i - 1]:\n            " + oneCell + "    return lane\n    out, fresh"
	for name, c := range map[string]struct {
		program
		board  string
		edit   func(*facts.Failure)
		kind   facts.ObservedKind
		marked string // all the lines that are
		absent string // from the listing
	}{
		"merging twice":         {twice("copying.py"), needsThree, nil, facts.ObservedMove, merges, ""},
		"turning":               {twice("turning.py"), needsThree, nil, facts.ObservedMove, merges, ""},
		"columns end alike":     {twice("flipping.py"), "0 8 2/0 0 2/0 0 4", nil, facts.ObservedMove, merges, ""},
		"a row in place":        {program{"flipping.py", "out, fresh", creeps}, "2 0 0/0 4 0/0 0 2", nil, facts.ObservedMove, oneCell, ""},
		"moves made ahead":      {twice("ahead.py"), "4 2 2/0 0 0/0 8 0", nil, facts.ObservedMove, merges, ""},
		"moving late":           {twice("late.py"), needsThree, nil, facts.ObservedMove, merges, ""},
		"three functions":       {twice("four.py"), "0 2 0/2 0 4/0 0 16", nil, facts.ObservedMove, merges, ""},
		"no recursion":          {twice("loop.py"), needsThree, nil, facts.ObservedMove, merges, ""},
		"a tile that stays":     {program{"loop.py", "out[-1] += tile", "out[-1:] = 2 * tile, tile"}, needsThree, nil, facts.ObservedMove, "", ""},
		"no tile":               {program{"copying.py", "+= tile", "+= 1"}, needsThree, nil, facts.ObservedMove, "out[-1] += 1\n", ""},
		"other rows' lines":     {program{"inplace.py", "[write] = tile  # unequal", "[read] = tile"}, "4 4 0/2 0 8/0 0 0", nil, facts.ObservedMove, "grid[row][read] = tile\n", "*= 2"},
		"every tile is lost":    {program{"inplace.py", "push(child)", "spare = [[0] * n for row in grid]\n        child[0][0] = 0\n        push(child)"}, "2 0/0 0", nil, facts.ObservedMove, "child[0][0] = 0\n", ""},
		"a mirror on the way":   {program{"inplace.py", "range(1, n):", "range(n):\n            write, grid[row][read] = grid[row][read] or write, 0\n        grid[row][:2] = write, write\n        for read in ():"}, "4 2 2/0 0 0/0 0 0", nil, facts.ObservedMove, "grid[row][:2] = write, write\n", ""},
		"an early return in C":  {program{"shared.c", "    for (int way", "    for (int i = 0; count == 3; i++) {\n        best = cells[1][1];\n        return;\n    }\n    for (int way"}, "2 2/0 0", nil, facts.ObservedScore, "best = cells[1][1];\n", ""},
		"a crash further on":    {program{"copying.py", "out, fresh = [], False", "out, fresh = [], True"}, needsThree, nil, facts.ObservedCrash, "if fresh and out[-1] == tile:\n", "+= tile"},
		"a move in C":           {program{"shared.c", "tile, open = 0", "tile, open *= 2"}, needsThree, nil, facts.ObservedMove, "*at[read] = 0;\n*at[write] = 2 * tile, open *= 2;\n", ""},
		"a move in Java":        {program{"Main.java", "    open = 0;", "    open *= 2;"}, needsThree, nil, facts.ObservedMove, "next[r][write - 1] *= 2;\n", ""},
		"a shallow copy":        {program{"inplace.py", "[row[:] for row in grid]", "grid[:]"}, "0 2 0/0 0 4/4 0 0", nil, facts.ObservedRestore, "child = grid[:]\n", "*= 2"},
		"one backup in C":       {program{"shared.c", "    int backup", "    static int backup"}, "2 0 4/0 8 2/4 0 0", nil, facts.ObservedRestore, "memcpy(backup, cells, sizeof cells);\n", "open"},
		"a low limit":           {program{"copying.py", "LIMIT = 3", "LIMIT = 2"}, needsThree, suspect("one-move-short"), facts.ObservedDepth, "if count == LIMIT:\nsearch(start, 0)\n", "fresh"},
		"a wrong first call":    {program{"turning.py", "start, 3", "start, 4"}, "2 2 4/0 0 8/0 16 0", nil, facts.ObservedDepth, "for turns in range(4 if left else 0):\nprint(search(start, 4))\n", "fresh"},
		"a short loop":          {program{"loop.py", "repeat=3", "repeat=2"}, needsThree, suspect("one-move-short"), facts.ObservedDepth, "grid = moved(grid, turns)\n", "fresh"},
		"from the input":        {program{"loop.py", "= moved(grid,", "= moved(start,"}, needsThree, suspect("wrong-depth", 1), facts.ObservedRestart, "grid = moved(start, turns)\n", ""},
		"two directions":        {program{"copying.py", "in range(4)", "in (1, 3)"}, "2 0 0/2 4 0/0 0 0", nil, facts.ObservedSkipped, "search(child, count + 1)\n", ""},
		"the last leaf":         {program{"copying.py", "max(best, top(grid))", "top(grid)"}, "2 2/0 0", nil, facts.ObservedScore, "best = top(grid)\n", ""},
		"the last child":        {program{"turning.py", "max(found, search", "max(0, search"}, needsThree, nil, facts.ObservedScore, "return found\n", ""},
		"moves in one function": {program{"inline.py", "row[i] += tiles.pop(0)", "row[i] -= tiles.pop(0)"}, needsThree, nil, facts.ObservedMove, "row[i] -= tiles.pop(0)\n", "input"},
		"right moves in a loop": {program{"inline.py", "if count < 3", "if count < 2"}, needsThree, nil, facts.ObservedUnknown, "", "input"},
		"a bad index":           {program{"copying.py", "child = moved(grid,", "child = moved(grid[n],"}, needsThree, nil, facts.ObservedCrash, "child = moved(grid[n], turns)\n", ""},
		"an overflow":           {program{"copying.py", "count + 1", "count + 0"}, "2", nil, facts.ObservedRecursion, "search(child, count + 0)\n", "fresh"},
		"a runaway in C":        {program{"shared.c", "count + 1", "count"}, "2", nil, facts.ObservedRecursion, "search(count);\n", "open"},
		"an endless loop":       {program{"copying.py", "    return out", "    while len(out) < n:\n        lane = out\n    return out"}, needsThree, nil, facts.ObservedLoop, "while len(out) < n:\nlane = out\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			outcome := facts.WrongAnswer
			switch {
			case c.kind == facts.ObservedCrash, name == "an overflow":
				outcome = facts.Crash
			case c.kind == facts.ObservedLoop, c.kind == facts.ObservedRecursion:
				outcome = facts.Timeout
			}
			seen := watch(t, c.build(t), c.board, outcome, c.edit)
			all := listed(seen, false)
			wanted := strings.Split(c.slip, "\n")
			wanted = wanted[:max(1, len(wanted)-1)] // the last of several lines goes on as before
			if seen.InMove && seen.Kind == facts.ObservedMove {
				wanted = append(wanted, "grid = moved(grid, turns)") // the call
			}
			isLeftOut := func(line string) bool { return !strings.Contains(all, strings.Trim(line, " }")) }
			if seen.Kind != c.kind || listed(seen, true) != c.marked || slices.ContainsFunc(wanted, isLeftOut) || c.absent != "" && strings.Contains(all, c.absent) {
				t.Errorf("got %s (%s) at line %d, %+v, with the marks\n%s\nin\n%s", seen.Kind, seen.Why, seen.Line, seen.Nearest, listed(seen, true), all)
			}
		})
	}
}

func TestSaysWhereTheAnswerWasLastSet(t *testing.T) {
	t.Parallel()
	seen := watch(t, program{"copying.py", "max(best, top(grid))", "top(grid)"}.build(t), "2 2/0 0", facts.WrongAnswer, nil)
	if a := seen.Answer; a == nil || a.Variable != "best" || a.Value != 2 || a.Line != 8 || a.Board.Max() != 2 || a.File != "copying.py" {
		t.Errorf("got %+v", a)
	}
}

func TestTakesNoLineOfMovesForOne(t *testing.T) {
	t.Parallel()
	const neverPutBack = `def play(line):
    for turns in line:
        start[:] = moved(start, turns)
    return top(start)
best = max(map(play, itertools.product((1, 0, 2, 3), (0, 1, 2, 3), (3, 2, 1, 0))))
for line in ():`
	args := program{"loop.py", "for line in itertools.product(range(4), repeat=3):", neverPutBack}.build(t)
	if seen := watch(t, args, busyBoard.String(), facts.WrongAnswer, nil); seen.Kind == facts.ObservedMove {
		t.Errorf("got %+v", seen)
	}
}

func pythonPrograms(t *testing.T) (files []string) {
	t.Helper()
	for _, f := range archive(t) {
		if filepath.Ext(f.Name) == ".py" && f.Name != "moves.py" {
			files = append(files, f.Name)
		}
	}
	return files
}

func randomBoard(seed int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	size := 3 + random.IntN(2)
	ranks := make([]byte, size*size)
	for i := range ranks {
		ranks[i] = []byte{0, 0, 2, 2, 3, 4}[random.IntN(6)]
	}
	copy(ranks, []byte{3, 2, 4})
	return board.FromRanks(size, ranks).String()
}

// Each program is right, and is said to have printed 0. So the printing is all that may be blamed.
func TestBlamesNoRightSearch(t *testing.T) {
	for i, file := range pythonPrograms(t) {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			args, boards := program{file: file}.build(t), []string{randomBoard(i)}
			switch file {
			case "padded.py": // a board with empty edges shows at both indexes, and seems to lose tiles at the wrong one
				boards = []string{"0 0/0 2", "0 0/2 2", "0 0 0/0 0 0/0 0 2"}
			case "parts.py": // on a full board, the helper that closes gaps has little to do
				boards = []string{"4 2 8/2 2 2/2 4 2"}
			}
			for _, text := range boards {
				seen := watch(t, args, text, facts.WrongAnswer, func(f *facts.Failure) { f.Stray, f.Number = true, 0 })
				if seen.Kind != facts.ObservedScore && seen.Kind != facts.ObservedUnknown {
					t.Errorf("on %s, got %+v", text, seen)
				}
			}
		})
	}
}

// The check itself is in watch. A move that makes 2 4 of 4 2 is wrong on nearly any board.
func TestShowsOnlyStepsThatWereRecorded(t *testing.T) {
	for i, file := range pythonPrograms(t) {
		if slices.Contains([]string{"inplace.py", "inline.py", "parts.py", "passes.py"}, file) {
			continue // they have moves of their own, which stay right
		}
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			seen := watch(t, program{file, "return out + ", "return sorted(out) + "}.build(t), randomBoard(100+i), facts.WrongAnswer, nil)
			if seen.Kind != facts.ObservedMove {
				t.Errorf("got %+v", seen)
			}
		})
	}
}

func TestNamesNoLineOfAProgramThatReadsAnotherBoard(t *testing.T) {
	t.Parallel()
	const opens = `import io, sys; open = lambda name: io.StringIO("3\n2 2 2\n4 4 4\n8 8 8"); sys.stdin = open("/home/kim/sample.txt")` + "\nn = int"
	seen := watch(t, program{"copying.py", "n = int", opens}.build(t), "2", facts.WrongAnswer, func(f *facts.Failure) { f.Constant = true })
	if seen.Kind != facts.ObservedInput || seen.Opens != "sample.txt" || seen.Line != 0 || seen.Source != nil {
		t.Errorf("got %+v", seen)
	}
}

func TestBlamesNoLoopOfASlowSearch(t *testing.T) {
	t.Parallel()
	if seen := watch(t, program{"loop.py", "repeat=3", "repeat=20"}.build(t), needsThree, facts.Timeout, nil); seen.Cause != errBusy.cause {
		t.Errorf("got %+v", seen)
	}
}

func TestWatchesCOnlyIfItIsBuiltForThat(t *testing.T) {
	for flags, want := range map[string]string{"-g -O1": "optimised", "-O0": "debug-info"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			source := program{file: "shared.c"}.write(t)
			if out, err := exec.Command("gcc", append(strings.Fields(flags), source, "-o", source+".exe")...).CombinedOutput(); err != nil {
				t.Fatal(err, string(out))
			}
			if seen := watch(t, []string{source + ".exe"}, needsThree, facts.WrongAnswer, nil); seen.Cause != want {
				t.Errorf("got %+v", seen)
			}
		})
	}
}
