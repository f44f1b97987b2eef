package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A guard is an if statement that keeps recursive calls from running.
type guard struct {
	probe.Branch
	kind    guardKind
	reason  string        // true when they do not run
	passed  []probe.Block // where the program goes otherwise
	counted []string      // the variables of the loops around it, whose values tell iterations apart
}

type guardKind int

const (
	skips   guardKind = iota // it stands around the call, or jumps past it
	breaks                   // it ends the loop after the call, as in alpha-beta
	returns                  // it returns from the loop at a bound, or where --cut says so
)

// addGuard takes an if in a loop that recurses, and any other that --cut names.
func (p *plan) addGuard(b probe.Branch, cuts map[int]string) {
	g := &guard{Branch: b, reason: b.Condition}
	_, named := g.nameIn(cuts)
	inThen, inRest := p.recurses(b.Then), p.recurses(b.Else) || p.recurses(b.Skipped)
	switch {
	case p.recurses(b.Test), !b.InLoop && !named:
		return
	case b.Then.Returns && !inThen && (named || p.testsBound(b)):
		g.kind = returns
	case inRest && !inThen && !b.Then.Returns:
		g.passed = []probe.Block{b.Else, b.Skipped}
	case inThen && !inRest && (named || !b.Else.Returns):
		g.reason, g.passed = b.Negation, []probe.Block{b.Then}
	case b.Then.Breaks && !inThen && p.recurses(b.Loop):
		g.kind, g.passed = breaks, []probe.Block{b.Loop}
	default:
		return
	}
	p.keep(g)
}

// keep adds a guard, unless the lines that a probe reports cannot show its cuts.
func (p *plan) keep(g *guard) {
	on := func(line int) int {
		return slices.IndexFunc(p.guards, func(other *guard) bool { return other.Test.Holds(line) })
	}
	line := g.Test.First
	// Only a visit to the loop's head shows that a break was not taken, and a test on that line hides the visit.
	hidden := g.kind == breaks && (g.Loop.First == line || on(g.Loop.First) >= 0) || slices.Contains(p.hidden, line) || g.Hidden(p.recurses)
	if g.ReadEarly() {
		g.Variables = nil
	}
	if at := on(line); at >= 0 && p.guards[at].kind != g.kind {
		hidden = true
	} else if at >= 0 {
		p.merge(p.guards[at], g)
		p.guards = p.guards[:at]
	}
	if hidden {
		p.hidden = append(p.hidden, line)
		return
	}
	for _, loop := range p.loopsAt(line) {
		g.counted = append(g.counted, loop.Variables...)
	}
	p.guards = append(p.guards, g)
}

// merge makes a guard stand for an earlier one on its line too. Of the two it is known only that one failed, or that both passed.
func (p *plan) merge(earlier, g *guard) {
	g.reason, g.Test.First = p.join("or", earlier.reason, g.reason), earlier.Test.First
	if !g.ReadEarly() {
		g.Variables = slices.Concat(earlier.Variables, g.Variables)
	}
	var both []probe.Block
	for _, a := range earlier.passed {
		for _, b := range g.passed {
			both = append(both, probe.Block{First: max(a.First, b.First), Last: min(a.Last, b.Last)})
		}
	}
	g.passed = both
}

// ordering matches <, <=, > and >=, but no shift and no arrow.
var ordering = regexp.MustCompile(`[^-<>][<>][^<>]`)

// testsBound reports whether an if in a loop that recurses compares the sizes of two variables, as v >= beta does.
// Any other return from such a loop usually hands up what a call has found.
func (p *plan) testsBound(b probe.Branch) bool {
	return p.recurses(b.Loop) && len(b.Variables) > 1 && ordering.MatchString(b.Condition) && !b.Test.Holds(p.solutionLine)
}

func (g *guard) nameIn(cuts map[int]string) (string, bool) {
	for line := g.Test.First; line <= g.Test.Last; line++ {
		if name, named := cuts[line]; named {
			return name, true
		}
	}
	return "", false
}

// join puts "and" or "or" between conditions, as the function's language writes it.
func (p *plan) join(operator string, conditions ...string) string {
	for i, c := range conditions {
		has := func(looser ...string) bool {
			return slices.ContainsFunc(looser, func(text string) bool { return strings.Contains(c, text) })
		}
		if len(conditions) > 1 && (has(" if ", "?") || operator == "and" && has(" or ", "||")) {
			conditions[i] = "(" + c + ")"
		}
	}
	if !isPython(p.function.Source) {
		operator = map[string]string{"and": "&&", "or": "||"}[operator]
	}
	return strings.Join(conditions, " "+operator+" ")
}

