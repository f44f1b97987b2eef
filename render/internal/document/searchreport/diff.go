package searchreport

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/search"
)

// A comparison is the data of the page on two searches. Its strings are Markdown, with the user's text escaped.
type comparison struct {
	*search.Diff
	printer *msg.Printer
	title   string
	names   [2]string
	reports [2]report // which only name nodes and spell states
}

// Diff says where two named searches part, and what only one of them visits.
func Diff(printer *msg.Printer, title string, d *search.Diff, names [2]string) page.Page {
	c := comparison{Diff: d, printer: printer, title: title, names: names}
	for side, t := range d.Matching.Trees {
		c.reports[side] = newReport(printer, "", t, search.Stats{}, nil)
	}
	return page.Page{Printer: printer, Template: "searchreport/diff.md.tmpl", Data: c}
}

func (c comparison) say(key string, namesAndValues ...any) string {
	return c.printer.Text("searchreport.diff."+key, namesAndValues...)
}

// Title is the page's heading.
func (c comparison) Title() string {
	return cmp.Or(page.Escape(plain.OneLine(c.title)), c.printer.Text("advice.diff.title", "Same", c.Same))
}

type sideRow struct {
	Side                  search.Side
	Name, Result, Stopped string
	Nodes, Only           int64
}

// Sides returns the facts about each search.
func (c comparison) Sides() (rows []sideRow) {
	for side, r := range c.reports {
		row := sideRow{
			Side: search.Side(side), Name: page.Escape(c.names[side]), Stopped: page.Escape(r.Stopped),
			Nodes: int64(c.Nodes[side]), Only: int64(c.Nodes[side] - c.Shared),
		}
		if answer := c.Answers[side]; answer != "" {
			row.Result = codeCell(r.spell(answer))
		} else if lines, _ := outputOf(r.tree); lines != nil {
			row.Result = c.say("last-line", "Text", codeCell(lines[len(lines)-1]))
		}
		rows = append(rows, row)
	}
	return rows
}

// Verdict sums the comparison up, and says what it left out.
func (c comparison) Verdict() string {
	var sentences []string
	switch largest, saves := c.Saving(); {
	case c.Same:
		sentences = []string{c.say("same")}
	case c.First == nil:
		sentences = []string{c.say("outcomes")}
	case saves:
		larger := largest.Only
		sentences = []string{c.say("saving", "Larger", larger, "Smaller", larger.Other(), "Nodes", c.Nodes[larger],
			"Saved", c.Nodes[larger]-c.Shared, "Cuts", c.Nodes[larger.Other()]-c.Shared)}
	}
	if c.Mismatches > 0 {
		sentences = append(sentences, c.say("mismatches", "Count", c.Mismatches, "Shared", c.Shared))
	}
	var names []string
	for _, name := range c.NotCompared[:min(len(c.NotCompared), mostRows)] {
		names = append(names, code(name))
	}
	return strings.TrimSpace(strings.Join(append(sentences, c.say("not-compared", "Names", names, "Partial", c.Partial)), " "))
}

// Parting says what each search does at the first difference.
func (c comparison) Parting() string {
	first := c.First
	lines := []string{c.say("where", "Place", c.place(search.A, first.At[search.A]), "A", first.At[search.A], "B", first.At[search.B]), ""}
	for side, r := range c.reports {
		lines = append(lines, "- "+c.deed(search.Side(side), r.tree.Node(first.At[side])))
	}
	if first.Only != nil && *first.Only == search.B { // the other's deed refers to this one
		slices.Reverse(lines[2:])
	}
	return strings.Join(lines, "\n")
}

func (c comparison) deed(side search.Side, n search.Node) string {
	r, first := c.reports[side], c.First
	say := func(key, text string, more ...any) string {
		return c.say("deed."+key, append(more, "Side", side, "Text", text)...)
	}
	var child search.Node
	if first.Child != nil {
		child = c.reports[*first.Only].tree.Node(*first.Child)
	}
	switch {
	case first.Kind == search.StatesDiffer:
		return say("state", code(r.oneLine(n)))
	case first.Kind == search.ValuesDiffer:
		return say("value", code(r.spell(n.Value)))
	case first.Kind == search.OutputDiffers:
		return say("printed", optionalCode(strings.TrimSpace(n.Printed)))
	case n.IsCut():
		return say("cut", code(n.Cut.Reason), "Detail", page.Escape(shortLine(n.Cut.Detail, longestQuote)))
	case first.Kind == search.OneCuts:
		return say("enters", optionalCode(r.oneLine(n)))
	case *first.Only == side && child.IsSkipped():
		return say("skips", code(child.Cut.Reason), "Detail", page.Escape(shortLine(child.Cut.Detail, longestQuote)))
	case *first.Only == side:
		return say("goes-on", c.name(side, child.ID), "Node", child.ID)
	case n.Cached:
		return say("cached", "")
	}
	return say("stays", "", "Exit", optionalCode(n.Exit), "Leaf", n.Descendants == 0, "Skipped", child.IsSkipped())
}

func (c comparison) name(side search.Side, id search.ID) string {
	n := c.reports[side].tree.Node(id)
	return cmp.Or(optionalCode(cmp.Or(n.Call, n.Label)), c.say("unnamed"))
}

// place names a node by its call or label, and by the labels that lead to it.
func (c comparison) place(side search.Side, id search.ID) string {
	r := c.reports[side]
	if r.tree.Node(id).Depth <= 0 {
		return c.say("start")
	}
	return r.labelsTo(id)
}

type branchRow struct {
	Only              search.Side
	Below, Tries, Why string
	Nodes             int64
}

// Largest returns the branches that are worth a row each.
func (c comparison) Largest() (rows []branchRow) {
	const mostNamed = 3
	for _, b := range c.Branches[:min(len(c.Branches), mostRows)] {
		var tries []string
		for _, child := range b.Children[:min(len(b.Children), mostNamed)] {
			tries = append(tries, c.name(b.Only, child))
		}
		if len(b.Children) > mostNamed {
			tries = append(tries, "…")
		}
		other := c.reports[b.Only.Other()].tree.Node(b.At[b.Only.Other()])
		below := c.say("start")
		if b.At[b.Only] != search.NoNode {
			below = c.say("node", "Node", b.At[b.Only], "Name", c.name(b.Only, b.At[b.Only]))
		}
		why := c.say("why", "Cut", optionalCode(b.Cut), "Cached", b.Cached, "Leaf", other.Descendants == 0)
		rows = append(rows, branchRow{b.Only, inCell(below), inCell(strings.Join(tries, ", ")), inCell(why), int64(b.Nodes)})
	}
	return rows
}

// Unlisted counts the other branches.
func (c comparison) Unlisted() int { return max(0, len(c.Branches)-mostRows) }
