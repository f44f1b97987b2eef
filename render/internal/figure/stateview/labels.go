package stateview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// The widths, in pixels, at which a user's texts wrap or end.
const widestLabel, widestBadge, widestSentence = 150, 130, 420

// Label returns a node's label, or a short list of several: "column 1, 2, 4", or "a … z".
func (p Presenter) Label(ids ...search.ID) string {
	const mostListed = 9
	if len(ids) == 1 {
		n := p.tree.Node(ids[0])
		if n.Label == "" && n.ID == 0 && search.Top(p.tree) == 0 {
			return p.printer.Text("figure.start")
		}
		return diagram.Clipped(n.Label, scene.Strong, 2*widestSentence)
	}
	if len(ids) <= mostListed {
		if list := p.list(ids); scene.Strong.Width(list) <= widestLabel {
			return list
		}
	}
	return diagram.Clipped(p.join([]search.ID{ids[0], ids[len(ids)-1]}, " … "), scene.Strong, widestSentence)
}

// list names some nodes, with semicolons between names that have commas of their own.
func (p Presenter) list(ids []search.ID) string {
	if slices.ContainsFunc(ids, func(id search.ID) bool { return strings.Contains(p.name(id), ",") }) {
		return p.join(ids, "; ")
	}
	return p.join(ids, ", ")
}

// join returns some nodes' names, with the words that they all start with said once, unless those open a bracket or a list.
func (p Presenter) join(ids []search.ID, separator string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = p.name(id)
	}
	shared := names[0][:strings.LastIndexAny(names[0], " =")+1]
	if strings.Contains(shared, ",") || strings.Count(shared, "(") != strings.Count(shared, ")") ||
		slices.ContainsFunc(names, func(name string) bool { return len(name) == len(shared) || !strings.HasPrefix(name, shared) }) {
		shared = ""
	}
	for i := range names {
		names[i] = names[i][len(shared):]
	}
	return shared + strings.Join(names, separator)
}

// name returns a node's label, or else its number.
func (p Presenter) name(id search.ID) string {
	return cmp.Or(scene.Clean(p.tree.Node(id).Label), number(id))
}

func number(id search.ID) string { return "#" + strconv.Itoa(int(id)) }
