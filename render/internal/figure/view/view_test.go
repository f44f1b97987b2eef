package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

var english = Options{Printer: msg.For(msg.English)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// letters presents a search in which a node's label is its state, and x is a cut.
type letters struct{ tree search.Tree }

// parsed reads a tree such as "a(b(x)c)". The highlighted line leads to z.
func parsed(text string) letters {
	store, depth := new(search.Store), 0
	must(0, store.Begin(search.Header{}))
	for _, c := range text {
		v := search.Visit{Depth: depth, Label: string(c), State: search.ValueOf(string(c)), Solution: c == 'z'}
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		case 'x':
			v.Cut.Reason = "x"
			fallthrough
		default:
			must(0, store.Add(v))
		}
	}
	return letters{must(store, store.End(search.Summary{}))}
}

func (p letters) Tree() search.Tree { return p.tree }
func (p letters) Top() search.ID    { return search.Top(p.tree) }

func (p letters) Traits() Traits {
	end, _ := p.tree.Best(p.Top())
	return Traits{End: max(end, p.Top()), LineColor: theme.Accent, Branching: 3, CutMarks: MarksIfCrowded}
}

func (p letters) Label(ids ...search.ID) string { return p.tree.Node(ids[0]).Label }

func (p letters) Fill(card *diagram.Node, id search.ID, d Detail) { p.FillState(card, id, d) }

func (letters) FillState(card *diagram.Node, _ search.ID, d Detail) {
	card.Picture = diagram.Dot{Side: 20}
	for range d.Rejected {
		card.Remark("marked")
	}
}

func (letters) Rules() []Rule                      { return []Rule{{Reason: "x", Tag: diagram.RuleTag(0, "x")}} }
func (letters) Keys([]diagram.Node) []sheet.Key    { return nil }
func (letters) Found(...search.ID) string          { return "" }
func (letters) Progress(search.ID) string          { return "" }
func (letters) TreeWords() Words                   { return Words{} }
func (letters) Code() Program                      { return Program{} }
func (letters) CompareChoices(a, b search.ID) int  { return int(a - b) }
func (letters) Goal([]search.ID) int               { return 0 }
func (letters) DAGWords(DAGSummary) Words          { return Words{} }
func (letters) WantsEveryEdge() bool               { return true }
func (letters) Choice(search.ID) string            { return "" }
func (letters) Detour(_, _ search.ID) string       { return "detour" }
func (letters) DAGKeys() (back, undrawn sheet.Key) { return back, undrawn }

// accounted counts the nodes that a tree's cards show, mark or hide in piles.
func accounted(d diagram.Diagram) (count int) {
	for _, n := range d.Nodes {
		hidden := 0
		if n.Tag.Shape == diagram.Stack {
			must(fmt.Sscan(n.Tag.Lines[0], &hidden))
		}
		count += hidden + len(slices.DeleteFunc(n.Remarks, func(r diagram.Remark) bool { return r.Text != "marked" }))
		if n.ID != "" {
			count++
		}
	}
	return count
}

func TestFoldingKeepsADeadEndFarFromTheLine(t *testing.T) {
	bush := "b(c(dd)c(dd)c(dd))"
	p := parsed("a(" + bush + "b(c(d(e(f(xx)))))" + strings.Repeat(bush, 3) + "b(c(z)))")
	d := must(Tree(p, TreeOptions{Options: english}))
	total := p.tree.Len()
	scenetest.WantWords(t, must(d.Scene()), "#15 f marked marked dead end", "leads on through folded nodes")
	if got := accounted(d); got != total || len(d.Nodes) >= total {
		t.Errorf("%d cards account for %d of %d nodes", len(d.Nodes), got, total)
	}
}

func TestAPlainFigureHasNoNumbers(t *testing.T) {
	p, o := parsed("a(b(c(z))b(x))"), english
	o.Plain = true
	line, _, err := Line(p, Words{}, o)
	tree, dag := must(Tree(p, TreeOptions{Options: o})), must(DAG(p, DAGOptions{Options: o}))
	for _, words := range []string{scenetest.Words(must(line, err)), scenetest.Words(must(tree.Scene())), scenetest.Words(must(dag.Scene()))} {
		if strings.Contains(words, "#") || !strings.Contains(words, "a") {
			t.Errorf("it says %q", words)
		}
	}
}

// edgesOf spells a graph's edges by their states, and follows those that pass through levels.
func edgesOf(p letters, d diagram.Diagram) (edges []string) {
	name := func(card int) string { return p.Label(must(search.Find(p.tree, d.Nodes[card].ID))) }
	for _, e := range d.Edges {
		if d.Nodes[e.From].ID == "" {
			continue
		}
		to := e.To
		for d.Nodes[to].ID == "" {
			to = d.Edges[slices.IndexFunc(d.Edges, func(next diagram.Edge) bool { return next.From == to })].To
		}
		if e.Back {
			e.From, to = to, e.From
		}
		edges = append(edges, name(e.From)+name(to))
	}
	return slices.Sorted(slices.Values(edges))
}

func drawTree(t *rapid.T, names []string, levels int) (text string) {
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(names), 1, 3, rapid.ID).Draw(t, "children") {
		if text += name; levels > 1 && name != "x" && rapid.Bool().Draw(t, "deeper") {
			text += "(" + drawTree(t, names, levels-1) + ")"
		}
	}
	return text
}

func TestASmallGraphHasEveryEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := parsed("a(" + drawTree(t, strings.Split("abcde", ""), 4) + ")")
		var want []string
		for id := search.ID(1); int(id) < p.tree.Len(); id++ {
			if n := p.tree.Node(id); !n.Unchanged {
				want = append(want, p.Label(n.Parent)+n.Label)
			}
		}
		slices.Sort(want)
		d := must(DAG(p, DAGOptions{Options: english}))
		if got := edgesOf(p, d); !slices.Equal(got, slices.Compact(want)) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if slices.ContainsFunc(d.Edges, func(e diagram.Edge) bool { return d.Nodes[e.To].Level != d.Nodes[e.From].Level+1 }) {
			t.Fatal("an edge does not lead to the next level")
		}
	})
}

func TestADiffAccountsForEveryNodeAndFadesOnlyThoseOfOneSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := strings.Split("abcx", "")
		a, b := parsed(drawTree(t, names, 6)), parsed(drawTree(t, names, 6)) // with one root or several
		m := must(search.Compare(t.Context(), a.tree, b.tree)).Matching
		c := Comparison{
			Matching: m, Presenters: [2]TreePresenter{a, b}, Focus: m.Top,
			Differs: func(search.Pair) bool { return false },
			Finish: func(card *diagram.Node, p search.Pair, _ search.Side, _ Detail) {
				card.Caption = fmt.Sprint(p.Shared())
			},
		}
		d := must(Diff(c, TreeOptions{Options: english, MaxNodes: rapid.SampledFrom([]int{0, 0, 1, 9}).Draw(t, "most")}))
		for _, n := range d.Nodes {
			if n.ID != "" && n.Ghost != (n.Caption == "false") {
				t.Fatalf("the card %+v is wrongly faded, or not", n)
			}
		}
		if got, want := accounted(d), a.tree.Len()+b.tree.Len()-m.Shared; got != want {
			t.Fatalf("the cards account for %d nodes, want %d", got, want)
		}
	})
}
