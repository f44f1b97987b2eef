package record

import (
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
)

// A plan is what a watched function's source says about its search.
type plan struct {
	function  *probe.Function
	recursion map[string]bool // the names by which it recurses
	guards    []*guard
	// A call is a solution if it runs solutionLine, or returns from solutionExit.
	solutionLine int
	solutionExit probe.Block
}

// A guard is an if statement in a loop that decides whether the recursive call runs.
type guard struct {
	test   probe.Block
	reason string        // true when the call does not run
	passed []probe.Block // where the program goes otherwise
}

func newPlan(f *probe.Function, cycle map[*probe.Function]bool, solution int) *plan {
	p := &plan{function: f, recursion: map[string]bool{}}
	for member := range cycle {
		p.recursion[member.Name] = true
	}
	if f.Holds(solution) {
		p.solutionLine = solution
	}
	for _, b := range f.Branches {
		if g := p.guardOf(b); g != nil {
			p.guards = append(p.guards, g)
		}
		if b.Test.Holds(solution) && b.Then.First > 0 && p.solutionExit.First == 0 {
			p.solutionLine, p.solutionExit = b.Then.First, b.Then
		}
	}
	if p.solutionLine == solution && p.solutionExit.First > 0 {
		p.solutionLine = 0 // it shares its line with the test, which every call runs
	}
	return p
}

func (p *plan) recurses(b probe.Block) bool {
	return slices.ContainsFunc(b.Calls, func(name string) bool { return p.recursion[name] })
}

func (p *plan) guardOf(b probe.Branch) *guard {
	ifTrue, ifFalse := p.recurses(b.Then), p.recurses(b.Else) || p.recurses(b.Skipped)
	switch {
	case !b.InLoop || p.recurses(b.Test) || ifTrue == ifFalse:
		return nil
	case ifFalse && !b.Then.Returns:
		return &guard{b.Test, b.Condition, []probe.Block{b.Else, b.Skipped}}
	// On the test's own line, only the call shows that the test passed, and a cache may answer it unseen.
	case ifTrue && !b.Else.Returns && (b.Then.First > b.Test.Last || !p.function.Wrapped):
		return &guard{b.Test, b.Negation, []probe.Block{b.Then}}
	}
	return nil
}

func (p *plan) watch() probe.Watch {
	w := probe.Watch{Function: p.function}
	for _, g := range p.guards {
		for line := g.test.First; line <= g.test.Last; line++ {
			w.Tests = append(w.Tests, line)
		}
	}
	if p.solutionLine > 0 {
		w.Lines = []int{p.solutionLine}
	}
	return w
}

// An exit is a condition under which a call returns.
type exit struct {
	condition string
	line      int  // what --solution takes for it
	relayed   bool // it follows a recursive call, as "if solve(): return True" does
}

// exitAt gives the innermost condition around a return, if there is one.
func (p *plan) exitAt(line int, value probe.JSON) (found exit) {
	ends := func(b probe.Branch, body probe.Block) bool {
		// Running off the end of a function looks like a return from its last line.
		ambiguous := b.Test.Holds(line) && line == p.function.Last && value == ""
		return body.Holds(line) && !ambiguous && (body.Returns || !b.InLoop && !p.recurses(body))
	}
	for _, b := range p.function.Branches {
		switch {
		case ends(b, b.Then) && !b.Else.Holds(line):
			found = exit{b.Condition, b.Test.First, p.recurses(b.Test) || p.recurses(b.Then)}
		case ends(b, b.Else) && !b.Then.Holds(line):
			found = exit{b.Negation, b.Else.First, p.recurses(b.Test) || p.recurses(b.Else)}
		}
	}
	return found
}

// loopVariablesAt names the variables of the loops that make the recursive call on a line, outermost first.
func (p *plan) loopVariablesAt(line int) (names []string) {
	for _, loop := range p.function.Loops {
		if loop.Holds(line) && p.recurses(loop.Block) {
			names = append(names, loop.Variables...)
		}
	}
	return names
}
