// Package check tests someone's own solution to the puzzle: it looks for a board
// that the program gets wrong, shrinks it, names the mistakes that fit, and watches
// the program go wrong. It starts no process and opens no file: the caller gives it what runs the program.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Program runs the solution once, on a board in the judge's format. It is called from several
// goroutines at a time. An error means that it could not be run at all, and ends the check.
type Program func(ctx context.Context, input string) (Output, error)

// Options shape a check. Apart from a program's own whims, equal options give an equal result, whatever Jobs is.
type Options struct {
	Depth  int    // the moves that the solution is meant to search
	Random int    // how many random boards follow the chosen ones
	Seed   uint64 // for the random boards
	Jobs   int    // how many runs at a time; at least one
	// WithFile, if set, is tried on a program that fails: it may read its board from a file.
	WithFile FileProgram
	// Watch, if set, lets a failure be traced to the lines that cause it.
	Watch Watcher
	// Progress, if set, is called as each stage begins and after each run, never concurrently.
	// A stage may end before its total.
	Progress func(stage Stage, done, total int)
}

// The Random and Seed of a check for which the user has chosen none.
const (
	UsualRandom = 200
	UsualSeed   = 1
)

// A Stage is a part of a check.
type Stage string

// The stages, in order. The last three follow only a failure.
const (
	Testing    Stage = "testing"
	Shrinking  Stage = "shrinking"
	Diagnosing Stage = "diagnosing"
	Watching   Stage = "watching"
)

// Run tests a program on boards chosen to expose lost branches and each known mistake, and on random ones.
// All are boards that the problem allows.
func Run(ctx context.Context, program Program, options Options) (facts.Check, error) {
	if err := (trace.Settings{Depth: options.Depth}).Validate(); err != nil {
		return facts.Check{}, err
	}
	if options.Random < 0 {
		return facts.Check{}, fmt.Errorf("cannot try %d random boards", options.Random)
	}
	if program == nil {
		return facts.Check{}, errors.New("there is no program to check")
	}
	c := &checker{Options: options, program: program, known: map[board.Board]trial{}}
	chosen, err := chosenBoards(ctx, options.Depth)
	if err != nil {
		return facts.Check{}, err
	}
	boards := inTestOrder(withRandomBoards(chosen, options.Random, options.Seed))
	result := facts.Check{Depth: options.Depth, Seed: options.Seed}
	first, err := c.test(ctx, boards)
	if first != nil {
		result.InputFile, err = c.readsFile(ctx, *first)
	}
	if result.InputFile && err == nil {
		c.useFile()
		first, err = c.test(ctx, boards)
	}
	if first != nil && err == nil {
		result.Failure, err = c.investigate(ctx, *first, chosen)
	}
	if first != nil && err == nil {
		result.Observed, err = c.watch(ctx, &result.Failure, result.InputFile)
	}
	if err != nil {
		return facts.Check{}, err
	}
	hideFolders(&result.Failure)
	result.OK, result.Tried = first == nil, len(c.known)
	result.Chosen = len(slices.DeleteFunc(chosen, c.untried))
	return result, nil
}

// test returns the first trial that fails, or nil. Stray output around a right answer counts last, so that it hides no other fault.
func (c *checker) test(ctx context.Context, boards []board.Board) (*trial, error) {
	c.begin(Testing, len(boards))
	first, err := c.firstWhere(ctx, boards, trial.failed)
	if first != nil || err != nil {
		return first, err
	}
	stray, err := c.firstWhere(ctx, boards, func(t trial) bool { return t.stray })
	if stray != nil {
		stray.outcome = facts.StrayOutput
	}
	return stray, err
}

func (c *checker) investigate(ctx context.Context, first trial, chosen []board.Board) (facts.Failure, error) {
	slow := first.outcome == facts.Timeout && !isSmall(first.board)
	small := first
	var err error
	rightButStray := first.outcome == facts.StrayOutput && first.got == first.want
	if !slow && !rightButStray && !first.missesFile() {
		small, err = c.shrink(ctx, first)
	}
	if err != nil {
		return facts.Failure{}, err
	}
	right, err := explain.Best(ctx, small.board, c.Depth)
	if err != nil {
		return facts.Failure{}, err
	}
	f := facts.Failure{
		Outcome: small.outcome, Board: small.board, Want: small.want, Line: right.Line, First: first.board, Right: right,
		Got: strings.TrimSpace(small.Stdout), Stderr: small.Stderr, Status: small.Status, Suspicion: facts.Suspecting(nil),
		Stray: small.stray, Number: small.got, Slow: slow, MissingFile: small.missesFile(),
	}
	if f.Outcome == facts.WrongAnswer {
		err = c.diagnose(ctx, &f, slices.DeleteFunc(slices.Clone(chosen), func(b board.Board) bool { return !isSmall(b) }))
	}
	c.tally(&f)
	return f, err
}

func (c *checker) tally(f *facts.Failure) {
	given := map[int64]bool{}
	for _, t := range c.answers() {
		f.Answers++
		given[t.got] = true
		switch {
		case t.got > t.want:
			f.TooLarge++
		case t.got < t.want:
			f.TooSmall++
		}
	}
	f.Constant = f.Answers > 1 && len(given) == 1
}
