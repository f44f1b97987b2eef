package boardview

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// TellingLine picks a move to show, as the last of a line: a faulty search's shallowest wrong one, or else the first move in which most happens.
func (p Presenter) TellingLine() board.Line {
	if m, _, found := p.WrongMove(); found {
		return append(m.Played, m.Dir)
	}
	return board.Line{TellingMove(p.tree.Board(trace.Root), p.tree.Header().Style).Dir}
}

// WrongMove finds a faulty search's shallowest wrong move, and says whether it was played on a board that another call left behind.
func (p Presenter) WrongMove() (m Move, shared, found bool) {
	for id := trace.Root; p.faulty() && int(id) < p.tree.Len(); id++ {
		v := p.tree.Visit(id)
		if (!found || v.Depth <= len(m.Played)) && p.isWrong(id) {
			m = Move{Before: p.tree.Board(v.Parent), Dir: v.Dir, Played: p.tree.Line(v.Parent), Mistake: p.tree.Header().Mistake, Got: p.tree.Board(id)}
			_, shared = p.leftBy(id)
			found = true
		}
	}
	return m, shared, found
}

// TellingMove gives the move with the most merges, and then the most slides. In the rotate style it is one that needs a turn.
func TellingMove(b board.Board, style trace.Style) (best Move) {
	bestScore := -1
	for _, d := range []board.Dir{board.Left, board.Right, board.Up, board.Down} {
		m := Move{Before: b, Dir: d, Style: style}
		_, merges := b.Move(d)
		score := merges*b.Size()*b.Size() + m.sliding()
		if score > bestScore && (style != trace.Rotate || m.turns() > 0) {
			best, bestScore = m, score
		}
	}
	return best
}

// ComparedWith gives the node beside which a cut is best understood, if any, and says whether it has been met before.
func (p Presenter) ComparedWith(cut trace.ID) (other trace.ID, repeated bool) {
	v := p.tree.Visit(cut)
	switch v.Cut.Rule {
	case trace.Seen:
		return v.Cut.SameAs, true
	case trace.Bound, trace.Pairs:
		return trace.NoNode, false
	default:
		return v.Parent, false
	}
}
