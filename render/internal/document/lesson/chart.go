package lesson

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
)

// Charts draws the nodes visited, with each rule alone and with the rules added up.
func (p pruningSection) Charts() []page.Figure {
	rules := trace.AllRules.List()
	return []page.Figure{
		page.BarChart("nodes-alone", p.Text("pruning.chart.alone"), p.bars(rules, "", p.Alone)),
		page.BarChart("nodes-added", p.Text("pruning.chart.added"), p.bars(rules, "+ ", p.Added)),
	}
}

// GrowthChart draws the nodes against the depth, unpruned and with each rule. As text, the tables must do.
func (p pruningSection) GrowthChart() page.Figure {
	return page.Figure{Name: "growth", Draw: func(width float64) (scene.Scene, error) {
		return view.Growth(boardview.Present(p.tree, p.Printer), p.Growth, view.Words{}, view.OnPage(p.Printer, width)), nil
	}}
}

// bars starts with the full tree.
func (p pruningSection) bars(rules []trace.Rule, prefix string, visited map[trace.Rule]*int64) []page.Bar {
	bars := []page.Bar{p.bar(p.Text("pruning.chart.none"), &p.Full, theme.Dim)}
	for _, rule := range rules {
		bars = append(bars, p.bar(prefix+rule.String(), visited[rule], theme.Rule(rule)))
	}
	return bars
}

func (p pruningSection) bar(label string, visited *int64, color theme.Color) page.Bar {
	return page.VisitedBar(p.Printer, label, visited, p.Full, color)
}
