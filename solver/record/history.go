package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// A history sums up how one variable changed from call to call within each search.
type history struct {
	name  string
	scope probe.Scope
	last  probe.JSON
	used  *usedPart

	varies    bool
	backUps   int          // how often the search has gone on after a return
	steps     map[int]bool // from parent to child; 0 stands for any step but 1 and -1
	size      trend        // a number itself, or how many items a list has
	filled    trend        // how many cells hold anything
	rewritten bool         // it changed and kept its size
}

// A trend says which ways a measure has moved.
type trend struct {
	last       float64
	rose, fell bool
	downward   bool // between a call and its first child
}

func (t *trend) add(now float64, firstChild bool) {
	t.rose, t.fell = t.rose || now > t.last, t.fell || now < t.last
	t.downward = t.downward || firstChild && now != t.last
	t.last = now
}

func historiesOf(calls []*node) (all []*history) {
	named := map[string]*history{}
	deep := slices.ContainsFunc(calls, func(n *node) bool { return n.depth > 0 })
	var previous *node
	for _, n := range calls {
		for _, handle := range n.variables {
			v := handle.Value()
			if v.Scope == probe.LoopVariable || n.valueOf(v.Name) != v.Value { // an argument hides a global of its name
				continue
			}
			h := named[v.Name]
			switch {
			case h == nil:
				h = &history{name: v.Name, scope: v.Scope, steps: map[int]bool{}}
				named[v.Name], all = h, append(all, h)
				h.restart(v.Value)
			case n.parent == nil && deep: // what changes between searches, such as the test case, is no part of one
				h.restart(v.Value)
			default:
				h.add(v.Value, n.parent.valueOf(v.Name), n.parent == previous)
			}
		}
		previous = n
	}
	isArgument := func(h *history) bool { return h.scope == probe.Argument }
	return append(filter(all, isArgument), slices.DeleteFunc(all, isArgument)...)
}

func (h *history) restart(value probe.JSON) {
	h.last, h.size.last, h.filled.last = value, sizeOf(value), filledCells(value)
}

func (h *history) add(value, parents probe.JSON, firstChild bool) {
	if !firstChild {
		h.backUps++
	}
	now, isWhole := wholeNumber(value)
	before, wasWhole := wholeNumber(parents)
	if step := now - before; isWhole && wasWhole && (step == 1 || step == -1) {
		h.steps[step] = true
	} else {
		h.steps[0] = true
	}
	if value == h.last {
		return
	}
	h.varies, h.last = true, value
	// Measuring is slow, and a measure that has moved both ways has no more to tell.
	if !h.size.rose || !h.size.fell {
		size := sizeOf(value)
		h.rewritten = h.rewritten || size == h.size.last
		h.size.add(size, firstChild)
	}
	if !h.filled.fell && !h.filled.downward {
		h.filled.add(filledCells(value), firstChild)
	}
}

func sizeOf(value probe.JSON) float64 {
	switch {
	case isCompound(value):
		return float64(len(partsOf(value)))
	case value == "true":
		return 1
	}
	number, _ := strconv.ParseFloat(strings.Trim(string(value), `"`), 64) // "inf" too, and 0 for any other text
	return number
}

func filledCells(value probe.JSON) (count float64) {
	if !isCompound(value) {
		return 0
	}
	for _, p := range partsOf(value) {
		if isCompound(p.value) {
			count += filledCells(p.value)
		} else if isFilled(p.value) {
			count++
		}
	}
	return count
}

func (h *history) countsDepth() bool { return len(h.steps) == 1 && !h.steps[0] }

// accumulates reports whether the variable gathers results, as a count, a best score or a list of answers does:
// it moves one way only, even when the search backs up.
func (h *history) accumulates() bool {
	switch {
	case h.backUps == 0 || h.size.rose && h.size.fell:
		return false
	case !isCompound(h.last): // an argument may be a reference to a count, but in a small tree any may happen to move one way
		return !h.rewritten && (h.scope != probe.Argument || !h.size.downward && h.backUps > 4)
	case h.size.rose && (h.last[0] == '{' || isCompound(h.last[1:])): // it may hold the very board that the search goes on changing
		return !h.size.downward || !h.rewritten
	case h.size.rose: // a flat list that grows on the way down is rather the places visited
		return !h.size.downward && !h.rewritten
	}
	return h.filled.rose && !h.filled.fell && !h.filled.downward
}

func wholeNumber(value probe.JSON) (int, bool) {
	if isCompound(value) {
		return 0, false
	}
	number, err := strconv.Atoi(string(value))
	return number, err == nil
}
