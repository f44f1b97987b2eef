package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// class returns thirty sheets, on boards from 2×2 to 4×4.
func class(t *testing.T) ClassSet {
	t.Helper()
	var boards []facts.Walkthrough
	for i := range 30 {
		boards = append(boards, facts.Walkthrough{Explanation: must(explain.Best(t.Context(), randomBoard(uint64(i), 2+i%3, 3), 5))})
	}
	return must(NewClassSet(english, "", boards, nil))
}

func (s studentSheet) exercise(name string) exercise {
	all := s.Exercises()
	return all[slices.IndexFunc(all, func(e exercise) bool { return e.name == name })]
}

// boardsIn reads boards back from their pictures' descriptions.
func boardsIn(figures []page.Figure) (boards []board.Board) {
	for _, figure := range figures {
		if _, rows, found := strings.Cut(must(figure.Draw(page.ColumnWidth)).Alt, "the rows are "); found {
			boards = append(boards, must(board.Parse(strings.ReplaceAll(rows, "; ", "/"))))
		}
	}
	return boards
}

func (e exercise) words() string {
	return e.Question + " " + strings.Join(mapped(e.Parts, func(p part) string { return p.Text }), " ")
}

func TestNoGivenBoardOrSentenceIsAnAnswer(t *testing.T) {
	for _, sheet := range class(t).sheets {
		w := sheet.worksheet
		var given, answers []board.Board
		var words string
		for _, e := range sheet.Exercises() {
			given, answers = append(given, boardsIn(slices.Concat(e.Given, e.Blanks))...), append(answers, boardsIn(e.Worked)...)
			words += e.words() + " "
		}
		if len(given) < 3 || w.byHand() && len(answers) < 4 {
			t.Fatalf("%s: read only %d given boards and %d answers", w.Board, len(given), len(answers))
		}
		for _, b := range given {
			if slices.Contains(answers, b) || b.Max() == w.Answer {
				t.Errorf("%s: the given board %s is an answer, or shows the largest tile", w.Board, b)
			}
		}
		// Small numbers also count moves and nodes.
		counts := regexp.MustCompile(`#\d|\d moves?|\d such|\d×\d`)
		for _, answer := range []string{fmt.Sprint(w.Answer), "1,365", "84", "20"} {
			if leak := regexp.MustCompile(`.{0,30}\b` + answer + `\b`).FindString(counts.ReplaceAllString(words, "")); leak != "" {
				t.Errorf("%s: the questions print an answer: %s", w.Board, leak)
			}
		}
		order := sheet.exercise("order")
		for _, line := range regexp.MustCompile(`[↑↓←→]( [↑↓←→])+`).FindAllString(order.Answer, -1) {
			if regexp.MustCompile(`[a-z] ` + line + `\?`).MatchString(order.words()) {
				t.Errorf("%s: %q prints its answer %s", w.Board, order.words(), line)
			}
		}
	}
}

func TestEachRuleAppliesOnSomeSheetsAndNotOnOthers(t *testing.T) {
	sheets := class(t).sheets
	for _, rule := range trace.AllRules.List() {
		cuts := 0
		for _, sheet := range sheets {
			e := sheet.exercise(rule.String())
			if strings.Contains(e.Answer, "**Yes") {
				cuts++
			}
			if !slices.Equal(e.Parts, sheets[0].exercise(rule.String()).Parts) {
				t.Errorf("%s: the wording of %v varies, and may give the verdict away", rule, e.Parts)
			}
		}
		if cuts < 8 || cuts > 22 {
			t.Errorf("%s applies on %d of %d sheets", rule, cuts, len(sheets))
		}
	}
}

