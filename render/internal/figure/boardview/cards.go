package boardview

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// Fill gives a card of the tree its board, and says why the search went no further.
func (p Presenter) Fill(card *diagram.Node, id search.ID, d view.Detail) {
	v := p.tree.Visit(id)
	switch {
	case v.Cut.Rule != trace.NoRule:
		card.Tag = ruleTag(v.Cut.Rule)
		card.Remark(p.evidence(v, d)...)
	case p.tree.Descendants(id) == 0 && v.Depth < p.tree.Header().Depth:
		card.Tag = diagram.Tag{Lines: []string{p.say("stub.childless")}}
	}
	if p.isWrong(id) {
		wrong := p.wrongTag()
		if slices.Contains(p.tree.Path(p.end), id) {
			card.Highlight = cmp.Or(card.Highlight, theme.Alert)
		}
		if card.Tag.Name == "" && card.Tag.Lines == nil {
			card.Tag = wrong
		} else {
			card.Remarks = append(card.Remarks, diagram.Remark{Text: wrong.Name, Mark: wrong})
		}
	}
	card.Faded = id != trace.Root && !v.Changed && v.Cut.Rule != trace.Noop
	switch {
	case !d.NoPicture:
		p.FillState(card, id, d)
	case card.Tag.Name == "" && card.Tag.Lines == nil:
		card.Tag.Lines = []string{p.say("stub.max", "Tile", v.Max)}
	}
	if card.Faded && d.NoPicture {
		card.Faded = false
		card.Remark(p.say("stub.unchanged"))
	}
}

// FillState gives a card its board.
func (p Presenter) FillState(card *diagram.Node, id search.ID, d view.Detail) {
	picture := boardPicture{boardSize: p.boardSize(d), board: p.tree.Board(id)}
	if d.Result {
		picture.marked = largestCell(picture.board)
	}
	if v := p.tree.Visit(id); p.isWrong(id) && card.Highlight != theme.None && !picture.noNumbers {
		right, _ := p.tree.Board(v.Parent).Move(v.Dir)
		picture.marked = append(picture.marked, right.Differences(picture.board)...)
	}
	if picture.noNumbers && card.Tag.Shape != diagram.Stack && (card.Tag.Name == "" || d.Brevity == view.Full) {
		card.Remark(p.say("stub.max", "Tile", picture.board.Max()))
	}
	card.Picture = picture
}

func (p Presenter) wrongTag() diagram.Tag {
	return diagram.Tag{Shape: diagram.Rounded, Color: theme.Alert, Name: p.say("stub.wrong")}
}

func (p Presenter) boardSize(d view.Detail) boardSize {
	if d.ColorsOnly {
		return thumbnail(p.tree.Header().Size)
	}
	size := sizeFor(p.tree.Header().Size, p.tree.Largest(p.top), d.Canvas)
	if !size.noNumbers {
		size = size.tightened(p.tree.Header().Size, p.tree.Largest(p.top))
	}
	return size
}

// Found returns the largest tile in some subtrees.
func (p Presenter) Found(siblings ...search.ID) string {
	var largest int64
	for _, id := range siblings {
		largest = max(largest, p.tree.Largest(id))
	}
	return p.say("stub.max", "Tile", largest)
}

// Keys explains the cards of moves that changed nothing, and of nodes that stop for no reason.
func (p Presenter) Keys(cards []diagram.Node) (keys []sheet.Key) {
	if slices.ContainsFunc(cards, func(n diagram.Node) bool { return n.Faded }) {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(diagram.Look{Faded: true}.Frame()), Sign: "- - -", Words: p.say("key.unchanged")})
	}
	childless := p.say("stub.childless")
	if slices.ContainsFunc(cards, func(n diagram.Node) bool { return slices.Contains(n.Tag.Lines, childless) }) {
		keys = append(keys, diagram.Tag{Lines: []string{childless}}.Key(p.say("key.childless")))
	}
	return keys
}

var ruleShapes = map[trace.Rule]diagram.Shape{
	trace.Noop: diagram.Rounded, trace.Axis: diagram.Slanted, trace.Seen: diagram.DogEared,
	trace.Bound: diagram.Octagon, trace.Pairs: diagram.Hexagon,
}

func ruleTag(rule trace.Rule) diagram.Tag {
	return diagram.Tag{Shape: ruleShapes[rule], Color: theme.Rule(rule), Name: rule.String()}
}

// evidence returns the lines under a cut's badge. The rules noop and axis need none, and that of seen is a node's number.
func (p Presenter) evidence(v trace.Visit, d view.Detail) (lines []string) {
	if d.Brevity <= view.Brief && v.Cut.Rule >= trace.Seen && (v.Cut.Rule != trace.Seen || !d.Plain) {
		factor := int64(1) << max(0, p.tree.Header().Depth-v.Depth)
		lines = append(lines, p.say("evidence."+v.Cut.Rule.String(),
			"SameAs", v.Cut.SameAs, "Max", v.Max, "Factor", factor, "Bound", v.Cut.Bound, "Best", v.Cut.Best))
	}
	if d.Brevity == view.Full {
		lines = append(lines, p.say("stub.cuts", "Count", v.Cut.Saved))
	}
	return lines
}
