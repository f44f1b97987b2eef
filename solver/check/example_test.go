package check_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/trace/board"
)

func ExampleRun() {
	fourMoves := func(ctx context.Context, input string) (check.Output, error) {
		start, err := board.Parse(input)
		if err != nil {
			return check.Output{}, err
		}
		answer, err := solver.Answer(ctx, start, 4)
		return check.Output{Stdout: fmt.Sprintln(answer)}, err
	}
	result, err := check.Run(context.Background(), fourMoves, check.Options{Depth: 5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Want, result.Got, result.Suspects)
	// Output: 16 8 [one-move-short]
}
