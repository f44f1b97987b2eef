package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/search"
)

// ErrOrder is wrapped by the error for a well-formed node that is not where a depth-first search would put it.
var ErrOrder = errors.New("a node is missing or out of order")

// maxNesting leaves room above MaxDepth, so that a search that goes too deep is wrong, not unreadable.
const maxNesting = 2 * MaxDepth

// A completer turns node records into nodes, deriving what they leave out.
type completer struct {
	header    Header
	turned    bool
	ancestors []ancestor // from the root to the last node
	best      int64
	expected  []byte // scanBoard's buffer
}

type ancestor struct {
	Node
	turnsTried int // with turned boards: how many of its four turns are accounted for
}

func (c *completer) complete(record *nodeRecord) (Node, error) {
	if !record.ID.given {
		return Node{}, jsonl.MissingField("node", "id")
	}
	place := c.child
	if len(c.ancestors) == 0 {
		place = c.root
	}
	n, err := place(record)
	if err != nil {
		return Node{}, err
	}
	n.ID, n.Max, n.Depth = record.ID.value, n.Board.Max(), len(c.ancestors)
	c.best = max(c.best, n.Max)
	n.Best = c.best
	c.ancestors = append(c.ancestors, ancestor{Node: n})

	// What the record claims stands, right or wrong: judging it is the verifier's job.
	n.Depth, n.Turns = record.Depth.or(n.Depth), record.Turns.or(n.Turns)
	n.Changed, n.Merges = record.Changed.or(n.Changed), record.Merges.or(n.Merges)
	n.Max, n.Best = record.Max.or(n.Max), record.Best.or(n.Best)
	if record.Cut.given {
		n.Cut, err = c.cut(record.Cut.value)
	}
	return n, err
}

func (c *completer) root(record *nodeRecord) (Node, error) {
	start := record.Board.value
	switch parent := record.Parent.or(search.NoNode); {
	case parent >= 0 && parent != record.ID.value:
		return Node{}, fmt.Errorf("%w: the first node is a child of #%d, not the root", ErrOrder, parent)
	case !record.Board.given:
		return Node{}, jsonl.MissingField("root", "board")
	case start.Max() > board.MaxStartTile:
		return Node{}, fmt.Errorf("the starting board holds %d, and the limit is 2^30", start.Max())
	case c.header.Size == 0:
		c.header.Size = start.Size()
	}
	return Node{Visit: Visit{Parent: search.NoNode}, Board: start}, c.checkSize(record)
}

func (c *completer) child(record *nodeRecord) (Node, error) {
	if err := c.checkSize(record); err != nil {
		return Node{}, err
	}
	parent, err := c.returnToParent(record)
	if err != nil {
		return Node{}, err
	}
	dir, err := c.direction(record, parent)
	if err != nil {
		return Node{}, err
	}
	n := Node{Visit: Visit{Parent: parent.ID, Dir: dir, Turns: c.header.Turns(dir)}, Board: record.Board.value}
	if c.turned {
		n.Board = n.Board.Turn(-n.Turns)
	}
	if !record.Board.given || !record.Merges.given {
		var replayed board.Board
		replayed, n.Merges = parent.Board.Move(dir)
		if !record.Board.given {
			n.Board = replayed
		}
	}
	n.Changed = n.Board != parent.Board
	return n, nil
}

func (c *completer) checkSize(record *nodeRecord) error {
	if size := record.Board.value.Size(); record.Board.given && size != c.header.Size {
		return fmt.Errorf("found a board of size %d, expected size %d", size, c.header.Size)
	}
	return nil
}

// returnToParent drops the finished branches, as the search did when it backtracked.
func (c *completer) returnToParent(record *nodeRecord) (*ancestor, error) {
	id, parent := record.ID.value, record.Parent.value
	if !record.Parent.given && id == c.ancestors[0].ID {
		return nil, fmt.Errorf("%w: the root comes a second time", ErrOrder)
	}
	if !record.Parent.given {
		return nil, jsonl.MissingField("node", "parent")
	}
	for depth := len(c.ancestors) - 1; depth >= 0; depth-- {
		if c.ancestors[depth].ID != parent {
			continue
		}
		if depth >= maxNesting {
			return nil, fmt.Errorf("node #%d is more than %d moves deep", id, maxNesting)
		}
		c.ancestors = c.ancestors[:depth+1]
		return &c.ancestors[depth], nil
	}
	return nil, fmt.Errorf("%w: the parent of #%d is #%d, which is not on the search's stack here", ErrOrder, id, parent)
}

func (c *completer) direction(record *nodeRecord, parent *ancestor) (board.Dir, error) {
	if d, usual := letterDir(record.Dir.value); usual {
		return d, nil
	}
	switch {
	case record.Dir.given:
		line, err := board.ParseLine(record.Dir.value)
		if err != nil || len(line) != 1 {
			return 0, fmt.Errorf(`field "dir": found %q, expected U, D, L or R`, record.Dir.value)
		}
		return line[0], nil
	case !c.turned:
		return 0, jsonl.MissingField("node", "dir")
	case record.Turns.given:
		return turnCycle[record.Turns.value&3], nil
	}
	return c.nextTurn(record.Board, parent), nil
}

// nextTurn finds the move of a turned board that names none. A program may skip turns, so it is the
// first turn to come that gives this board; for a wrong board, the first that changes anything; or else the next.
func (c *completer) nextTurn(held optional[board.Board], parent *ancestor) board.Dir {
	moves := c.header.MovesFrom(parent.Visit)
	if held.given && c.header.OwnPruning && parent.turnsTried < len(moves) {
		after := func(d board.Dir) board.Board { return parent.Board.Play(board.Line{d}) }
		toCome := moves[parent.turnsTried:]
		skipped := slices.IndexFunc(toCome, func(d board.Dir) bool { return after(d).Turn(c.header.Turns(d)) == held.value })
		if skipped < 0 {
			skipped = slices.IndexFunc(toCome, func(d board.Dir) bool { return after(d) != parent.Board })
		}
		parent.turnsTried += max(0, skipped)
	}
	parent.turnsTried++
	return moves[(parent.turnsTried-1)%len(moves)]
}

// cut completes the cut of the last node. Evidence that only a search can supply stays NoNode or 0.
func (c *completer) cut(record cutRecord) (Cut, error) {
	rule, err := parseRule(record.Rule)
	if err != nil {
		return Cut{}, err
	}
	left := max(0, c.header.Depth-(len(c.ancestors)-1))
	cut := Cut{Rule: rule, Saved: record.Saved.or(FullSize(left) - 1)}
	switch rule {
	case Seen:
		cut.SameAs = record.SameAs.or(search.NoNode)
	case Bound, Pairs:
		cut.Bound, cut.Best = record.Bound, record.Best.or(c.best)
	}
	return cut, nil
}
