package facts

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// An Example is a named teaching board with the search that shows its lesson.
type Example struct {
	Name     string
	Board    board.Board
	Settings trace.Settings
}
