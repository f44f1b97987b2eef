package mistake_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tiletree/tiletree/solver/mistake"
)

func ExampleMistake_Describe() {
	m, err := mistake.Named("double-merge")
	if err != nil {
		log.Fatal(err)
	}
	entry, err := m.Describe(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(entry.Row.Before, "becomes", entry.Row.Got)
	fmt.Println(entry.Board, "gives", entry.Got, "and not", entry.Want)
	// Output:
	// [2 2 4] becomes [8 0 0]
	// 0 2 0/4 4 4/0 2 0 gives 16 and not 8
}
