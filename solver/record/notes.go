package record

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// Findings are what a recording offers for the [Options] of the next.
type Findings struct {
	Recorded  []string    `json:"recorded"`  // the functions whose calls are nodes
	Functions []string    `json:"functions"` // all that the program has
	State     []string    `json:"state"`
	Omitted   []string    `json:"omitted"`
	Variables []string    `json:"variables"` // all that an expression can name
	Cuts      []Condition `json:"cuts"`
	Exits     []Condition `json:"exits"`
	Warnings  []string    `json:"warnings"`
}

// A Condition is an if statement, with the number of nodes that it cut or ended.
type Condition struct {
	Line  int    `json:"line"`
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// Findings returns what was found.
func (r *Recording) Findings() Findings {
	f := Findings{Recorded: namesOf(r.members), Functions: r.functions, Omitted: r.state.namesOf(r.state.omitted), Warnings: r.warnings}
	for _, p := range r.state.parts {
		f.State = append(f.State, p.name)
	}
	cuts, exits := map[Condition]int{}, map[Condition]int{}
	f.Variables = r.state.namesOf(r.state.variables)
	for _, n := range r.nodes {
		if n.guards != nil {
			cuts[Condition{Line: n.guards[0].Test.First, Text: n.visit.Cut.Reason}]++
		} else if e := n.exit(); e.line > 0 && !e.relayed {
			exits[Condition{Line: e.line, Text: e.condition}]++
		}
		for _, v := range n.values {
			if isLoopVariable(v) && !slices.Contains(f.Variables, v.of.name) {
				f.Variables = append(f.Variables, v.of.name)
			}
		}
	}
	f.Cuts, f.Exits = byLine(cuts), byLine(exits)
	return f
}

func byLine(counts map[Condition]int) (conditions []Condition) {
	for c, count := range counts {
		conditions = append(conditions, Condition{c.Line, c.Text, count})
	}
	slices.SortFunc(conditions, func(a, b Condition) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text)) })
	return conditions
}

// Notes tells the user what was chosen, and which flags choose otherwise.
func (r *Recording) Notes() string {
	var text strings.Builder
	say := func(key string, namesAndValues ...any) {
		text.WriteString(r.words("record."+key, namesAndValues...) + "\n")
	}
	found, calls, solutions := r.Findings(), r.count((*node).isCall), r.count(isSolution)
	if r.result != "" {
		say("result", "Value", r.nodes[0].plan.spell(r.result))
	}
	say("recorded", "Calls", calls, "Functions", found.Recorded, "File", fileOf(r.function.Source), "Line", r.function.First,
		"Cached", r.count(func(n *node) bool { return n.visit.Cached }), "Cuts", len(r.nodes)-calls,
		"CutCalls", r.count(func(n *node) bool { return n.isCall() && n.guards != nil }), "Solutions", solutions)
	for i, p := range r.state.parts {
		found.State[i] += p.kept.String()
	}
	say("state", "State", shortList(found.State), "Omitted", shortList(found.Omitted))
	for i, c := range found.Cuts {
		say("cuts", "First", i == 0, "Condition", c)
	}
	for i, c := range found.Exits {
		say("exits", "First", i == 0, "Condition", c, "Marked", solutions > 0)
	}
	if r.listing.lines != nil {
		say("source", "File", r.listing.carried.File, "Functions", shortList(r.listing.functions))
	}
	if r.stop.Cause != "" {
		say("stopped-early", "Why", r.stopText())
	}
	for _, warning := range r.warnings {
		say("note", "Text", warning)
	}
	return text.String()
}

func isSolution(n *node) bool { return n.visit.Solution }

func (r *Recording) count(matches func(*node) bool) (count int) {
	for _, n := range r.nodes {
		if matches(n) {
			count++
		}
	}
	return count
}

func (r *Recording) warn(key string, namesAndValues ...any) {
	r.warnings = append(r.warnings, r.words("record.warning."+key, namesAndValues...))
}

// warnOfProgram takes the other functions that recursed outside the search.
func (r *Recording) warnOfProgram(others []*probe.Function, plans map[*probe.Function]*plan, w wishes) {
	for i, f := range others {
		if f.Class != "" && f.Name == r.function.Name {
			others[i] = &probe.Function{Name: f.Class + "." + f.Name}
		}
	}
	if names := namesOf(others); len(names) > 0 {
		r.warn("others", "Functions", names, "First", names[0])
	}
	for _, name := range w.Functions {
		if !slices.ContainsFunc(r.members, func(f *probe.Function) bool { return hasName(f, name) }) {
			r.warn("not-called", "Function", name)
		}
	}
	var hidden []int
	for _, f := range r.members {
		hidden = append(hidden, plans[f].hidden...)
	}
	for _, line := range slices.Compact(hidden) {
		r.warn("hidden-cuts", "Line", line)
	}
	if r.function.Source.Optimised {
		r.warn("optimised")
	}
	if r.function.Source.Text == "" {
		r.warn("no-source", "File", r.function.Source.Path)
	}
}

func (r *Recording) warnOfValues(w wishes) {
	var partial []string
	for _, v := range r.state.variables {
		shown := r.state.holds(v)
		if v.partial && (shown || slices.Contains(r.state.omitted, v) && !v.differs()) {
			partial = append(partial, v.name)
		}
		if shown && v.hasLeftovers(r.function.Source) {
			r.warn("leftovers", "Name", v.name, "Grid", strings.HasPrefix(string(v.distinct[0].text), "[["))
		}
	}
	if len(partial) > 0 {
		r.warn("partial", "Names", partial)
	}
	for _, e := range slices.Concat(w.show, []*expression{w.label, w.solution, w.score}) {
		if e != nil && len(e.readPartial) > 0 {
			r.warn("read-partial", "Flag", e.flag, "Text", e.text, "Names", e.readPartial)
		}
	}
}

// warnOfMarks speaks of the flags that marked nothing.
func (r *Recording) warnOfMarks(w wishes) {
	switch none := r.count(isSolution) == 0; {
	case none && w.solutionLine > 0:
		r.warn("no-solution-line", "Function", r.function.Name, "Line", w.solutionLine)
	case none && w.solution != nil:
		r.warn("no-solution", "Text", w.solution.text)
	case w.score != nil && r.count(func(n *node) bool { return n.visit.Score != "" }) == 0:
		r.warn("no-score", "Text", w.score.text)
	}
	for _, line := range slices.Sorted(maps.Keys(w.cuts)) {
		if r.count(func(n *node) bool {
			return slices.ContainsFunc(n.guards, func(g *guard) bool { return g.Test.Holds(line) })
		}) == 0 {
			r.warn("no-cut", "Line", line)
		}
	}
}
