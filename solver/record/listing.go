package record

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// Carried says how much of the source a trace carries. The zero value means "search".
type Carried string

const (
	searchOnly Carried = "search" // the recorded functions, and the user's functions that they call
	wholeFile  Carried = "all"
	noSource   Carried = "none"
)

// maxSource keeps the header, with its escapes, within a line of a trace.
const maxSource = 160 << 10

// A listing is the code of a search: the recorded functions, and the user's functions that they call.
type listing struct {
	code          string
	names, tested map[string]bool // the words in the code, and in its conditions

	carried   search.Source
	lines     []string // of carried
	functions []string // in carried, unless that is the whole file
}

func listingOf(members, all []*probe.Function, carry Carried) listing {
	l := listing{names: map[string]bool{}, tested: map[string]bool{}}
	source, graph := members[0].Source, probe.CallsInSource(all)
	var used []*probe.Function
	for _, member := range members {
		reached := graph.Reachable(member)
		used = append(used, filter(all, func(f *probe.Function) bool { return (f == member || reached[f]) && !slices.Contains(used, f) })...)
	}
	// A call is known only by its name, which a method of another class may have too.
	used = slices.DeleteFunc(used, func(f *probe.Function) bool {
		return !slices.Contains(members, f) && slices.ContainsFunc(members, func(m *probe.Function) bool { return m.Name == f.Name && m.Class != f.Class })
	})
	for _, f := range used {
		l.code += textOf(f.Source, f.Block) + "\n"
		for _, b := range f.Branches {
			addWords(l.tested, b.Condition)
		}
	}
	addWords(l.names, l.code)

	text := source.Text
	if carry != wholeFile {
		used = filter(used, func(f *probe.Function) bool { return f.Source == source })
		text, l.functions = only(used, text), namesOf(used)
	}
	if carry != noSource && strings.TrimSpace(text) != "" && len(text) <= maxSource {
		l.carried, l.lines = search.Source{File: fileOf(source), Text: text}, strings.Split(text, "\n")
	}
	return l
}

func addWords(set map[string]bool, code string) {
	for _, name := range word.FindAllString(code, -1) {
		set[name] = true
	}
}

// only empties all lines of a text but those of some functions and their decorators.
func only(functions []*probe.Function, text string) string {
	lines := strings.Split(text, "\n")
	kept := make([]string, len(lines))
	for _, f := range functions {
		first := min(f.First, len(lines))
		for first > 1 && strings.HasPrefix(strings.TrimSpace(lines[first-2]), "@") {
			first--
		}
		if first > 0 {
			copy(kept[first-1:], lines[first-1:max(first, min(f.Last, len(lines)))])
		}
	}
	return strings.TrimRight(strings.Join(kept, "\n"), "\n") + "\n"
}

// lineIn drops a line of another file than the search's, or one that the trace's source leaves out.
func (r *Recording) lineIn(source *probe.Source, line int) int {
	lines := r.listing.lines
	if source != r.function.Source || lines != nil && (line < 1 || line > len(lines) || lines[line-1] == "") {
		return 0
	}
	return line
}
