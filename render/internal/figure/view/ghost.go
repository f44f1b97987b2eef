package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// widestGhostLevel bounds the nodes of one level, which as dots are then a few pixels wide.
const widestGhostLevel = 256

// A ghostFold is one way to make the unpruned tree smaller.
type ghostFold struct {
	pictured   int // the levels, from the top, that show their states; the nodes below are dots
	colorsOnly bool
}

func (ghostFold) DropsEssentials() bool { return false }

// A Trail is a highlighted way from the top of a tree down to a node, with its words in the legend.
type Trail struct {
	End   search.ID
	Color theme.Color
	Words string
}

// Ghost draws a pruned search on the unpruned tree of the same puzzle, with what it never visited faded.
// The layout depends on that tree alone, so figures of different rules can be flipped through.
// It heeds the options' Levels and Direction. Besides the presenter's own line it highlights some trails, two in all.
func Ghost(pruned, unpruned TreePresenter, o TreeOptions, trails ...Trail) (diagram.Diagram, error) {
	const mostPictured = 16 // in one level
	g := ghostView{TreeOptions: o, pruned: pruned, unpruned: unpruned, trails: trails}
	if own := pruned.Traits(); own.LineColor != theme.None {
		g.trails = append(g.trails, Trail{own.End, own.LineColor, pruned.TreeWords().Line})
	}
	if err := g.pairLevels(); err != nil {
		return diagram.Diagram{}, err
	}
	var folds []ghostFold
	for pictured := len(g.levels); pictured > 0; pictured-- {
		if len(g.levels[pictured-1]) <= mostPictured {
			folds = append(folds, ghostFold{pictured, false}, ghostFold{pictured, true})
		}
	}
	template, f := FitDiagram(o.Canvas, cmp.Or(o.Direction, Downward), folds, g.template)
	d := g.describe(f)
	d.Template, d.Arrangement, d.Reserved = &template, template.Arrangement, []sheet.Sheet{template.Sheet}
	return d, nil
}

type ghostView struct {
	TreeOptions
	pruned, unpruned TreePresenter
	levels           [][]ghostNode
	trails           []Trail
}

// A ghostNode is a node of the unpruned tree.
type ghostNode struct {
	id      search.ID
	parent  int // its index in the level above
	visited bool
	twin    search.ID // the same node in the pruned search, if that visited it
}

// pairLevels matches the two trees' nodes by their labels, for as many levels as can be drawn.
func (g *ghostView) pairLevels() error {
	const mostLevels = 12
	whole, part := g.unpruned.Tree(), g.pruned.Tree()
	level := []ghostNode{{id: g.unpruned.Top(), visited: true, twin: g.pruned.Top()}}
	for len(level) > 0 && len(level) <= widestGhostLevel && len(g.levels) < mostLevels && (g.Levels == nil || len(g.levels) <= *g.Levels) {
		g.levels = append(g.levels, level)
		var below []ghostNode
		for i, parent := range level {
			var twins []search.ID
			if parent.visited {
				twins = search.Children(part, parent.twin)
			}
			for _, id := range search.Children(whole, parent.id) {
				n := ghostNode{id: id, parent: i, visited: len(twins) > 0 && part.Node(twins[0]).Label == whole.Node(id).Label}
				if n.visited {
					n.twin, twins = twins[0], twins[1:]
				}
				below = append(below, n)
			}
			if len(twins) > 0 {
				return fmt.Errorf("node #%d is not in the unpruned tree", twins[0])
			}
		}
		level = below
	}
	return nil
}

// each builds a diagram with a card for each node, which fill completes.
func (g ghostView) each(f ghostFold, fill func(card *diagram.Node, n ghostNode)) (d diagram.Diagram) {
	const room, largestDot = 800, 14
	above := 0 // the index of the first card in the level above
	for level, nodes := range g.levels {
		start := len(d.Nodes)
		for _, n := range nodes {
			card := diagram.Node{Level: level}
			if level < f.pictured && n.id != search.NoNode {
				card.Caption = g.unpruned.Label(n.id)
				g.unpruned.FillState(&card, n.id, Detail{Canvas: g.Canvas, Brevity: Briefest, ColorsOnly: f.colorsOnly && level > 0})
				card.Remarks = nil
			} else {
				card.Picture, card.Packed = diagram.Dot{Side: min(largestDot, room/float64(len(nodes)))}, true
			}
			fill(&card, n)
			if level > 0 {
				d.Edges = append(d.Edges, diagram.Edge{From: above + n.parent, To: len(d.Nodes), Highlight: card.Highlight, Ghost: card.Ghost})
			}
			d.Nodes = append(d.Nodes, card)
		}
		above = start
	}
	return d
}

