package record

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
)

// An extent is the part of an array that a state keeps: int a[21][21] may hold a 4×4 board, from index 1.
// The margins that go hold one blank value throughout, or else leftovers that never change, for which "…" then stands.
type extent struct {
	length    int // of the list, without a final "…"; -1 if that varies, or for an object
	from, to  int // the cells that are kept
	blank     probe.JSON
	leftovers bool
	inner     map[string]*extent // of its items, under "", or of an object's members
	trims     bool               // here or further in
}

// extentOf returns what to keep of a variable. The slots of a sequence are always kept.
func extentOf(v *variable, leftovers bool, slots *sequence) *extent {
	e := &extent{leftovers: leftovers}
	for _, value := range v.distinct {
		if e.widen(value.text, v.distinct[0].text); e.length < 0 && len(e.inner) == 0 {
			break // a number, or a flat list that grows, has no margins
		}
	}
	if slots != nil {
		e.from, e.to = min(e.from, slots.from), max(e.to, min(slots.to, e.length))
	}
	e.decide()
	return e
}

// widen takes in the cells of a value that are not blank or differ from the first value's, and reports whether there are any.
func (e *extent) widen(text, first probe.JSON) (used bool) {
	cells, before := cellsOf(text), cellsOf(first)
	if e.inner == nil {
		e.length, e.from, e.inner = len(cells), len(cells), map[string]*extent{}
		if last := lastCell(text); slices.Contains([]probe.JSON{"0", "-1", "0.0", "false", "null", `""`}, last) {
			e.blank = last
		}
	}
	if len(cells) != e.length || !isList(text) {
		e.length = -1
	}
	before = append(before, make([]binding, max(0, len(cells)-len(before)))...)
	for i, cell := range cells {
		inUse := cell != before[i] || !e.leftovers && cell.text != e.blank
		if isCompound(cell.text) {
			if e.inner[cell.name] == nil {
				e.inner[cell.name] = &extent{leftovers: e.leftovers}
			}
			inUse = e.inner[cell.name].widen(cell.text, before[i].text) || cell != before[i]
		}
		if inUse {
			e.from, e.to, used = min(e.from, i), max(e.to, i+1), true
		}
	}
	return used || e.length < 0
}

// decide keeps an array whole unless it has 8 cells or more, and a third of them are margins: else they may be part of a board.
func (e *extent) decide() {
	if e.leftovers {
		e.from = 0
	}
	if e.length < 8 || e.to == 0 || 3*(e.to-e.from) > 2*e.length {
		e.from, e.to = 0, e.length
	}
	e.trims = e.to-e.from < e.length
	for _, inner := range e.inner {
		inner.decide()
		e.trims = e.trims || inner.trims
	}
}

func (e *extent) trim(text probe.JSON) probe.JSON {
	if e == nil || !e.trims || !isCompound(text) {
		return text
	}
	parts := split(text)
	if e.length >= 0 {
		goesOn := len(parts) > e.length || e.leftovers && e.to < e.length
		if parts = parts[e.from:e.to]; goesOn {
			parts = append(parts, binding{text: more})
		}
	}
	for i, part := range parts {
		parts[i].text = e.inner[part.name].trim(part.text)
	}
	return join(text[0], parts)
}

// addOrigins notes the first index in each dimension, for each trimmed array within a part of the state.
func (e *extent) addOrigins(origins map[string][]int, name string) {
	for list := e; e.trims && list != nil && (list.length >= 0 || list.inner[""] != nil); list = list.inner[""] {
		origins[name] = append(origins[name], list.from)
	}
	for member, inner := range e.inner {
		if member != "" {
			inner.addOrigins(origins, name+"."+member)
		}
	}
}

// String returns the indexes that are kept, as in [1..4][1..4], or nothing if that is all of them.
func (e *extent) String() (text string) {
	for list := e; list != nil && e.trims && list.length >= 0; list = list.inner[""] {
		text += fmt.Sprintf("[%d..%d]", list.from, list.to-1)
	}
	return text
}

// cellsOf returns the insides of a value, without the mark of a list that is cut short.
func cellsOf(text probe.JSON) []binding {
	parts := split(text)
	if len(parts) > 0 && parts[len(parts)-1] == (binding{text: more}) {
		return parts[:len(parts)-1]
	}
	return parts
}

// holdsLeftovers reports whether a list has a number too large to be meant, as an array that C has not cleared does.
func holdsLeftovers(text probe.JSON) bool {
	return slices.ContainsFunc(split(text), func(part binding) bool {
		number, _ := wholeNumber(part.text)
		return max(number, -number) > 1<<24 || holdsLeftovers(part.text)
	})
}
