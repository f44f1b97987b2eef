package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A pruningSection tells what the rules save on one board.
type pruningSection struct {
	writer
	facts.Pruning
	tree   *trace.Tree
	header trace.Header
	start  board.Board
	best   int64 // at the root, which a faulty search may not score
}

func (w writer) pruningOf(tree *trace.Tree, pruning facts.Pruning) pruningSection {
	return pruningSection{w, pruning, tree, tree.Header(), tree.Board(trace.Root), tree.Visit(trace.Root).Best}
}

// Depth is the search's depth.
func (p pruningSection) Depth() int { return p.header.Depth }

// Summary says how much of the full tree this search visits.
func (p pruningSection) Summary() string {
	kind := "pruning.pruned"
	switch {
	case p.header.OwnPruning:
		kind = "pruning.own"
	case p.Depth() == 0:
		return p.Text("pruning.nothing")
	case p.header.Prune == 0:
		kind = "pruning.unpruned"
	}
	text := p.Text(kind, "Rules", ruleNames(p.header.Prune.List()), "Depth", p.Depth(),
		"Full", p.Full, "Visited", p.Visited, "Cuts", p.Cuts, "Saved", p.Saved)
	if p.Visited == 1 {
		return text
	}
	return sentences(text, p.Text("pruning.repeats", "Distinct", p.Distinct, "Visited", p.Visited, "Unchanged", p.Unchanged))
}

type savingRow struct {
	Rule trace.Rule
	trace.Saving
}

// Savings lists what each rule did in this search.
func (p pruningSection) Savings() []savingRow {
	var rows []savingRow
	for _, rule := range trace.AllRules.List() {
		if saving, used := p.Rules[rule]; used && p.Cuts > 0 {
			rows = append(rows, savingRow{rule, saving})
		}
	}
	return rows
}

type comparisonRow struct {
	Rule               trace.Rule
	When, Alone, Added string
}

// Comparison lists the nodes visited with each rule alone and added.
func (p pruningSection) Comparison() []comparisonRow {
	var rows []comparisonRow
	for _, rule := range trace.AllRules.List() {
		rows = append(rows, comparisonRow{rule, p.ruleCondition(rule), page.Visited(p.Printer, p.Alone[rule]), page.Visited(p.Printer, p.Added[rule])})
	}
	return rows
}

// PastLimit reports whether a count is missing.
func (p pruningSection) PastLimit() bool {
	return slices.ContainsFunc(trace.AllRules.List(), func(r trace.Rule) bool { return p.Alone[r] == nil || p.Added[r] == nil })
}

// UnusedRules names the rules that have nothing to cut here.
func (p pruningSection) UnusedRules() string {
	unused := slices.DeleteFunc(trace.AllRules.List(), func(r trace.Rule) bool { return p.Alone[r] == nil || *p.Alone[r] < p.Full })
	if len(unused) == 0 {
		return ""
	}
	return p.Text("pruning.compare.unused", "Rules", ruleNames(unused))
}

// Levels gives the counts at each depth that the search reaches.
func (p pruningSection) Levels() []trace.Counts {
	return slices.DeleteFunc(slices.Clone(p.ByDepth), func(c trace.Counts) bool { return c.Visited == 0 })
}

// RisesIntro says where the best starts.
func (p pruningSection) RisesIntro() string {
	if len(p.Rises) == 0 {
		return p.Text("pruning.rises.never", "Start", p.best)
	}
	return p.Text("pruning.rises.text", "Start", p.best)
}
