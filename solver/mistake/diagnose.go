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
	fault := verdict.Fault
	switch {
	case fault == nil:
	case fault.Move != nil && tree == nil:
		suspects = moveSuspects([]step{{WrongMove: *fault.Move, depth: 1}})
	case fault.Move != nil:
		steps := stepsOf(tree)
		d.Renamed = renaming(steps)
		if d.Renamed == nil {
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
	depth int // of the node that it leads to
}

func (s step) wrong() bool { return s.Got != s.Want }

func stepsOf(tree *trace.Tree) []step {
	var steps []step
	var path []board.Board
	for n := range tree.All() {
		if n.Depth > 0 {
			move := facts.WrongMove{Before: path[n.Depth-1], Dir: n.Dir, Got: n.Board}
			move.Want, _ = move.Before.Move(n.Dir)
			steps = append(steps, step{move, n.Depth})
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

// moveSuspects returns the mistakes that make the first wrong board, ranked by how many of the others they make.
func moveSuspects(steps []step) []facts.Suspect {
	first := slices.IndexFunc(steps, step.wrong)
	var suspects []facts.Suspect
	contradictions := map[string]int{}
	for _, m := range faulty.Catalogue {
		if first >= 0 && gives(m, steps[:first+1])[first] {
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

// gives reports, for each step, whether a program with the mistake would get the same board there.
func gives(m *faulty.Mistake, steps []step) []bool {
	same := make([]bool, len(steps))
	open := []faulty.Sibling{{Final: steps[0].Before}} // the calls in progress; Final is the board that each holds now
	for i, s := range steps {
		for len(open) > s.depth {
			open[len(open)-2].Final = m.Leftover(open[len(open)-1])
			open = open[:len(open)-1]
		}
		before := open[s.depth-1].Final
		after, _ := m.Move(before, s.Dir)
		same[i] = after == s.Got
		open = append(open, faulty.Sibling{Dir: s.Dir, Before: before, After: s.Got, Final: s.Got})
	}
	return same
}

// weigh counts the wrong boards that a mistake explains, and sees whether some directions are free of it.
// A contradiction is a right board that the mistake would have spoilt.
func weigh(m *faulty.Mistake, steps []step) (suspect facts.Suspect, contradictions int) {
	suspect.Name = m.Name
	var explained [4]bool
	var avoided [4]int
	for i, same := range gives(m, steps) {
		s := steps[i]
		if s.wrong() {
			suspect.Wrong++
		}
		switch {
		case s.wrong() && same:
			suspect.Explains++
			explained[s.Dir] = true
		case !s.wrong() && !same:
			avoided[s.Dir]++
		}
	}
	for _, d := range board.Dirs() {
		dirs := board.Dirs()
		if explained[d] || !m.InMove() {
			contradictions += avoided[d]
		} else if avoided[d] > 0 {
			suspect.Dirs = slices.DeleteFunc(dirs[:], func(d board.Dir) bool { return !explained[d] })
		}
	}
	return suspect, contradictions
}
