package facts

import "github.com/tiletree/tiletree/trace/board"

// An Observation is what was seen when a program was watched on its counterexample.
// Its boards are as the program held them, which may be turned or mirrored.
type Observation struct {
	Kind ObservedKind `json:"kind"`
	// Why says, in English, why the Kind is ObservedUnknown and what to do about it. Cause is a short name for that.
	Why   string `json:"why,omitempty"`
	Cause string `json:"cause,omitempty"`

	// File, without its folders, Line and Function say where it showed: often a call that gets a board, and not the slip itself.
	File     string       `json:"file,omitempty"`
	Line     int          `json:"line,omitempty"`
	Function string       `json:"function,omitempty"`
	Source   []SourceLine `json:"source,omitempty"`   // the code that did it, file by file
	Variable string       `json:"variable,omitempty"` // the one that holds the board
	// InMove reports that the function watched was the one that makes a move, not a recursive search.
	InMove bool `json:"in_move,omitempty"`
	// InLoop reports that the move was one round of the loop at Line.
	InLoop bool `json:"in_loop,omitempty"`

	// OtherInput is set if the wrong step was seen on this board, since the counterexample showed none.
	OtherInput board.Board `json:"other_input,omitzero"`
	// Before is the board that a wrong step starts from, or the last one held of the winning line.
	Before board.Board `json:"before,omitzero"`
	// Got is the wrong board, or the one held at a winning tile or a crash. It may hold numbers that are no tiles.
	Got [][]int64 `json:"got,omitempty"`
	// Nearest is the right move that comes closest to Got. Its own Got is zero if that is no board.
	Nearest *WrongMove `json:"nearest,omitempty"`
	// LeftBehind is the board of an earlier branch from which Got follows.
	LeftBehind board.Board `json:"left_behind,omitzero"`
	// Depth counts the moves that the program plays, or else those that lead to Got, or to Before on the winning line.
	Depth int `json:"depth,omitempty"`
	// Crash names the exception or the signal.
	Crash string `json:"crash,omitempty"`
	// Counter is the variable that counts the moves of a search with a wrong depth.
	Counter string `json:"counter,omitempty"`
	// Answer says where the number comes from that a program prints in place of its winning tile.
	Answer *AnswerOrigin `json:"answer,omitempty"`
	// Steps counts the steps for which a program was seen to stay in its loop, or from which an unknown kind's Source is taken.
	Steps int `json:"steps,omitempty"`
	// Opens is a file that the program opens, and may read in place of its input.
	Opens string `json:"opens,omitempty"`
}

// An AnswerOrigin is the line that last changes the variable that a program prints. Without a Variable,
// it is the first return of another number from a call that has had a winning board in or under it.
type AnswerOrigin struct {
	Variable string `json:"variable,omitempty"`
	Value    int64  `json:"value"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	// Board is the one that the program has in hand then, if that is known.
	Board        board.Board `json:"board,omitzero"`
	BeforeSearch bool        `json:"before_search,omitempty"`
}

// A SourceLine is a line of a program, numbered from 1.
type SourceLine struct {
	File   string `json:"file"`
	Number int    `json:"line"`
	Text   string `json:"text"`
	// Marked picks out the lines that did it: those that wrote a wrong cell, copied a board or set the answer, say.
	Marked bool `json:"marked,omitempty"`
}

// An ObservedKind is what a watched program did wrong.
type ObservedKind string

// The kinds.
const (
	ObservedRestore   ObservedKind = "restore" // a board follows from one that an earlier branch left behind, not from its parent's
	ObservedMove      ObservedKind = "move"    // any other board that no move makes from the one before it
	ObservedRestart   ObservedKind = "restart" // it makes many moves, but each from the input
	ObservedDepth     ObservedKind = "depth"   // every step is right, but their number is not
	ObservedSkipped   ObservedKind = "skipped" // every step is right, but it never reaches a winning board
	ObservedScore     ObservedKind = "score"   // it held a winning board, and printed something else
	ObservedCrash     ObservedKind = "crash"
	ObservedLoop      ObservedKind = "loop"      // it goes round some lines without getting on
	ObservedRecursion ObservedKind = "recursion" // its calls nest Depth deep
	ObservedInput     ObservedKind = "input"     // it prints one number for every board, and was never seen to hold the board that it was given
	ObservedUnknown   ObservedKind = "unknown"   // it could not be watched, or showed nothing
)
