package main

import (
	"context"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/files"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
)

// atMost refuses more arguments, which usually are the words of one.
func atMost(n int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return phrase.Errorf("found %d arguments, expected at most %d: put quotes around a board, a puzzle or a name with spaces", len(args), n)
		}
		return nil
	}
}

// engine returns the engine, with its progress and warnings on standard error.
func (a *app) engine(ctx context.Context) study.Engine {
	e := study.Engine{MaxNodes: a.maxTraced, Warn: a.complain}
	if a.display != nil {
		e.Progress = func(unit string, total int64) (add func(int64), done func()) {
			counter := progress.Count(ctx, unit, total)
			return counter.Add, counter.Done
		}
	}
	return e
}

// withStudy calls use while the input is open. args holds at most the INPUT argument.
func (a *app) withStudy(ctx context.Context, o study.Options, args []string, use func(*study.Study) error) error {
	open := func(in study.Input) error {
		s, err := a.engine(ctx).Open(o, in)
		if err != nil {
			return err
		}
		if s.ShowsMistake() {
			a.say(phrase.Errorf("Faulty search, run on purpose with the mistake %q.", s.Mistake()))
		}
		return use(s)
	}
	switch inputs := append(o.Inputs(), args...); {
	case len(inputs) > 1:
		return phrase.Errorf("give one input, not both %s and %s", inputs[0], inputs[1])
	case len(inputs) > len(args):
		return open(study.Input{})
	}
	return a.withInput(args, open)
}

// withInput calls use with the file that args names; "-" or no argument is standard input.
func (a *app) withInput(args []string, use func(study.Input) error) error {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(a.stdin) {
			a.say(phrase.Errorf("Waiting for input: type or paste it, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."))
		}
		if err := a.protect(a.stdin); err != nil {
			return err
		}
		return use(study.Input{Reader: a.stdin})
	}
	if args[0] == "" {
		return phrase.Errorf("the input's name is empty: give a file, or - for standard input")
	}
	file, err := openInput(args[0])
	if err != nil {
		return withInputHint(err, args[0])
	}
	defer file.Close()
	if err := a.protect(file); err != nil {
		return err
	}
	return use(study.Input{Reader: file, Name: args[0]})
}

func openInput(name string) (*os.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, phrase.Errorf("cannot read %s: %w", name, files.Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, phrase.Errorf("cannot read %s: it is a folder", name)
	}
	return file, nil
}

// protect keeps the command from writing over an input.
func (a *app) protect(input io.Reader) error {
	if file, ok := input.(*os.File); ok {
		a.files.Protect(file)
	}
	return a.output.check()
}

// withInputHint names the flag that was probably meant to stand before an argument.
func withInputHint(err error, arg string) error {
	if _, unknown := examples.Named(arg); unknown == nil {
		return phrase.Errorf("%w; for the example, give --example %s", err, arg)
	}
	if _, unreadable := puzzle.Parse(arg); unreadable == nil {
		return phrase.Errorf("%w; for the puzzle, give --puzzle %q", err, arg)
	}
	if b, unreadable := board.Parse(arg); unreadable == nil && b.Size() > 1 {
		return phrase.Errorf("%w; for the board, give --board %q", err, arg)
	}
	return err
}
