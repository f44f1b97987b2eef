package searchreport

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/search"
)

// mostRows bounds every table of users' texts, of which a trace may have any number.
const mostRows = 12

// A cutRow is what one reason cut, with its first cut as the case to show.
type cutRow struct {
	Cell, Heading, Cuts, Saved string
	Case, Why                  string
	Figures                    []page.Figure
}

func (r report) allSavingsKnown() bool {
	return !slices.ContainsFunc(r.firedReasons(), func(reason string) bool { return r.Reasons[reason].Saved == nil })
}

// AnySavingKnown reports whether the table of cuts needs a column for savings.
func (r report) AnySavingKnown() bool {
	return slices.ContainsFunc(r.firedReasons(), func(reason string) bool { return r.Reasons[reason].Saved != nil })
}

// firedReasons returns the reasons that cut anything: the declared ones in their order, then the others, busiest first.
func (r report) firedReasons() []string {
	place := map[string]int{}
	for i, rule := range r.tree.Header().Rules {
		place[rule.Reason] = i - len(r.tree.Header().Rules)
	}
	fired := slices.DeleteFunc(slices.Collect(maps.Keys(r.Reasons)), func(reason string) bool { return r.Reasons[reason].Cuts == 0 })
	slices.SortFunc(fired, func(a, b string) int {
		x, y := r.Reasons[a], r.Reasons[b]
		return cmp.Or(cmp.Compare(place[a], place[b]), cmp.Compare(y.Cuts, x.Cuts), cmp.Compare(x.First, y.First))
	})
	return fired
}

// CutRows lists the reasons that cut anything.
func (r report) CutRows() []cutRow {
	var rows []cutRow
	fired := r.firedReasons()
	for i, name := range fired[:min(len(fired), mostRows)] {
		reason := r.Reasons[name]
		row := cutRow{
			Cell: codeCell(name), Heading: code(name), Cuts: msg.Number(reason.Cuts), Saved: r.say("cuts.unknown"),
			Case: r.cutCase(r.tree.Node(reason.First)), Why: r.why(name), Figures: r.beforeAndAfter(fmt.Sprintf("cut-%d", i+1), reason.First),
		}
		if reason.Saved != nil {
			row.Saved = msg.Number(*reason.Saved)
		}
		rows = append(rows, row)
	}
	return rows
}

// CutNotes accounts for the reasons that the table leaves out.
func (r report) CutNotes() string {
	var notes, unused []string
	if fired := r.firedReasons(); len(fired) > mostRows {
		var cuts int64
		for _, reason := range fired[mostRows:] {
			cuts += r.Reasons[reason].Cuts
		}
		notes = append(notes, r.say("cuts.more", "Count", len(fired)-mostRows, "Cuts", cuts))
	}
	for _, rule := range r.tree.Header().Rules {
		if r.Reasons[rule.Reason].Cuts == 0 && len(unused) < mostRows {
			unused = append(unused, code(rule.Reason))
		}
	}
	if unused != nil {
		notes = append(notes, r.say("cuts.unused", "Rules", unused))
	}
	return strings.Join(notes, " ")
}

func (r report) why(reason string) string {
	for _, rule := range r.tree.Header().Rules {
		if rule.Reason == reason {
			return page.Escape(rule.Why)
		}
	}
	return ""
}

func (r report) cutCase(n search.Node) string {
	text := r.say("cuts.case", "Route", r.route(n.ID), "Detail", page.Escape(plain.Shorten(n.Cut.Detail, 2*longestQuote)))
	if n.Cut.Saved != nil {
		text += " " + r.say("cuts.saves", "Saved", *n.Cut.Saved)
	}
	if line := r.sourceLine(n.Line); line != "" && n.IsSkipped() { // a call's line is its caller's
		text += " " + r.say("cuts.source", "Line", n.Line, "Code", code(line))
	}
	if r.tree.State(n.ID) == "" && r.tree.State(n.Parent) != "" {
		text += " " + r.say("cuts.parent", "Node", n.Parent)
	}
	return text
}

func (r report) sourceLine(number int) string {
	lines := strings.Split(r.tree.Header().Source.Text, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

type exitRow struct {
	Exit, Line string
	Leaves     int64
}

// ExitRows lists the conditions under which leaves returned, commonest first.
func (r report) ExitRows() []exitRow {
	lines := map[string]int{} // 0 where the trace gives none, or several
	for id := search.ID(0); int(id) < r.tree.Len() && len(r.Exits) > 0; id++ {
		n := r.tree.Node(id)
		if n.Exit == "" || n.Descendants > 0 {
			continue
		}
		if line, met := lines[n.Exit]; met && line != n.ExitLine {
			n.ExitLine = 0
		}
		lines[n.Exit] = n.ExitLine
	}
	exits := slices.SortedFunc(maps.Keys(r.Exits), func(a, b string) int { return cmp.Or(cmp.Compare(r.Exits[b], r.Exits[a]), cmp.Compare(a, b)) })
	var rows []exitRow
	for _, exit := range exits[:min(len(exits), mostRows)] {
		row := exitRow{Exit: codeCell(exit), Leaves: r.Exits[exit]}
		if lines[exit] > 0 {
			row.Line = r.say("exits.line", "Line", lines[exit])
		}
		rows = append(rows, row)
	}
	return rows
}

// MoreExits counts the conditions that ExitRows leaves out.
func (r report) MoreExits() int { return max(0, len(r.Exits)-mostRows) }
