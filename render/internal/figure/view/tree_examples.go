package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/trace/search"
)

// chooseExamples adds a cut for each rule that has none among the cards.
func (v *treeView) chooseExamples(s *selection) {
	if len(v.census.examples) == 0 {
		return
	}
	shown := map[string]bool{}
	for id := range s.levelOf {
		if s.skipped != nil && id == s.skipped[0] || v.toCome(id) {
			continue
		}
		shown[v.tree.Node(id).Cut.Reason] = true
		for _, cut := range v.rejected(s, id) {
			shown[v.tree.Node(cut).Cut.Reason] = shown[v.tree.Node(cut).Cut.Reason] || !v.toCome(cut)
		}
	}
	for _, id := range v.census.examples {
		n := v.tree.Node(id)
		switch {
		case shown[n.Cut.Reason], v.MaxNodes > 0 && len(s.levelOf)+len(s.examples) >= v.MaxNodes:
			continue
		case !s.sharedMarks && !s.mentions && s.has(n.Parent) && !slices.Contains(s.skipped, n.Parent) && len(s.children[n.Parent]) > 0:
			s.take(n.Parent, id, s.levelOf[n.Parent]+1)
		default:
			s.examples = append(s.examples, id)
		}
		s.extras = append(s.extras, id)
	}
}

func (d *treeDescriber) examplesIn(first, last search.ID) []search.ID {
	return slices.DeleteFunc(slices.Clone(d.examples), func(id search.ID) bool { return id < first || id > last })
}

// addExamples hangs cuts from the card that hides their parents, or that of their own parent.
func (d *treeDescriber) addExamples(card int, owner search.ID, examples []search.ID) {
	for _, id := range examples {
		n := d.tree.Node(id)
		if !d.mentions {
			d.add(card, d.card(id, 0, nil), id, n.Parent != owner)
			continue
		}
		tag, stub := ruleFor(d.presenter, n.Cut.Reason).Tag, &d.drawn.Nodes[card]
		stub.Remarks, d.tagged[n.Cut.Reason] = append(stub.Remarks, diagram.Remark{Text: tag.Name, Mark: tag}), true
	}
}

// cardsFor counts the examples that get cards of their own.
func (d *treeDescriber) cardsFor(examples []search.ID) int {
	if d.mentions {
		return 0
	}
	return len(examples)
}
