package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// A plan is what a watched function's source says about its search.
type plan struct {
	function  *probe.Function
	recursion map[string]bool // the names by which it recurses
	guards    []*guard
	hidden    []int // the lines of guards whose cuts cannot be seen
	// A call is a solution if it runs solutionLine, or returns from solutionExit.
	solutionLine int
	solutionExit probe.Block

	passedAnew map[string]bool // the arguments that are not one object throughout
	abridged   bool            // its calls are written with "…"
}

func newPlan(f *probe.Function, together map[*probe.Function]bool, w wishes) *plan {
	p := &plan{function: f, recursion: map[string]bool{}, passedAnew: map[string]bool{}}
	for member := range together {
		p.recursion[member.Name] = true
	}
	if f.Holds(w.solutionLine) {
		p.solutionLine = w.solutionLine
	}
	for _, b := range f.Branches {
		p.addGuard(b, w.cuts)
		if b.Test.Holds(w.solutionLine) && b.Then.First > 0 && p.solutionExit.First == 0 {
			p.solutionLine, p.solutionExit = b.Then.First, b.Then
		}
	}
	if p.solutionLine == w.solutionLine && p.solutionExit.First > 0 {
		p.solutionLine = 0 // it shares its line with the test, which every call runs
	}
	return p
}

func (p *plan) recurses(b probe.Block) bool {
	return slices.ContainsFunc(b.Calls, func(name string) bool { return p.recursion[name] })
}

func (p *plan) watch() probe.Watch {
	w := probe.Watch{Function: p.function, Output: true}
	for _, g := range p.guards {
		for line := g.Test.First; line <= g.Test.Last; line++ {
			w.Tests = append(w.Tests, line)
		}
	}
	if p.solutionLine > 0 {
		w.Lines = []int{p.solutionLine}
	}
	return w
}

// noteArguments takes the variables of a recursive call. An object that the first call makes for all the others,
// as by "if memo is None: memo = {}", is one throughout.
func (p *plan) noteArguments(variables []probe.Variable, caller *node) {
	for _, v := range variables {
		if v.Scope != probe.Argument || v.Inherited {
			continue
		}
		if had := find(caller.values, probe.Argument, v.Name); caller.parent != nil || had == nil || had.text != "null" || !isCompound(v.Value) {
			p.passedAnew[v.Name] = true
		}
	}
}

// An exit is a condition under which a call returns.
type exit struct {
	condition string
	line      int  // what --solution takes for it
	relayed   bool // it follows a recursive call, as "if solve(): return True" does
}

// exit returns the innermost condition around a call's return, if there is one.
func (n *node) exit() (found exit) {
	p, line := n.plan, n.returnLine
	ends := func(b *probe.Branch, body probe.Block) bool {
		// Running off the end of a function, or of a finally, looks like a return from its last line.
		ambiguous := b.Test.Holds(line) && (!body.Returns || (b.Final || line == p.function.Last) && n.result == "")
		return body.Holds(line) && !ambiguous && (body.Returns || !b.InLoop && !p.recurses(body))
	}
	for i := range p.function.Branches {
		switch b := &p.function.Branches[i]; {
		case ends(b, b.Then) && !b.Else.Holds(line):
			found = exit{b.Condition, b.Test.First, p.recurses(b.Test) || p.recurses(b.Then)}
		case ends(b, b.Else) && !b.Then.Holds(line):
			found = exit{b.Negation, b.Else.First, p.recurses(b.Test) || p.recurses(b.Else)}
		}
	}
	return found
}

// loopsAt returns the loops that make the recursive call on a line, outermost first.
func (p *plan) loopsAt(line int) []probe.Loop {
	return filter(p.function.Loops, func(loop probe.Loop) bool { return loop.Holds(line) && p.recurses(loop.Block) })
}

// textOf returns the lines of a block, or nothing if the source is not at hand.
func textOf(source *probe.Source, b probe.Block) string {
	lines := strings.Split(source.Text, "\n")
	if b.First < 1 || b.First > b.Last || b.Last > len(lines) {
		return ""
	}
	return strings.Join(lines[b.First-1:b.Last], "\n")
}

// word takes all beyond ASCII for letters: Unicode's classes are slow to compile, and that is done at every start.
var word = regexp.MustCompile(`[A-Za-z_\x{A1}-\x{10FFFF}][\w\x{A1}-\x{10FFFF}]*`)

func mentions(code, name string) bool { return slices.Contains(word.FindAllString(code, -1), name) }
