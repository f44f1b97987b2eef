package trace

import (
	"cmp"
	"context"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A Diff says how two searches of one board differ. Their nodes are matched by
// their moves, so neither numbering nor the order of the moves makes a difference.
type Diff struct {
	// Same reports that both play the same lines, with equal boards, and give one answer.
	Same    bool     `json:"same"`
	Answers [2]int64 `json:"answers"`
	Nodes   [2]int   `json:"nodes"`
	Shared  int      `json:"shared"` // the nodes whose moves both play
	// Mismatches counts the shared nodes whose boards differ, and Mismatch is the first of them.
	Mismatches int       `json:"mismatches"`
	Mismatch   *Mismatch `json:"first_mismatch,omitempty"`
	// Fork is the first place where only one goes on.
	Fork *Branch `json:"first_fork,omitempty"`
	// Hidden is set if no boards differ, and the better winning line of the two is in only one.
	Hidden *Hidden `json:"hidden_winner,omitempty"`
	// Branches holds all that only one visits, the largest first.
	Branches []Branch `json:"branches"`

	Matching *search.Matching `json:"-"`
	trees    [2]*Tree
}

// A Mismatch is a move after which two traces hold different boards.
type Mismatch struct {
	Line   board.Line     `json:"line"`
	Nodes  search.Pair    `json:"nodes"`
	Before board.Board    `json:"before"`
	Want   board.Board    `json:"want"` // by the true rule
	Got    [2]board.Board `json:"got"`
	Lanes  []int          `json:"lanes"` // the rows or columns that differ, from 1
}

// A Branch is what only one trace visits below a node that both hold.
type Branch struct {
	Only    search.Side `json:"only"`
	Line    board.Line  `json:"line"`  // the moves to the shared node
	At      search.Pair `json:"at"`    // its number in each trace
	Moves   board.Line  `json:"moves"` // the moves that only one side tries there
	Nodes   int         `json:"nodes"`
	Largest int64       `json:"largest"`       // the largest tile among those nodes
	Cut     Rule        `json:"cut,omitempty"` // the rule by which the other side stopped, if it names one
}

// Hidden is a winning line that one trace holds, and the place where the other leaves it.
type Hidden struct {
	Winner board.Line `json:"winner"`
	Tile   int64      `json:"tile"`
	Branch Branch     `json:"branch"`
}

// Compare matches two traces of one board.
func Compare(ctx context.Context, a, b *Tree) (*Diff, error) {
	if err := cmp.Or(a.complete(), b.complete()); err != nil {
		return nil, err
	}
	start := a.Board(Root)
	if other := b.Board(Root); other != start {
		return nil, differentStarts(start, other)
	}
	trees := [2]search.Tree{a.Search(), b.Search()}
	// Boards are no key: a wrong move may make the board that another move should.
	m, err := search.Match(ctx, trees[search.A], trees[search.B], func(side search.Side, id search.ID) string { return trees[side].Node(id).Label })
	if err != nil {
		return nil, err
	}
	d := &Diff{
		Answers: [2]int64{a.summary.Answer, b.summary.Answer}, Nodes: [2]int{a.Len(), b.Len()}, Shared: m.Shared, Branches: []Branch{},
		Matching: m, trees: [2]*Tree{a, b},
	}
	if err := d.compareBoards(ctx, m.Top, [2]board.Board{start, start}); err != nil {
		return nil, err
	}
	for _, fork := range m.Forks() {
		d.Branches = append(d.Branches, d.branch(fork))
	}
	if len(d.Branches) > 0 {
		first := d.Branches[0]
		d.Fork = &first
	}
	if d.Mismatch == nil {
		d.Hidden = d.hiddenWinner()
	}
	slices.SortStableFunc(d.Branches, func(p, q Branch) int { return cmp.Compare(q.Nodes, p.Nodes) })
	d.Same = d.Mismatch == nil && d.Fork == nil && d.Answers[search.A] == d.Answers[search.B]
	return d, nil
}

func differentStarts(a, b board.Board) error {
	if a.Size() != b.Size() {
		return phrase.Errorf("the traces start from different boards: one is %d×%d, the other %d×%d", a.Size(), a.Size(), b.Size(), b.Size())
	}
	cell := a.Differences(b)[0]
	return phrase.Errorf("the traces start from different boards: row %d, column %d holds %d in one and %d in the other",
		cell.Row+1, cell.Col+1, a.At(cell), b.At(cell))
}

// Tree returns one of the compared traces.
func (d *Diff) Tree(side search.Side) *Tree { return d.trees[side] }

// compareBoards replays all that two twins share below them, in A's order.
func (d *Diff) compareBoards(ctx context.Context, at search.Pair, boards [2]board.Board) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for _, child := range d.trees[search.A].Children(at[search.A]) {
		pair := d.Matching.Pair(search.A, child)
		if !pair.Shared() {
			continue
		}
		after := [2]board.Board{d.trees[search.A].boardAfter(boards[search.A], pair[search.A]), d.trees[search.B].boardAfter(boards[search.B], pair[search.B])}
		if after[search.A] != after[search.B] {
			d.Mismatches++
			if boards[search.A] == boards[search.B] {
				d.noteMismatch(pair, boards[search.A], after)
			}
		}
		if err := d.compareBoards(ctx, pair, after); err != nil {
			return err
		}
	}
	return nil
}

// noteMismatch keeps the mismatch that comes first in the trace that is wrong: later ones may only follow from it.
func (d *Diff) noteMismatch(at search.Pair, before board.Board, got [2]board.Board) {
	if first := d.Mismatch; first != nil && (first.Got[search.A] != first.Want || first.Nodes[search.B] < at[search.B]) {
		return
	}
	dir := d.trees[search.A].entries[at[search.A]].dir
	m := &Mismatch{Line: d.trees[search.A].Line(at[search.A]), Nodes: at, Before: before, Got: got}
	m.Want, _ = before.Move(dir)
	for _, lane := range got[search.A].DifferentLanes(got[search.B], dir) {
		m.Lanes = append(m.Lanes, lane+1)
	}
	d.Mismatch = m
}

func (d *Diff) branch(f search.Fork) Branch {
	t, other := d.trees[f.Only], f.Only.Other()
	b := Branch{Only: f.Only, Line: t.Line(f.At[f.Only]), At: f.At, Nodes: f.Nodes, Cut: d.trees[other].entries[f.At[other]].rule}
	for _, child := range f.Children {
		b.Moves, b.Largest = append(b.Moves, t.entries[child].dir), max(b.Largest, t.Largest(child))
	}
	return b
}

// hiddenWinner follows the better winning line, the one with the larger tile or else the shorter, into the other trace.
func (d *Diff) hiddenWinner() *Hidden {
	ends := [2]Visit{d.trees[search.A].Visit(d.trees[search.A].Winner()), d.trees[search.B].Visit(d.trees[search.B].Winner())}
	side := search.A
	switch order := cmp.Or(cmp.Compare(ends[search.A].Max, ends[search.B].Max), ends[search.B].Depth-ends[search.A].Depth); {
	case order == 0:
		return nil
	case order < 0:
		side = search.B
	}
	path := d.trees[side].Path(ends[side].ID)
	parts := slices.IndexFunc(path, func(id search.ID) bool { return !d.Matching.Pair(side, id).Shared() })
	if parts < 0 {
		return nil
	}
	i := slices.IndexFunc(d.Branches, func(b Branch) bool { return b.Only == side && b.At[side] == path[parts-1] })
	return &Hidden{Winner: d.trees[side].Line(ends[side].ID), Tile: ends[side].Max, Branch: d.Branches[i]}
}
