package render_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func ExampleExplore() {
	ctx := context.Background()
	start, _ := board.Parse("0 2/2 4")
	search := func(rules trace.Rules) (*trace.Tree, error) {
		tree := new(trace.Tree)
		return tree, solver.Search(ctx, start, trace.Settings{Depth: 3, Prune: rules}, tree)
	}
	tree, err := search(trace.RulesOf(trace.Noop))
	if err != nil {
		log.Fatal(err)
	}
	var page strings.Builder
	err = render.Explore(&page, tree, render.ExploreOptions{
		Options: render.Options{Title: "Order matters"},
		Reach:   func(b board.Board, moves int) (int64, error) { return solver.Answer(ctx, b, moves) },
		Search:  search,
	})
	fmt.Println(strings.Contains(page.String(), "<title>Order matters</title>"), err)
	// Output: true <nil>
}
