package stateview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/trace/search"
)

// A sample is what the first nodes tell of the parts of a search's states.
type sample struct {
	of   map[string]habits
	main string // the name of the part that tells the most
}

// habits are what a sample saw of one part.
type habits struct {
	interest, steadiness int
	firstSize            int
	varies               bool            // from a parent to its child
	firstChange          square          // around which a large part is drawn
	values               map[string]bool // but for the background, in a grid that has room for text
	siblingsAlike        bool            // two children of one node have it alike
	met                  map[sibling]bool
}

type sibling struct {
	parent search.ID
	cells  string
}

// takeSample chooses as the main part the slots of the choices, then a board, then any list but one of flags.
// Of equals it takes the one that changes most steadily.
func (s *survey) takeSample() sample {
	const sampled = 200
	of := map[string]habits{}
	var names []string
	for id := range search.ID(min(s.tree.Len(), sampled)) {
		for _, part := range slices.DeleteFunc(s.states.Of(id), func(p state.Part) bool { return p.InCall }) {
			h, met := of[part.Name]
			if !met {
				names, h = append(names, part.Name), habits{firstSize: len(slices.Concat(part.Rows...)), values: map[string]bool{}, met: map[sibling]bool{}}
			}
			h.add(s.tree.Node(id), part)
			of[part.Name] = h
		}
	}
	// A part that the search never changes says nothing, nor does one number among an object's members.
	names = slices.DeleteFunc(names, func(name string) bool {
		return !of[name].varies || strings.Contains(name, ".") && of[name].interest == 0
	})
	return sample{of, slices.MaxFunc(append(names, ""), func(a, b string) int {
		return cmp.Or(of[a].interest-of[b].interest, of[a].steadiness-of[b].steadiness)
	})}
}

func (h *habits) add(n search.Node, part state.Part) {
	cells, changes := slices.Concat(part.Rows...), changesIn(part, 0)
	h.interest, h.steadiness = max(h.interest, interestOf(part.Kind, cells)), h.steadiness+steadiness(part, changes)
	if !h.varies && changes != nil {
		h.firstChange = changes[len(changes)-1]
	}
	h.varies = h.varies || changes != nil || len(cells) != h.firstSize && n.Depth > 0
	texts := make([]string, len(cells))
	for i, c := range cells {
		if texts[i] = c.Text; part.Kind == state.Grid && len(part.Rows) <= mostRows && !isBlank(c) {
			h.values[c.Text] = true
		}
	}
	key := sibling{n.Parent, strings.Join(texts, ",")}
	h.siblingsAlike, h.met[key] = h.siblingsAlike || h.met[key], true
}

// steadiness is highest for a list that has grown at its end, and so keeps the order of the choices.
func steadiness(part state.Part, changes []square) int {
	switch {
	case len(changes) != 1:
		return 0
	case changes[0].column == len(part.Rows[0])-1 && part.Kind == state.Row:
		return 2
	}
	return 1
}

func interestOf(kind state.Kind, cells []state.Cell) int {
	const text, flags, gridOfFlags, list, board, slots = 0, 1, 2, 3, 4, 5
	allFlags := !slices.ContainsFunc(cells, func(c state.Cell) bool { return !slices.Contains([]string{"true", "false", "1", "0"}, c.Text) })
	switch {
	case kind == state.Text:
		return text
	case slices.ContainsFunc(cells, func(c state.Cell) bool { return c.Faded }):
		return slots
	case kind == state.Grid && allFlags:
		return gridOfFlags
	case kind == state.Grid:
		return board
	case allFlags:
		return flags
	}
	return list
}
