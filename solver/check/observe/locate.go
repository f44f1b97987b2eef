package observe

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// How many lines of source are shown around the one that is named.
const (
	fewLines  = 2
	someLines = 6
	manyLines = 12
)

// atCallOf places an observation where a node's call is written. What prepared the board stands above it.
func (t *tree) atCallOf(n *node, seen *facts.Observation) *facts.Observation {
	if n.call.Site.Source == nil {
		return t.atStartOf(n, seen)
	}
	seen.Variable, seen.InMove = n.variable, t.inMove
	site, above, below := n.call.Site, someLines, fewLines
	// The caller's own name and lines say more than those of a comprehension inside it.
	if caller := n.call.Parent; caller != nil && caller.Function.Source == site.Source && caller.Function.Holds(site.Line) {
		f := caller.Function
		site.Function, above, below = f.Name, min(manyLines, site.Line-f.First), min(below, f.Last-site.Line)
	}
	return locate(seen, site, above, below)
}

// atStartOf places an observation at the head of a node's function.
func (t *tree) atStartOf(n *node, seen *facts.Observation) *facts.Observation {
	f := n.call.Function
	seen.Variable, seen.InMove = n.variable, t.inMove
	return locate(seen, probe.Frame{Source: f.Source, Function: f.Name, Line: f.First}, 0, min(manyLines, max(0, f.Last-f.First)))
}

// atEndOf places an observation where the program has done with a node's board: at an early return, if there is one.
func (t *tree) atEndOf(n *node, seen *facts.Observation) *facts.Observation {
	f, line := n.call.Function, n.call.returnLine
	switch {
	case t.inMove:
		return t.atCallOf(n, seen)
	case !f.Holds(line) || line == f.Last:
		return t.atStartOf(n, seen)
	}
	seen.Variable = n.variable
	return locate(seen, probe.Frame{Source: f.Source, Function: f.Name, Line: line}, min(manyLines, line-f.First), 1)
}

func locate(seen *facts.Observation, at probe.Frame, above, below int) *facts.Observation {
	seen.File, seen.Line = shortPath(at.Source.Path), at.Line
	if !strings.HasPrefix(at.Function, "<") { // as Python calls <module> and <listcomp>
		seen.Function = at.Function
	}
	number := 0
	for text := range strings.Lines(at.Source.Text) {
		number++
		if at.Line-above <= number && number <= at.Line+below {
			seen.Source = append(seen.Source, facts.SourceLine{Number: number, Text: strings.TrimRight(text, " \t\r\n")})
		}
	}
	return seen
}

// shortPath names a file from the working folder, if it lies there.
func shortPath(path string) string {
	folder, _ := os.Getwd() // without one, the path stays whole
	if short, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}

// crash gives the line of a crash, and the board of the innermost call that holds one.
func (o *observer) crash(ctx context.Context) (*facts.Observation, error) {
	ending, err := o.run(ctx, o.Board, func([]*probe.Function) []probe.Watch { return nil }, func(probe.Event) error { return nil })
	switch {
	case err != nil:
		return nil, err
	case ending.Failure == nil:
		return nil, errUnsteady
	case len(ending.Stack) == 0:
		return nil, errNoStack
	case ending.Stack[0].Source.Optimised:
		return nil, errOptimised
	}
	seen := &facts.Observation{Kind: facts.ObservedCrash, Crash: ending.Crash}
	for _, frame := range ending.Stack {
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
	return locate(seen, ending.Stack[0], someLines, fewLines), nil
}
