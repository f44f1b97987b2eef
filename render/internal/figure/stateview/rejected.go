package stateview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// A square is a cell of one of a state's parts.
type square struct{ part, row, column int }

// cutsAreSquares reports whether the search's cuts each try one empty square of a grid, as queens do.
// It looks at the families of the first cuts.
func (p Presenter) cutsAreSquares() bool {
	for _, id := range p.firstCuts {
		parent := p.tree.Node(id).Parent
		cuts := slices.DeleteFunc(search.Children(p.tree, parent), func(id search.ID) bool { return !p.tree.Node(id).IsCut() })
		if p.squaresOf(parent, cuts) == nil {
			return false
		}
	}
	return p.firstCuts != nil
}

// squaresOf returns the badges of some cut children by the square that each tried, or nil unless each has one of its own in the parent's picture.
func (p Presenter) squaresOf(parent search.ID, cuts []search.ID) map[square]diagram.Tag {
	before, squares := p.picture(parent), map[square]diagram.Tag{}
	for _, id := range cuts {
		changes := p.picture(id).changes
		if len(changes) != 1 || !before.showsEmpty(changes[0]) || squares[changes[0]].Name != "" {
			return nil
		}
		squares[changes[0]] = p.ruleTag(p.tree.Node(id).Cut)
	}
	return squares
}

// markRejected marks cut children on their squares or, failing that, lists them under the card with one mark for each rule.
func (p Presenter) markRejected(card *diagram.Node, parent search.ID, cuts []search.ID) {
	if len(cuts) == 0 {
		return
	}
	if picture, drawn := card.Picture.(picture); drawn && p.onSquares {
		picture.rejected = p.squaresOf(parent, cuts)
		if picture.rejected != nil {
			card.Picture = picture
			return
		}
	}
	byRule := make([][]search.ID, len(p.rules))
	for _, id := range cuts {
		rule := view.RuleIndex(p.rules, p.tree.Node(id).Cut.Reason)
		byRule[rule] = append(byRule[rule], id)
	}
	for rule, ids := range byRule {
		if ids != nil {
			card.Remarks = append(card.Remarks, diagram.Remark{Text: p.list(ids), Mark: p.rules[rule].Tag})
		}
	}
}

// list names some siblings if there is room, and otherwise counts them.
func (p Presenter) list(ids []search.ID) string {
	const mostListed = 12
	if len(ids) == 1 {
		return scene.Quiet.Shorten(p.name(ids[0]), widestLabel)
	}
	if len(ids) <= mostListed {
		if list := p.join(ids, ", "); scene.Quiet.Width(list) <= widestLabel {
			return list
		}
	}
	return p.say("rule", "Reason", "", "Cuts", len(ids))
}
