package record

import (
	"strings"
	"unicode/utf8"
	"unique"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A node is a call, or a call that a guard kept from happening.
type node struct {
	plan      *plan // of the function that is called, or that holds the guard
	parent    *node
	children  []*node
	depth     int
	site      probe.Frame
	variables []unique.Handle[probe.Variable] // most values recur, and are then kept once
	cut       *guard

	solution, returned bool
	returnLine         int
	value              probe.JSON

	pending *node // the cut that follows if the guard being tested turns the call away
}

func intern(variables []probe.Variable) []unique.Handle[probe.Variable] {
	handles := make([]unique.Handle[probe.Variable], len(variables))
	for i, v := range variables {
		handles[i] = unique.Make(v)
	}
	return handles
}

// valueOf gives what a name meant when the call started, or nothing. n may be nil.
func (n *node) valueOf(name string) probe.JSON {
	if n != nil {
		for _, handle := range n.variables {
			if v := handle.Value(); v.Name == name && v.Scope != probe.LoopVariable {
				return v.Value
			}
		}
	}
	return ""
}

func (n *node) variablesIn(scope probe.Scope) (variables []probe.Variable) {
	for _, handle := range n.variables {
		if v := handle.Value(); v.Scope == scope {
			variables = append(variables, v)
		}
	}
	return variables
}

// longestList is the most characters of arguments, or of loop variables, that fit beside a node in a figure.
const longestList = 24

// signature gives a call as it might be written, with names in place of long values: go(board, 3).
func (n *node) signature() string {
	var arguments []string
	for _, v := range n.variablesIn(probe.Argument) {
		if isShort(v.Value) && !isCompound(v.Value) {
			arguments = append(arguments, display(v.Value))
		} else {
			arguments = append(arguments, v.Name)
		}
	}
	list := strings.Join(arguments, ", ")
	if utf8.RuneCountInString(list) > longestList {
		list = "…"
	}
	return n.plan.function.Name + "(" + list + ")"
}

func isShort(value probe.JSON) bool { return utf8.RuneCountInString(string(value)) <= 16 }

func isCompound(value probe.JSON) bool {
	return strings.HasPrefix(string(value), "[") || strings.HasPrefix(string(value), "{")
}

// display gives a value for a label: words without quotes, lists with spaces.
func display(value probe.JSON) string {
	text := search.Value(value).String()
	switch {
	case strings.HasPrefix(string(value), "["):
		var shown []string
		for _, item := range partsOf(value) {
			shown = append(shown, display(item.value))
		}
		return "[" + strings.Join(shown, ", ") + "]"
	case text == "" || strings.TrimSpace(text) != text:
		return string(value)
	}
	return text
}
