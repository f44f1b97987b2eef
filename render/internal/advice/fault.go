package advice

import (
	"regexp"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// learnersProblems are the faults that a trace with only the required fields can have, by their
// messages' keys. A fault holds its problem as an English error, so the values are taken from there.
var learnersProblems = map[string]*regexp.Regexp{
	"board":    regexp.MustCompile(`^wrong board after (?P<Dir>.): row (?P<Row>\d+), column (?P<Column>\d+) holds (?P<Got>\d+), expected (?P<Want>\d+)$`),
	"untried":  regexp.MustCompile(`^it never tries (?P<Dir>.), which hides the answer: that move can reach (?P<Want>\d+)$`),
	"too-deep": regexp.MustCompile(`^an extra node: it lies beyond the depth of (?P<Depth>\d+)$`),
	"repeated": regexp.MustCompile(`^an extra node: #(?P<Parent>\d+) has tried (?P<Dir>.) already$`),
	"answer":   regexp.MustCompile(`^the summary gives the answer (?P<Got>-?\d+), expected (?P<Want>\d+)$`),
}

// FaultLine says in one line where a trace is wrong, and how.
func (w Writer) FaultLine(f *facts.Fault) string {
	return w.say("fault.where", "FileLine", f.FileLine, "AtNode", f.Node != trace.NoNode, "Node", f.Node,
		"Line", f.Line.String(), "Problem", w.problem(f.Problem))
}

func (w Writer) problem(english string) string {
	for key, pattern := range learnersProblems {
		if match := pattern.FindStringSubmatch(english); match != nil {
			values := []any{"English", english}
			for i, name := range pattern.SubexpNames()[1:] {
				values = append(values, name, match[i+1])
			}
			return w.say("fault."+key, values...)
		}
	}
	return english
}
