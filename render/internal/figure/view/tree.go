package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A TreePresenter is what the tree view needs.
type TreePresenter interface {
	Presenter
	// Fill gives a card its picture and remarks and, unless it has the tag of a folded subtree, its own tag.
	Fill(card *diagram.Node, id search.ID, d Detail)
	// Found says in a word or two what the search found in the subtrees of some siblings, if anything.
	Found(siblings ...search.ID) string
	// Progress says how the search stands once it has visited a node. It may be empty.
	Progress(id search.ID) string
	TreeWords() Words
	// Code returns the program that searched.
	Code() Program
}

// TreeOptions choose what the tree view shows. Zero values leave the choice to the view.
type TreeOptions struct {
	Options
	At        *search.ID // show the search as it stands at this node
	Leaving   bool       // with At, show it as it returns from that node
	Levels    *int       // draw no more levels than this below the top
	MaxNodes  int
	Direction Direction
	Pictures  Pictures
	Code      bool // show the program beside the tree
}

// Pictures says which nodes show their states; the others are stubs.
type Pictures string

// The choices. The zero value is AllPictures, unless only LinePictures fits the canvas.
const (
	AllPictures   Pictures = "all"
	UncutPictures Pictures = "uncut" // all but the nodes that a rule cut
	LinePictures  Pictures = "line"  // the highlighted line, and the nodes whose children are drawn
)

// Tree describes the search tree, folded around the highlighted line until it fits.
func Tree(p TreePresenter, o TreeOptions) (diagram.Diagram, error) {
	v, err := newTreeView(p, o)
	if err != nil {
		return diagram.Diagram{}, err
	}
	var now *step
	if o.At != nil {
		now = &step{kind: enters, node: *o.At, first: *o.At, last: *o.At}
		if n := v.tree.Node(*o.At); o.Leaving && n.ID != v.top() && n.Depth > 0 {
			now, v.At = &step{kind: returns, node: n.Parent, first: n.ID, last: n.Last()}, new(n.Last())
		}
	}
	d, _ := v.fit(func(f fold) diagram.Diagram { return v.describe(v.choose(f), now).Diagram })
	return d, nil
}

// A treeView is a search with the options that have been checked against it.
type treeView struct {
	TreeOptions
	Traits
	presenter TreePresenter
	tree      search.Tree
	words     Words
	program   Program
	line      []search.ID // the highlighted nodes, from the top of the figure down
	levels    int         // how far the figure may reach below its top
	census    census

	// Every fold asks for these again, and a node may have very many children.
	families map[search.ID]family
	groups   map[groupKey]group
}

const allLevels = search.MaxDepth + 2

func newTreeView(p TreePresenter, o TreeOptions) (*treeView, error) {
	v := &treeView{
		TreeOptions: o, Traits: p.Traits(), presenter: p, tree: p.Tree(), words: p.TreeWords(), levels: allLevels,
		families: map[search.ID]family{}, groups: map[groupKey]group{},
	}
	top := v.tree.Node(p.Top())
	if o.At != nil {
		if first := max(0, top.ID); *o.At < first || *o.At > top.Last() {
			return nil, phrase.Errorf("there is no node #%d to draw: choose from %d to %d", *o.At, first, top.Last())
		}
		v.End = *o.At
	}
	if o.Levels != nil {
		v.levels = min(*o.Levels, allLevels)
	}
	if o.Code {
		v.program = p.Code()
	}
	v.line = lineBetween(v.tree, top.ID, v.End)
	v.census = v.takeCensus()
	if o.MaxNodes > diagram.MaxNodes && v.census.nodes > diagram.MaxNodes {
		return nil, diagram.ErrTooManyNodes
	}
	return v, nil
}

// lineBetween returns the nodes from top down to end, both included.
func lineBetween(t search.Tree, top, end search.ID) []search.ID {
	return append([]search.ID{top}, search.Path(t, end)[t.Node(top).Depth+1:]...)
}

func (v *treeView) top() search.ID { return v.line[0] }

