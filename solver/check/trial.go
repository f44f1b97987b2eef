package check

import (
	"context"
	"slices"
	"sync"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A trial is one run of the program, judged.
type trial struct {
	Output
	board     board.Board
	outcome   facts.Outcome
	want, got int64
	stray     bool // it printed more than a number
}

func (t trial) failed() bool { return t.outcome != facts.RightAnswer }

func (t trial) answered() bool {
	return t.outcome == facts.RightAnswer || t.outcome == facts.WrongAnswer
}

// A checker runs the program, and remembers every trial so that no board is run twice.
type checker struct {
	Options
	program     Program
	known       map[board.Board]trial
	stage       Stage
	done, total int
}

func (c *checker) begin(stage Stage, total int) {
	c.stage, c.done, c.total = stage, 0, total
	c.report()
}

func (c *checker) report() {
	if c.Progress != nil {
		c.Progress(c.stage, c.done, c.total)
	}
}

func (c *checker) untried(b board.Board) bool {
	_, tried := c.known[b]
	return !tried
}

// answers returns the trials in which the program printed a number, small boards first: they are the quickest to search.
func (c *checker) answers() []trial {
	var answers []trial
	for _, t := range c.known {
		if t.answered() {
			answers = append(answers, t)
		}
	}
	slices.SortFunc(answers, func(a, b trial) int { return simplerFirst(a.board, b.board) })
	return answers
}

func (c *checker) try(ctx context.Context, b board.Board) (trial, error) {
	output, err := c.program(ctx, b.JudgeFormat())
	if err != nil {
		return trial{}, err
	}
	t := trial{Output: output, board: b}
	t.want, err = solver.Answer(ctx, b, c.Depth)
	t.outcome, t.got, t.stray = output.judge(t.want)
	return t, err
}

// firstWhere runs the program on boards, several at a time, and returns the first trial in their
// order that is wanted, or nil. Runs past that one are stopped and forgotten, so timing changes nothing.
func (c *checker) firstWhere(ctx context.Context, boards []board.Board, wanted func(trial) bool) (*trial, error) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	pending := c.start(ctx, &workers, boards)
	for i, b := range boards {
		if pending[i] != nil {
			r := <-pending[i]
			if r.err != nil {
				return nil, r.err
			}
			c.known[b] = r.trial
			c.done++
			c.report()
		}
		if t := c.known[b]; wanted(t) {
			return &t, nil
		}
	}
	return nil, nil
}

type result struct {
	trial
	err error
}

// start sets workers to run the untried boards in order, and returns a channel for the result of each.
func (c *checker) start(ctx context.Context, workers *sync.WaitGroup, boards []board.Board) []chan result {
	pending, queue := make([]chan result, len(boards)), make(chan int, len(boards))
	for i, b := range boards {
		if c.untried(b) {
			pending[i] = make(chan result, 1)
			queue <- i
		}
	}
	close(queue)
	for range min(max(1, c.Jobs), len(queue)) {
		workers.Go(func() {
			for i := range queue {
				r := result{err: context.Cause(ctx)}
				if r.err == nil {
					r.trial, r.err = c.try(ctx, boards[i])
				}
				pending[i] <- r
			}
		})
	}
	return pending
}
