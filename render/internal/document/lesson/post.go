package lesson

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"text/template"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A post is an article for a blog. It has at most eight pictures, each of which stands alone.
type post struct {
	templateData
	writer
	trace.Settings
	Language, Code string
}

// Post explains the problem on one board, and ends with a whole solution in a programming language.
func Post(printer *msg.Printer, title string, t facts.Walkthrough, language string) (page.Page, error) {
	w, header, e := writer{printer}, t.Tree.Header(), t.Explanation
	if header.Mistake != "" || header.OwnPruning {
		return page.Page{}, phrase.Errorf("a post gives the code of a right search by the known rules: start from the board, without a mistake")
	}
	code, err := w.solution(language, e.Board, header.Settings)
	if err != nil {
		return page.Page{}, err
	}
	p := w.page("post", title, w.Text("post.title", "Depth", e.Depth), templateData{
		Why: explanation{w, e}, Search: searchSection{w, t.Tree, &e}, Pruning: w.pruningOf(t.Tree, t.Pruning),
	})
	p.Data = post{p.Data.(templateData), w, header.Settings, language, code}
	return p, nil
}

// Say returns one of the post's messages, all of which may speak of the search's settings and counts.
func (p post) Say(key string) string {
	const judgesCells = 20 * 20
	return p.Text("post."+key, "Depth", p.Depth, "Rotate", p.Style == trace.Rotate, "Size", p.Why.Board.Size(),
		"Rules", ruleNames(p.Prune.List()), "Seen", p.Prune.Has(trace.Seen), "Pairs", p.Prune.Has(trace.Pairs),
		"Lines", p.Why.TotalLines, "Full", p.Pruning.Full, "Cells", p.Pruning.Full*judgesCells, "Visited", p.Pruning.Visited,
		"Language", codeLanguages[p.Language])
}

// OneMove shows each case of the rule in a row of its own.
func (p post) OneMove() page.Figure {
	rows := board.FromRanks(4, []byte{0, 0, 0, 4, 2, 2, 2, 0, 2, 2, 3, 0, 3, 0, 0, 3})
	return p.move("one-move", boardview.Move{Before: rows, Dir: board.Left},
		panel.Panel{Caption: p.Text("steps.before"), Board: rows},
		panel.Panel{Caption: p.Text("steps.after", "Moves", board.Left.Arrow()), Board: rows.Play(board.Line{board.Left})})
}

// told returns the rules that the code uses, or all if it uses none.
func (p post) told() []trace.Rule { return cmp.Or(p.Prune, trace.AllRules).List() }

// Rules tells each rule, with a cut that the code makes. If the code has no rules, any search's cut will do, since it visits every node.
func (p post) Rules() []passage {
	cuts := p.Pruning.CutExamples()
	var passages []passage
	for _, rule := range p.told() {
		told := passage{Heading: p.Text("cut." + rule.String() + ".heading"), Text: p.Text("post.rule." + rule.String())}
		i := slices.IndexFunc(cuts, func(c cutSection) bool { return c.Rule == rule })
		if p.Prune != 0 && (i < 0 || cuts[i].Node == search.NoNode) { // another search's cut may be at a node that the code never reaches
			told.Text += "\n\n" + p.Text("post.rule.idle")
		} else if i >= 0 {
			cut := cuts[i]
			if cut.Node != search.NoNode { // otherwise it must say which search it is from
				cut.Where = p.Text("post.rule.example", "Line", cut.Line.Arrows())
			}
			told.Text += "\n\n" + sentences(cut.Where, cut.Evidence, cut.Saves)
			if len(cut.Boards) > 1 { // boards to compare; the other rules' evidence is numbers
				told.Figures = []page.Figure{page.Joined("cut-"+rule.String(), cut.Boards)}
			}
		}
		passages = append(passages, told)
	}
	return passages
}

// Chart returns the nodes visited with each rule alone, and with all those that it tells.
func (p post) Chart() page.Figure {
	together := &p.Pruning.Visited
	if p.Prune == 0 {
		together = p.Pruning.Added[trace.Pairs.String()]
	}
	told := p.Pruning.Compared()
	told.Rules = nil
	for _, rule := range p.told() {
		told.Rules = append(told.Rules, search.Rule{Reason: rule.String()})
	}
	bars := told.Bars("", told.Alone)
	if len(p.told()) > 1 {
		bars = append(bars, told.Bar(p.Text("post.pruning.together"), together, theme.Accent))
	}
	return section.BarChart("nodes", p.Text("post.pruning.chart-title"), bars)
}

// GrowthChart leaves out the searches with rules that the post does not tell.
func (p post) GrowthChart() page.Figure {
	told := mapped(p.told(), trace.Rule.String)
	p.Pruning.Growth = slices.DeleteFunc(slices.Clone(p.Pruning.Growth), func(c facts.Curve) bool {
		return slices.ContainsFunc(c.Rules, func(rule string) bool { return !slices.Contains(told, rule) })
	})
	return p.Pruning.GrowthChart()
}

// codeLanguages returns the name in prose of each language that has a file under templates/solution.
var codeLanguages = map[string]string{"python": "Python", "cpp": "C++", "java": "Java"}

// solution writes a program for the judge that calls dfs once for each node of this search.
func (w writer) solution(language string, start board.Board, s trace.Settings) (string, error) {
	if codeLanguages[language] == "" {
		return "", phrase.Errorf("no code in %q: choose python, cpp or java", language)
	}
	source, err := template.New(language+".tmpl").Funcs(template.FuncMap{
		"say": func(comment string) string { return w.Text("solution." + comment) },
	}).ParseFS(templates.FS, "solution/"+language+".tmpl")
	if err != nil {
		return "", err
	}
	const judgesLargest = 1024
	names := [...]string{board.Up: "UP", board.Down: "DOWN", board.Left: "LEFT", board.Right: "RIGHT"}
	moves, has, rotate := s.MovesFrom(trace.Visit{}), s.Prune.Has, s.Style == trace.Rotate
	var code strings.Builder
	err = source.Execute(&code, map[string]any{
		"Depth": s.Depth, "Rotate": rotate, "Order": board.Line(moves[:]).String(),
		"Directions": strings.Join(mapped(moves[:], func(d board.Dir) string { return names[d] }), ", "),
		"Noop":       has(trace.Noop), "Axis": has(trace.Axis), "Seen": has(trace.Seen), "Bound": has(trace.Bound), "Pairs": has(trace.Pairs),
		"Wasted": has(trace.Noop) || has(trace.Axis), // the parent finds these two, and tells the child
		"Turns":  rotate && has(trace.Seen),          // to compare boards, it must know how far they are turned
		"Wide":   max(start.Max(), judgesLargest) > math.MaxInt32>>s.Depth,
	})
	return code.String(), err
}
