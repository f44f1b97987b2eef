package explain_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

const fiveMoves = "0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0"

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func ExampleBest() {
	start, err := board.Parse("0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0")
	if err != nil {
		log.Fatal(err)
	}
	e, err := explain.Best(context.Background(), start, 5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Line, "makes", e.Answer, "from", e.Sources)
	fmt.Println(e.WinningLines, "of", e.TotalLines, "lines win; best by depth", e.BestByDepth)
	for _, step := range e.Steps {
		fmt.Println(step.Dir, step.Role, step.Options)
	}
	// Output:
	// RDLUL makes 64 from [(1,2) (2,4) (3,1) (4,2)]
	// 2 of 1024 lines win; best by depth [16 32 32 32 32 64]
	// R setup map[U:32 D:32 L:32 R:64]
	// D merge map[U:32 D:64 L:32 R:32]
	// L merge map[U:32 D:32 L:64 R:32]
	// U setup map[U:64 D:32 L:32 R:32]
	// L merge map[U:32 D:32 L:64 R:64]
}

func TestKnownBoards(t *testing.T) {
	for rows, want := range map[string]string{
		fiveMoves:           `"RDLUL" 2 sum`,
		"2 2 2/4 4 4/8 8 8": `"L" 992 search`,
		"0 2/2 4":           `"ULU" 440 sum`,
		"2 4/4 2":           `"" 1024 search`,
		"0 0/0 0":           `"" 1024 sum`,
	} {
		e := must(explain.Best(t.Context(), must(board.Parse(rows)), 5))
		if got := fmt.Sprintf("%q %d %s", e.Line, e.WinningLines, e.Ceiling); got != want {
			t.Errorf("%s: got %s, want %s", rows, got, want)
		}
	}
}

func TestOwnLines(t *testing.T) {
	start := must(board.Parse(fiveMoves))
	for line, want := range map[string]int{"RDULL": 3, "RD": 0, "RDLUR": 0, "U": 1, "": 0} {
		if e := must(explain.Line(t.Context(), start, 5, must(board.ParseLine(line)))); *e.LostAt != want {
			t.Errorf("%q is lost at %d, want %d", line, *e.LostAt, want)
		}
	}
	if _, err := explain.Line(t.Context(), start, 1, board.Line{board.Up, board.Up}); err == nil || !strings.Contains(err.Error(), "longer than the depth") {
		t.Errorf("a line past the depth gives %v", err)
	}
}

func TestCancelledExplanationIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := explain.Best(ctx, must(board.Parse(fiveMoves)), 5); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

// model is the JSON that scripts rely on, worked out here by brute force.
type model struct {
	Answer, Reached int64
	Line            string
	BestByDepth     []int64 `json:"best_by_depth"`
	WinningLines    int     `json:"winning_lines"`
	TotalLines      int     `json:"total_lines"`
	LostAt          int     `json:"lost_at"`
	Sources         [][2]int
	Steps           []modelStep
	Ceiling         string
	Greedy          modelGreedy
	Better          struct{ Line string }
}

type modelStep struct {
	Dir, Role string
	Options   map[string]int64
	Ancestors [][2]int
}

type modelGreedy struct {
	Line    string
	Reached int64
	LostAt  int `json:"lost_at"`
}

type puzzle struct {
	start  naive.Grid
	depth  int
	answer int64
}

func (p puzzle) wins(line string) bool { return p.start.Play(line).Largest().Value == p.answer }

func (p puzzle) finish(opening string) string {
	for length := 0; ; length++ {
		for _, rest := range naive.Lines(length) {
			if p.wins(opening + rest) {
				return opening + rest
			}
		}
	}
}

func (p puzzle) lostAt(line string) int {
	for played := range len(line) + 1 {
		if p.start.Play(line[:played]).Answer(p.depth-played) < p.answer {
			return played
		}
	}
	return 0
}

