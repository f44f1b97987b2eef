package probe

import (
	"slices"

	"github.com/tiletree/tiletree/solver/probe/internal/flow"
)

// A probe connects to the port in TILETREE_PROBE, sends the password that stands beside it, and then one message a line.
//
//	kind     fields                                         meaning
//	source   path, text, functions, optimised, outlined     a file or class has loaded; the probe waits for a list of watchReply.
//	                                                        Without text, we read the file
//	code     function, code                                 a watched function's instructions; a debugger's probe waits for flow.Stops
//	call     call, function, parent, site, variables,       calls count from 1, functions from 0 in the order announced
//	         cached, inherited
//	line     call, line, variables
//	return   call, line, value, variables, resumable        resumable: a generator, which may go on
//	step     site, frames, variables, value                 frames: the height of the stack
//	printed  call, text                                     the call has written to standard output
//	result   value                                          of the expression that ran in place of the program
//	frame    site, variables                                one frame of a crash's stack, innermost first
//	crash    text, overflow
//	lost     text                                           the program ran on unwatched
//	too-deep frames                                         it runs on unwatched, but for a crash, past so many watched calls
//	refused  text, detail                                   a Cause, and what its message quotes
//	process  process                                        a process group that gdb made, to be ended with ours
type message struct {
	// The fields of every event have their exact names, which are found faster.
	Kind      string         `json:"kind"`
	Call      int            `json:"call"`
	Function  int            `json:"function"`
	Parent    int            `json:"parent"`
	Line      int            `json:"line"`
	Site      site           `json:"site"`
	Variables []wireVariable `json:"variables"`
	Inherited []string       `json:"inherited"` // the names of those arguments
	Value     JSON           `json:"value"`

	Path      string
	Functions []*Function
	Optimised bool
	Outlined  bool // the functions come with their calls, loops and branches

	Code flow.Code

	Resumable, Cached, Overflow bool
	Text, Detail                string
	Frames, Process             int
}

type site struct {
	Path     string `json:"path"`
	Function string `json:"function"`
	Line     int    `json:"line"`
}

// A wireVariable has no value if that is the same as the last one sent for its scope and name.
type wireVariable struct {
	variableKey
	Value JSON `json:"value"`
}

type variableKey struct {
	Scope Scope  `json:"scope"`
	Name  string `json:"name"`
}

type watchReply struct {
	Function      int      `json:"function"`
	Lines         []int    `json:"lines"`
	LoopVariables []string `json:"loopVariables"`
	Effects       bool     `json:"effects"`
	Tests         []int    `json:"tests"`
	// Tested names the variables of the conditions on each line of Tests, in the same order.
	Tested [][]string `json:"tested"`
	Output bool       `json:"output"`
	Steps  []int      `json:"steps,omitempty"`
}

func replyFor(w Watch) watchReply {
	if w.Function == nil {
		return watchReply{Function: -1, Steps: w.Steps}
	}
	reply := watchReply{Function: w.Function.number, Lines: w.Lines, Tests: w.Tests, Effects: w.Effects, Output: w.Output}
	for _, line := range w.Tests {
		reply.Tested = append(reply.Tested, w.Function.testedOn(line))
	}
	for _, loop := range w.Function.Loops {
		reply.LoopVariables = append(reply.LoopVariables, loop.Variables...)
	}
	slices.Sort(reply.LoopVariables)
	reply.LoopVariables = slices.Compact(reply.LoopVariables)
	return reply
}

func (f *Function) testedOn(line int) (names []string) {
	for _, b := range f.Branches {
		for _, name := range b.Variables {
			if b.Test.Holds(line) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// UnmarshalJSON keeps the text as it is.
func (j *JSON) UnmarshalJSON(text []byte) error {
	*j = JSON(text)
	return nil
}
