package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A pruningSection tells what the rules save on one board.
type pruningSection struct {
	writer
	facts.Pruning
	tree  *trace.Tree
	start board.Board
	best  int64 // at the root, which a faulty search may not score
}

func (w writer) pruningOf(tree *trace.Tree, pruning facts.Pruning) pruningSection {
	return pruningSection{w, pruning, tree, tree.Board(trace.Root), tree.Visit(trace.Root).Best}
}

// Depth is the search's depth.
func (p pruningSection) Depth() int { return p.Header.Depth }

// Summary says how much of the full tree this search visits.
func (p pruningSection) Summary() string {
	kind := "pruning.pruned"
	switch {
	case p.Header.OwnPruning:
		kind = "pruning.own"
	case p.Depth() == 0:
		return p.Text("pruning.nothing")
	case p.Header.Prune == 0:
		kind = "pruning.unpruned"
	}
	text := p.Text(kind, "Rules", ruleNames(p.Header.Prune.List()), "Depth", p.Depth(),
		"Full", p.Full, "Visited", p.Visited, "Cuts", p.Cuts, "Saved", p.Saved)
	if p.Visited == 1 {
		return text
	}
	return sentences(text, p.Text("pruning.repeats", "Distinct", p.Distinct, "Visited", p.Visited, "Unchanged", p.Unchanged))
}

type savingRow struct {
	Rule        trace.Rule
	Cuts, Saved int64
}

// Savings lists what each rule did in this search.
func (p pruningSection) Savings() []savingRow {
	var rows []savingRow
	for _, rule := range trace.AllRules.List() {
		if reason, used := p.Reasons[rule.String()]; used && p.Cuts > 0 {
			rows = append(rows, savingRow{rule, reason.Cuts, *reason.Saved})
		}
	}
	return rows
}

// Compared sets the rules side by side.
func (p pruningSection) Compared() section.Comparison {
	return section.Comparison{Comparison: p.Comparison, Printer: p.Printer, Color: func(name string) theme.Color {
		rule, _ := trace.ParseRules(name) // it is one of 2048's
		return theme.Rule(rule.List()[0])
	}}
}

// GrowthChart draws the nodes against the depth, unpruned and with each rule. As text, the tables must do.
func (p pruningSection) GrowthChart() page.Figure {
	return page.Figure{Name: "growth", Draw: func(width float64) (scene.Scene, error) {
		return view.Growth(boardview.Present(p.tree, p.Printer), p.Growth, view.Words{}, view.OnPage(p.Printer, width)), nil
	}}
}

// UnusedRules names the rules that have nothing to cut here.
func (p pruningSection) UnusedRules() string {
	unused := slices.DeleteFunc(trace.AllRules.List(), func(r trace.Rule) bool {
		alone := p.Alone[r.String()]
		return alone == nil || *alone < p.Full
	})
	if len(unused) == 0 {
		return ""
	}
	return p.Text("pruning.compare.unused", "Rules", ruleNames(unused))
}

// Depths counts the nodes of each depth that the search reaches.
func (p pruningSection) Depths() string {
	return section.Depths(p.Printer, p.Stats, "pruning.column.", "visited", "unchanged", "distinct", "cut")
}

// RisesIntro says where the best starts.
func (p pruningSection) RisesIntro() string {
	if len(p.Rises) == 0 {
		return p.Text("pruning.rises.never", "Start", p.best)
	}
	return p.Text("pruning.rises.text", "Start", p.best)
}

// A cutSection tells one real cut: where it is, its evidence, and why it is safe.
type cutSection struct {
	facts.CutExample
	Heading, Where, Evidence, Saves, Safe string
	Boards                                []page.Figure
}

// CutExamples tells a cut by each rule that fires.
func (p pruningSection) CutExamples() []cutSection {
	var sections []cutSection
	for _, cut := range p.Examples {
		where := "cut.where.here"
		if cut.Node == search.NoNode {
			where = "cut.where.elsewhere"
		}
		values := []any{
			"Node", cut.Node, "Rules", ruleNames(cut.Prune.List()), "Line", cut.Line.Arrows(), "Saved", cut.Saved,
			"Last", arrowFromEnd(cut.Line, 1), "Previous", arrowFromEnd(cut.Line, 2),
			"SameAs", cut.SameAs.Arrows(), "Left", cut.Left, "EarlierLeft", p.Depth() - len(cut.SameAs),
			"Max", cut.Board.Max(), "Factor", int64(1) << cut.Left, "Bound", cut.Bound, "Best", cut.Best,
		}
		sections = append(sections, cutSection{
			CutExample: cut, Heading: p.Text("cut." + cut.Rule.String() + ".heading"),
			Where: p.Text(where, values...), Saves: p.Text("cut.saves", values...),
			Evidence: p.Text("cut."+cut.Rule.String()+".evidence", values...),
			Safe:     p.Text("cut."+cut.Rule.String()+".safe", values...),
			Boards:   p.cutBoards(cut),
		})
	}
	return sections
}

func arrowFromEnd(line board.Line, back int) string {
	if len(line) < back {
		return ""
	}
	return line[len(line)-back].Arrow()
}

// cutBoards shows the cut node after the boards that its evidence speaks of.
func (p pruningSection) cutBoards(cut facts.CutExample) []page.Figure {
	if panel.IsLarge(cut.Board) { // nobody compares hundreds of cells by eye
		return nil
	}
	var lines []board.Line
	switch moves := len(cut.Line); cut.Rule {
	case trace.Noop:
		lines = []board.Line{cut.Line[:moves-1]}
	case trace.Axis:
		lines = []board.Line{cut.Line[:moves-2], cut.Line[:moves-1]}
	case trace.Seen:
		lines = []board.Line{cut.SameAs}
	}
	var boards []page.Figure
	for i, line := range append(lines, cut.Line) {
		boards = append(boards, p.board(fmt.Sprint("cut-", cut.Rule, "-", i+1), p.captionAfter(line), p.start.Play(line), nil))
	}
	return boards
}
