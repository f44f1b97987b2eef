package stateview

import (
	"cmp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// Compared presents two named searches: as a saving if one visits only a part of the other to the same end, and else around the place where they part.
func Compared(d *search.Diff, names [2]string, printer *msg.Printer) view.Comparison {
	m, say := d.Matching, view.Options{Printer: printer}.Say
	both := [2]Presenter{Present(m.Trees[search.A], printer), Present(m.Trees[search.B], printer)}
	for _, p := range both {
		for i, rule := range p.rules { // without the counts, a rule of both needs only one key
			reason := cmp.Or(diagram.Clipped(rule.Reason, scene.Quiet, 2*widestSentence), rule.Meaning)
			p.rules[i].Meaning, p.rules[i].MarkMeaning = say("diff.key.rule", "Reason", reason), say("diff.key.rule", "Reason", reason)
		}
	}
	c := view.Comparison{
		Matching: m, Presenters: [2]view.TreePresenter{both[search.A], both[search.B]}, Focus: m.Top, Words: diffWords(d, both, names),
		Differs: func(p search.Pair) bool { return d.Mismatches > 0 && d.OnEntry(p) == search.StatesDiffer },
		Finish: func(card *diagram.Node, p search.Pair, side search.Side, detail view.Detail) {
			if p.Shared() && (d.First == nil || d.First.Kind != search.StatesDiffer || p != d.First.At) { // that one has a card for each
				both[side.Other()].remarkReturn(card, d, p, side.Other(), detail)
			}
		},
	}
	largest, saves := d.Saving()
	switch first := d.First; {
	case d.Same:
		c.Words.Title = say("diff.same")
	case first == nil:
		c.Words.Title = say("diff.outcomes")
	case saves:
		visited := d.Nodes
		visited[largest.Only.Other()] = d.Shared
		c.Focus = m.Pair(largest.Only, largest.Children[0])
		c.Words.Title = say("diff.fork", "A", visited[search.A], "B", visited[search.B], "Shared", d.Shared)
	default:
		c.Focus, c.LineColor, c.Split = first.At, theme.Alert, first.Kind == search.StatesDiffer
		if first.Child != nil {
			c.Focus = m.Pair(*first.Only, *first.Child)
		}
		side := c.Focus.Side()
		if n := m.Trees[side].Node(c.Focus[side]); c.Focus.Shared() && n.IsCut() {
			side = search.B // which may have made the call
		}
		n := m.Trees[side].Node(c.Focus[side])
		c.Words.Title = say("diff.part", "Kind", string(first.Kind), "Side", side, "Other", side.Other(), "Skipped", n.IsSkipped(),
			"Name", diagram.Clipped(cmp.Or(n.Call, both[side].name(n.ID)), scene.Plain, widestSentence))
		c.Words.Line = say("diff.key.first")
	}
	return c
}

func diffWords(d *search.Diff, both [2]Presenter, names [2]string) view.Words {
	var about, warnings []string
	printer := both[search.A].printer
	for side, p := range both {
		result := p.result()
		if answer := d.Answers[side]; result == "" && answer != "" {
			result = p.say("first-returns", "Value", diagram.Clipped(p.Spell(answer), scene.Plain, widestLabel), "Node", 0)
		}
		about = append(about, printer.Text("figure.diff.side", "Side", search.Side(side), "Name", scene.Clean(names[side]), "Nodes", d.Nodes[side], "Result", result))
		if warning := p.words("", "tree").Warning; warning != "" {
			warnings = append(warnings, search.Side(side).String()+": "+warning)
		}
	}
	return view.Words{
		Subtitle: strings.Join(about, " "), Warning: strings.Join(warnings, ". "), Alt: printer.Text("figure.diff.alt"),
		Note: printer.Text("figure.diff.by-states", "Omitted", diagram.Clipped(strings.Join(d.NotCompared, ", "), scene.Quiet, widestSentence)),
	}
}

// remarkReturn adds, to the other side's card, how this side left a shared node if that differs.
func (p Presenter) remarkReturn(card *diagram.Node, d *search.Diff, pair search.Pair, side search.Side, detail view.Detail) {
	n, other := p.tree.Node(pair[side]), d.Matching.Trees[side.Other()].Node(pair[side.Other()])
	point := func(key, text string) {
		text = p.printer.Text("figure.diff."+key, "Side", side, "Text", diagram.Clipped(text, scene.Strong, textWidths[detail.Brevity]))
		card.Remarks = append(card.Remarks, diagram.Remark{Text: text, Loud: true})
	}
	if n.Cached && !other.Cached {
		point("cached", "")
	}
	switch d.OnReturn(pair) {
	case search.ValuesDiffer:
		point("returns", p.Spell(n.Value))
	case search.OutputDiffers:
		point("prints", n.Printed)
	default:
	}
}
