package deck

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// pruning shows the whole tree, then what each rule takes from it, then what they save together.
func (l lecture) pruning() []Slide {
	slides := l.rules()
	if whole := l.unpruned(); whole != nil && whole.Tree().Len() > 1 {
		layout := Wide
		if len(slides) > 0 {
			layout = slides[0].Layout // so that the tree stays where it is
		}
		s := l.slide("tree", "whole", layout, "Nodes", whole.Tree().Len(), "Depth", len(l.growth[0].ByDepth)-1, "Prunes", len(slides) > 0)
		slides = append(s.showing(l.besideGhost(whole, levelsDrawing(whole.Tree())), treeDrawing(withoutLine{whole}, view.TreeOptions{})), slides...)
	}
	return append(slides, l.savings()...)
}

func (l lecture) rules() (slides []Slide) {
	const mostRules = 5
	for _, reason := range l.reasons() {
		if len(slides) < mostRules {
			slides = append(slides, l.rule(reason, len(slides)+1)...)
		}
	}
	return slides
}

// unpruned returns the search with no rule, or nil if it was not run.
func (l lecture) unpruned() view.TreePresenter {
	if len(l.growth) == 0 || len(l.searches[0].Tree().Header().Rules) > 0 {
		return nil
	}
	return l.searches[0]
}

// reasons returns the rules that the search declares, then any others by which it cuts.
func (l lecture) reasons() (reasons []string) {
	for _, rule := range l.pruned().Tree().Header().Rules {
		reasons = append(reasons, rule.Reason)
	}
	for _, rule := range l.pruned().Rules() {
		if !slices.Contains(reasons, rule.Reason) {
			reasons = append(reasons, rule.Reason)
		}
	}
	return reasons
}

// rule shows a rule in the first search that has it. It returns no slide if the rule never fires there.
func (l lecture) rule(reason string, number int) []Slide {
	const widestName, widestWhy = 600, 900
	isIt := func(r search.Rule) bool { return r.Reason == reason }
	i := slices.IndexFunc(l.searches, func(p view.TreePresenter) bool { return slices.ContainsFunc(p.Tree().Header().Rules, isIt) })
	if i < 0 {
		i = len(l.searches) - 1
	}
	p, rules := l.searches[i], l.searches[i].Tree().Header().Rules
	cuts := cutsBy(p.Tree(), reason)
	if cuts.count == 0 {
		return nil
	}
	why, before := "", 0
	if declared := slices.IndexFunc(rules, isIt); declared >= 0 {
		why = quoted(rules[declared].Why, widestWhy)
	}
	if i > 0 && len(l.searches[i-1].Tree().Header().Rules) == len(rules)-1 {
		before = l.searches[i-1].Tree().Len()
	}
	values := []any{
		"Number", number, "Rule", quoted(reason, widestName), "Why", why, "Node", cuts.example.ID, "Detail", quoted(cuts.example.Cut.Detail, widestName),
		"Cuts", cuts.count, "Saved", cuts.saved, "Before", before, "After", p.Tree().Len(),
	}
	s := l.slide("rules", "rule", Wide, values...)
	if own := "rule." + l.kind + "." + reason; l.Printer.Has("slides." + own + ".title") {
		s.Title, s.Points[0], s.Notes = l.say(own+".title", values...), l.say(own+".why"), l.say(own+".notes")+" "+s.Notes
	}
	if s.Line = l.lineOf(p, cuts.example); s.Line != "" {
		s.Layout = Coded
	}
	e := l.exampleOf(p, cuts.example)
	if l.unpruned() == nil {
		return s.showing(e.draw)
	}
	return s.showing(l.besideGhost(p, e.draw, e.trails(l.Printer)...), e.draw)
}

// boardRuleLines has each of 2048's rules as a line to add to the pseudocode of the search.
var boardRuleLines = map[string]string{
	"noop":  "if board == parentBoard: return",
	"axis":  "if sameAxis(dir, parentDir) and parentMerges == 0: return",
	"seen":  "if seen[board] >= movesLeft: return    # else: seen[board] = movesLeft",
	"bound": "if largest(board) * 2**movesLeft <= best: return",
	"pairs": "if largest(pairUp(tiles(board), times=movesLeft)) <= best: return",
}

// lineOf returns the code that makes a cut, if it is known. A call's line is its caller's, so a call has only the condition behind a named cut.
func (l lecture) lineOf(p view.TreePresenter, cut search.Node) string {
	if l.kind == of2048 {
		return boardRuleLines[cut.Cut.Reason]
	}
	if !cut.IsSkipped() && cut.Exit != cut.Cut.Reason {
		return scene.Clean(cut.Exit)
	}
	program := p.Code()
	if i := cut.Line - program.FirstNumber; cut.IsSkipped() && program.FirstNumber > 0 && i >= 0 && i < len(program.Lines) {
		return strconv.Itoa(cut.Line) + "  " + strings.TrimSpace(program.Lines[i])
	}
	return ""
}

type ruleCuts struct {
	count   int
	saved   int64       // 0 unless every cut declares its saving
	example search.Node // the first of the shallowest
}

func cutsBy(t search.Tree, reason string) (cuts ruleCuts) {
	allSaved := true
	for id := range search.ID(t.Len()) {
		n := t.Node(id)
		if n.Cut.Reason != reason {
			continue
		}
		if cuts.count == 0 || n.Depth < cuts.example.Depth {
			cuts.example = n
		}
		cuts.count++
		allSaved = allSaved && n.Cut.Saved != nil
		if allSaved {
			cuts.saved += *n.Cut.Saved
		} else {
			cuts.saved = 0
		}
	}
	return cuts
}

// savings charts the growth, under the rules that the lecture has.
func (l lecture) savings() []Slide {
	p, growth := l.pruned(), l.taughtGrowth()
	full, least, bestAlone := int64(p.Tree().Len()), int64(p.Tree().Len()), ""
	var fewest int64
	for _, c := range growth {
		total := sum(c.ByDepth)
		if len(c.Rules) == 0 {
			full = total
		}
		if len(c.Rules) == 1 && len(growth) > 2 && total < full && (bestAlone == "" || total < fewest) {
			bestAlone, fewest = c.Rules[0], total
		}
	}
	if full == 1 {
		return nil
	}
	s := l.slide("growth", "growth", Wide, "Full", full, "Least", least, "Rule", bestAlone, "Alone", fewest)
	return s.showing(func(o view.Options) (scene.Scene, error) { return view.Growth(p, growth, p.TreeWords(), o), nil })
}

// taughtGrowth drops the curves of rules that the search does not have, and ends with that of the search itself.
func (l lecture) taughtGrowth() facts.Growth {
	own := view.CurveOf(l.pruned().Tree())
	growth := slices.DeleteFunc(slices.Clone(l.growth), func(c facts.Curve) bool {
		return len(c.Rules) > 1 || len(c.Rules) == 1 && !slices.Contains(own.Rules, c.Rules[0])
	})
	if len(growth) > 0 && len(own.Rules) > 1 {
		own.ByDepth = append(own.ByDepth, make([]int64, max(0, len(growth[0].ByDepth)-len(own.ByDepth)))...)
		growth = append(growth, own)
	}
	return growth
}

func sum(counts []int64) (total int64) {
	for _, count := range counts {
		total += count
	}
	return total
}
