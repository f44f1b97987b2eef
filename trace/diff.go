package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// A Side is one of two compared traces. It indexes the pairs in a [Diff].
type Side int

// The two sides.
const (
	A Side = iota
	B
)

var sideNames = []string{"A", "B"}

// Other gives the opposite side.
func (s Side) Other() Side { return 1 - s }

// String gives "A" or "B".
func (s Side) String() string { return nameOf(sideNames, s) }

// MarshalText gives the side's letter.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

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

	trees [2]*Tree
	twins [2][]int32
}

// A Mismatch is a move after which two traces hold different boards.
type Mismatch struct {
	Line   board.Line     `json:"line"`
	Nodes  [2]search.ID   `json:"nodes"`
	Before board.Board    `json:"before"`
	Want   board.Board    `json:"want"` // by the true rule
	Got    [2]board.Board `json:"got"`
	Lanes  []int          `json:"lanes"` // the rows or columns that differ, from 1
}

// A Branch is what only one trace visits below a node that both hold.
type Branch struct {
	Only    Side         `json:"only"`
	Line    board.Line   `json:"line"`  // the moves to the shared node
	At      [2]search.ID `json:"at"`    // its number in each trace
	Moves   board.Line   `json:"moves"` // the moves that only one side tries there
	Nodes   int          `json:"nodes"`
	Largest int64        `json:"largest"`       // the largest tile among those nodes
	Cut     Rule         `json:"cut,omitempty"` // the rule by which the other side stopped, if it names one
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
	d := &Diff{
		Answers: [2]int64{a.summary.Answer, b.summary.Answer}, Nodes: [2]int{a.Len(), b.Len()}, Branches: []Branch{},
		trees: [2]*Tree{a, b},
	}
	for side, t := range d.trees {
		d.twins[side] = slices.Repeat([]int32{int32(search.NoNode)}, t.Len())
	}
	if err := d.match(ctx, [2]search.ID{Root, Root}, [2]board.Board{start, start}); err != nil {
		return nil, err
	}
	if len(d.Branches) > 0 {
		first := d.Branches[0]
		d.Fork = &first
	}
	if d.Mismatch == nil {
		d.Hidden = d.hiddenWinner()
	}
	slices.SortStableFunc(d.Branches, func(p, q Branch) int { return cmp.Compare(q.Nodes, p.Nodes) })
	d.Same = d.Mismatch == nil && d.Fork == nil && d.Answers[A] == d.Answers[B]
	return d, nil
}

func differentStarts(a, b board.Board) error {
	const intro = "the traces start from different boards"
	if a.Size() != b.Size() {
		return fmt.Errorf("%s: one is %d×%[2]d, the other %d×%[3]d", intro, a.Size(), b.Size())
	}
	cell := a.Differences(b)[0]
	return fmt.Errorf("%s: row %d, column %d holds %d in one and %d in the other", intro, cell.Row+1, cell.Col+1, a.At(cell), b.At(cell))
}

// Tree gives one of the compared traces, or nil if there is no such side.
func (d *Diff) Tree(side Side) *Tree {
	if side != A && side != B {
		return nil
	}
	return d.trees[side]
}

// Twin gives the node of the other side that has the same moves as one of this side, or NoNode.
func (d *Diff) Twin(side Side, id search.ID) search.ID {
	if t := d.Tree(side); t == nil || !t.has(id) {
		return search.NoNode
	}
	return search.ID(d.twins[side][id])
}

// hiddenWinner follows the better winning line, the one with the larger tile or else the shorter, into the other trace.
func (d *Diff) hiddenWinner() *Hidden {
	ends := [2]Visit{d.trees[A].Visit(d.trees[A].Winner()), d.trees[B].Visit(d.trees[B].Winner())}
	side := A
	switch order := cmp.Or(cmp.Compare(ends[A].Max, ends[B].Max), ends[B].Depth-ends[A].Depth); {
	case order == 0:
		return nil
	case order < 0:
		side = B
	}
	path := d.trees[side].Path(ends[side].ID)
	parts := slices.IndexFunc(path, func(id search.ID) bool { return d.Twin(side, id) == search.NoNode })
	if parts < 0 {
		return nil
	}
	i := slices.IndexFunc(d.Branches, func(b Branch) bool { return b.Only == side && b.At[side] == path[parts-1] })
	return &Hidden{Winner: d.trees[side].Line(ends[side].ID), Tile: ends[side].Max, Branch: d.Branches[i]}
}
