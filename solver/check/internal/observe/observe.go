// Package observe watches a faulty solution on its counterexample, and holds the boards that it sees against the rules.
//
// It knows no language. A probe gives the variables of each call; this package finds the board
// among them, arranges the boards as a tree of steps, and judges the steps up to turning and mirroring.
// It then runs the program again, line by line where the fault came about, to list the code that did it.
// Where no call shows a move, it judges the rounds of loops in such a run.
package observe

import (
	"context"
	"errors"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Runner returns the runner of the program on a board.
type Runner func(input board.Board) probe.Runner

// These bound the watching: under a debugger, a step or a call takes a few milliseconds. Tests lower them for their short searches.
var (
	mostSteps       = 6000   // of a replay
	mostEvents      = 20_000 // before a program that runs on is stepped through
	callsToPickFrom = 600    // in a short run that picks the functions for a long one
)

// busyBoard has triples, gaps and chains of merges in every direction, and no symmetry.
var busyBoard = board.FromRanks(4, []byte{2, 2, 3, 4, 3, 0, 3, 3, 2, 4, 2, 2, 2, 2, 0, 5})

// Failure watches a program give a wrong answer, crash or run on. The error is for a cancelled context only:
// whatever else stops the watching gives an observation of the unknown kind.
func Failure(ctx context.Context, run Runner, f *facts.Failure, depth int) (*facts.Observation, error) {
	o := newObserver(run, f, depth)
	watch := o.endless
	switch f.Outcome {
	case facts.WrongAnswer:
		watch = o.wrongAnswer
	case facts.Crash:
		watch = o.crash
	}
	seen, err := watch(ctx)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil:
		return unknown(err), nil
	}
	return seen, nil
}

func (o *observer) wrongAnswer(ctx context.Context) (*facts.Observation, error) {
	busy := o.on(busyBoard)
	if o.Constant {
		// A shrunk board is so small that it may be found in the corner of another.
		if seen, err := busy.otherInput(ctx); seen != nil || err != nil {
			return seen, err
		}
	}
	found, err := o.findFault(ctx)
	// It can also be so plain that a wrong step gives a right board, and shows only as a line that is missing.
	unseen := errors.Is(err, errNoBoard) || errors.Is(err, errUnseen)
	if unseen || err == nil && found.Kind == facts.ObservedSkipped {
		if step, _ := busy.findFault(ctx); step != nil { // what fails here leaves the first finding as it is
			return busy.list(ctx, step)
		}
	}
	switch {
	case unseen:
		return o.watchLoops(ctx, unknown(err)), nil
	case err != nil:
		return nil, err
	}
	return o.list(ctx, found)
}

func newObserver(run Runner, f *facts.Failure, depth int) *observer {
	return &observer{run: run, Failure: f, depth: depth, rules: newRules(), reader: newReader(f.Board)}
}

// on returns an observer of the same program's steps on another board.
func (o *observer) on(other board.Board) *observer {
	watcher := newObserver(o.run, &facts.Failure{Board: other, Suspicion: o.Suspicion}, o.depth)
	watcher.stepsOnly = true
	return watcher
}

type observer struct {
	*facts.Failure
	run       Runner
	depth     int // the moves that the program should play
	rules     *rules
	reader    *reader
	functions []*probe.Function // all of the user's, as of the latest replay
	// stepsOnly looks for wrong steps alone, on a board whose answers are not known.
	stepsOnly bool
}

// findFault watches the recursion, and if that does not show every move, the functions that move it.
func (o *observer) findFault(ctx context.Context) (*finding, error) {
	recursion, err := o.record(ctx, outermostRecursive, o.mostCalls(), o.recursionTree)
	if err != nil {
		return nil, err
	}
	t := o.recursionTree(recursion)
	if t == nil {
		return o.watchMovers(ctx, recursion)
	}
	seen, err := o.judge(t)
	if errors.Is(err, errUnseen) && !o.stepsOnly {
		if byMovers, _ := o.watchMovers(ctx, recursion); byMovers != nil {
			return byMovers, nil
		}
	}
	return seen, err
}

func (o *observer) watchMovers(ctx context.Context, recursion *recording) (*finding, error) {
	// Helpers that are called for each cell would use up the time of a long run.
	sample, err := o.record(ctx, watching(func(*probe.Function) bool { return true }, true), callsToPickFrom, nil)
	if err != nil {
		return nil, err
	}
	moves := sample
	if names := o.moverNames(sample); len(names) > 0 && !sample.whole {
		moves, err = o.record(ctx, watching(func(f *probe.Function) bool { return slices.Contains(names, f.Name) }, true), o.mostCalls(), o.moveTree)
	}
	if err != nil {
		return nil, err
	}
	if t := o.moveTree(moves); t != nil {
		return o.judge(t)
	}
	if o.stepsOnly {
		return nil, errNoBoard
	}
	return o.judgeUnmoved(recursion, sample)
}

// An obstacle is a reason why watching showed nothing, besides those of package probe.
type obstacle struct{ cause, why string }

func (o obstacle) Error() string { return o.why }

var (
	errOptimised = obstacle{"optimised", "the program is optimised, so its variables cannot be trusted: compile it again with -g -O0"}
	errNoBoard   = obstacle{"no-board", "no function was seen to carry the board from move to move: make each move in a call of its own, on the board that the last one made"}
	errTooLong   = obstacle{"too-long", "the search is too long to watch to its end, and every step so far is right: try it with fewer moves and a lower --depth"}
	errNoStack   = obstacle{"no-stack", "it ends with a failing status, but with no exception or signal in its own code: see what main returns, and where it exits"}
	errUnsteady  = obstacle{"unsteady", "it behaved differently when it was watched: look for a variable that is never set, or an index past the end of an array"}
	errEnded     = obstacle{"ended", "it came to an end when it was watched: it may be only slow, or read a variable that is never set"}
	errBusy      = obstacle{"busy", "it was still moving tiles when the watching ended: it may be only slow, or search too deep"}
	errUnseen    = obstacle{"unseen", "every step that was seen is right, and none gives its answer: look at where it moves or scores a board without a call"}
)

func unknown(err error) *facts.Observation {
	seen := &facts.Observation{Kind: facts.ObservedUnknown, Why: err.Error(), Cause: string(probe.NotStarted)}
	if unwatchable, ok := errors.AsType[*probe.Unwatchable](err); ok {
		seen.Cause = string(unwatchable.Cause)
	}
	if known, ok := errors.AsType[obstacle](err); ok {
		seen.Cause = known.cause
	}
	return seen
}