func (p puzzle) greedy() modelGreedy {
	line := ""
	for range p.depth {
		choice, most := "", int64(-1)
		for _, letter := range naive.Letters {
			after, made := p.start.Play(line).Move(letter)
			var points int64
			for _, tile := range made {
				points += tile.Value
			}
			if points > most && !after.Same(p.start.Play(line)) {
				choice, most = string(letter), points
			}
		}
		line += choice
	}
	return modelGreedy{line, p.start.Play(line).Largest().Value, p.lostAt(line)}
}

func (p puzzle) ceiling() string {
	var sum int64
	counts := map[int64]int{}
	for _, tile := range slices.Concat(p.start.Rows()...) {
		sum += tile
		counts[tile]++
	}
	for range p.depth {
		next := map[int64]int{}
		for tile, count := range counts {
			next[2*tile] += count / 2
			next[tile] += count % 2
		}
		maps.DeleteFunc(next, func(_ int64, count int) bool { return count == 0 })
		counts = next
	}
	switch {
	case sum < max(1, 2*p.answer):
		return "sum"
	case slices.Max(slices.Collect(maps.Keys(counts))) == p.answer:
		return "pairs"
	}
	return "search"
}

func (p puzzle) steps(line string, sources [][2]int) []modelStep {
	steps := []modelStep{}
	isAncestor := func(tile naive.Tile) bool { return tile.Value > 0 && slices.Contains(sources, tile.Sources[0]) }
	for i, letter := range line {
		step := modelStep{Dir: string(letter), Role: "setup", Options: map[string]int64{}, Ancestors: [][2]int{}}
		for _, option := range naive.Lines(1) {
			step.Options[option] = p.start.Play(line[:i] + option).Answer(p.depth - i - 1)
		}
		after, made := p.start.Play(line[:i]).Move(letter)
		if slices.ContainsFunc(made, isAncestor) {
			step.Role = "merge"
		}
		for at, tile := range slices.Concat(after...) {
			if isAncestor(tile) {
				step.Ancestors = append(step.Ancestors, [2]int{at/len(after) + 1, at%len(after) + 1})
			}
		}
		steps = append(steps, step)
	}
	return steps
}

func (p puzzle) model(line string) model {
	goal := p.start.Play(line).Largest()
	m := model{
		Answer: p.answer, Line: line, Reached: goal.Value, Sources: append([][2]int{}, goal.Sources...),
		TotalLines: len(naive.Lines(p.depth)), Ceiling: p.ceiling(), Greedy: p.greedy(), LostAt: p.lostAt(line),
	}
	slices.SortFunc(m.Sources, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	m.Steps = p.steps(line, m.Sources)
	for moves := range p.depth + 1 {
		m.BestByDepth = append(m.BestByDepth, p.start.Answer(moves))
	}
	m.WinningLines = len(slices.DeleteFunc(naive.Lines(p.depth), func(line string) bool { return !p.wins(line) }))
	if m.LostAt > 0 {
		m.Better.Line = p.finish(line[:m.LostAt-1])
	} else if !p.wins(line) {
		m.Better.Line = p.finish(line)
	}
	return m
}

func TestEveryFieldMatchesTheNaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, depth := naive.Boards(5).Draw(t, "board"), naive.Settings(4).Draw(t, "settings").Depth
		p := puzzle{start: naive.NewGrid(start.Rows()), depth: depth}
		p.answer = p.start.Answer(depth)
		own := rapid.StringOfN(rapid.RuneFrom([]rune(naive.Letters)), 0, depth, -1).Draw(t, "own line")
		check := func(e facts.Explanation, line string) {
			var got model
			if err := json.Unmarshal(must(json.Marshal(e)), &got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(p.model(line), got); diff != "" {
				t.Fatal(diff)
			}
		}
		check(must(explain.Best(context.Background(), start, depth)), p.finish(""))
		check(must(explain.Line(context.Background(), start, depth, must(board.ParseLine(own)))), own)
	})
}