// progress is how far a running call has got through its guards.
type progress struct {
	testing *node   // the cut that follows if the test now running fails
	leaving *node   // the cut that follows if the call returns from the last test's body
	recent  []*node // the children made since the program last went back to an earlier line
}

// reach follows a call from line to line. The line after a guard's test tells which way the test went.
func (t *callTree) reach(n *node, e probe.Event) error {
	if n.progress == nil {
		n.progress = &progress{}
	}
	at := slices.IndexFunc(n.plan.guards, func(g *guard) bool { return g.Test.Holds(e.Line) })
	if at < 0 {
		return t.settle(n, e.Line)
	}
	g, values := n.plan.guards[at], t.variables.intern(e.Variables)
	cut := &node{plan: n.plan, parent: n, line: g.Test.First, values: values, guards: n.plan.guards[at : at+1 : at+1], tested: values}
	err := t.settle(n, e.Line)
	n.progress.forgetFrom(cut.line)
	if g.kind == returns {
		n.progress.leaving = cut
	} else {
		n.progress.testing = cut
	}
	return err
}

// settle ends the test that is running, given the line to which the call has gone on.
func (t *callTree) settle(n *node, line int) error {
	cut := n.progress.testing
	if n.progress.testing = nil; cut == nil {
		return nil
	}
	g := cut.guards[0]
	passed := slices.ContainsFunc(g.passed, func(b probe.Block) bool { return b.Holds(line) })
	if passed && !g.Test.Holds(line) && (g.kind != breaks || !g.Then.Holds(line)) {
		return nil
	}
	if g.kind == breaks {
		return t.add(cut)
	}
	for _, earlier := range slices.Backward(n.progress.recent) {
		if g.InLoop && g.Loop.Holds(earlier.line) && g.sameIteration(earlier, cut) {
			if !earlier.isCall() { // an iteration is cut once, for all its reasons together
				earlier.guards, earlier.tested = append(earlier.guards, g), slices.Concat(earlier.tested, cut.tested)
			}
			return nil
		}
	}
	n.progress.recent = append(n.progress.recent, cut)
	return t.add(cut)
}

// recurse takes back the cut of an iteration that makes a call after all.
func (t *callTree) recurse(n, child *node) {
	if n.progress == nil {
		if len(n.plan.guards) == 0 {
			return
		}
		n.progress = &progress{}
	}
	n.progress.testing = nil
	n.progress.forgetFrom(child.line + 1)
	for _, cut := range n.progress.recent {
		if !cut.isCall() && cut.guards[0].Loop.Holds(child.line) && cut.guards[0].sameIteration(cut, child) {
			at := len(n.children) - 1
			for n.children[at] != cut {
				at--
			}
			n.children = slices.Delete(n.children, at, at+1)
			t.count--
		}
	}
	n.progress.recent = append(n.progress.recent[:0], child)
}

func (t *callTree) leave(n *node) error {
	if n.progress == nil {
		return nil
	}
	err := t.settle(n, n.returnLine)
	if cut := n.progress.leaving; cut != nil && cut.guards[0].Then.Holds(n.returnLine) && n.exit().line > 0 {
		err = cmp.Or(err, t.add(cut))
	}
	n.progress = nil
	return err
}

func (p *progress) forgetFrom(line int) {
	p.recent = slices.DeleteFunc(p.recent, func(n *node) bool { return n.line >= line })
}

func (g *guard) sameIteration(a, b *node) bool {
	return !slices.ContainsFunc(g.counted, func(name string) bool {
		return find(a.values, probe.LoopVariable, name) != find(b.values, probe.LoopVariable, name)
	})
}

// markCuts gives each cut its reason and the values behind it.
// A call that did nothing but fail a test outside its loops is itself the cut.
func (r *Recording) markCuts(names map[int]string) {
	for _, n := range r.nodes {
		if len(n.children) == 1 && !n.children[0].isCall() && !n.children[0].guards[0].InLoop {
			n.guards, n.tested, n.children[0].parent, n.children = n.children[0].guards, n.children[0].tested, nil, nil
		}
		if n.guards != nil {
			n.visit.Cut = n.cut(names)
		}
	}
	r.nodes = slices.DeleteFunc(r.nodes, func(n *node) bool { return n.parent == nil && !n.isCall() })
}

func (n *node) cut(names map[int]string) search.Cut {
	var name string
	var reasons []string
	var evidence []binding
	for _, g := range n.guards {
		given, _ := g.nameIn(names)
		name, reasons = cmp.Or(name, given), append(reasons, g.reason)
		for _, variable := range g.Variables {
			if v := find(n.tested, probe.Tested, variable); v != nil {
				evidence = append(evidence, binding{variable, v.text})
			}
		}
	}
	return search.Cut{Reason: cmp.Or(name, n.plan.join("and", reasons...)), Detail: n.plan.assignments(evidence)}
}