// leadsTo reports whether a node is the other, or an ancestor of it.
func (v *treeView) leadsTo(id, other search.ID) bool {
	return id <= other && other <= v.tree.Node(id).Last()
}

func (v *treeView) toCome(id search.ID) bool { return v.At != nil && id > *v.At }

// mostExamples bounds the rules of which a folded tree keeps a cut.
const mostExamples = 5

// A census counts the nodes in the levels that the figure may reach.
type census struct {
	nodes, cuts, deadEnds int
	examples              []search.ID // of each kind of node that a folded tree keeps, the one that is nearest to the highlighted line
}

// A kind is a class of nodes of which a folded tree keeps one: the cuts by one rule, or the dead ends.
type kind struct {
	reason  string
	deadEnd bool
}

func (v *treeView) kindOf(n search.Node) kind {
	return kind{n.Cut.Reason, v.CutMarks != NoMarks && !v.leadsTo(n.ID, v.End) && v.isDeadEnd(n)}
}

// isDeadEnd reports whether a node found nothing, and had all its choices cut.
func (v *treeView) isDeadEnd(n search.Node) bool {
	if n.Descendants == 0 || n.Solution || n.Printed != "" {
		return false
	}
	for id := n.ID + 1; id <= n.Last(); id++ {
		if !v.tree.Node(id).IsCut() {
			return false
		}
	}
	return true
}

func (v *treeView) takeCensus() (c census) {
	top := v.tree.Node(v.top())
	if v.levels == allLevels && len(v.tree.Header().Rules) == 0 && v.CutMarks == NoMarks && v.Kept == nil {
		return census{nodes: 1 + top.Descendants}
	}
	type example struct {
		id       search.ID
		distance int // from the line
	}
	nearest := map[kind]example{}
	fork := 0 // the level of the last ancestor on the line
	for id := top.ID; id <= top.Last(); id++ {
		n := v.tree.Node(id)
		level := n.Depth - top.Depth
		fork = min(fork, level-1)
		if level < len(v.line) && v.line[level] == id {
			fork = level
		}
		c.nodes++
		if n.IsCut() {
			c.cuts++
		}
		k := v.kindOf(n)
		if k.deadEnd {
			c.deadEnds++
		}
		if k != (kind{}) && !v.toCome(id) && (!k.deadEnd || level < v.levels) {
			best, met := nearest[k]
			if met && level-fork < best.distance || !met && (len(nearest) < mostExamples || k.deadEnd) {
				nearest[k] = example{id, level - fork}
			}
		}
		if level == v.levels {
			id = n.Last()
		}
	}
	for _, e := range nearest {
		c.examples = append(c.examples, e.id)
	}
	if v.Kept != nil {
		c.examples, c.deadEnds = slices.Clone(v.Kept), 0
	}
	slices.Sort(c.examples)
	return c
}

// A family is a node's children, in visit order. Roots and the end of the line count as uncut, so that they have cards.
type family struct{ all, cut, uncut []search.ID }

func (v *treeView) family(id search.ID) family {
	f, known := v.families[id]
	if known {
		return f
	}
	f.all = search.Children(v.tree, id)
	for _, child := range f.all {
		if v.tree.Node(child).IsCut() && child != v.End && id != search.NoNode {
			f.cut = append(f.cut, child)
		} else {
			f.uncut = append(f.uncut, child)
		}
	}
	v.families[id] = f
	return f
}

// A group sums up neighbouring siblings with their subtrees.
type group struct {
	label, found string
	nodes        int
}

type groupKey struct {
	first    search.ID
	siblings int
	last     search.ID
}

func (v *treeView) group(siblings []search.ID) group {
	key := groupKey{siblings[0], len(siblings), siblings[len(siblings)-1]}
	g, known := v.groups[key]
	if known {
		return g
	}
	g = group{label: v.presenter.Label(siblings...), found: v.presenter.Found(siblings...)}
	for _, id := range siblings {
		g.nodes += 1 + v.tree.Node(id).Descendants
	}
	v.groups[key] = g
	return g
}