// The key is held against real searches of what the sheet prints.
func TestTheKeyAgreesWithTheSolver(t *testing.T) {
	letters := strings.NewReplacer("↑", "U", "↓", "D", "←", "L", "→", "R", " ", "")
	line := func(arrows string) board.Line { return must(board.ParseLine(letters.Replace(arrows))) }
	for _, sheet := range class(t).sheets {
		var e exercise
		read := func(name, pattern string) []string {
			e = sheet.exercise(name)
			return regexp.MustCompile(pattern).FindStringSubmatch(e.words())[1:]
		}
		expect := func(format string, values ...any) {
			t.Helper()
			if want := fmt.Sprintf(format, values...); !strings.Contains(e.Answer, want) {
				t.Errorf("%s\nthe key has %q, want %q", e.words(), e.Answer, want)
			}
		}
		verdict := func(cut bool, left string) {
			t.Helper()
			if cut {
				expect("Yes, %d saved", map[string]int{"1": 4, "2": 20, "3": 84}[left])
			} else {
				expect("**No**")
			}
		}
		number := func(text string) (n int64) {
			must(fmt.Sscan(text, &n))
			return n
		}

		found := read("order", `order ([↑↓←→ ]+),.*after ([↑↓←→ ]+)\?.*node ([↑↓←→ ]+)\?`)
		tree := searched(t, sheet.worksheet.Board, trace.Settings{Depth: 3, Order: line(found[0])})
		last, _ := tree.Follow(line(found[1]))
		numbered, _ := tree.Follow(line(found[2]))
		expect("/ %s (b) **%s** (c) **#%d**", tree.Line(5).Arrows(), tree.Line(last+1).Arrows(), numbered)

		e = sheet.exercise("tree")
		tree = searched(t, boardsIn(e.Given)[0], trace.Settings{Depth: 2, Prune: must(trace.ParseRules("noop"))})
		expect("#%d → ", tree.Children(trace.Root)[3])
		expect("**%d nodes**", tree.Len())

		for _, rule := range []string{"noop", "axis"} {
			found = read(rule, `plays (.+) on this board.* (\d) moves? left`)
			moves := line(strings.ReplaceAll(found[0], "and then", ""))
			tree = searched(t, boardsIn(e.Given)[0], trace.Settings{Depth: len(moves) + 1, Prune: must(trace.ParseRules(rule))})
			node, _ := tree.Follow(moves)
			verdict(tree.Visit(node).Cut.Rule != trace.NoRule, found[1])
		}
		found = read("seen", `with (\d) moves? left, and now comes up again with (\d)`)
		verdict(found[0] >= found[1], found[1])
		found = read("bound", `tile is (\d+), it has (\d) .* is (\d+)`)
		verdict(number(found[0])<<number(found[1]) <= number(found[2]), found[1])

		found = read("pairs", `tiles ([\d ]+) and (\d) .* is (\d+)`)
		b := must(board.Parse(found[0] + strings.Repeat("/0 0 0 0 0 0", 5)))
		verdict(must(explain.Best(t.Context(), b, int(number(found[1])))).PairsBound <= number(found[2]), found[1])
	}
}

func TestASheetStatesWhatTheKeyAssumes(t *testing.T) {
	boards := []facts.Walkthrough{walkthrough(t, randomBoard(1, 3, 3), trace.Settings{Depth: 3})}
	for _, chosen := range [][]string{nil, {"pairs"}} {
		text := markdown(t, must(NewClassSet(english, "", boards, chosen)).Worksheets(false))
		if strings.Count(text, "a cut node still counts as visited") != 1 || !strings.Contains(text, "once for each move left. It cuts") {
			t.Errorf("with the questions %v:\n%s", chosen, text)
		}
		for part := range strings.Lines(text) {
			if regexp.MustCompile(`^\([a-c]\) `).MatchString(part) && !strings.HasSuffix(part, "\\_\n") {
				t.Errorf("no line to write on: %s", part)
			}
		}
	}
}

