package facts

import (
	"fmt"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// A Verdict says whether a well-formed trace records a right search.
type Verdict struct {
	OK     bool   `json:"ok"`
	Nodes  int64  `json:"nodes"`  // the nodes found right
	Answer int64  `json:"answer"` // the best tile among them
	Fault  *Fault `json:"fault,omitempty"`
}

// A Fault is the first thing wrong with a trace.
type Fault struct {
	FileLine int        `json:"file_line"`
	Node     search.ID  `json:"node"` // search.NoNode where no single node is to blame
	Line     board.Line `json:"line"` // the moves to that node
	Kind     FaultKind  `json:"kind"`
	Problem  string     `json:"problem"` // in English
	// Move is set for a BoardFault, and Miss for an UntriedFault or an AnswerFault.
	Move *WrongMove `json:"move,omitempty"`
	Miss *Miss      `json:"miss,omitempty"`
}

// A FaultKind tells apart the faults that a learner's own program commonly has.
type FaultKind string

// The kinds of fault.
const (
	BoardFault    FaultKind = "board"    // a board is not what its move gives
	UntriedFault  FaultKind = "untried"  // a move that was left out hides the answer
	TooDeepFault  FaultKind = "too-deep" // a node lies beyond the depth
	RepeatedFault FaultKind = "repeated" // a node tries one move twice
	AnswerFault   FaultKind = "answer"   // the summary's answer is not the best tile
	OtherFault    FaultKind = "other"
)

// A Miss is a tile that a trace fails to give as its answer.
type Miss struct {
	Want    int64      `json:"want"`
	Got     int64      `json:"got"`
	Untried board.Line `json:"untried,omitempty"` // the move that leads to Want, if it was left out
}

// Error says where the fault is, and what.
func (f *Fault) Error() string {
	switch {
	case f.Node == search.NoNode:
		return fmt.Sprintf("line %d: %s", f.FileLine, f.Problem)
	case len(f.Line) == 0:
		return fmt.Sprintf("line %d: node #%d (the root): %s", f.FileLine, f.Node, f.Problem)
	}
	return fmt.Sprintf("line %d: node #%d (%s): %s", f.FileLine, f.Node, f.Line, f.Problem)
}

// A WrongMove is a move with the board that it should give and the one that a trace holds.
type WrongMove struct {
	Before board.Board `json:"before"`
	Dir    board.Dir   `json:"dir"`
	Want   board.Board `json:"want"`
	Got    board.Board `json:"got,omitzero"`
}
