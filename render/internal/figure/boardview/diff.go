package boardview

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// Compared presents two named traces around the first wrong move, or else the winner that one of them lacks, or else their largest difference.
func Compared(d *trace.Diff, names [2]string, printer *msg.Printer) view.Comparison {
	a, b := d.Tree(search.A), d.Tree(search.B)
	say := view.Options{Printer: printer}.Say
	c := view.Comparison{
		Matching: d.Matching, Presenters: [2]view.TreePresenter{Present(a, printer), Present(b, printer)},
		Focus:   d.Matching.Pair(search.A, a.Winner()),
		Words:   diffWords(d, names, printer),
		Differs: func(p search.Pair) bool { return d.Mismatches > 0 && a.Board(p[search.A]) != b.Board(p[search.B]) },
		Finish:  func(*diagram.Node, search.Pair, search.Side, view.Detail) {},
	}
	switch {
	case d.Same:
		c.Words.Title = say("diff.same")
	case d.Mismatch != nil:
		c.Focus, c.Split, c.LineColor = d.Mismatch.Nodes, true, theme.Alert
		c.Words.Title, c.Words.Line = say("diff.mismatch", "Line", d.Mismatch.Line.Arrows()), say("diff.key.wrong")
		c.Finish = func(card *diagram.Node, p search.Pair, side search.Side, _ view.Detail) {
			markMismatch(card, d, p, side, printer)
		}
	case d.Hidden != nil:
		side := d.Hidden.Branch.Only
		c.Focus, c.LineColor = d.Matching.Pair(side, d.Tree(side).Winner()), theme.Accent
		c.Words.Title, c.Words.Line = say("diff.hidden", "Side", side, "Line", d.Hidden.Winner.Arrows(), "Tile", d.Hidden.Tile), say("diff.key.hidden", "Side", side)
	case d.Fork != nil:
		largest := d.Branches[0]
		first, _ := d.Tree(largest.Only).Follow(append(slices.Clone(largest.Line), largest.Moves[0]))
		c.Focus, c.Words.Title = d.Matching.Pair(largest.Only, first), say("diff.fork", "A", a.Len(), "B", b.Len(), "Shared", d.Shared)
	default:
		c.Words.Title = say("diff.answers")
	}
	return c
}

func diffWords(d *trace.Diff, names [2]string, printer *msg.Printer) view.Words {
	var about, warnings []string
	for side := search.A; side <= search.B; side++ {
		t := d.Tree(side)
		about = append(about, printer.Text("figure.diff.side", "Side", side, "Name", scene.Clean(names[side]), "Nodes", t.Len(),
			"Result", printer.Text("figure.diff.answer", "Answer", t.Summary().Answer)))
		if mistake := t.Header().Mistake; mistake != "" {
			warnings = append(warnings, side.String()+": "+warning(printer, scene.Clean(mistake)))
		}
	}
	return view.Words{Subtitle: strings.Join(about, " "), Warning: strings.Join(warnings, ". "), Note: printer.Text("figure.diff.by-moves")}
}

// markMismatch frames the first wrong lane before and after the move, and says which side has it right.
func markMismatch(card *diagram.Node, d *trace.Diff, p search.Pair, side search.Side, printer *msg.Printer) {
	m := d.Mismatch
	picture, drawn := card.Picture.(boardPicture)
	if !drawn || p != m.Nodes && p[search.A] != d.Tree(search.A).Visit(m.Nodes[search.A]).Parent {
		return
	}
	picture.lane = m.Before.Lane(m.Line[len(m.Line)-1], m.Lanes[0]-1)
	if p == m.Nodes {
		card.Tag.Name = printer.Text("figure.diff.wrong", "Side", side)
		if m.Got[side] == m.Want {
			card.Highlight, card.Tag = theme.None, diagram.Tag{Name: printer.Text("figure.diff.right", "Side", side)}
		}
		if !picture.noNumbers { // without numbers, a tile is known only by its own colour
			picture.marked = m.Want.Differences(picture.board)
		}
	}
	card.Picture = picture
}
