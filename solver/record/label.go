package record

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tiletree/tiletree/solver/probe"
)

// label names the choice that led to a node: its caller's loop variables, else the arguments that changed.
// Where neither tells, and for a root, it is the call itself.
func (n *node) label() string {
	if n.parent == nil {
		return n.signature()
	}
	var chosen []probe.Variable
	for _, name := range n.parent.plan.loopVariablesAt(n.site.Line) {
		chosen = append(chosen, filter(n.variablesIn(probe.LoopVariable), func(v probe.Variable) bool { return v.Name == name })...)
	}
	for len(chosen) > 2 && utf8.RuneCountInString(assignments(chosen)) > longestList {
		chosen = chosen[1:] // the inner loops tell siblings apart
	}
	text := assignments(chosen)
	switch {
	case text != "" || n.cut != nil:
		return text
	case n.plan != n.parent.plan:
		return n.signature()
	}
	changed := filter(n.variablesIn(probe.Argument), func(v probe.Variable) bool { return v.Value != n.parent.valueOf(v.Name) })
	if text := assignments(changed); text != "" {
		return text
	}
	return n.signature()
}

// assignments gives "r = 1, c = 2" for the variables that are short enough to read on an edge.
func assignments(variables []probe.Variable) string {
	var parts []string
	for _, v := range variables {
		if !isShort(v.Value) || v.Name == "_" || v.Value[0] == '{' {
			continue
		}
		if part := v.Name + " = " + display(v.Value); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ", ")
}
