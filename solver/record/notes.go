package record

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Notes tells the user what was chosen, and which flags choose otherwise.
func (r *Recording) Notes() string {
	var text strings.Builder
	calls, solutions := r.count(func(n *node) bool { return n.cut == nil }), r.count(func(n *node) bool { return n.solution })
	fmt.Fprintf(&text, "Recorded %s of %s (%s, line %d)", counted(calls, "call"), r.functionNames(), filepath.Base(r.function.Source.Path), r.function.First)
	if cuts := len(r.nodes) - calls; cuts > 0 {
		fmt.Fprintf(&text, " and %s", counted(cuts, "cut"))
	}
	if solutions > 0 {
		fmt.Fprintf(&text, ", with %s", counted(solutions, "solution"))
	}
	fmt.Fprintf(&text, ".\n%s\n", r.state.note())
	cuts, exits := map[exit]int{}, map[exit]int{}
	for _, n := range r.nodes {
		if n.cut != nil {
			cuts[exit{condition: n.cut.reason, line: n.site.Line}]++
		} else if e := n.exit(); e.line > 0 && !e.relayed {
			exits[e]++
		}
	}
	listConditions(&text, "Cuts:", cuts, "cut")
	if solutions > 0 {
		listConditions(&text, "Exits:", exits, "call")
	} else {
		listConditions(&text, "Exits (--solution LINE marks one as a solution):", exits, "call")
	}
	if r.stopped != "" {
		fmt.Fprintf(&text, "Stopped early: %s\n", r.stopped)
	}
	for _, warning := range r.warnings {
		fmt.Fprintf(&text, "Note: %s.\n", warning)
	}
	return text.String()
}

func (r *Recording) functionNames() string {
	names := []string{r.function.Name}
	for _, n := range r.nodes {
		if !slices.Contains(names, n.plan.function.Name) {
			names = append(names, n.plan.function.Name)
		}
	}
	return strings.Join(names, " and ")
}

func (c stateChoice) note() string {
	var shown []string
	for _, h := range c.shown {
		shown = append(shown, h.name+h.used.String())
	}
	text := "State: " + cmp.Or(shortList(shown), "none") + "."
	if len(c.leftOut) > 0 {
		text += " Left out (--show chooses): " + namesOf(c.leftOut) + "."
	}
	return text
}

func listConditions(text *strings.Builder, heading string, counts map[exit]int, noun string) {
	if len(counts) > 0 {
		fmt.Fprintln(text, heading)
	}
	byLine := func(a, b exit) int { return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.condition, b.condition)) }
	for _, e := range slices.SortedFunc(maps.Keys(counts), byLine) {
		fmt.Fprintf(text, "  line %d: %s (%s)\n", e.line, e.condition, counted(counts[e], noun))
	}
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return message.NewPrinter(language.English).Sprintf("%d %ss", count, noun)
}
