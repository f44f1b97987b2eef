package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// A history is what the calls of the search saw of a variable.
type history struct {
	distinct []*value
	partial  bool // some value is
	anew     bool // it is an argument, and not one object throughout
	lacking  bool // it is an argument of only some of the functions
	changes  bool // within one search, not only from one to the next
}

func (h *history) differs() bool { return len(h.distinct) > 1 || h.lacking }

// survey returns the variables that the calls can see, the arguments first, and fills in their histories.
func survey(calls []*node) (variables []*variable) {
	for i, n := range calls {
		for _, v := range n.values {
			of := v.of
			if of.scope == probe.LoopVariable {
				continue
			}
			if of.distinct == nil {
				variables = append(variables, of)
			}
			if !v.seen {
				v.seen, of.distinct, of.partial = true, append(of.distinct, v), of.partial || v.partial
			}
			of.anew = of.anew || of.scope == probe.Argument && n.plan.passedAnew[of.name]
			of.changes = of.changes || len(of.distinct) > 1 && n.parent != nil && calls[i-1].valueOf(of) != v
		}
	}
	isArgument := func(v *variable) bool { return v.scope == probe.Argument }
	for _, v := range filter(variables, isArgument) {
		v.lacking = slices.ContainsFunc(calls, func(n *node) bool { return n.valueOf(v) == nil })
	}
	return append(filter(variables, isArgument), slices.DeleteFunc(variables, isArgument)...)
}

// collects reports whether a shared variable gathers results, as a count, a best score, a list of answers or a memo does.
// Such a variable is never undone, though the search backs up. If it also changes on the way down to a first child,
// no if may test it, and a list must get longer: anything else is rather the places visited.
func (v *variable) collects(calls []*node, tested bool) bool {
	var rose, fell, backsUp, downward bool
	blank := lastCell(v.distinct[0].text)
	for i, n := range calls {
		now, before := n.valueOf(v), calls[max(i-1, 0)].valueOf(v)
		if n.parent == nil || now == nil || before == nil {
			continue
		}
		backsUp = backsUp || n.parent != calls[i-1]
		if now != before && (before.text != "null" || !isCompound(now.text)) {
			step := amount(now.text, blank) - amount(before.text, blank)
			rose, fell, downward = rose || step >= 0, fell || step <= 0, downward || n.parent == calls[i-1]
		}
		if rose && fell {
			return false
		}
	}
	first, last := v.distinct[0].text, v.distinct[len(v.distinct)-1].text
	plain := !isCompound(last)
	return backsUp && (plain || rose) && (!downward || !tested && (plain || len(split(last)) > len(split(first))))
}

// amount measures a value: a number by its size, a text by its length, and a list by its cells that are not blank.
func amount(text, blank probe.JSON) (sum float64) {
	if !isCompound(text) {
		number, err := strconv.ParseFloat(strings.Trim(string(text), `"`), 64)
		if err != nil || isText(text) && !strings.HasSuffix(string(text), `inf"`) {
			return float64(len(text))
		}
		return number
	}
	for _, part := range split(text) {
		if isCompound(part.text) {
			sum += amount(part.text, blank)
		}
		if part.text != blank || isCompound(part.text) {
			sum++
		}
	}
	return sum
}

// lastCell returns what probably fills an array before its use, as -1 does a memo.
func lastCell(text probe.JSON) probe.JSON {
	if cells := cellsOf(text); len(cells) > 0 {
		return lastCell(cells[len(cells)-1].text)
	}
	return text
}