func TestTheRowToSlideMergesAndSheetsFillWholeLeaves(t *testing.T) {
	set := class(t)
	for _, sheet := range set.sheets {
		if sheet.worksheet.nothingMoves() {
			continue
		}
		rows := strings.Split(strings.Trim(sheet.exercise("lane").Answer, "*."), ", then ")
		if len(strings.Fields(rows[2])) >= len(strings.Fields(rows[0])) {
			t.Errorf("%s: nothing merges in %q", sheet.worksheet.Board, rows)
		}
	}
	boards := slices.Repeat([]facts.Walkthrough{{Explanation: set.sheets[1].worksheet.Explanation}}, 2)
	text := markdown(t, must(NewClassSet(english, "", boards, []string{"size"})).Worksheets(false))
	if strings.Count(text, "of 2 · Name") != 4 || strings.Count(text, "for your working") != 2 {
		t.Errorf("two sheets of one question are:\n%s", text)
	}
}

func TestTheKeyListsExactlyTheWinningLines(t *testing.T) {
	for _, sheet := range class(t).sheets[:9] {
		w, marking := sheet.worksheet, sheet.exercise("best").Marking
		if len(w.Shortest.Line) == 0 || strings.Contains(marking, "up to") {
			continue
		}
		listed := regexp.MustCompile(`\b[UDLR]+\b`).FindAllString(marking, -1)
		for _, line := range depthFirst(nil, board.Dirs(), w.Depth) {
			b, letters := w.Board, ""
			for _, d := range line {
				if after, _ := b.Move(d); after != b {
					b, letters = after, letters+d.String()
				}
			}
			if found := slices.ContainsFunc(listed, func(start string) bool { return strings.HasPrefix(letters, start) }); found != (b.Max() == w.Answer) {
				t.Fatalf("%s: %s makes %d of %d, and the key says %s", w.Board, line, b.Max(), w.Answer, marking)
			}
		}
	}
}

func TestTheKeySaysWhyAFaultyProgramFails(t *testing.T) {
	for name, want := range map[string]string{
		"one-cell": `gets a wrong board at move \d \(pictured`, "double-merge": `It gets \d+ by .*, where move \d gives a wrong board \(pictured`,
		"one-move-short": "stops that line after 4 moves", "one-move-long": "which is 6 moves, not 5", "last-leaf": "does not keep it",
	} {
		m, tree := must(mistake.Named(name)), new(trace.Tree)
		start := must(m.Describe(t.Context())).Board
		must(0, m.Search(t.Context(), start, trace.Settings{Depth: 5}, tree))
		boards := []facts.Walkthrough{{Tree: tree, Explanation: must(explain.Best(t.Context(), start, 5))}}
		sheet := must(NewClassSet(english, "", boards, []string{"mistake"})).sheets[0]
		answer, pictured := sheet.exercise("mistake").Answer, len(sheet.KeyBoards()) == 4
		if !regexp.MustCompile(`^\*\*No.*`+want).MatchString(answer) || pictured != strings.Contains(answer, "pictured") {
			t.Errorf("for %s the key has %d boards, and says: %s", name, len(sheet.KeyBoards()), answer)
		}
	}
}

func TestASheetHasAtMostFourPages(t *testing.T) {
	all := mapped(questions, func(q question) string { return q.name })
	crowded := []facts.Walkthrough{{Explanation: must(explain.Line(t.Context(), randomBoard(2, 8, 10), 6, must(board.ParseLine("UDLRUD"))))}}
	sheet := must(NewClassSet(korean, "", crowded, nil)).sheets[0]
	if len(sheet.Pages) != 4 || !sheet.asks("own-line") || sheet.asks("seen") {
		t.Errorf("%d pages ask %v", len(sheet.Pages), mapped(sheet.Exercises(), func(e exercise) string { return e.name }))
	}
	if _, err := NewClassSet(korean, "", crowded, all); err == nil || !strings.Contains(err.Error(), "choose fewer") {
		t.Errorf("all questions give the error %v", err)
	}
}
