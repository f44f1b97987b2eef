package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/facts"
)

// watchTimeout limits a watched run. A debugger slows a program down too much for the user's own limit to apply.
const watchTimeout = 90 * time.Second

// A solution is the user's program, as processes on this machine.
type solution struct {
	command []string // as the user gave it
	timeout time.Duration
	// tested and watched are its builds. The second is made only if there is a failure to watch.
	tested, watched []string
	removeWatched   func()
}

// check builds the solution and checks it.
func (s *solution) check(ctx context.Context, options check.Options) (facts.Check, error) {
	tested, remove, err := launch.Build(ctx, s.command, launch.ForTesting)
	if err != nil {
		return facts.Check{}, err
	}
	defer remove()
	s.tested, s.removeWatched = tested, func() {}
	defer func() { s.removeWatched() }()
	options.WithFile, options.Watch = s.run, s.watch
	return check.Run(ctx, func(ctx context.Context, input string) (check.Output, error) { return s.run(ctx, input, "") }, options)
}

func (s *solution) run(ctx context.Context, input, file string) (check.Output, error) {
	command, remove, err := withInput(child.Command{Args: s.tested, Timeout: s.timeout}, input, file)
	if err != nil {
		return check.Output{}, err
	}
	defer remove()
	result, err := command.Run(ctx)
	output := check.Output{Stdout: result.Stdout, Stderr: result.Stderr}
	switch {
	case errors.Is(result.Failure, child.ErrTimeout):
		output.Ended, output.Status = facts.Timeout, s.timeout.String()
	case errors.Is(result.Failure, child.ErrFlood):
		output.Ended, output.Status = facts.Flood, fmt.Sprintf("%d MiB", probe.MaxOutput>>20)
	case result.Failure != nil:
		output.Ended, output.Status = facts.Crash, result.Failure.Error()
	}
	return output, err
}

func (s *solution) watch(input, file string) probe.Runner {
	return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		if s.watched == nil {
			watched, remove, err := launch.Build(ctx, s.command, launch.ForWatching)
			if err != nil {
				return probe.Ending{}, err
			}
			s.watched, s.removeWatched = watched, remove
		}
		command, remove, err := withInput(child.Command{Args: s.watched, Timeout: max(s.timeout, watchTimeout)}, input, file)
		if err != nil {
			return probe.Ending{}, err
		}
		defer remove()
		return launch.Runner(command)(ctx, choose, handle)
	}
}

// withInput gives a command its standard input and, unless file is empty, a folder with the input file, which remove deletes.
func withInput(c child.Command, input, file string) (command child.Command, remove func(), err error) {
	c.Stdin = strings.NewReader(input)
	if file == "" {
		return c, func() {}, nil
	}
	c, err = c.BesideFile(check.InputFile, file)
	return c, func() { _ = os.RemoveAll(c.Dir) }, err
}
