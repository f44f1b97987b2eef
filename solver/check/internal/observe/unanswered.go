package observe

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// This file is about programs in which no step is at fault: they crash, never end, or never take in the board.

func nothing([]*probe.Function) []probe.Watch { return nil }

// crash returns the line of a crash, and the board of the innermost call that holds one.
func (o *observer) crash(ctx context.Context) (*facts.Observation, error) {
	ending, err := o.run(o.Board)(ctx, func(all []*probe.Function) []probe.Watch {
		o.functions = all
		return nil
	}, func(probe.Event) error { return nil })
	if err == nil && (ending.Overflow || ending.TimedOut) {
		if seen, _ := o.endless(ctx); seen != nil { // if not, the crash itself is still worth telling
			return seen, nil
		}
	}
	switch {
	case err != nil:
		return nil, err
	case ending.Failure == nil:
		return nil, errUnsteady
	case len(ending.Stack) == 0 || ending.Stack[0].Source == nil:
		return nil, errNoStack
	case ending.Stack[0].Source.Optimised:
		return nil, errOptimised
	}
	seen := &facts.Observation{Kind: facts.ObservedCrash, Crash: ending.Crash}
	var l listing
	l.add(marked, spotOf(ending.Stack[0]))
	for _, frame := range ending.Stack {
		l.add(central, spotOf(frame))
		for _, v := range frame.Variables {
			held := o.reader.read([]probe.Variable{v})
			for _, at := range held.places() {
				// Moves keep the sum, which tells the board from other grids.
				if seen.Got == nil && held[at].Sum() == o.Board.Sum() {
					seen.Got, seen.Variable = held[at].rows(), at.name
				}
			}
		}
	}
	l.addConstants(o.functions, nil)
	l.addSteps(nearby, o.stepsBefore(ctx, ending.Stack[0]))
	locate(seen, ending.Stack[0])
	seen.Source = l.lines()
	return seen, nil
}

// stepsBefore returns the steps that lead to a crash, the latest first, or none if they are too far into the run.
func (o *observer) stepsBefore(ctx context.Context, crash probe.Frame) []step {
	r, _, err := o.runUntilStuck(ctx, watching(func(f *probe.Function) bool { return f.Holds(crash.Line) }, false))
	if err != nil || !r.whole {
		return nil
	}
	watched, err := o.replay(ctx, r, nil, stretch{max(0, r.lastCall-1), toTheEnd})
	if err != nil || len(watched.steps) == mostSteps {
		return nil
	}
	slices.Reverse(watched.steps)
	if at := slices.IndexFunc(watched.steps, func(s step) bool { return s.spot == spotOf(crash) }); at >= 0 {
		return watched.steps[at:]
	}
	return nil
}

// runawayDepth is far more than the moves of any search, with a helper that recurses over the cells of a small board.
const runawayDepth = 500

// endless looks for a recursion that does not stop, and then for a loop. The recursive functions alone bring
// a search close to its loop quickly. A program without any needs all its functions for that.
func (o *observer) endless(ctx context.Context) (*facts.Observation, error) {
	for _, choose := range []func([]*probe.Function) []*probe.Function{probe.Recursive, slices.Clone[[]*probe.Function]} {
		r, deepest, err := o.runUntilStuck(ctx, func(all []*probe.Function) (watches []probe.Watch) {
			for _, f := range choose(all) {
				watches = append(watches, probe.Watch{Function: f})
			}
			return watches
		})
		switch {
		case err != nil:
			return nil, err
		case deepest != nil:
			return o.runaway(ctx, r, deepest)
		case r.whole:
			return nil, errEnded
		}
		if seen, err := o.loop(ctx, r); seen != nil || err != nil {
			return seen, err
		}
	}
	return nil, errBusy
}

