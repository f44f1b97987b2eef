package lesson

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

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
		if cut.Node == trace.NoNode {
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
