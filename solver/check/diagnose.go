package check

import (
	"context"
	"slices"

	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// mostQuestions bounds the runs that serve only to tell suspects apart.
const mostQuestions = 16

// diagnose gathers more answers, and names the mistakes that give them all.
func (c *checker) diagnose(ctx context.Context, f *facts.Failure, chosen []board.Board) error {
	c.begin(Diagnosing, len(chosen)+mostQuestions)
	if _, err := c.firstWhere(ctx, chosen, func(t trial) bool { return t.outcome == facts.Timeout }); err != nil {
		return err
	}
	programs, err := c.eliminate(ctx, faulty.AllPrograms(c.Depth))
	if err != nil {
		return err
	}
	right, wrong := c.rightAndWrong()
	if len(programs) == 0 {
		f.Closest, err = c.closest(ctx, right, wrong)
		return err
	}
	ranked, likeliest := faulty.Rank(programs, len(wrong))
	f.Suspicion = facts.Suspecting(ranked)
	f.Replay, err = likeliest.Replay(ctx, f.Board, f.Line)
	return err
}

func (c *checker) rightAndWrong() (right, wrong []trial) {
	return slices.DeleteFunc(c.answers(), trial.failed), slices.DeleteFunc(c.answers(), func(t trial) bool { return !t.failed() })
}

// eliminate returns the programs that fit every answer, after asking about boards on which they disagree.
func (c *checker) eliminate(ctx context.Context, programs []faulty.Program) ([]faulty.Program, error) {
	finder := newFinder(c.Depth)
	// The wrong answers go first, since they rule out nearly every program at once.
	right, wrong := c.rightAndWrong()
	programs, err := fitting(ctx, programs, append(wrong, right...))
	for asked := 0; err == nil && len(programs) > 1 && asked < mostQuestions; asked++ {
		question, err := finder.dividing(ctx, programs)
		if question == nil || err != nil {
			return programs, err
		}
		t, err := c.firstWhere(ctx, question, trial.answered)
		if t == nil {
			return programs, err
		}
		programs, err = fitting(ctx, programs, []trial{*t})
		if err != nil {
			return nil, err
		}
	}
	return programs, err
}

func fitting(ctx context.Context, programs []faulty.Program, answers []trial) ([]faulty.Program, error) {
	var fit []faulty.Program
	for _, p := range programs {
		missed, err := misses(ctx, p, answers, 0)
		if err != nil {
			return nil, err
		}
		if missed == 0 {
			fit = append(fit, p)
		}
	}
	return fit, nil
}

// misses counts the answers that a program does not give, and stops once they pass a limit.
func misses(ctx context.Context, p faulty.Program, answers []trial, limit int) (missed int, err error) {
	for _, t := range answers {
		got, _, err := p.Answer(ctx, t.board)
		if err != nil {
			return 0, err
		}
		if got != t.got {
			missed++
		}
		if missed > limit {
			break
		}
	}
	return missed, nil
}

// closest returns the mistake that misses the fewest answers, if it is near enough to be worth a look.
func (c *checker) closest(ctx context.Context, right, wrong []trial) (*facts.Suspect, error) {
	// A few wrong answers can agree with almost anything.
	const fewestWrong, tolerance = 6, 4
	if len(wrong) < fewestWrong {
		return nil, nil
	}
	var closest *facts.Suspect
	limit := len(wrong) / tolerance
	for _, p := range faulty.AllPrograms(c.Depth) {
		unexplained, err := misses(ctx, p, wrong, limit)
		if err != nil {
			return nil, err
		}
		if unexplained > limit {
			continue
		}
		contradicted, err := misses(ctx, p, right, limit-unexplained)
		if err != nil {
			return nil, err
		}
		if missed := unexplained + contradicted; missed <= limit {
			closest = &facts.Suspect{Name: p.Name, Dirs: p.Only, Explains: len(wrong) - unexplained, Wrong: len(wrong)}
			limit = missed - 1
		}
	}
	return closest, nil
}
