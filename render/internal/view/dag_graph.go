package view

import (
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A place is one distinct board of a search, with every move that the search played from it.
type place struct {
	node   trace.ID // the first of the shallowest nodes that hold the board
	depth  int
	moves  [4]*place // by direction
	level  int       // the fewest moves from the top; -1 until it is reached
	parent *place    // on the first shortest way here, in UDLR order
	dir    board.Dir // of that way's last move
}

// mergeBoards gives the distinct boards at and below top, in the order in which a breadth-first search meets them.
func mergeBoards(t *trace.Tree, top trace.ID) []*place {
	byBoard := map[xxh3.Uint128]*place{} // hashes, so that large boards cost no more than small ones
	stack := make([]*place, trace.MaxDepth+2)
	var first *place
	for n := range t.All() {
		if n.ID < top {
			continue
		}
		if n.ID > top+trace.ID(t.Descendants(top)) {
			break
		}
		key := xxh3.HashString128(n.Board.Ranks())
		p := byBoard[key]
		if p == nil {
			p = &place{node: n.ID, depth: n.Depth, level: -1}
			byBoard[key] = p
		}
		if n.Depth < p.depth {
			p.node, p.depth = n.ID, n.Depth
		}
		if stack = append(stack[:n.Depth], p); n.ID == top {
			first = p
		} else if from := stack[n.Depth-1]; from.moves[n.Dir] == nil {
			from.moves[n.Dir] = p
		}
	}
	return breadthFirst(first)
}

func breadthFirst(first *place) []*place {
	first.level = 0
	places := []*place{first}
	for i := 0; i < len(places); i++ {
		from := places[i]
		for dir, to := range from.moves {
			if to != nil && to.level < 0 {
				to.level, to.parent, to.dir = from.level+1, from, board.Dir(dir)
				places = append(places, to)
			}
		}
	}
	return places
}

// way gives the places from the top to p, and the moves between them.
func (p *place) way() (places []*place, line board.Line) {
	for ; p != nil; p = p.parent {
		if places = append(places, p); p.parent != nil {
			line = append(line, p.dir)
		}
	}
	slices.Reverse(places)
	slices.Reverse(line)
	return places, line
}
