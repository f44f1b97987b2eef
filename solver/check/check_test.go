package check_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace/facts"
)

var options = check.Options{Depth: 5, Random: 30, Seed: 1, Jobs: 2}

func run(t *testing.T, p check.Program) facts.Check {
	t.Helper()
	result, err := check.Run(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestNamesTheMistake(t *testing.T) {
	t.Parallel()
	visited := func() func(_, after grid, _, _, _ int) bool {
		seen := map[string]bool{}
		return func(before, after grid, _, _, _ int) bool {
			seen[fmt.Sprint(before)] = true
			defer func() { seen[fmt.Sprint(after)] = true }()
			return seen[fmt.Sprint(after)]
		}
	}
	trailing := func() func(_, after grid, count, _, _ int) bool {
		var best [6]int
		return func(_, after grid, count, _, _ int) bool {
			best[count] = max(best[count], after.largest())
			return after.largest() < best[count]
		}
	}
	tiles := func(g grid) int { return len(nonZero(slices.Concat(g...))) }
	for _, c := range []struct {
		name, dirs, order string
		learner
	}{
		{"no-restore", "", "RDLU", learner{inPlace: true}},
		{"double-merge", "", "", learner{push: stackWithoutFlag, rotates: true}},
		{"double-merge", "U", "", learner{push: onlyIn(stackWithoutFlag, up)}},
		{"wrong-end", "DR", "", learner{push: onlyIn(fromTheBack, down, right)}},
		{"left-in-place", "L", "", learner{push: onlyIn(pointerSlip, left)}},
		{"gap-blocks-merge", "", "", learner{push: func(line []int, dir int) []int { return nonZero(addTouching(line, dir)) }}},
		{"gap-after-merge", "", "", learner{push: func(line []int, dir int) []int { return addTouching(nonZero(line), dir) }}},
		{"one-move-short", "", "", learner{extra: -1}},
		{"one-move-long", "", "", learner{extra: 1}},
		{"forgets-start", "", "", learner{leavesOnly: true, prune: always(func(g, after grid, _, _, _ int) bool { return g.equal(after) })}},
		{"seen-ignores-depth", "", "RDLU", learner{prune: visited}},
		{"must-merge", "", "", learner{prune: always(func(g, after grid, _, _, _ int) bool { return tiles(g) == tiles(after) })}},
		{"never-repeat", "", "", learner{prune: always(func(_, _ grid, _, last, dir int) bool { return last == dir })}},
		{"siblings-chain", "", "RDLU", learner{chains: true}},
		{"shallow-copy", "", "RDLU", learner{shallow: true}},
		{"fixed-pairs", "", "", learner{push: inTwos}},
		{"one-cell", "", "", learner{push: oneStep}},
		{"one-merge", "", "", learner{push: mergeOnce}},
		{"last-leaf", "", "RDLU", learner{overwrites: true}},
		{"wrong-depth", "", "", learner{extra: -4}},
		{"below-depth-best", "", "rotate", learner{prune: trailing, rotates: true}},
	} {
		t.Run(c.name+" "+c.dirs, func(t *testing.T) {
			t.Parallel()
			result := run(t, program(c.solve))
			if result.OK || len(result.Fits) == 0 {
				t.Fatalf("found no suspect: %+v", result.Failure)
			}
			if s := result.Fits[0]; s.Name != c.name || s.Dirs.String() != c.dirs || c.order != "" && !slices.Contains(s.Orders, c.order) {
				t.Errorf("suspects %+v", result.Fits)
			}
			checkCounterexample(t, result, c.solve, 4)
			if replay := result.Replay; replay.WrongAt == 0 && c.name != "forgets-start" && c.name != "last-leaf" {
				t.Errorf("the replay shows nothing wrong: %+v", replay)
			}
		})
	}
}

func checkCounterexample(t *testing.T, result facts.Check, solve func(grid) int, largestSize int) {
	t.Helper()
	want, got := naive.NewGrid(result.Board.Rows()).Answer(5), solve(readGrid(result.Board.JudgeFormat()))
	if result.Want != want || result.Got != strconv.Itoa(got) || int64(got) == want || result.Board.Size() > largestSize {
		t.Errorf("%s is reported as %d / %s, and gives %d / %d", result.Board, result.Want, result.Got, want, got)
	}
}

func TestBlamesNoMistakeForAnUnknownBug(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		solve func(grid) int
		size  int
	}{
		"three directions":   {learner{dirsMissed: 1}.solve, 3},
		"capped at 2048":     {func(g grid) int { return min(2048, learner{}.solve(g)) }, 2},
		"arrays of ten rows": {func(g grid) int { return learner{}.solve(g) / (1 + len(g)/11) }, 11},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := run(t, program(c.solve))
			if result.OK || len(result.Suspects) > 0 {
				t.Fatalf("got %+v", result.Failure)
			}
			checkCounterexample(t, result, c.solve, c.size)
		})
	}
}

