// Package trace is the record of a 2048 search: it writes, reads, indexes, counts
// and compares traces. The file format is described in docs/trace-format.md.
package trace

import (
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	formatName    = "tiletree-trace"
	formatVersion = 1
)

// A Sink takes a search as it happens: one Begin, the nodes in visit order, one End.
// An error from any method stops whatever feeds it.
type Sink interface {
	Begin(Header) error
	Add(Node) error
	End(Summary) error
}

// A Header says which search a trace records.
type Header struct {
	Settings
	Size int
	// OwnPruning marks a trace whose program did not declare its rules and may leave out any child.
	OwnPruning bool
	// Mistake names the deliberate fault with which the search was run, if any.
	Mistake string
}

// Root is the node of the starting board.
const Root search.ID = 0

// A Visit is all that a trace says about a node, except its board.
type Visit struct {
	ID      search.ID
	Parent  search.ID
	Depth   int
	Dir     board.Dir // the move that led here, seen from the player's seat; meaningless at the root
	Turns   int       // in the Rotate style, the clockwise quarter turns that give the program's array
	Changed bool      // whether the move changed the board
	Merges  int
	Max     int64 // the largest tile on the board
	Best    int64 // the largest tile met so far, this node included
	Cut     Cut
}

// A Node is a visit with its board.
type Node struct {
	Visit
	Board board.Board
}

// A Cut says why the search did not go below a node. The zero Cut means that no rule fired.
type Cut struct {
	Rule   Rule
	Saved  int64     // the descendants that were not visited
	SameAs search.ID // for Seen: the earlier node with an equal board
	Bound  int64     // for Bound and Pairs: the most that the subtree could reach
	Best   int64     // for Bound and Pairs: the best so far, which is no less
}

// A Summary closes a trace.
type Summary struct {
	Answer int64
	Nodes  int64
}

// FullSize returns the number of nodes in an unpruned tree of some depth, and 0 for a negative depth.
func FullSize(depth int) int64 { return (int64(1)<<(2*max(0, depth+1)) - 1) / 3 }

// Limit returns a sink that passes at most maxNodes nodes on to sink.
// It refuses at Begin a search whose size is known to be larger.
func Limit(sink Sink, maxNodes int64) Sink {
	return &limitedSink{Sink: sink, maxNodes: maxNodes}
}

type limitedSink struct {
	Sink
	maxNodes, nodes int64
}

func (l *limitedSink) Begin(h Header) error {
	if full := FullSize(h.Depth); h.Prune == 0 && !h.OwnPruning && full > l.maxNodes {
		return phrase.Errorf("%w: depth %d without pruning has %d, and the limit is %d", search.ErrTooManyNodes, h.Depth, full, l.maxNodes)
	}
	return l.Sink.Begin(h)
}

func (l *limitedSink) Add(n Node) error {
	l.nodes++
	if l.nodes > l.maxNodes {
		return pastLimit(l.maxNodes)
	}
	return l.Sink.Add(n)
}

func pastLimit(maxNodes int64) error {
	return phrase.Errorf("%w: the limit is %d", search.ErrTooManyNodes, maxNodes)
}
