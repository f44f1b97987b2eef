package examples_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tiletree/tiletree/solver/examples"
)

func ExampleNamed() {
	e, err := examples.Named("prunes")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Board, "at depth", e.Settings.Depth, "with", e.Settings.Prune)
	// Output: 0 0 0/4 0 0/8 4 0 at depth 3 with noop,seen,bound
}

func ExampleFind() {
	query := examples.Query{Side: 3, Depth: 5, Moves: 4, GreedyFails: true, Seed: 1}
	for e, err := range examples.Find(context.Background(), query) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(e.Line), "moves; greedy fails:", e.Greedy.Reached < e.Answer)
		break
	}
	// Output: 4 moves; greedy fails: true
}
