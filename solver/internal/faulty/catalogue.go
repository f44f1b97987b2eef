// Package faulty models learners' programs that go wrong: the catalogue of
// mistakes, and a search that makes one of them. The sound solver never uses it.
package faulty

import (
	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A Mistake is one way to get the puzzle wrong. Where a field is zero, the search does the right thing.
type Mistake struct {
	Name string
	// Counterexample gets a wrong answer at depth 5 in UDLR order.
	Counterexample string
	// Sample is a row that a mistake in the move rule slides wrongly to the left.
	Sample []int64

	slide        func(lane []byte)
	extraMoves   int
	anyDepth     bool // programs with this mistake differ in their extraMoves
	ignoresStart bool
	keepsSeen    bool
	keepsLast    bool // each leaf replaces the answer
	keepsTurn    bool // after a move that changes nothing, the board stays turned
	// leftover gives the board that a node goes on from after a child, in place of its own.
	leftover func(Sibling) board.Board
	// skipMatters is set where skipping the moves that change nothing can change the answer.
	skipMatters bool
	// skips reports whether the search passes over a move without visiting its node.
	skips func(parent, child *trace.Node) bool
	// stops reports whether the search turns back at a node that it has visited.
	stops func(s *searcher, n *trace.Node) bool
}

// Catalogue holds the mistakes. Where several fit equally well, the earlier is named first.
var Catalogue = []*Mistake{
	{Name: "no-restore", Counterexample: "0 2 0/0 0 4/4 0 0", leftover: wholeGame, skipMatters: true},
	{Name: "double-merge", Counterexample: "0 2 0/4 4 4/0 2 0", Sample: []int64{2, 2, 4}, slide: mergeTwice},
	{Name: "wrong-end", Counterexample: "8 4 8/2 0 4/4 4 0", Sample: []int64{2, 2, 2}, slide: pairFromFarEnd},
	{Name: "left-in-place", Counterexample: "4 0 0/8 2 0/0 4 0", Sample: []int64{0, 2, 4}, slide: leaveInPlace},
	{Name: "gap-blocks-merge", Counterexample: "0 4 0/4 0 4/0 4 0", Sample: []int64{2, 0, 2}, slide: mergeThenClose},
	{Name: "gap-after-merge", Counterexample: "0 8 0/0 0 32/8 4 16", Sample: []int64{2, 2, 4}, slide: closeThenMerge},
	{Name: "one-move-short", Counterexample: "2 0 0/8 4 0/0 0 2", extraMoves: -1},
	{Name: "one-move-long", Counterexample: "4 0 0/8 2 0/0 4 0", extraMoves: 1},
	{Name: "forgets-start", Counterexample: "2 4/4 2", skips: changesNothing, ignoresStart: true},
	{Name: "seen-ignores-depth", Counterexample: "0 2 0/8 0 4/0 0 2", stops: (*searcher).seenAtAnyDepth, keepsSeen: true},
	{Name: "must-merge", Counterexample: "0 2/2 0", skips: mergesNothing},
	{Name: "never-repeat", Counterexample: "0 4 4/2 4 4/4 8 4", skips: repeats, skipMatters: true},
	{Name: "below-depth-best", Counterexample: "4 8 0/0 0 4/4 8 4", stops: (*searcher).belowDepthBest, skipMatters: true},
	{Name: "siblings-chain", Counterexample: "2 4 4/2 0 2/0 0 4", leftover: lastSibling, skipMatters: true},
	{Name: "shallow-copy", Counterexample: "0 2 2/2 2 4/0 2 2", leftover: sharedRows},
	{Name: "fixed-pairs", Counterexample: "0 4 0/0 2 2/2 4 2", Sample: []int64{4, 2, 2}, slide: mergeFixedPairs},
	{Name: "one-cell", Counterexample: "0 2 0/0 0 4/4 4 2", Sample: []int64{0, 0, 2}, slide: advanceOneCell},
	{Name: "one-merge", Counterexample: "0 0 2 0/0 2 4 0/0 2 2 2/0 0 0 2", Sample: []int64{2, 2, 4, 4}, slide: mergeFirstPair},
	{Name: "last-leaf", Counterexample: "2 0/2 0", keepsLast: true},
	{Name: "turn-not-undone", Counterexample: "2 8 4/4 4 8/0 8 2", keepsTurn: true},
	{Name: "wrong-depth", Counterexample: "4 2 8/0 0 0/2 0 0", extraMoves: -2, anyDepth: true},
}

// Board returns the counterexample.
func (m *Mistake) Board() board.Board {
	b, err := board.Parse(m.Counterexample)
	if err != nil {
		panic(err) // a test reads every one
	}
	return b
}

// InMove reports whether the mistake is in the move rule, not in the search around it.
func (m *Mistake) InMove() bool { return m.slide != nil }

// SharesBoard reports whether a move can start from a board that an earlier branch left behind.
func (m *Mistake) SharesBoard() bool { return m.leftover != nil }

// SkipsTurns reports whether the moves can come out of their order.
func (m *Mistake) SkipsTurns() bool { return m.keepsTurn }

// DependsOnOrder reports whether the order in which moves are tried can change the answer.
func (m *Mistake) DependsOnOrder() bool {
	return m.SharesBoard() || m.stops != nil || m.keepsLast || m.keepsTurn
}

func changesNothing(_, child *trace.Node) bool { return !child.Changed }

func mergesNothing(_, child *trace.Node) bool { return child.Merges == 0 }

func repeats(parent, child *trace.Node) bool { return parent.Depth > 0 && parent.Dir == child.Dir }

func (s *searcher) seenAtAnyDepth(n *trace.Node) bool {
	key := xxh3.HashString128(n.Board.Ranks())
	earlier, found := s.seen[key]
	left := s.lastDepth - n.Depth
	switch {
	case found && left > 0:
		n.Cut = trace.Cut{Rule: trace.Seen, Saved: trace.FullSize(left) - 1, SameAs: earlier}
	case !found && (left > 0 || !s.LeavesUnmarked):
		s.seen[key] = n.ID
	}
	return found
}

func (s *searcher) belowDepthBest(n *trace.Node) bool {
	s.bestAtDepth[n.Depth] = max(s.bestAtDepth[n.Depth], n.Max)
	return n.Max < s.bestAtDepth[n.Depth]
}

// A Sibling is a child whose search has ended.
type Sibling struct {
	Dir board.Dir
	// Before is the board that was moved, After the child's, and Final what the child's own search left in its place.
	Before, After, Final board.Board
}

// Leftover returns the board from which the next sibling is made. In a right search, that is s.Before.
func (m *Mistake) Leftover(s Sibling) board.Board {
	if m.leftover == nil {
		return s.Before
	}
	return m.leftover(s)
}

// wholeGame has one board for the whole search.
func wholeGame(s Sibling) board.Board { return s.Final }

// lastSibling hands each child a copy, but makes the move on the parent's own board.
func lastSibling(s Sibling) board.Board { return s.After }

// sharedRows copies only the list of rows. A move left or right builds new rows and does no harm; one up or down writes into the shared ones.
func sharedRows(s Sibling) board.Board {
	if s.Dir.Vertical() {
		return s.Final
	}
	return s.Before
}
