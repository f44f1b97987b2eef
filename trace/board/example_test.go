package board_test

import (
	"fmt"
	"log"

	"github.com/tiletree/tiletree/trace/board"
)

func ExampleBoard_Move() {
	b, err := board.Parse("2 2 2/4 4 4/8 8 8")
	if err != nil {
		log.Fatal(err)
	}
	after, merges := b.Move(board.Left)
	fmt.Println(after, "after", merges, "merges")
	// Output: 4 2 0/8 4 0/16 8 0 after 3 merges
}
