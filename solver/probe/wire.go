package probe

import "slices"

// A probe connects to the port in TILETREE_PROBE, sends the password that stands beside it, and then one message a line.
//
//	kind     fields                                         meaning
//	source   path, functions, optimised, outlined           a file or class has loaded; the probe waits for a list of watchReply
//	call     call, function, parent, site, variables        calls count from 1, functions from 0 in the order announced
//	line     call, line, variables
//	return   call, line, value, variables, resumable        resumable: a generator, which may go on
//	frame    site, variables                                one frame of a crash's stack, innermost first
//	crash    text
//	lost     text                                           the program ran on unwatched
//	refused  text                                           a Cause
//	process  process                                        a process group that gdb made, to be ended with ours
type message struct {
	Kind      string
	Path      string
	Functions []*Function
	Optimised bool
	Outlined  bool // the functions come with their calls, loops and branches

	Call, Function, Parent int
	Site                   *site
	Line                   int
	Variables              []wireVariable
	Value                  JSON
	Resumable              bool

	Text    string
	Process int
}

type site struct {
	Path, Function string
	Line           int
}

// A wireVariable has no value if that is the same as the last one sent for its scope and name.
type wireVariable struct {
	variableKey
	Value JSON
}

type variableKey struct {
	Scope Scope
	Name  string
}

type watchReply struct {
	Function      int      `json:"function"`
	Lines         []int    `json:"lines"`
	LoopVariables []string `json:"loopVariables"`
	Effects       bool     `json:"effects"`
	Tests         []int    `json:"tests"`
}

func replyFor(w Watch) watchReply {
	reply := watchReply{Function: w.Function.number, Lines: w.Lines, Tests: w.Tests, Effects: w.Effects}
	for _, loop := range w.Function.Loops {
		reply.LoopVariables = append(reply.LoopVariables, loop.Variables...)
	}
	slices.Sort(reply.LoopVariables)
	reply.LoopVariables = slices.Compact(reply.LoopVariables)
	return reply
}

// UnmarshalJSON keeps the text as it is.
func (j *JSON) UnmarshalJSON(text []byte) error {
	*j = JSON(text)
	return nil
}
