package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/trace/phrase"
)

// grace is how long a stopped command has to end by itself, and to end the programs that it started.
// One that waits for input or for Graphviz never notices, and is left behind. The manual promises half
// a second, which must also cover removing drafts and exiting.
const grace = 250 * time.Millisecond

var (
	errInterrupted = phrase.Errorf("interrupted")
	errTerminated  = fmt.Errorf("%w", errInterrupted) // by another signal than Ctrl-C's
	errTimedOut    = phrase.Errorf("timed out")
)

// supervise runs a command with progress, --timeout and Ctrl-C. The command needs only to heed its context.
func (a *app) supervise(root *cobra.Command) error {
	defer a.display.Stop()
	defer a.files.Abandon()
	ctx, stop := context.WithCancelCause(progress.NewContext(context.Background(), a.display))
	defer stop(nil)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if a.timeout > 0 {
			a.deadline = time.AfterFunc(a.timeout, func() {
				stop(phrase.Errorf("%w after %s: raise --timeout, or ask for less, as with a lower --depth", errTimedOut, a.timeout))
			})
		}
		a.output = a.outputs[cmd]
		return a.output.check()
	}

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)
	done := make(chan error, 1)
	go func() { done <- root.ExecuteContext(ctx) }()

	select {
	case err := <-done:
		return orCause(ctx, err)
	case received := <-signals:
		if received == os.Interrupt {
			stop(errInterrupted)
		} else {
			stop(errTerminated)
		}
		if isTerminal(a.stderr) {
			fmt.Fprintln(a.stderr) // to end the line on which the terminal echoed ^C
		}
	case <-ctx.Done():
	}
	a.display.Stop()
	giveUp, again := time.After(grace), (<-chan os.Signal)(nil)
	if a.finishesWhenStopped.Load() {
		giveUp, again = nil, signals
	}
	select {
	case err := <-done:
		return orCause(ctx, err)
	case <-giveUp:
	case <-again:
	}
	return context.Cause(ctx)
}

// orCause replaces the error of a stopped command by the reason for which it was stopped.
func orCause(ctx context.Context, err error) error {
	if err != nil && !errors.Is(err, errNegative) && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// serving tells the supervisor that the work is done and the command now waits
// for its user: there is no progress to show, and --timeout no longer ends it.
func (a *app) serving() {
	a.display.Stop()
	if a.deadline != nil {
		a.deadline.Stop()
	}
}

// parseDuration reads 90s or 2m, and takes a bare number for seconds.
func parseDuration(text string) (time.Duration, error) {
	for _, unit := range []string{"", "s"} {
		if d, err := time.ParseDuration(text + unit); err == nil && d >= 0 {
			return d, nil
		}
	}
	return 0, phrase.Errorf("expected a time such as 30s or 2m")
}
