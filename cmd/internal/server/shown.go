package server

import (
	"fmt"
	"strconv"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// What a search keeps in memory, with room for its slices to have grown by a quarter.
const (
	tileNodeBytes  = 32
	otherNodeBytes = 100
	textBytes      = 24      // besides its characters
	boardBytes     = 64      // besides its cells
	indexBytes     = 2 << 20 // at most
)

// A shown is a finished search, ready for questions.
type shown struct {
	tiles   *trace.Tree // nil for any search but 2048
	tree    search.Tree
	puzzle  *puzzle.Puzzle // for a built-in one
	answers render.ExplorerAnswers
	bytes   int // an estimate that errs on the high side
}

func showTiles(tree *trace.Tree) *shown {
	h, perNode := tree.Header(), tileNodeBytes
	if h.Mistake != "" {
		perNode += h.Size*h.Size + boardBytes // the tree keeps the boards of wrong moves
	}
	return &shown{tiles: tree, tree: tree.Search(), answers: render.IndexForExplorer(tree), bytes: indexBytes + perNode*tree.Len()}
}

func showOther(tree search.Tree, p *puzzle.Puzzle) *shown {
	s := &shown{tree: tree, puzzle: p, bytes: indexBytes}
	for id := range search.ID(tree.Len()) {
		s.bytes += otherNodeBytes + 2*textBytes + len(tree.State(id)) + len(tree.Node(id).Cut.Detail)
	}
	var switchable *render.ExplorerPuzzle
	if p != nil {
		switchable = &render.ExplorerPuzzle{Text: p.String(), Rules: p.Rules()}
	}
	s.answers = render.IndexSearchForExplorer(tree, switchable)
	return s
}

// fingerprint is the same for the same search, so that a page outlives a restart with the same input.
func (s *shown) fingerprint() string {
	hash := xxh3.New()
	_, _ = fmt.Fprint(hash, s.tree.Header(), s.tree.Summary(), s.tree.State(0)) // a hash takes every write
	if s.tiles != nil {
		h := s.tiles.Header()
		_, _ = fmt.Fprint(hash, h.Depth, h.Style, h.Order, h.Mistake)
	}
	var text []byte
	for id := range search.ID(s.tree.Len()) {
		n := s.tree.Node(id)
		text = strconv.AppendInt(text[:0], int64(n.Depth), 10)
		for _, field := range []string{n.Label, n.Cut.Reason, string(n.Score), string(n.Value)} {
			text = append(text, field...)
		}
		if s.tiles == nil { // 2048's boards follow from the first
			text = append(text, s.tree.State(id)...)
		}
		_, _ = hash.Write(text)
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}
