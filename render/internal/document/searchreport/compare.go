package searchreport

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A comparison is the part on what each rule of a built-in puzzle does alone and added.
type comparison struct {
	Text   string
	Rows   []comparisonRow
	Charts []page.Figure
}

type comparisonRow struct{ Rule, Why, Alone, Added string }

// Comparison is nil for a search that cannot be run again.
func (r report) Comparison() *comparison {
	c := r.comparison
	if c == nil || c.Full == 0 {
		return nil
	}
	part, pastLimit := &comparison{}, false
	for _, rule := range c.Rules {
		alone, added := c.Alone[rule.Reason], c.Added[rule.Reason]
		pastLimit = pastLimit || alone == nil || added == nil
		row := comparisonRow{Rule: codeCell(rule.Reason), Alone: page.Visited(r.printer, alone), Added: page.Visited(r.printer, added)}
		if r.Reasons[rule.Reason].Cuts == 0 { // the part on cuts explains the others
			row.Why = page.Escape(rule.Why)
		}
		part.Rows = append(part.Rows, row)
	}
	part.Text = r.say("compare.text", "Full", c.Full, "PastLimit", pastLimit)
	part.Charts = []page.Figure{r.chart("alone", "", c.Alone), r.chart("added", "+ ", c.Added)}
	return part
}

func (r report) chart(name, prefix string, visited map[string]*int64) page.Figure {
	full := r.comparison.Full
	bars := []page.Bar{page.VisitedBar(r.printer, r.printer.Text("pruning.chart.none"), &full, full, theme.Dim)}
	for _, rule := range r.comparison.Rules {
		bars = append(bars, page.VisitedBar(r.printer, prefix+rule.Reason, visited[rule.Reason], full, theme.Accent))
	}
	return page.BarChart("nodes-"+name, r.printer.Text("pruning.chart."+name), bars)
}
