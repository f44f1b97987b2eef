package stateview

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// Icicle draws each bar as wide as its share of the leaves, and cut nodes in their rules' colours.
func (p Presenter) Icicle(o view.IcicleOptions) scene.Scene {
	top := p.tree.Node(p.top)
	b := bars{Presenter: p, first: top.ID, leavesBefore: make([]int32, top.Descendants+2), finds: make([]bool, top.Descendants+1)}
	goal, best := p.tree.Header().Goal, p.tree.Node(p.end).Score
	for i := range b.finds {
		n := p.tree.Node(top.ID + search.ID(i))
		b.levels, b.leavesBefore[i+1] = max(b.levels, n.Depth-top.Depth), b.leavesBefore[i]
		if n.Descendants == 0 {
			b.leavesBefore[i+1]++
		}
		// All that ties with the best is as good an answer.
		end, found := p.tree.Best(n.ID)
		b.finds[i] = found && !goal.Better(best, p.tree.Node(end).Score)
	}
	o.ByRule = true
	return view.Icicle(b, o)
}

// bars presents a search to the icicle. Its slices start at the top node.
type bars struct {
	Presenter
	first        search.ID
	levels       int
	leavesBefore []int32
	finds        []bool
}

func (b bars) Levels() int { return b.levels }

func (b bars) Left(id search.ID) float64 {
	return float64(b.leavesBefore[id-b.first]) / float64(b.leavesBefore[len(b.leavesBefore)-1])
}

func (b bars) Width(id search.ID) float64 { return b.Left(b.tree.Node(id).Last()+1) - b.Left(id) }

func (b bars) Finds(id search.ID) bool { return b.finds[id-b.first] }

func (b bars) Bar(id search.ID) (theme.Color, []string) {
	fill := theme.Dim
	switch {
	case id == search.NoNode:
		return theme.Panel, nil
	case b.Finds(id):
		fill = theme.Accent
	}
	label := b.Label(id)
	labels := []string{label}
	if !strings.ContainsAny(label, ",(") { // the 3 of "column 3" will do
		labels = append(labels, label[strings.LastIndexAny(label, " =")+1:])
	}
	if value := b.tree.Node(id).Value; value != "" {
		labels = slices.Insert(labels, 0, strings.TrimSpace(label+" → "+scene.Strong.Clip(b.Spell(value), widestLabel)))
	}
	return fill, labels
}

func (b bars) IcicleWords(s view.IcicleSummary) (view.Words, []sheet.Key) {
	w := b.words(b.say("icicle.title", "Part", b.isPart(), "Top", b.top, "Whole", s.Levels == b.levels), "icicle")
	w.Note = b.say("icicle.note", "Thin", s.Thin)
	var keys []sheet.Key
	add := func(fill theme.Color, words string) {
		if s.Fills[fill] {
			keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: fill}), Words: words})
		}
	}
	add(theme.Accent, b.say("icicle.finds", "Scored", b.tree.Node(b.end).Score != ""))
	add(theme.Dim, b.printer.Text("figure.icicle.visited"))
	return w, keys
}