// runUntilStuck counts a run's events until none has come for a while, or very many have, or a call is at runawayDepth.
func (o *observer) runUntilStuck(ctx context.Context, choose probe.Chooser) (r *recording, deepest *call, err error) {
	const patience = time.Second
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	silence := time.AfterFunc(time.Hour, func() { stop(errEnough) }) // a debugger is slow to start
	defer silence.Stop()
	r, open := &recording{choose: choose}, map[*probe.Call]*call{}
	ending, err := o.run(o.Board)(running, func(all []*probe.Function) []probe.Watch {
		silence.Reset(patience)
		return choose(all)
	}, func(e probe.Event) error {
		silence.Reset(patience)
		if r.events++; e.Kind == probe.Called {
			open[e.Call] = &call{Call: e.Call, parent: open[e.Call.Parent], began: r.events}
			r.lastCall = r.events
		}
		if e.Call.Depth == runawayDepth {
			deepest = open[e.Call]
		}
		if deepest != nil || r.events == mostEvents {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return r, deepest, nil
	}
	r.whole = !ending.TimedOut
	return r, nil, err
}

// runaway lists the calls at which a search should have turned back and the deepest one, and marks the lines that call.
func (o *observer) runaway(ctx context.Context, r *recording, deepest *call) (*facts.Observation, error) {
	var l listing
	stretches := []stretch{{deepest.began - 1, deepest.began}}
	for c := deepest; c != nil; c = c.parent {
		if c.Depth > runawayDepth/2 {
			l.add(marked, spotOf(c.Site))
		}
		if c.Depth == o.depth || c.Depth == o.depth-1 { // a first call may stand for the input or for a first move
			stretches = append(stretches, stretch{c.began, c.began + 1})
		}
		l.add(central, spotOf(c.Site))
	}
	watched, err := o.replay(ctx, r, nil, stretches...)
	if err != nil {
		return nil, err
	}
	for _, s := range stretches {
		own, _ := o.ownSteps(watched.within(s))
		l.addSteps(central, own)
	}
	l.putOuterFirst()
	l.addConstants(o.functions, nil)
	seen := &facts.Observation{Kind: facts.ObservedRecursion, Depth: runawayDepth, Source: l.lines()}
	locate(seen, siteOf(deepest))
	return seen, nil
}

// loop steps on from the end of a recording. It returns nil if the program ends, or seems to get on with its search.
func (o *observer) loop(ctx context.Context, r *recording) (*facts.Observation, error) {
	watched, err := o.replay(ctx, r, nil, stretch{r.events, toTheEnd})
	if err != nil || len(watched.steps) < mostSteps {
		return nil, err
	}
	steps := watched.steps[mostSteps/2:]
	movesTiles := o.firstMaking(changesIn(steps), func(g grid) bool { return g.Max() > 0 }) >= 0
	if movesTiles && !repeats(steps) {
		return nil, nil
	}
	var l listing
	l.addSteps(marked, steps)
	l.addSteps(nearby, slices.DeleteFunc(slices.Clone(watched.steps), func(s step) bool { return s.function != steps[0].function }))
	slices.Reverse(l[nearby])
	head := slices.MinFunc(steps, func(a, b step) int { return cmp.Or(a.height-b.height, a.line-b.line) })
	seen := &facts.Observation{Kind: facts.ObservedLoop, Steps: len(steps), Source: l.lines()}
	locate(seen, head.frame())
	return seen, nil
}

// repeats reports whether the steps are one round over and over, with the same values.
func repeats(steps []step) bool {
	same := func(a, b step) bool { return a.spot == b.spot && slices.Equal(a.variables, b.variables) }
	for period := 1; period < len(steps)/4; period++ {
		if slices.EqualFunc(steps[period:], steps[:len(steps)-period], same) {
			return true
		}
	}
	return false
}

// opens matches a call that opens a file, and the file's name without its folders.
var opens = regexp.MustCompile(`(?:open|File\w*|ifstream\s+\w+|Path\w*\.\w+)\s*\(.*?["'](?:[^"']*[/\\])?([^"'/\\]+\.\w+)["']`)

// otherInput returns an observation if the program is never seen to hold the board that it is given, and else nil.
func (o *observer) otherInput(ctx context.Context) (*facts.Observation, error) {
	r, err := o.replay(ctx, &recording{choose: nothing}, nil, beforeFirstCall)
	if _, held := o.afterInput(r.steps); held || err != nil || len(r.steps) == 0 {
		return nil, err
	}
	seen := &facts.Observation{Kind: facts.ObservedInput}
	var l listing
	l.addSteps(central, r.steps)
	for _, s := range l[central] {
		if match := opens.FindStringSubmatch(s.code()); match != nil && seen.Opens == "" {
			seen.Opens = match[1]
		}
	}
	return seen, nil
}
