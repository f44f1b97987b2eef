package record

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
)

// A usedPart says which cells of an array the program uses: int a[21][21] may hold a 4×4 board, from index 1.
type usedPart struct {
	length   int                  // of the list
	resized  bool                 // then all of it is in use
	from, to int                  // the cells that ever hold anything
	inner    map[string]*usedPart // of its items, under "", or of an object's members
	trims    bool                 // here or further in
}

// usedPartOf takes sizes, the program's whole-number constants in rising order, as hints: one of them is probably n.
func usedPartOf(h *history, calls []*node, sizes []int) *usedPart {
	u, seen := &usedPart{}, map[probe.JSON]bool{}
	var values []probe.JSON
	for _, n := range calls {
		if value := n.valueOf(h.name); isCompound(value) && !seen[value] {
			seen[value], values = true, append(values, value)
			u.observe(value)
		}
	}
	bounds := func(u *usedPart) (int, int) { return u.filledBounds(sizes) }
	if mayHoldGarbage(h, calls[0].plan.function.Source) {
		if from, to := cleanCorner(values, sizes); to > 0 {
			bounds = func(u *usedPart) (int, int) { return min(from, u.length), min(to, u.length) }
		}
	}
	u.decide(bounds)
	return u
}

// observe widens the used part to a value, and reports whether that holds anything.
func (u *usedPart) observe(value probe.JSON) (used bool) {
	if !isCompound(value) {
		return isFilled(value)
	}
	parts := partsOf(value)
	if u.inner == nil {
		u.inner, u.length, u.from = map[string]*usedPart{}, len(parts), len(parts)
	}
	u.resized = u.resized || len(parts) != u.length || value[0] == '{'
	for i, p := range parts {
		filled := isFilled(p.value)
		if isCompound(p.value) {
			if u.inner[p.name] == nil {
				u.inner[p.name] = &usedPart{}
			}
			filled = u.inner[p.name].observe(p.value)
		}
		if filled {
			u.from, u.to, used = min(u.from, i), max(u.to, i+1), true
		}
	}
	return used
}

func isFilled(value probe.JSON) bool {
	return !slices.Contains([]probe.JSON{"0", "-1", "0.0", "false", "null", `""`, more}, value)
}

func (u *usedPart) decide(bounds func(*usedPart) (from, to int)) {
	if u.resized {
		u.from, u.to = 0, u.length
	} else {
		u.from, u.to = bounds(u)
	}
	u.trims = u.to-u.from < u.length
	for _, inner := range u.inner {
		inner.decide(bounds)
		u.trims = u.trims || inner.trims
	}
}

// filledBounds leans to keeping cells: an empty last row may be part of the board.
func (u *usedPart) filledBounds(sizes []int) (from, to int) {
	const small = 10
	if u.to == 0 || u.length <= max(2*u.to, small) && slices.Contains(sizes, u.length) {
		return 0, u.length
	}
	for _, n := range sizes {
		switch {
		case n == u.to-1 && u.from >= 1 && n > 1:
			return 1, u.to
		case n < u.to || n > max(2*u.to, small):
		case n >= u.length-1:
			return 0, u.length
		default:
			return 0, n
		}
	}
	if u.length >= small && 3*u.to <= 2*u.length {
		return 0, u.to
	}
	return 0, u.length
}

func (u *usedPart) trim(value probe.JSON) probe.JSON {
	if u == nil || !u.trims || !isCompound(value) {
		return value
	}
	parts := partsOf(value)
	if !u.resized {
		parts = parts[u.from:u.to]
	}
	for i, p := range parts {
		parts[i].value = u.inner[p.name].trim(p.value)
	}
	return join(value[0], parts)
}

// String gives the indexes that are shown, as in [1..4][1..4], or nothing if that is all of them.
func (u *usedPart) String() (text string) {
	if u == nil || !u.trims {
		return ""
	}
	for ; u != nil && !u.resized; u = u.inner[""] {
		text += fmt.Sprintf("[%d..%d]", u.from, u.to-1)
	}
	return text
}
