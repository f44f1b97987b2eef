package view

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
)

// A fold is one way to make a tree or a graph smaller.
type fold struct {
	nodes, levels int
	breadth       int // the most nodes in one level; 0 for any number
	longestLine   int // the most cards on the highlighted line, whose middle is folded if it has more; 0 for any number
	pictures      Pictures
	brevity       Brevity
	sharedMarks   bool // cut nodes are marks on their parents' cards
	mentions      bool // the cuts that are kept for their rules' sake are remarks on the stubs that hide them
	mainPart      bool // the pictures show only one part of the state
	noCalls       bool // the main part stands in place of the call
	noName        bool // the calls are only their arguments, over their results
	noOutput      bool // the calls are without what they printed
	endPictures   bool // only the top and the end of the line have pictures
	thumbnails    bool // the pictures off the line show only their colours
	colorsOnly    bool // all the pictures do
	captionsOnly  bool // there are no pictures
	everyEdge     bool // a graph has no choice that is a mere note
	keyless       bool // the legend only says how much is not shown
	shortened     bool // a line that ought to fit whole does not
}

func (f fold) DropsEssentials() bool { return f.colorsOnly || f.keyless || f.shortened }

// with returns some folds, each changed in one way.
func with(folds []fold, change func(*fold)) []fold {
	folds = slices.Clone(folds)
	for i := range folds {
		change(&folds[i])
	}
	return folds
}

// withLessDetail returns some folds, then the same without their keys, then without the text in their pictures.
func withLessDetail(folds []fold) []fold {
	return slices.Concat(folds, with(folds, func(f *fold) { f.keyless = true }), with(folds, func(f *fold) { f.colorsOnly = true }))
}

const (
	usualNodes   = 21 // a line of five choices among four, with all its siblings
	usualBreadth = 8
	wholeOnPage  = 32 // the most nodes at which a tree is drawn whole without being asked to
	wholeLevels  = 85 // the most nodes at which it is if it fits a fixed canvas, or if its levels were asked for
	usualLine    = 11 // the most cards of a line that ought to fit whole
	longestLine  = 21 // the most that are ever tried
	lineOnPage   = 8  // the cards that are left of a longer one
)

// fit returns the first fold that is legible. A tree of calls runs downward, as in textbooks, even if its calls must wrap or lose their name.
func (v *treeView) fit(describe func(fold) diagram.Diagram) (diagram.Diagram, fold) {
	folds := v.folds()
	if !v.HasCalls || v.Direction != "" {
		return FitDiagram(v.Canvas, v.Direction, folds, describe)
	}
	turned, by := FitDiagram(v.Canvas, downwardIfLegible, folds, describe)
	whole := slices.DeleteFunc(folds, func(f fold) bool {
		return f.nodes < v.census.nodes || f.breadth > 0 || f.mainPart || f.noOutput != by.noOutput
	})
	if len(whole) == 0 || turned.Arrangement != diagram.Sideways && by.brevity < Briefest {
		return turned, by
	}
	if 4*v.census.cuts >= v.census.nodes { // so many cuts are better as marks than as cards among wrapped calls
		slices.SortStableFunc(whole, func(a, b fold) int { return cmp.Compare(max(a.brevity, Brief), max(b.brevity, Brief)) })
	}
	nameless := slices.DeleteFunc(with(whole, func(f *fold) { f.noName = true }), func(f fold) bool { return f.brevity < Briefest })
	if d, f := FitDiagram(v.Canvas, Downward, append(whole, nameless...), describe); d.Legible(d.Scale()) {
		return FitDiagram(v.Canvas, downwardIfLegible, []fold{f}, describe)
	}
	return turned, by
}

// folds lists the ways to draw the tree that the options allow, from the most detail to the least.
func (v *treeView) folds() []fold {
	base := fold{levels: v.levels, pictures: cmp.Or(v.Pictures, AllPictures)}
	mayShare := v.CutMarks != NoMarks && v.census.cuts > 0 && v.Pictures != AllPictures
	base.sharedMarks = mayShare && v.CutMarks == MarksAlways
	if v.MaxNodes > 0 {
		base.nodes = v.MaxNodes
		return slices.Concat(fewerWords(base, Full, Briefest), v.smallerPictures(base))
	}
	folds := v.wholeFolds(base, mayShare)
	base.sharedMarks = base.sharedMarks || mayShare && v.Branching > 3
	base.nodes, base.breadth = usualNodes, usualBreadth
	if v.AllPrint && v.Canvas.Fixed() {
		folds, base.noOutput = append(folds, fewerWords(base, Full, Brief)...), true
	}
	cards := min(len(v.line)-1, v.levels) + 1
	if cards <= usualLine || cards <= longestLine && (!v.Canvas.Fixed() || v.HasGist) {
		folds = append(folds, v.foldsAround(base, cards)...)
	}
	if !v.Canvas.Fixed() && cards <= longestLine { // a page can grow downward, and keeps the whole line
		return folds
	}
	base.shortened = cards <= usualLine
	if !v.Canvas.Fixed() {
		base.longestLine = lineOnPage
		return append(folds, v.foldsAround(base, lineOnPage)...)
	}
	var last []fold
	for base.longestLine = min(cards-1, usualLine); base.longestLine >= 3; base.longestLine-- {
		around := v.foldsAround(base, base.longestLine)
		firstKeyless := slices.IndexFunc(around, func(f fold) bool { return f.keyless })
		folds, last = append(folds, around[:firstKeyless]...), append(last, around[firstKeyless:]...)
	}
	return append(folds, last...)
}