// badge gives a card a rule's tag or, in a crowded level, only its mark. It reports the latter.
func (g ghostView) badge(card *diagram.Node, tag diagram.Tag) (marked bool) {
	if len(g.levels[card.Level]) <= usualBreadth {
		card.Tag = tag
		return false
	}
	card.Remarks = []diagram.Remark{{Mark: tag}}
	return true
}

// template keeps room for a rule's badge on every card, and for the words of any set of rules.
func (g ghostView) template(f ghostFold) diagram.Diagram {
	d := g.each(f, func(card *diagram.Node, _ ghostNode) {
		if !card.Packed {
			g.badge(card, diagram.RuleTag(0, "nnnnn"))
		}
	})
	filler := func(words int) string { return strings.Repeat("nnnn ", words) }
	all := g.unpruned.Tree().Len()
	d.Sheet = g.NewSheet(Words{Title: filler(10), Subtitle: filler(18), Note: g.Say("note.ghost", "Total", all, "Hidden", all)})
	d.Keys = slices.Concat(
		slices.Repeat([]sheet.Key{diagram.EdgeKey(diagram.Edge{}, filler(3))}, 2),
		[]sheet.Key{diagram.EdgeKey(diagram.Edge{}, g.Say("key.ghost"))},
		slices.Repeat([]sheet.Key{cutKey(diagram.RuleTag(0, "nnnnnn"), asMark|asDot)}, theme.RuleCount),
		d.SwatchKeys())
	return d
}

// The ways in which a cut without a badge is drawn.
const (
	asMark = 1 << iota
	asDot
)

// cutKey shows a rule's cuts as the tree does.
func cutKey(tag diagram.Tag, ways int) sheet.Key {
	key := tag.MarkKey(tag.Name)
	if ways&asMark == 0 {
		key.Sample = scene.Scene{}
	}
	if ways&asDot != 0 {
		key.Sample = scene.Row(scene.Middle, 3, key.Sample, diagram.Dot{Side: diagram.SmallestMark - 1, Cut: tag}.Scene(diagram.Look{}))
	}
	return key
}

func (g ghostView) describe(f ghostFold) diagram.Diagram {
	t, drawn, shown := g.pruned.Tree(), map[string]int{}, 0
	d := g.each(f, func(card *diagram.Node, n ghostNode) {
		card.Ghost = !n.visited
		if card.Ghost {
			return
		}
		twin := t.Node(n.twin)
		card.ID, shown = strconv.Itoa(int(twin.ID)), shown+1
		if i := slices.IndexFunc(g.trails, func(trail Trail) bool { return twin.ID <= trail.End && trail.End <= twin.Last() }); i >= 0 {
			card.Highlight = g.trails[i].Color
		}
		if !twin.IsCut() {
			return
		}
		tag := ruleFor(g.pruned, twin.Cut.Reason).Tag
		if dot, isDot := card.Picture.(diagram.Dot); isDot && card.Packed {
			way := asMark
			if dot.Side < diagram.SmallestMark {
				way = asDot
			}
			card.Picture = diagram.Dot{Side: dot.Side, Cut: tag}
			drawn[twin.Cut.Reason] |= way
		} else if g.badge(card, tag) {
			drawn[twin.Cut.Reason] |= asMark
		}
	})
	words := g.pruned.TreeWords()
	if hidden := t.Len() - shown; hidden > 0 {
		words.Note = g.Say("note.ghost", "Total", t.Len(), "Hidden", hidden)
	}
	d.Sheet = g.NewSheet(words)
	for _, trail := range g.trails {
		if trail.End != g.pruned.Top() {
			d.Keys = append(d.Keys, diagram.EdgeKey(diagram.Edge{Highlight: trail.Color}, trail.Words))
		}
	}
	if shown < len(d.Nodes) {
		d.Keys = append(d.Keys, diagram.EdgeKey(diagram.Edge{Ghost: true}, g.Say("key.ghost")))
	}
	for _, rule := range g.pruned.Rules() {
		if ways := drawn[rule.Reason]; ways != 0 {
			d.Keys = append(d.Keys, cutKey(rule.Tag, ways))
		}
	}
	d.Keys = append(d.Keys, d.SwatchKeys()...)
	return d
}