func mergeOnce(line []int, _ int) []int {
	line = nonZero(line)
	for i := range len(line) - 1 {
		if line[i] == line[i+1] {
			return slices.Replace(line, i, i+2, 2*line[i])
		}
	}
	return line
}

func TestNamesTheClosestOfTwoMistakes(t *testing.T) {
	t.Parallel()
	result := run(t, program(func(g grid) int { return min(2048, learner{push: stackWithoutFlag}.solve(g)) }))
	if len(result.Suspects) > 0 || result.Closest == nil || result.Closest.Name != "double-merge" {
		t.Errorf("got %+v", result.Failure)
	}
}

func TestPassesARightProgramOnBoardsThatTheJudgeAllows(t *testing.T) {
	t.Parallel()
	var runs atomic.Int64
	result := run(t, program(func(g grid) int {
		runs.Add(1)
		if cells := slices.Concat(g...); len(g) > 20 || g.largest() == 0 || g.largest() > 1024 || slices.Contains(cells, 1) {
			t.Errorf("the judge would not give %v", g)
		}
		return learner{rotates: true}.solve(g)
	}))
	if !result.OK || result.Tried != int(runs.Load()) || result.Tried != result.Chosen+options.Random {
		t.Errorf("got %+v after %d runs", result, runs.Load())
	}
}

func TestTellsFailuresApart(t *testing.T) {
	t.Parallel()
	for want, output := range map[facts.Outcome]check.Output{
		facts.Crash:       {Stdout: "2\n", Ended: facts.Crash},
		facts.Timeout:     {Ended: facts.Timeout},
		facts.NoOutput:    {Stdout: " \n"},
		facts.StrayOutput: {Stdout: "none\n"},
	} {
		result := run(t, func(ctx context.Context, input string) (check.Output, error) {
			if len(readGrid(input)) < 2 {
				return program(learner{}.solve)(ctx, input)
			}
			return output, nil
		})
		if result.Outcome != want || result.Board.Size() != 2 || len(result.Suspects) > 0 {
			t.Errorf("%s is reported as %+v", want, result.Failure)
		}
	}
}

func TestNamesATurnThatIsNotUndone(t *testing.T) {
	t.Parallel()
	var search func(home grid, moves int) int
	search = func(home grid, moves int) int {
		best, g := home.largest(), home
		for turns := 0; turns < 4 && moves > 0; turns++ {
			for range turns {
				g = g.turned()
			}
			if next := g.clone().push(left, byQueue); !next.equal(g) {
				best, g = max(best, search(next, moves-1)), home
			}
		}
		return best
	}
	result := run(t, program(func(g grid) int { return search(g, 5) }))
	if result.OK || !slices.Equal(result.Suspects, []string{"turn-not-undone"}) {
		t.Errorf("got %+v", result.Failure)
	}
}

func TestJudgesTheLastNumberAmongStrayOutput(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		format string
		learner
		want facts.Outcome
	}{
		{"try 1\nanswer=%d\n", learner{overwrites: true}, facts.WrongAnswer},
		{"%d.0\n", learner{extra: -5}, facts.WrongAnswer},
		{"%d\ntook 2 ms\n", learner{}, facts.StrayOutput},
	} {
		result := run(t, func(_ context.Context, input string) (check.Output, error) {
			return check.Output{Stdout: fmt.Sprintf(c.format, c.solve(readGrid(input)))}, nil
		})
		if result.Outcome != c.want || !result.Stray || (c.want == facts.WrongAnswer) != (len(result.Suspects) == 1) {
			t.Errorf("%q: got %+v", c.format, result.Failure)
		}
	}
}

