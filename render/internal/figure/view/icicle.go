package view

import (
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// An IciclePresenter is what the icicle needs.
type IciclePresenter interface {
	Presenter
	// Levels gives the number of levels below the top.
	Levels() int
	// Left and Width place a node's bar, in shares of the top's width.
	Left(id search.ID) float64
	Width(id search.ID) float64
	// Finds reports whether the search finds its goal at or below a node.
	Finds(id search.ID) bool
	// Bar gives the colour of a node's bar, and labels for it from the longest down. It is asked about children first.
	Bar(id search.ID) (fill theme.Color, labels []string)
	// IcicleWords gives the words, and the keys for the colours that Bar gave.
	IcicleWords(IcicleSummary) (Words, []sheet.Key)
}

// An IcicleSummary is what the words around an icicle may tell.
type IcicleSummary struct {
	Fills   map[theme.Color]bool
	Levels  int  // below the top
	Thin    bool // some bars stand for more than one node
	LeftOut bool // some bars stand for nodes that a cut left out
}

// IcicleOptions choose what the icicle shows.
type IcicleOptions struct {
	Options
	Levels *int // as in [TreeOptions]
	ByRule bool // cut nodes have their rule's colour
	// KeepsRoom says that the widths are those of the unpruned tree, so what lies under a cut is what it left out.
	KeepsRoom bool
}

// Icicle shows every node as a bar under its parent, in visit order from left to right.
func Icicle(p IciclePresenter, o IcicleOptions) scene.Scene {
	v := newIcicleView(p, o)
	words := v.words()
	if o.Canvas.Fixed() && !words.Legible(words.Scale(narrowestIcicle, v.leastHeight())) {
		words.Note = "" // the keys say enough
	}
	return words.Around(v.paint(words))
}

type icicleView struct {
	IcicleOptions
	presenter IciclePresenter
	tree      search.Tree
	top       search.Node
	rules     []Rule
	levels    int
	stride    int // only every so many levels of a very deep tree get a row
	bars      []bar
	summary   IcicleSummary
}

func newIcicleView(p IciclePresenter, o IcicleOptions) *icicleView {
	v := &icicleView{IcicleOptions: o, presenter: p, tree: p.Tree(), top: p.Tree().Node(p.Top()), rules: p.Rules(), levels: p.Levels()}
	if o.Levels != nil {
		v.levels = min(v.levels, *o.Levels)
	}
	v.stride = v.levels/mostRows + 1
	v.addBars(v.top.ID, 0)
	return v
}

func (v *icicleView) words() sheet.Sheet {
	v.summary.Levels, v.summary.Fills = v.levels, map[theme.Color]bool{}
	hasBars := make([]bool, len(v.rules)+1)
	for _, b := range v.bars {
		v.summary.Fills[b.fill], hasBars[b.rule] = true, true
		v.summary.LeftOut = v.summary.LeftOut || b.leftOut
	}
	words, keys := v.presenter.IcicleWords(v.summary)
	s := v.NewSheet(words)
	s.Keys = keys
	for i, rule := range v.rules {
		if !hasBars[i+1] {
			continue
		}
		sample := v.mark(i+1).Centered(18, 18).Boxed(scene.Style{Fill: rule.Tag.Color}, 3)
		if !v.ByRule {
			sample = sheet.Swatch(scene.Style{Fill: rule.Tag.Color.Soft(), Stroke: rule.Tag.Color, Width: 0.8})
		}
		s.Keys = append(s.Keys, sheet.Key{Sample: sample, Words: v.Say("icicle.cut", "Rule", rule.Tag.Name)})
	}
	return s
}
