package mistake

import (
	"cmp"
	"context"
	"slices"

	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// Diagnose names the mistakes that would give a wrong trace's fault. The tree is
// that trace as it stands; if it is nil, the first wrong move is all the evidence.
func Diagnose(ctx context.Context, verdict facts.Verdict, tree *trace.Tree) (facts.Diagnosis, error) {
	d := facts.Diagnosis{Verdict: verdict}
	var suspects []facts.Suspect
	var err error
	switch fault := verdict.Fault; {
	case fault == nil:
	case fault.Move != nil && tree == nil:
		suspects = moveSuspects([]step{{WrongMove: *fault.Move, previous: fault.Move.Before}})
	case fault.Move != nil:
		steps := stepsOf(tree)
		if d.Renamed = renaming(steps); d.Renamed == nil {
			suspects = moveSuspects(steps)
		}
	case tree != nil:
		suspects, err = searchSuspects(ctx, tree)
	}
	d.Suspicion = facts.Suspecting(suspects)
	return d, err
}

// A step is one move of a trace, right or wrong.
type step struct {
	facts.WrongMove
	previous board.Board // that of the node visited last
}

func (s step) wrong() bool { return s.Got != s.Want }

func stepsOf(tree *trace.Tree) []step {
	var steps []step
	var path []board.Board
	for n := range tree.All() {
		if n.Depth > 0 {
			move := facts.WrongMove{Before: path[n.Depth-1], Dir: n.Dir, Got: n.Board}
			move.Want, _ = move.Before.Move(n.Dir)
			steps = append(steps, step{move, path[len(path)-1]})
		}
		path = append(path[:n.Depth], n.Board)
	}
	return steps
}

// renaming recognises a program that moves rightly but has its own names for the directions.
func renaming(steps []step) map[board.Dir]board.Dir {
	for _, meant := range faulty.Orders() {
		contradicts := func(s step) bool { return s.Before.Play(board.Line{meant[s.Dir]}) != s.Got }
		if slices.ContainsFunc(steps, contradicts) {
			continue
		}
		renamed := map[board.Dir]board.Dir{}
		for _, d := range board.Dirs() {
			renamed[d] = meant[d]
		}
		return renamed
	}
	return nil
}

// moveSuspects gives the mistakes that make the first wrong board, ranked by how many of the others they make.
func moveSuspects(steps []step) []facts.Suspect {
	first := slices.IndexFunc(steps, step.wrong)
	var suspects []facts.Suspect
	contradictions := map[string]int{}
	for _, m := range faulty.Catalogue {
		if first >= 0 && gives(m, steps[first]) {
			var suspect facts.Suspect
			suspect, contradictions[m.Name] = weigh(m, steps)
			suspects = append(suspects, suspect)
		}
	}
	slices.SortStableFunc(suspects, func(a, b facts.Suspect) int {
		return cmp.Or(b.Explains-a.Explains, contradictions[a.Name]-contradictions[b.Name])
	})
	return suspects
}

func gives(m *faulty.Mistake, s step) bool {
	before := s.Before
	if m.SharesBoard() {
		before = s.previous
	}
	after, _ := m.Move(before, s.Dir)
	return after == s.Got
}

// weigh counts the wrong boards that a mistake explains, and sees whether some directions are free of it.
// A contradiction is a right board that the mistake would have spoilt.
func weigh(m *faulty.Mistake, steps []step) (suspect facts.Suspect, contradictions int) {
	suspect.Name = m.Name
	var guilty [4]bool
	var avoided [4]int
	for _, s := range steps {
		if s.wrong() {
			suspect.Wrong++
		}
		switch same := gives(m, s); {
		case s.wrong() && same:
			suspect.Explains++
			guilty[s.Dir] = true
		case !s.wrong() && !same:
			avoided[s.Dir]++
		}
	}
	for _, d := range board.Dirs() {
		if dirs := board.Dirs(); guilty[d] || !m.InMove() {
			contradictions += avoided[d]
		} else if avoided[d] > 0 {
			suspect.Dirs = slices.DeleteFunc(dirs[:], func(d board.Dir) bool { return !guilty[d] })
		}
	}
	return suspect, contradictions
}
