package stateview

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// words starts a figure's words, with a title that follows the search's own. A stopped search says so in every view.
func (p Presenter) words(title, alt string) view.Words {
	w := view.Words{
		Title:    p.say("title", "Name", scene.Plain.Shorten(p.tree.Header().Title, widestSentence), "Shows", title),
		Subtitle: p.totals(), Alt: p.say("alt." + alt),
	}
	first, size := utf8.DecodeRuneInString(w.Title)
	if p.tree.Header().Title == "" {
		w.Title = string(unicode.ToUpper(first)) + w.Title[size:]
	}
	if why := p.printer.Stopped(p.tree.Summary()); why != "" {
		w.Warning = p.say("stopped", "Why", scene.Plain.Shorten(why, 2*widestSentence))
	}
	return w
}

// totals counts the whole search, and gives its result. It tells the unpruned size only where every cut declares its saving.
func (p Presenter) totals() string {
	var full int64
	if p.allSaved && p.counts.Saved > 0 && p.tree.Summary().Stopped == "" {
		full = p.counts.Visited + p.counts.Saved
	}
	parts := []string{p.say("size", "Visited", p.counts.Visited, "Cuts", p.counts.Cuts, "Full", full)}
	best, found := p.tree.Best(search.Top(p.tree))
	answer := p.tree.Summary().Answer
	switch {
	case found && p.tree.Node(best).Score != "":
		parts = append(parts, p.say("best-score", "Score", scene.Plain.Shorten(string(p.tree.Node(best).Score), widestLabel)))
	case found:
		parts = append(parts, p.say("solutions", "Count", len(p.solutions)))
	case answer != "":
		parts = append(parts, p.say("answer", "Answer", scene.Plain.Shorten(answer.String(), widestLabel)))
	}
	return strings.Join(parts, p.say("and-then"))
}

// firedRules returns the names of the rules that cut, if they are a few words and not a program's conditions.
func (p Presenter) firedRules() (names []string) {
	for _, rule := range p.rules {
		if p.cuts[rule.Reason] > 0 {
			names = append(names, scene.Clean(rule.Reason))
		}
	}
	list := strings.Join(names, ", ")
	if scene.Plain.Width(list) > widestPart || strings.ContainsAny(list, "()[]<>=!&|") || len(p.rules) < len(p.reasons) {
		return nil
	}
	return names
}

func (p Presenter) isPart() bool { return p.top != search.Top(p.tree) }

// TreeWords returns the words around the tree.
func (p Presenter) TreeWords() view.Words {
	w := p.words(p.say("tree", "Rules", p.firedRules(), "Part", p.isPart(), "Top", p.top), "tree")
	w.Line, w.Folded = p.say("key.line", "Line", p.lineName()), p.say("key.folded")
	return w
}

// lineName says what the highlighted line leads to.
func (p Presenter) lineName() string {
	switch {
	case p.ownLine:
		return number(p.end)
	case p.tree.Node(p.end).Score != "":
		return p.say("to.best", "Part", p.isPart())
	}
	return p.say("to.solution", "Part", p.isPart())
}

// Line shows the states along the highlighted line. It fails with [view.ErrNoLine] if there is none.
func (p Presenter) Line(o view.Options) (scene.Scene, diagram.Diagram, error) {
	w := p.words(p.say("line", "Line", p.lineName()), "line")
	w.Subtitle = p.say("line-length", "Node", p.end, "Depth", p.tree.Node(p.end).Depth, "Total", p.tree.Len())
	return view.Line(p, w, o)
}

// Progress returns the best score or the number of solutions so far, for a search that has either.
func (p Presenter) Progress(id search.ID) string {
	if p.rises == nil && p.solutions != nil {
		return p.say("solutions-so-far", "Count", p.solutionsUpTo(id))
	}
	rises, _ := slices.BinarySearch(p.rises, id+1)
	if rises == 0 {
		return ""
	}
	return p.say("best-so-far", "Score", scene.Plain.Shorten(string(p.tree.Node(p.rises[rises-1]).Score), widestLabel))
}

// Found returns the best score in some subtrees, or else their number of solutions.
func (p Presenter) Found(siblings ...search.ID) string {
	var best search.Value
	solutions, goal := 0, p.tree.Header().Goal
	for _, id := range siblings {
		end, found := p.tree.Best(id)
		if !found {
			continue
		}
		if score := p.tree.Node(end).Score; goal.Better(score, best) {
			best = score
		}
		solutions += p.solutionsUpTo(p.tree.Node(id).Last()) - p.solutionsUpTo(id-1)
	}
	switch {
	case best != "":
		return p.say("best", "Score", scene.Plain.Shorten(string(best), widestBadge))
	case solutions > 0:
		return p.say("solutions", "Count", solutions)
	}
	return ""
}

func (s *survey) solutionsUpTo(id search.ID) int {
	count, _ := slices.BinarySearch(s.solutions, id+1)
	return count
}
