package advice

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

type diffView struct {
	Writer
	*trace.Diff
	names [2]string
}

// Diff says where two named traces part.
func (w Writer) Diff(d *trace.Diff, names [2]string) page.Page {
	return w.page("diff", diffView{w, d, names})
}

type sideView struct {
	Side                search.Side
	Name, Mistake       string
	Depth               int
	Nodes, Only, Answer int64
}

// Sides returns the facts about each trace.
func (d diffView) Sides() []sideView {
	var sides []sideView
	for _, side := range []search.Side{search.A, search.B} {
		header, nodes := d.Tree(side).Header(), int64(d.Nodes[side])
		sides = append(sides, sideView{side, d.names[side], header.Mistake, header.Depth, nodes, nodes - int64(d.Shared), d.Answers[side]})
	}
	return sides
}

type wrongSide struct {
	Side search.Side
	Move MoveView
}

// WrongSides returns the first mismatch for each trace that has it wrong.
func (d diffView) WrongSides() []wrongSide {
	m := d.Mismatch
	var sides []wrongSide
	for _, side := range []search.Side{search.A, search.B} {
		if m.Got[side] != m.Want {
			move := facts.WrongMove{Before: m.Before, Dir: m.Line[len(m.Line)-1], Want: m.Want, Got: m.Got[side]}
			sides = append(sides, wrongSide{side, d.Move(&move, d.say("caption.got-in", "Side", side))})
		}
	}
	return sides
}

// Parting says what the trace that lacks a branch did at its top.
func (d diffView) Parting(b trace.Branch) string {
	other := b.Only.Other()
	return d.say("diff."+d.reason(b), "Other", other, "Node", b.At[other], "Place", d.Place(b.Line), "Root", len(b.Line) == 0,
		"Rule", b.Cut, "Moves", d.Dirs(b.Moves))
}

// Why is the same in a word or two.
func (d diffView) Why(b trace.Branch) string { return d.say("diff.why."+d.reason(b), "Rule", b.Cut) }

func (d diffView) reason(b trace.Branch) string {
	other := b.Only.Other()
	t := d.Tree(other)
	switch {
	case b.Cut != trace.NoRule:
		return "cut"
	case t.Descendants(b.At[other]) > 0:
		return "skipped"
	case len(b.Line) >= t.Header().Depth:
		return "deep"
	}
	return "stopped"
}

// PartingBoard returns the board at the top of a branch.
func (d diffView) PartingBoard(b trace.Branch) []page.Figure {
	return d.boardFigures("fork", panel.Panel{Caption: d.Place(b.Line), Board: d.Tree(b.Only).Board(b.At[b.Only])})
}

// Reached returns the largest tile in the trace that lacks the hidden winner.
func (d diffView) Reached() int64 { return d.Tree(d.Hidden.Branch.Only.Other()).Largest(trace.Root) }

// Largest returns the branches that are worth a row each.
func (d diffView) Largest() []trace.Branch {
	const mostListed = 10
	return d.Branches[:min(len(d.Branches), mostListed)]
}

// Unlisted counts the other branches.
func (d diffView) Unlisted() int { return len(d.Branches) - len(d.Largest()) }

// Count returns a number as the template's functions take it.
func (diffView) Count(n int) int64 { return int64(n) }
