package stateview

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// words starts a figure's words, with a title that follows the search's own. A stopped search says so in every view.
func (p Presenter) words(title, alt string) view.Words {
	w := view.Words{
		Title:    p.say("title", "Name", diagram.Clipped(p.header.Title, scene.Plain, 2*widestSentence), "Shows", title),
		Subtitle: p.totals(), Alt: p.say("alt." + alt),
	}
	first, size := utf8.DecodeRuneInString(w.Title)
	if p.header.Title == "" {
		w.Title = string(unicode.ToUpper(first)) + w.Title[size:]
	}
	if why := p.printer.Stopped(p.tree.Summary()); why != "" {
		w.Warning = p.say("stopped", "Why", scene.Plain.Clip(why, 2*widestSentence))
	}
	return w
}

// totals counts the subtree that is shown, and gives its result. It tells the unpruned size only where every cut declares its saving.
func (p Presenter) totals() string {
	var full int64
	if !p.shown.savingUnknown && p.shown.Saved > 0 && p.tree.Summary().Stopped == "" {
		full = p.shown.Visited + p.shown.Saved
	}
	size := p.say("size", "Visited", p.shown.Visited, "Cuts", p.shown.Cuts, "Full", full)
	if p.hasCalls {
		size = p.say("calls", "Calls", p.shown.calls, "Cached", p.shown.cached, "CutCalls", p.shown.cutCalls, "Cuts", p.shown.Cuts-int64(p.shown.cutCalls))
	}
	if result := p.result(); result != "" {
		return size + p.say("and-then") + result
	}
	return size
}

// result says what the subtree that is shown found. What a call returns is not called an answer, since it may be a mere flag.
func (p Presenter) result() string {
	clip := func(text string) string { return diagram.Clipped(text, scene.Plain, widestSentence) }
	best, found := p.tree.Best(p.top)
	summary, top := p.tree.Summary(), p.tree.Node(p.top)
	printed := strings.TrimSpace(summary.Printed)
	switch {
	case found && p.tree.Node(best).Score != "":
		return p.say("best-score", "Score", clip(string(p.tree.Node(best).Score)))
	case found:
		return p.say("solutions", "Count", p.shown.Solutions)
	case p.isPart():
	case printed != "" && !strings.Contains(printed, "\n") && clip(printed) == printed:
		return p.say("prints", "Text", printed, "Words", strings.Contains(printed, " ") && strings.ContainsFunc(printed, unicode.IsLetter))
	case summary.Answer != "" && summary.Answer != top.Value:
		return p.say("answer", "Answer", clip(state.Sketch(summary.Answer, p.header.Source.File)))
	}
	if top.Value == "" || top.Call != "" { // the call's own card has it
		return ""
	}
	return p.say("first-returns", "Value", clip(p.Spell(top.Value)), "Node", top.ID)
}

// firedRules returns the names of the rules that cut, if they are a few words and not a program's conditions.
func (p Presenter) firedRules() (names []string) {
	for _, rule := range p.rules {
		if p.shown.cuts[rule.Reason] > 0 {
			names = append(names, scene.Clean(rule.Reason))
		}
	}
	list := strings.Join(names, ", ")
	if scene.Plain.Width(list) > widestPart || strings.ContainsAny(list, "()[]<>=!&|") || len(p.rules) < len(p.reasons) || p.header.Recorded {
		return nil
	}
	return names
}

func (p Presenter) isPart() bool { return p.top != search.Top(p.tree) }

// TreeWords returns the words around the tree.
func (p Presenter) TreeWords() view.Words {
	w := p.words(p.say("tree", "Rules", p.firedRules(), "Calls", p.hasCalls && p.whole.Cuts == 0, "Part", p.isPart(), "Top", p.top), "tree")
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
	return p.say("best-so-far", "Score", scene.Plain.Clip(string(p.tree.Node(p.rises[rises-1]).Score), widestLabel))
}

// Found returns the best score in some subtrees, or else their number of solutions.
func (p Presenter) Found(siblings ...search.ID) string {
	var best search.Value
	solutions, goal := 0, p.header.Goal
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
		return p.say("best", "Score", scene.Plain.Clip(string(best), widestBadge))
	case solutions > 0:
		return p.say("solutions", "Count", solutions)
	}
	return ""
}

func (s *survey) solutionsUpTo(id search.ID) int {
	count, _ := slices.BinarySearch(s.solutions, id+1)
	return count
}

// CompareChoices keeps the order of the search.
func (Presenter) CompareChoices(a, b search.ID) int { return cmp.Compare(a, b) }

// Choice returns a short label for an edge, or none where the state that it leads to says the same.
func (p Presenter) Choice(id search.ID) string {
	const widest = 96
	label := p.tree.Node(id).Label
	if picture := p.picture(id); p.tree.State(id) == "" || picture.spells(label) || label == p.tree.Node(id).Call {
		return ""
	}
	return diagram.Clipped(label, scene.Strong, widest)
}

// Goal picks the state at the end of the highlighted line, or the top if a cut without a state ends it.
func (p Presenter) Goal(states []search.ID) int {
	same := func(id search.ID) search.ID {
		if first, hasState := p.tree.FirstEqual(id); hasState {
			return first
		}
		return id
	}
	return max(0, slices.IndexFunc(states, func(id search.ID) bool { return same(id) == same(p.end) }))
}

// DAGWords returns the words around the graph of distinct states.
func (p Presenter) DAGWords(s view.DAGSummary) view.Words {
	nodes := 1 + p.tree.Node(p.top).Descendants
	if p.top == search.NoNode {
		nodes, s.States = nodes-1, s.States-1
	}
	w := p.words(p.say("dag.title", "Nodes", nodes, "States", s.States-s.Stateless, "Part", p.isPart(), "Top", p.top), "dag")
	w.Subtitle, w.Line = p.say("dag.subtitle", "Stateless", s.Stateless+s.LeftOut, "EveryEdge", s.EveryEdge, "Omitted", p.omitted()), p.say("dag.way", "Line", p.lineName())
	w.Note = p.say("dag.note", "Hidden", s.Hidden, "Total", s.States, "Unchanged", p.shown.Unchanged > 0, "Cuts", s.LeftOut > 0)
	return w
}

// WantsEveryEdge is true: a textbook's graph of subproblems has them all.
func (Presenter) WantsEveryEdge() bool { return true }

// DAGKeys explains the notes under a state.
func (p Presenter) DAGKeys() (back, undrawn sheet.Key) {
	return sheet.SignKey("→ #n", p.say("dag.back")), sheet.SignKey(strings.TrimSpace(view.UndrawnSign), p.say("dag.undrawn"))
}

// Detour notes a choice that leads no deeper.
func (p Presenter) Detour(id, to search.ID) string {
	return strings.TrimSpace(p.Choice(id) + " → " + number(to))
}
