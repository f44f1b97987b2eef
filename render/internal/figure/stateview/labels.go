package stateview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// The widths, in pixels, to which a user's texts are shortened.
const widestLabel, widestBadge, widestSentence = 150, 130, 420

// Label returns a node's label, or a short list of several: "column 1, 2, 4", or "a … z".
func (p Presenter) Label(ids ...search.ID) string {
	const mostListed = 9
	if len(ids) == 1 {
		n := p.tree.Node(ids[0])
		if n.Label == "" && n.ID == 0 && search.Top(p.tree) == 0 {
			return p.printer.Text("figure.start")
		}
		return scene.Strong.Shorten(n.Label, widestLabel)
	}
	if len(ids) <= mostListed {
		if list := p.join(ids, ", "); scene.Strong.Width(list) <= widestLabel {
			return list
		}
	}
	return scene.Strong.Shorten(p.join([]search.ID{ids[0], ids[len(ids)-1]}, " … "), widestLabel)
}

// join returns some nodes' names, with the words that they all start with said once.
func (p Presenter) join(ids []search.ID, separator string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = p.name(id)
	}
	shared := names[0][:strings.LastIndexAny(names[0], " =")+1]
	if slices.ContainsFunc(names, func(name string) bool { return len(name) == len(shared) || !strings.HasPrefix(name, shared) }) {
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

// Rules returns the reasons for cuts. If there are very many, the last stands for all the rest.
func (p Presenter) Rules() []view.Rule { return p.rules }

func (p Presenter) makeRules() (rules []view.Rule) {
	const mostRules = 10
	for i, reason := range p.reasons {
		if i == mostRules {
			other := p.say("other-rules")
			return append(rules, view.Rule{Tag: diagram.RuleTag(i, other), Meaning: other, MarkMeaning: other})
		}
		rule := view.Rule{Reason: reason, Tag: diagram.RuleTag(i, scene.Strong.Clip(reason, widestBadge))}
		whole := scene.Quiet.Clip(reason, widestSentence)
		rule.Meaning, rule.MarkMeaning = p.say("rule", "Reason", "", "Cuts", p.cuts[reason]), p.say("rule", "Reason", whole, "Cuts", p.cuts[reason])
		if rule.Tag.Name != whole {
			rule.Meaning = rule.MarkMeaning
		}
		rules = append(rules, rule)
	}
	return rules
}

// ruleTag returns the badge of a cut.
func (p Presenter) ruleTag(cut search.Cut) diagram.Tag {
	tag := p.rules[view.RuleIndex(p.rules, cut.Reason)].Tag
	tag.Name = scene.Strong.Clip(cut.Reason, widestBadge)
	return tag
}
