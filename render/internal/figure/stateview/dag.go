package stateview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// CompareChoices keeps the order of the search.
func (Presenter) CompareChoices(a, b search.ID) int { return cmp.Compare(a, b) }

// Choice returns a short label for an edge, or none where the state that it leads to says the same.
func (p Presenter) Choice(id search.ID) string {
	const widest = 96
	label := p.tree.Node(id).Label
	if picture := p.picture(id); picture.parts == nil || picture.spells(label) {
		return ""
	}
	return scene.Strong.Shorten(label, widest)
}

// Goal picks the state at the end of the highlighted line.
func (p Presenter) Goal(states []search.ID) int {
	same := func(id search.ID) search.ID {
		if first, hasState := p.tree.FirstEqual(id); hasState {
			return first
		}
		return id
	}
	return slices.IndexFunc(states, func(id search.ID) bool { return same(id) == same(p.end) })
}

// DAGWords returns the words around the graph of distinct states.
func (p Presenter) DAGWords(s view.DAGSummary) view.Words {
	nodes := 1 + p.tree.Node(p.top).Descendants
	if p.top == search.NoNode {
		nodes, s.States = nodes-1, s.States-1
	}
	w := p.words(p.say("dag.title", "Nodes", nodes, "States", s.States-s.Stateless, "Part", p.isPart(), "Top", p.top), "dag")
	w.Subtitle, w.Line = p.say("dag.subtitle", "Stateless", s.Stateless), p.say("dag.way", "Line", p.lineName())
	w.Note = p.say("dag.note", "Hidden", s.Hidden, "Total", s.States, "Unchanged", p.counts.Unchanged > 0)
	return w
}

// DAGKeys explains the notes under a state.
func (p Presenter) DAGKeys() (back, undrawn sheet.Key) {
	return sheet.SignKey("→ #n", p.say("dag.back")), sheet.SignKey(strings.TrimSpace(view.UndrawnSign), p.say("dag.undrawn"))
}

// Detour notes a choice that leads no deeper.
func (p Presenter) Detour(id, to search.ID) string {
	return strings.TrimSpace(p.Choice(id) + " → " + number(to))
}