// wholeFolds keep every node, if there are few enough.
func (v *treeView) wholeFolds(f fold, mayShare bool) (folds []fold) {
	most := wholeOnPage
	if v.Levels != nil || v.Canvas.Fixed() {
		most = wholeLevels
	}
	f.nodes = v.census.nodes
	if !f.sharedMarks && v.census.nodes <= most {
		folds = fewerWords(f, Full, Briefest)
	}
	if mayShare && v.census.nodes-v.census.cuts <= most {
		f.sharedMarks = true
		folds = append(folds, fewerWords(f, Full, Briefest)...)
	}
	if v.AllPrint {
		folds = append(folds, with(folds, func(f *fold) { f.noOutput = true })...)
		f.noOutput = true
	}
	switch {
	case folds == nil:
	case v.Levels != nil:
		folds = append(folds, v.smallerPictures(f)...)
	case v.HasCalls:
		folds = append(folds, v.mainParts(f)...)
	}
	return folds
}

// foldsAround keep a line of some cards, with less and less around it.
func (v *treeView) foldsAround(f fold, cards int) (folds []fold) {
	withSiblings := min(usualNodes, 1+v.Branching*max(1, cards-1))
	if v.Canvas.Fixed() && len(v.line) > 1 { // what lies past the line's end goes first, so that a short line keeps its breadth
		folds = fewerWords(f, Full, Brief)
		f.levels = min(v.levels, max(len(v.line)-1, 2))
	}
	for _, fewer := range v.downTo(f, withSiblings) {
		folds = append(folds, fewerWords(fewer, Full, Brief)...)
	}
	f.nodes = withSiblings
	folds = slices.Concat(folds, fewerWords(f, Briefest, Briefest), v.smallerPictures(f))
	f.mainPart, f.noCalls = v.HasCalls, v.HasCalls
	f.brevity, f.pictures, f.thumbnails = Briefest, cmp.Or(v.Pictures, LinePictures), v.HasGist && v.Pictures != ""
	fewer := v.downTo(f, max(cards, min(3, f.nodes)))
	if v.Pictures == "" && !v.HasGist {
		fewer = slices.Concat(with(fewer, func(f *fold) { f.pictures = AllPictures }), fewer)
	}
	if len(v.census.examples) > 0 {
		folds, fewer = append(folds, fewer...), with(fewer, func(f *fold) { f.mentions = true })
	}
	folds = append(folds, withLessDetail(fewer)...)
	if !v.HasGist && !v.Canvas.Fixed() { // a column can be narrower than one state
		folds = append(folds, with(fewer[len(fewer)-1:], func(f *fold) { f.captionsOnly = true })...)
	}
	return folds
}

// fewerWords returns a fold at each brevity from one to another.
func fewerWords(f fold, from, to Brevity) (folds []fold) {
	for f.brevity = from; f.brevity <= to; f.brevity++ {
		folds = append(folds, f)
	}
	return folds
}

// smallerPictures returns a fold with small pictures off the line, and then with none.
func (v *treeView) smallerPictures(f fold) []fold {
	if v.HasCalls {
		return v.mainParts(f)
	}
	small, none := f, f
	small.thumbnails = true
	none.pictures, none.brevity = cmp.Or(v.Pictures, LinePictures), Briefest
	return append(fewerWords(small, Brief, Briefest), none)
}

// mainParts returns a fold of calls with only the main part of each state, then with less and less of the calls,
// then with a board in colours alone, and last with that part at the line's ends alone.
func (v *treeView) mainParts(f fold) []fold {
	f.mainPart = true
	alone := f
	alone.noCalls = true
	folds := slices.Concat(fewerWords(f, Brief, Brief), fewerWords(alone, Brief, Briefest))
	alone.noName, alone.brevity = true, Briefest
	folds = append(folds, alone)
	if v.OneColor {
		small := with(folds, func(f *fold) { f.colorsOnly = true })
		folds = slices.Concat(folds, small, with(small, func(f *fold) { f.noOutput = true }))
	}
	if v.Pictures == "" {
		f.endPictures = true
		folds = append(folds, fewerWords(f, Brief, Briefest)...)
	}
	return folds
}

// downTo returns a fold with fewer and fewer nodes, by about one node's children at a time.
func (v *treeView) downTo(f fold, least int) (folds []fold) {
	for f.nodes = min(f.nodes, v.census.nodes); f.nodes > least; f.nodes -= max(3, v.Branching) {
		folds = append(folds, f)
	}
	f.nodes = least
	return append(folds, f)
}
