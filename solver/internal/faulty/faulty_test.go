package faulty

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func named(name string) *Mistake {
	return Catalogue[slices.IndexFunc(Catalogue, func(m *Mistake) bool { return m.Name == name })]
}

func TestEveryCounterexampleGetsAWrongAnswer(t *testing.T) {
	for _, m := range Catalogue {
		got, _, err := Program{Mistake: m, Settings: trace.Settings{Depth: trace.JudgeDepth}}.Answer(t.Context(), m.Board())
		if right := naive.NewGrid(m.Board().Rows()).Answer(trace.JudgeDepth); err != nil || got == right {
			t.Errorf("%s answers %d on its counterexample, as a right search does (error %v)", m.Name, got, err)
		}
	}
}

func TestWithoutAMistakeTheSearchIsRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(4).Draw(t, "board"), naive.Settings(3).Draw(t, "settings")
		got, err := Program{Mistake: &Mistake{}, Settings: settings}.Walk(t.Context(), start, func(*trace.Node, bool) error { return nil })
		want := trace.Summary{Answer: naive.NewGrid(start.Rows()).Answer(settings.Depth), Nodes: trace.FullSize(settings.Depth)}
		if err != nil || got != want {
			t.Fatalf("got %+v, want %+v (error %v)", got, want, err)
		}
	})
}

// Answer skips repeated positions, which must hold for every variant of every mistake.
func TestAnswerIsThatOfTheWholeWalk(t *testing.T) {
	programs := slices.DeleteFunc(AllPrograms(4), func(p Program) bool { return p.Moves() > 5 })
	rapid.Check(t, func(t *rapid.T) {
		start := naive.Boards(3).Draw(t, "board")
		for range 10 {
			p := programs[rapid.IntRange(0, len(programs)-1).Draw(t, "program")]
			walked, errWalk := p.Walk(t.Context(), start, func(*trace.Node, bool) error { return nil })
			if got, _, err := p.Answer(t.Context(), start); err != nil || errWalk != nil || got != walked.Answer {
				t.Fatalf("%s, %+v: answers %d, and its walk %d (errors %v, %v)", p.Name, p, got, walked.Answer, err, errWalk)
			}
		}
	})
}

func TestAWrongMoveLosesNoValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := naive.Boards(5).Draw(t, "board")
		for _, m := range Catalogue {
			for _, d := range board.Dirs() {
				after, merges := m.Move(before, d)
				if lost := tilesIn([]byte(before.Ranks())) - tilesIn([]byte(after.Ranks())); after.Sum() != before.Sum() || lost != merges {
					t.Fatalf("%s moves %v to %v with %d merges", m.Name, before, after, merges)
				}
			}
		}
	})
}

func TestReplayFindsTheFirstWrongMove(t *testing.T) {
	start, _ := board.Parse("2 2 4/0 0 0/0 0 0")
	program := Program{Mistake: named("double-merge"), Settings: trace.Settings{Depth: 1}}
	replay, err := program.Replay(t.Context(), start, board.Line{})
	if err != nil || replay.Line.String() != "L" || replay.WrongAt != 1 ||
		replay.Move.Want.String() != "4 4 0/0 0 0/0 0 0" || replay.Move.Got.String() != "8 0 0/0 0 0/0 0 0" {
		t.Errorf("got %+v, error %v", replay, err)
	}
}

func TestRankPutsTheLeastParticularFirst(t *testing.T) {
	leftOnly := Program{Mistake: named("double-merge"), Only: board.Line{board.Left}}
	oneOrder := named("no-restore").Programs(5)[0]
	plain := Program{Mistake: named("must-merge")}
	ranked, likeliest := Rank([]Program{leftOnly, oneOrder, plain}, 3)
	want := []facts.Suspect{
		{Name: "must-merge", Explains: 3, Wrong: 3},
		{Name: "no-restore", Orders: []string{"UDLR"}, Explains: 3, Wrong: 3},
		{Name: "double-merge", Dirs: board.Line{board.Left}, Explains: 3, Wrong: 3},
	}
	if diff := cmp.Diff(want, ranked); diff != "" || likeliest.Name != "must-merge" {
		t.Errorf("the likeliest is %s\n%s", likeliest.Name, diff)
	}
}
