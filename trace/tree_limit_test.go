package trace

import (
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

func TestATreeBoundsTheBoardsOfWrongMoves(t *testing.T) {
	ranks := make([]byte, board.MaxSize*board.MaxSize)
	empty := board.FromRanks(board.MaxSize, ranks)
	ranks[0] = 2
	wrong := board.FromRanks(board.MaxSize, ranks)

	var tree Tree
	add := func(id, parent search.ID, b board.Board) error {
		return tree.Add(Node{Visit{ID: id, Parent: parent}, b})
	}
	if err := tree.Begin(Header{}); err != nil || add(Root, search.NoNode, empty) != nil {
		t.Fatal("the tree refuses its root")
	}
	tree.boardBytes = maxBoardBytes - 2*len(ranks)
	if add(1, Root, wrong) != nil || add(2, Root, empty) != nil {
		t.Fatal("the tree refuses a wrong board within the limit, or a right one")
	}
	if err := add(3, Root, wrong); err == nil || !strings.Contains(err.Error(), "256 MiB") {
		t.Errorf("got %v, want an error that names the limit", err)
	}
}
