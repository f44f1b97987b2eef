package stateview

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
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
func (p Presenter) markRejected(card *diagram.Node, parent search.ID, d view.Detail) {
	if len(d.Rejected) == 0 {
		return
	}
	if picture, _ := card.Picture.(picture); picture.parts != nil && p.onSquares {
		picture.rejected = p.squaresOf(parent, d.Rejected)
		if picture.rejected != nil {
			card.Picture = picture
			return
		}
	}
	byRule := make([][]search.ID, len(p.rules))
	for _, id := range d.Rejected {
		rule := view.RuleIndex(p.rules, p.tree.Node(id).Cut.Reason)
		byRule[rule] = append(byRule[rule], id)
	}
	for i, ids := range byRule {
		if ids != nil {
			card.Remarks = append(card.Remarks, p.rejectedRemark(p.rules[i], ids, d.Brevity))
		}
	}
}

// rejectedRemark names some cut siblings if there is room, and otherwise counts them. A rare cut is loud, and gives its rule.
func (p Presenter) rejectedRemark(rule view.Rule, ids []search.ID, b view.Brevity) diagram.Remark {
	const mostListed = 12
	remark, width := diagram.Remark{Mark: rule.Tag, Loud: p.isRare(rule.Reason)}, min(widestLabel, textWidths[b])
	if len(ids) <= mostListed {
		remark.Text = p.list(ids)
	}
	if remark.Loud && len(ids) == 1 && scene.Strong.Width(rule.Reason) <= width {
		remark.Text = scene.Clean(rule.Reason)
	}
	if remark.Text == "" || scene.Quiet.Width(remark.Text) > width {
		remark.Text = p.say("rule", "Reason", "", "Cuts", len(ids))
	}
	return remark
}

// rareRatio is how many times as often a routine rule cuts as a rare one, at least.
const rareRatio = 5

// isRare reports whether a recording's rule cuts far less often than another, as alpha-beta does beside the test for a free square.
func (p Presenter) isRare(reason string) bool {
	return p.header.Recorded && p.whole.cuts[reason] > 0 && rareRatio*p.whole.cuts[reason] <= p.mostCuts()
}

func (p Presenter) mostCuts() (most int) {
	for _, count := range p.whole.cuts {
		most = max(most, count)
	}
	return most
}

// Rules returns the reasons for cuts. If there are very many, the last stands for all the rest.
func (p Presenter) Rules() []view.Rule { return p.rules }

func (p Presenter) makeRules() (rules []view.Rule) {
	const mostRules = 10
	named := p.reasons[:min(len(p.reasons), mostRules)]
	someRare, vivid := slices.ContainsFunc(named, p.isRare), 0
	for i, reason := range named {
		rule := view.Rule{Reason: reason, Tag: diagram.RuleTag(i, p.badgeName(reason))}
		if someRare && !p.isRare(reason) {
			rule.Tag.Color = theme.NthRule(theme.RuleCount - 1) // which is grey
		} else {
			rule.Tag.Color, vivid = theme.NthRule(vivid), vivid+1
		}
		whole, cuts := diagram.Clipped(reason, scene.Quiet, 2*widestSentence), p.shown.cuts[reason]
		rule.Meaning, rule.MarkMeaning = p.say("rule", "Reason", "", "Cuts", cuts), p.say("rule", "Reason", whole, "Cuts", cuts)
		if rule.Tag.Name != whole {
			rule.Meaning = rule.MarkMeaning
		}
		rules = append(rules, rule)
	}
	if len(p.reasons) > mostRules {
		other := p.say("other-rules")
		rules = append(rules, view.Rule{Tag: diagram.RuleTag(mostRules, other), Meaning: other, MarkMeaning: other})
	}
	return rules
}

// badgeName returns a reason if it is short. A long condition is left whole to the legend, as a part of it would say something else.
func (p Presenter) badgeName(reason string) string {
	const widest = 170
	if name := scene.Clean(reason); scene.Strong.Width(name) <= widest {
		return name
	}
	return p.say("cut", "Letter", string(rune('A'+min(slices.Index(p.reasons, reason), 'Z'-'A'))), "Only", len(p.reasons) == 1)
}

// ruleTag returns the badge of a cut.
func (p Presenter) ruleTag(cut search.Cut) diagram.Tag {
	tag := p.rules[view.RuleIndex(p.rules, cut.Reason)].Tag
	tag.Name = p.badgeName(cut.Reason)
	return tag
}

// fillCut gives a cut's card its badge, with its evidence and its saving if there is room.
func (p Presenter) fillCut(card *diagram.Node, n search.Node, d view.Detail) {
	const shortEvidence = 110
	cut, detail := n.Cut, scene.Clean(n.Cut.Detail)
	if p.header.Recorded { // the caption has the choice already
		detail = strings.Join(slices.DeleteFunc(strings.Split(detail, ", "), func(setting string) bool { return setting == n.Label }), ", ")
	}
	card.Tag = p.ruleTag(cut)
	// With no legend to explain it, a badge has its whole reason.
	if d.NoLegend && card.Tag.Name != scene.Clean(cut.Reason) && d.Brevity < view.Briefest {
		card.Tag.Name = strings.Join(diagram.Wrapped(cut.Reason, scene.Strong, widestLabel, 4), "\n")
	}
	switch {
	case d.Brevity <= view.Brief, isCutoff(n): // a cutoff has no choice to name, so its evidence is all that it says
		card.Remark(d.Wrapped(detail, scene.Quiet, min(widestBadge, textWidths[d.Brevity]), 3)...)
	case detail != "" && scene.Plain.Width(detail) <= shortEvidence && !p.header.Recorded:
		// The badge's shape and colour tell the rule, so evidence as short as "12 + 7 > 15" says more than its name.
		card.Tag.Name, card.Tag.Lines = "", []string{detail}
	}
	if d.Brevity == view.Full && cut.Saved != nil && *cut.Saved > 0 {
		card.Remark(p.printer.Text("figure.stub.cuts", "Count", *cut.Saved))
	}
}
