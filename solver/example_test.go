package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func ExampleSearch() {
	start, err := board.Parse("0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0")
	if err != nil {
		log.Fatal(err)
	}
	var tree trace.Tree
	if err := solver.Search(context.Background(), start, trace.Settings{Depth: 5, Prune: trace.AllRules}, &tree); err != nil {
		log.Fatal(err)
	}
	fmt.Println(tree.Summary().Answer, "by", tree.Line(tree.Winner()), "in", tree.Len(), "nodes")
	// Output: 64 by RDLUL in 125 nodes
}