func TestCallsAProgramSlowIfOnlyLargeBoardsTimeOut(t *testing.T) {
	t.Parallel()
	result, err := check.Run(t.Context(), func(ctx context.Context, input string) (check.Output, error) {
		if len(readGrid(input)) > 4 {
			return check.Output{Ended: facts.Timeout}, nil
		}
		return program(learner{}.solve)(ctx, input)
	}, check.Options{Depth: 5})
	if err != nil || !result.Slow || result.Board.Size() != 20 || result.Tried != result.Answers+1 {
		t.Errorf("got %+v, %v", result.Failure, err)
	}
}

func TestGivesTheBoardInAFileToAProgramThatReadsOne(t *testing.T) {
	t.Parallel()
	short := program(learner{extra: -4}.solve)
	for name, c := range map[string]struct {
		withoutFile check.Output
		reads       bool
	}{
		"an exception":      {check.Output{Ended: facts.Crash, Stderr: "FileNotFoundError: 'input.txt'"}, true},
		"the user's own":    {check.Output{Stdout: "16"}, true},
		"some other file":   {check.Output{Ended: facts.Crash, Stderr: "FileNotFoundError: 'a.txt'"}, false},
		"an ordinary crash": {check.Output{Ended: facts.Crash}, false},
	} {
		o := options
		o.WithFile = func(ctx context.Context, _, file string) (check.Output, error) {
			if c.reads {
				return short(ctx, file)
			}
			return c.withoutFile, nil
		}
		result, err := check.Run(t.Context(), func(context.Context, string) (check.Output, error) { return c.withoutFile, nil }, o)
		if err != nil || result.InputFile != c.reads || slices.Contains(result.Suspects, "wrong-depth") != c.reads || result.MissingFile != (name == "some other file") {
			t.Errorf("%s: got %+v, %+v, %v", name, result, result.Failure, err)
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	t.Parallel()
	p, many := program(learner{extra: -1}.solve), options
	many.Jobs = 7
	result, err := check.Run(t.Context(), p, many)
	if want := run(t, p); err != nil || !reflect.DeepEqual(result, want) {
		t.Errorf("got %+v, %v, want %+v", result.Failure, err, want.Failure)
	}
}

func TestEndsWithAProgramThatCannotRun(t *testing.T) {
	t.Parallel()
	missing := errors.New("no such program")
	_, err := check.Run(t.Context(), func(context.Context, string) (check.Output, error) { return check.Output{}, missing }, options)
	if !errors.Is(err, missing) {
		t.Errorf("got %v", err)
	}
}

func TestNamesNoFolders(t *testing.T) {
	t.Parallel()
	for printed, want := range map[string]string{
		`  File "/Users/Kim Min/My Code/mine.py", line 3`:    `  File "…/mine.py", line 3`,
		`  File "C:\Users\김민\mine.py", line 3`:               `  File "…/mine.py", line 3`,
		`mine: /home/kim min/a.cpp:3: int main(): 8 / 2 / 4`: `mine: …/a.cpp:3: int main(): 8 / 2 / 4`,
		`at f (file:///home/kim/a.js:1:2) and/or ./b/c`:      `at f (…/a.js:1:2) and/or ./b/c`,
	} {
		result := run(t, func(context.Context, string) (check.Output, error) {
			return check.Output{Ended: facts.Crash, Stdout: printed, Stderr: printed}, nil
		})
		if result.Stderr != want || result.Got != strings.TrimSpace(want) {
			t.Errorf("got %q and %q, want %q", result.Stderr, result.Got, want)
		}
	}
}

func TestAPassHasNoFieldOfAFailure(t *testing.T) {
	text, err := json.Marshal(facts.Check{OK: true, Depth: 5, Seed: 1, Tried: 9, Chosen: 7, InputFile: true})
	if want := `{"ok":true,"depth":5,"seed":1,"tried":9,"chosen":7,"input_file":true}`; string(text) != want || err != nil {
		t.Errorf("got %s, %v", text, err)
	}
}
