package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/check/observe"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A solution is the user's program, as check runs it.
type solution struct {
	args    []string
	timeout time.Duration // of one run
}

func (s solution) command(input string) child.Command {
	return child.Command{Args: s.args, Stdin: strings.NewReader(input), Timeout: s.timeout}
}

func (s solution) run(ctx context.Context, input string) (check.Output, error) {
	return outputOf(ctx, s.command(input))
}

func (s solution) runWithFile(ctx context.Context, input, file string) (check.Output, error) {
	command, err := s.command(input).BesideFile(check.InputFile, file)
	if err != nil {
		return check.Output{}, err
	}
	defer func() { _ = os.RemoveAll(command.Dir) }()
	return outputOf(ctx, command)
}

// watchTimeout limits a watched run. A debugger slows a program down too much for the user's own limit to apply.
const watchTimeout = 90 * time.Second

// watch adds to a failed check what the program does on the counterexample.
func (s solution) watch(ctx context.Context, result facts.Check) (err error) {
	f := result.Failure
	if f == nil || f.MissingFile || f.Outcome != facts.WrongAnswer && f.Outcome != facts.Crash {
		return nil
	}
	s.timeout = max(s.timeout, watchTimeout)
	run := func(ctx context.Context, input board.Board, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		command := s.command(input.JudgeFormat())
		if !result.InputFile {
			return launch.Runner(command)(ctx, choose, handle)
		}
		command, err := command.BesideFile(check.InputFile, input.JudgeFormat())
		if err != nil {
			return probe.Ending{}, err
		}
		defer func() { _ = os.RemoveAll(command.Dir) }()
		return launch.Runner(command)(ctx, choose, handle)
	}
	f.Observed, err = observe.Failure(ctx, run, f, result.Depth)
	return err
}

func outputOf(ctx context.Context, command child.Command) (check.Output, error) {
	result, err := command.Run(ctx)
	output := check.Output{Stdout: result.Stdout, Stderr: result.Stderr}
	switch {
	case errors.Is(result.Failure, child.ErrTimeout):
		output.Ended, output.Status = facts.Timeout, command.Timeout.String()
	case errors.Is(result.Failure, child.ErrFlood):
		output.Ended, output.Status = facts.Flood, fmt.Sprintf("%d MiB", child.MaxOutput>>20)
	case result.Failure != nil:
		output.Ended, output.Status = facts.Crash, result.Failure.Error()
	}
	return output, err
}
