package advice

import (
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// FaultLine says in one line where a trace is wrong, and how.
func (w Writer) FaultLine(f *facts.Fault) string {
	return w.say("fault.where", "FileLine", f.FileLine, "AtNode", f.Node != search.NoNode, "Node", f.Node,
		"Line", f.Line.String(), "Problem", w.problem(f))
}

// problem words the faults of learners' programs. The rarer ones keep the verifier's English.
func (w Writer) problem(f *facts.Fault) string {
	key := "fault." + string(f.Kind)
	switch f.Kind {
	case facts.BoardFault:
		cell := f.Move.Want.Differences(f.Move.Got)[0]
		return w.say(key, "Dir", f.Move.Dir, "Row", cell.Row+1, "Column", cell.Col+1, "Got", f.Move.Got.At(cell), "Want", f.Move.Want.At(cell))
	case facts.UntriedFault, facts.AnswerFault:
		return w.say(key, "Dir", f.Miss.Untried, "Got", f.Miss.Got, "Want", f.Miss.Want)
	case facts.TooDeepFault, facts.RepeatedFault:
		return w.say(key, "Depth", len(f.Line)-1, "Dir", f.Line[len(f.Line)-1])
	default:
		return f.Problem
	}
}
