package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A stateChoice holds the variables that make up a node's state, and those that differ between calls and are left out.
type stateChoice struct {
	shown, leftOut []*history
}

// chooseState takes the variables that differ between calls, but not a depth counter or a running total
// if there is anything else: they would make equal positions look different.
func chooseState(nodes []*node, show []string) (stateChoice, error) {
	calls := filter(nodes, func(n *node) bool { return n.cut == nil })
	all := historiesOf(calls)
	var c stateChoice
	for _, name := range show {
		at := slices.IndexFunc(all, func(h *history) bool { return h.name == strings.TrimPrefix(name, "self.") })
		if at < 0 {
			return c, fmt.Errorf("--show %s: no such variable is set when %s starts; choose from %s", name, calls[0].plan.function.Name, namesOf(all))
		}
		if !slices.Contains(c.shown, all[at]) {
			c.shown = append(c.shown, all[at])
		}
	}
	for _, suits := range []func(*history) bool{
		func(h *history) bool { return h.varies && !h.countsDepth() && !h.accumulates() },
		func(h *history) bool { return h.varies && !h.accumulates() },
		func(h *history) bool { return h.varies },
		func(h *history) bool { return h.scope == probe.Argument },
	} {
		if len(c.shown) == 0 {
			c.shown = filter(all, suits)
		}
	}
	c.leftOut = filter(all, func(h *history) bool { return h.varies && !slices.Contains(c.shown, h) })
	var sizes []int
	for _, h := range all {
		if size, whole := wholeNumber(h.last); whole && !h.varies {
			sizes = append(sizes, size)
		}
	}
	slices.Sort(sizes)
	for _, h := range c.shown {
		h.used = usedPartOf(h, calls, sizes)
	}
	return c, nil
}

func namesOf(histories []*history) string {
	var names []string
	for _, h := range histories {
		names = append(names, h.name)
	}
	return shortList(names)
}

// of gives a call's state: a single list as it is, and anything else by name.
func (c stateChoice) of(n *node) search.Value {
	var parts []part
	for _, h := range c.shown {
		if value := n.valueOf(h.name); value != "" {
			parts = append(parts, part{h.name, limited(h.used.trim(value), search.MaxValueBytes/2/len(c.shown))})
		}
	}
	switch {
	case len(parts) == 0:
		return ""
	case len(c.shown) == 1 && isCompound(parts[0].value):
		return search.Value(parts[0].value)
	}
	return search.Value(join('{', parts))
}

func limited(value probe.JSON, bytes int) probe.JSON {
	if len(value) > bytes {
		return more
	}
	return value
}
