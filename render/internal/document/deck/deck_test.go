package deck

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

var english, korean = Options{Printer: msg.For(msg.English)}, Options{Printer: msg.For(msg.Korean)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(example string) board.Board { return must(examples.Named(example)).Board }

func boardDeck(t *testing.T, start board.Board, settings trace.Settings, o Options) Deck {
	rules := trace.AllRules.List()
	var b Boards
	for count := range len(rules) + 1 {
		settings.Prune = trace.RulesOf(rules[:count]...)
		b.Searches = append(b.Searches, must(solver.Tree(t.Context(), start, settings, solver.TreeOptions{})))
	}
	w := must(explain.Walkthrough(t.Context(), b.Searches[len(rules)], nil, 0))
	settings.Prune, settings.Depth = 0, 2
	b.Explanation, b.Growth, b.Shallow = w.Explanation, w.Pruning.Growth, must(solver.Tree(t.Context(), start, settings, solver.TreeOptions{}))
	b.Faulty = new(trace.Tree)
	must(0, must(mistake.Named("no-restore")).Search(t.Context(), start, settings, b.Faulty))
	return must(OfBoards(t.Context(), b, o))
}

func queensDeck(t *testing.T, o Options) Deck {
	p := must(puzzle.Parse("queens 4"))
	var searches []search.Tree
	for _, rules := range []string{"none", "column", "all"} {
		tree := new(search.Store)
		searches = append(searches, must(tree, must(p.PrunedBy(rules)).Search(t.Context(), o.Printer.Text, tree)))
	}
	return must(OfSearch(t.Context(), searches, must(p.CompareRules(t.Context(), o.Printer.Text, 1000)).Growth, o))
}

// checkSlides wants a deck's sections in order, every page legible and clean, and some phrases on them.
func checkSlides(t *testing.T, d Deck, sections string, phrases ...string) {
	t.Helper()
	var got []string
	var words string
	for i, s := range d.Slides {
		page := d.Pages().Frame(i)
		got, words = append(got, s.Section), words+" "+scenetest.Words(page)
		if flaws := scenetest.Flaws(page); len(flaws) > 0 || page.SmallestText() < sheet.LegibleText-0.01 {
			t.Errorf("%q has text of %.1f px, and the flaws %q", s.Title, page.SmallestText(), flaws[:min(3, len(flaws))])
		}
		if page.W > slideWidth || page.H > slideHeight || s.Notes == "" || s.hasFigure() == (s.Layout == Cover) {
			t.Errorf("%q measures %g×%g, with the notes %q and a figure %g wide", s.Title, page.W, page.H, s.Notes, s.Figure.W)
		}
	}
	if !slices.Equal(got, strings.Fields(sections)) {
		t.Errorf("the slides are %v, want %s", got, sections)
	}
	for _, phrase := range phrases {
		if !strings.Contains(words, phrase) {
			t.Errorf("no slide says %q", phrase)
		}
	}
}

func TestLectures(t *testing.T) {
	five := trace.Settings{Depth: 5}
	checkSlides(t, boardDeck(t, named("five-moves"), five, english),
		"cover problem move lane lane order order code stack cost tree rules rules rules rules rules growth result mistake",
		"everything below #1, so we go back up to #0", "from 1,365 nodes to 449", "from 125 nodes instead of 1,365", "The answer is 64",
		"row[write] *= 2; write += 1", "if board == parentBoard: return", "12100 (Easy) 20 5 1,024 1,364 400 545,600")
	checkSlides(t, boardDeck(t, named("order"), trace.Settings{Depth: 3, Style: trace.Rotate}, korean),
		"cover problem move lane lane order order code code stack cost tree rules rules rules rules growth result mistake", "정답은 8입니다")
	checkSlides(t, boardDeck(t, named("large"), five, korean),
		"cover problem move lane lane order order code stack cost tree rules rules rules rules growth result mistake", "정답은 512입니다")
	checkSlides(t, queensDeck(t, english), "cover problem choices order order code stack tree rules rules growth result result",
		"from 341 nodes to 165", "It applies 16 times, and the tree shrinks from 165 nodes to 61", "It finds 2 solutions")
}

func TestRuleSlidesMoveNothingAndLeadToTheirExamples(t *testing.T) {
	o := korean
	o.Sections = []string{"tree", "rules"}
	boards := boardDeck(t, must(board.Parse("2 0 2 4/4 4 0 8/0 2 8 16/2 0 4 2")), trace.Settings{Depth: 5}, o)
	for _, d := range []Deck{queensDeck(t, o), boards} {
		whole := scenetest.NodePlaces(d.Pages().Frame(0))
		for i, s := range d.Slides[1:] {
			for _, place := range scenetest.NodePlaces(d.Pages().Frame(i + 1))[2:] { // after the example's cards
				if !slices.Contains(whole, place) {
					t.Fatalf("%q has a node at %v, where the whole tree has none", s.Title, place)
				}
			}
		}
	}
	scenetest.WantWords(t, boards.Slides[3].Figure, "#375까지의 길", "#242까지의 길")
	scenetest.WantWords(t, boards.Slides[4].Figure, "남은 이동 1번 현재 최댓값 32", "16×2 ≤ 32", "#95까지의 길")
}

func TestATracesWordsStayTextAndFit(t *testing.T) {
	const awkward = "--> <b>x</b> bg w:9 $a$ "
	long, tree := strings.Repeat(awkward, 200), new(search.Store)
	must(0, tree.Begin(search.Header{Title: long, About: long, Rules: []search.Rule{{Reason: long, Why: long}}, Source: search.Source{Text: "f():\n ```\n---"}}))
	for _, v := range []search.Visit{{}, {Depth: 1, Label: long, Line: 2, Cut: search.Cut{Reason: long, Detail: long}}, {Depth: 1, Line: 2, Solution: true}} {
		v.State = search.ValueOf(long)
		must(0, tree.Add(v))
	}
	must(0, tree.End(search.Summary{}))
	d := must(OfSearch(t.Context(), []search.Tree{tree}, nil, english))
	checkSlides(t, d, "cover problem choices order code stack rules growth result result")

	var text strings.Builder
	must(0, d.Marp().Markdown(&text, page.Images{Store: func(name string, _ func(io.Writer) error) (string, error) { return name, nil }}))
	markdown := text.String()
	if strings.Count(markdown, "<!--") != strings.Count(markdown, "-->") || !strings.Contains(markdown, "````text\n") {
		t.Errorf("a comment or the code ends early in:\n%s", markdown)
	}
	for line := range strings.Lines(markdown) {
		if !strings.HasPrefix(line, "<!--") && strings.Contains(line, " <b>") || strings.HasPrefix(line, "![") && strings.Contains(line, " bg ") {
			t.Errorf("the trace's words act as markup in %q", line)
		}
	}
}

// recorded has countdown(2) call countdown(1) twice, in a function of some lines that ends by printing.
func recorded(t *testing.T, lines int, o Options) Deck {
	source := "def countdown(n):\n  if n > 1: countdown(n - 1); countdown(n - 1)\n\n" + strings.Repeat("  pass\n", lines) + "  print(n)\n"
	tree := new(search.Store)
	must(0, tree.Begin(search.Header{Recorded: true, Omitted: []string{"log"}, Arguments: []string{"n"}, Source: search.Source{File: "a.py", Text: source}}))
	for _, depth := range []int{0, 1, 1} {
		call := fmt.Sprintf("countdown(%d)", 2-depth)
		must(0, tree.Add(search.Visit{Depth: depth, Label: call, Call: call, Line: 2, State: search.ValueOf(map[string]int{"n": 2 - depth})}))
		if depth > 0 {
			must(0, tree.Return(search.Return{Depth: depth, Printed: "1\n"}))
		}
	}
	must(0, tree.Return(search.Return{Value: "false", Printed: "2\n"}))
	must(0, tree.End(search.Summary{Printed: "1\n1\n2\n"}))
	return must(OfSearch(t.Context(), []search.Tree{tree}, nil, o))
}

func TestALectureOnARecordingSaysOnlyWhatWasSeen(t *testing.T) {
	d := recorded(t, 60, english)
	checkSlides(t, d, "cover code code choices order order stack result output repeats",
		"The program (2 of 2)", "64 print(n)", "Every call prints", "#1 is done, and the run goes back to #0", "1 of the 3 calls begins in a state", "may still differ in: log",
		"The first call returns False", "The program prints 3 lines")
	for _, s := range d.Slides {
		if claim := regexp.MustCompile(`(?i)undo|backtrack|choice|answer is|prun`).FindString(fmt.Sprint(s.Title, s.Points, s.Notes)); claim != "" {
			t.Errorf("%q speaks of %q", s.Title, claim)
		}
	}
	checkSlides(t, recorded(t, 30, korean), "cover code choices order order stack result output repeats", "모두 3줄을 출력합니다")
}

func TestALectureOnCallsThatAreCutsInOneState(t *testing.T) {
	const source = "def walk(col):\n  if col < 0: return\n  walk(col - 1)\n  walk(col + 1)\n"
	tree := new(search.Store)
	must(0, tree.Begin(search.Header{Recorded: true, Omitted: []string{"col"}, Source: search.Source{File: "a.py", Text: source}}))
	must(0, tree.Add(search.Visit{Call: "walk(0)", State: "[0]"}))
	must(0, tree.Add(search.Visit{Depth: 1, Call: "walk(-1)", State: "[1]", Line: 3, Cut: search.Cut{Reason: "outside"}}))
	must(0, tree.Return(search.Return{Depth: 1, Exit: "col < 0", Line: 2}))
	must(0, tree.Add(search.Visit{Depth: 1, Call: "walk(1)", State: "[1]", Line: 4, Solution: true}))
	must(0, tree.Return(search.Return{Value: "2"}))
	must(0, tree.End(search.Summary{Answer: "true"}))
	d := must(OfSearch(t.Context(), []search.Tree{tree}, nil, english))
	checkSlides(t, d, "cover code problem choices order stack rules result result",
		"a.py: one run", "The first call returns 2. The answer is True.", "In this run it recurses on lines 3 and 4", "1 call waits for it")
	if rule := d.Slides[6]; rule.Line != "col < 0" {
		t.Errorf("the cut's code is %q", rule.Line)
	}
}

func TestAnIllegibleSlideIsLeftOutByName(t *testing.T) {
	text := func(scale float64) drawing {
		return func(view.Options) (scene.Scene, error) { return scene.Label("word", scene.Plain).Scaled(scale), nil }
	}
	var leftOut []string
	o := english
	o.LeftOut = func(title string) { leftOut = append(leftOut, title) }
	d := must(assemble(t.Context(), slices.Concat(
		Slide{Title: "tiny", Layout: Wide}.showing(text(0.5)),
		Slide{Title: "legible at the second try", Layout: Wide}.showing(text(0.5), text(4)),
	), o))
	if len(d.Slides) != 1 || !slices.Equal(leftOut, []string{"tiny"}) {
		t.Errorf("%d slides are kept, and %q left out", len(d.Slides), leftOut)
	}
}
