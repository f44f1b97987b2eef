package board_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/tiletree/tiletree/trace/board"
)

func ExampleReadCases() {
	cases, err := board.ReadCases(strings.NewReader(`Two boards from a forum
2
0 2
2 4
=> 8
int[][] map = {{2, 2}, {0, 1024}};`))
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range cases {
		fmt.Println("line", c.Line, "has", c.Board)
	}
	// Output:
	// line 2 has 0 2/2 4
	// line 6 has 2 2/0 1024
}
