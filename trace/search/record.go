// Package search is the record of any depth-first search: a read-only [Tree] that every view
// is drawn from, and the file format, described in docs/trace-format.md, that a [Writer] writes
// and [Read] reads.
package search

const (
	formatName    = "tiletree-search"
	formatVersion = 1
)

// A Sink takes a search as it happens: one Begin, the visits and returns in order, one End.
// An error from any method stops whatever feeds it.
type Sink interface {
	Begin(Header) error
	Add(Visit) error
	Return(Return) error
	End(Summary) error
}

// A Header says what was searched. Every field is optional.
type Header struct {
	Title  string
	About  string // a few sentences on the problem
	Goal   Goal
	Rules  []Rule // in the order in which the search tries them
	Source Source

	// Recorded is set for a program that was watched: its savings are unknown, and its solutions are those that the user marked.
	Recorded bool
	// Omitted names the variables that differ between calls but are not in the state, which equal states say nothing about.
	Omitted []string
	// Arguments names the parts of the state that each node's Call already spells out. One that is also in Omitted is
	// an argument that Call hides, and then no call counts as a repeat of another.
	Arguments []string
	// Origins has, for a part of the state whose margins were trimmed, the index of its first cell in each dimension.
	Origins map[string][]int
}

// A Rule is a reason for cuts that the search declares.
type Rule struct {
	Reason string `json:"reason"`
	Why    string `json:"why"` // a sentence on why the cut is safe
}

// A Source is the program that searched, into which lines point.
type Source struct {
	File string `json:"file,omitempty"`
	Text string `json:"text,omitempty"`
}

// A Visit is the search entering a node. Its parent is the last node of the depth above.
// All but Depth is optional.
type Visit struct {
	Depth    int
	Label    string // the choice that led here
	State    Value
	Solution bool
	Score    Value // a number
	Cut      Cut
	Line     int // in the source, from 1

	Call    string // as a textbook writes it: fib(3)
	Chosen  Value  // {part: count}, for the lists of the state whose cells from count on are not chosen yet
	Partial bool   // some of the state was cut short or could not be read, so it equals no other
	Cached  bool   // a cache answered the call
}

// A Cut says why the search did not go below a node. Without a Reason there is no cut.
type Cut struct {
	Reason string
	Detail string // the evidence at this node
	Saved  *int64 // the descendants that were not visited, where that is known exactly
}

// A Return is the search leaving the open node of some depth, and any still open below it.
// A node needs none: the next visit at its depth or above closes it too.
type Return struct {
	Depth   int
	Value   Value
	Exit    string // the condition under which it returned
	Line    int
	Printed string // by the program, while this call itself ran
}

// A Summary closes a trace.
type Summary struct {
	Answer  Value
	Stopped string // why the search is incomplete, if it is
	Printed string // the end of the program's output
	Stop    Stop   // what Stopped says, as facts that any language can word
}

// A Stop says why a recording is incomplete. docs/recording.md lists the causes.
type Stop struct {
	Cause  string `json:"cause"`
	Detail string `json:"detail,omitzero"` // the exception, or the limit
	File   string `json:"file,omitzero"`
	Line   int    `json:"line,omitzero"`
	Stack  string `json:"stack,omitzero"` // the calls that were running, innermost first
}
