package boardview

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func boardsOf(d diagram.Diagram) (boards []string) {
	for _, n := range d.Nodes {
		boards = append(boards, boardOf(n).String())
	}
	return boards
}

func searchWithMistake(t *testing.T, name string, b board.Board) *trace.Tree {
	tree := new(trace.Tree)
	return must(tree, must(mistake.Named(name)).Search(t.Context(), b, trace.Settings{Depth: 3}, tree))
}

func TestMoveShowsItsStages(t *testing.T) {
	before := must(board.Parse("2 0 0/2 0 0/4 8 0"))
	for _, c := range []struct {
		move   Move
		boards []string
		says   string
	}{
		{Move{Dir: board.Up}, []string{"4 8 0/4 0 0/0 0 0"}, "Moving up: 3 tiles slide and 1 pair merges"},
		{Move{Dir: board.Left}, []string{before.String()}, "Moving left changes nothing"},
		{Move{Dir: board.Down, Style: trace.Rotate}, []string{"4 2 2/8 0 0/0 0 0", "4 4 0/8 0 0/0 0 0", "0 0 0/4 0 0/4 8 0"}, "turn 90°"},
		{
			Move{Dir: board.Up, Mistake: "double-merge", Got: must(board.Parse("8 8 0/0 0 0/0 0 0"))},
			[]string{"4 8 0/4 0 0/0 0 0", "8 8 0/0 0 0/0 0 0"}, "2 cells come out wrong",
		},
	} {
		c.move.Before = before
		s, d := c.move.Figure(english)
		scenetest.WantWords(t, s, c.says)
		if got := boardsOf(d)[1:]; !slices.Equal(got, c.boards) {
			t.Errorf("%s: the boards are %q, want %q", c.says, got, c.boards)
		}
	}
}

func TestStackHoldsEachCallsOwnBoard(t *testing.T) {
	s, d, err := present(searchOf("0 2/2 4", 3, 0)).Stack(nil, english)
	if got, want := boardsOf(d), []string{"0 2/2 4", "2 2/0 4", "4 0/4 0", "8 0/0 0"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	scenetest.WantWords(t, s, "4 calls are open")
}

func TestStackSaysWhichBoardWasLeftBehind(t *testing.T) {
	s, _, err := present(searchWithMistake(t, "no-restore", must(board.Parse(fiveMoves)))).Stack(nil, english)
	if err != nil {
		t.Fatal(err)
	}
	scenetest.WantWords(t, s, "at node #5", "#2 should play ← on its own board, but plays it on the board that #4 left behind")
}

func TestGrowthEndsAtEachSearchsSize(t *testing.T) {
	tree := searchOf(fiveMoves, 5, 0)
	s := view.Growth(present(tree), must(solver.CompareRules(t.Context(), tree, 0)).Growth, view.Words{}, english)
	scenetest.WantWords(t, s, "no pruning: 1,365", "noop: 449", "seen: 201", fmt.Sprint("all rules: ", searchOf(fiveMoves, 5, trace.AllRules).Len()))
}

func TestConceptsAreLegible(t *testing.T) {
	for i, b := range []board.Board{randomBoard(1, 1, 2), randomBoard(2, 2, 2), randomBoard(3, 4, 128), randomBoard(4, 7, 2), randomBoard(5, 20, 1024)} {
		tree, move := searchBoard(b, 3, 0), TellingMove(b, trace.Rotate)
		growth := must(solver.CompareRules(t.Context(), tree, 0)).Growth
		wrong := Move{Before: b, Dir: move.Dir, Mistake: "one-cell"}
		wrong.Got, _ = must(mistake.Named(wrong.Mistake)).Move(b, move.Dir)
		for j, canvas := range []sheet.Canvas{{}, slide} {
			o := view.Options{Printer: msg.For([]string{msg.English, msg.Korean}[(i+j)%2]), Canvas: canvas}
			figures := map[string]scene.Scene{"growth": view.Growth(present(tree), growth, view.Words{}, o)}
			figures["board"], _ = Board(b, nil, "", o)
			figures["move"], _ = move.Figure(o)
			figures["wrong move"], _ = wrong.Figure(o)
			figures["stack"], _, _ = present(tree).Stack(nil, o)
			figures["wrong stack"], _, _ = present(searchWithMistake(t, "no-restore", b)).Stack(nil, o)
			for name, s := range figures {
				if flaws := scenetest.Flaws(s); len(flaws) > 0 || canvas.Fixed() && s.SmallestText() < sheet.LegibleText-0.01 {
					t.Errorf("%s of size %d on %v: text of %.1f px, flaws %q", name, b.Size(), canvas, s.SmallestText(), flaws[:min(3, len(flaws))])
				}
			}
		}
	}
}

func TestPathWords(t *testing.T) {
	start, o := must(board.Parse(fiveMoves)), PathOptions{Options: english}
	scenetest.WantWords(t, Path(must(explain.Best(t.Context(), start, 5)), o),
		"→ ↓ ← ↑ ← makes 64", "2 of the 1,024 lines of 5 moves win", "4 source tiles", "set-up", "↑ 32 ↓ 32 ← 32 → 64")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, line("RDULL"))), o), "After move 3, 64 is out of reach", "loses 64")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, line("RD"))), o), "Unfinished")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, board.Line{})), o), "Playing no move reaches 16; the answer is 64")
	scenetest.WantWords(t, Path(must(explain.Best(t.Context(), must(board.Parse("2 4/4 2")), 5)), o), "cannot improve on the starting 4")
}
