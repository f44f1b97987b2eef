// Package child runs someone's program for a limited time, with limited
// output and no shell, and ends whatever that program started.
package child

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// MaxOutput is the most bytes that a program may write to standard output.
const MaxOutput = 64 << 10

// The reasons for which a program is stopped.
var (
	ErrTimeout = errors.New("it ran out of time")
	ErrFlood   = errors.New("it wrote too much")
)

// A Result is what a run left.
type Result struct {
	Stdout string
	Stderr string // only its start and its end, if it is long
	// Failure is ErrTimeout, ErrFlood, an *exec.ExitError, or nil if the program ended well.
	Failure error
}

// Run runs a command with some input. The error is for a command that cannot start, or a cancelled context.
func Run(ctx context.Context, command []string, input string, timeout time.Duration) (Result, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout, stderr := &head{limit: MaxOutput, full: func() { stop(ErrFlood) }}, &excerpt{}
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	cmd.Stdin = strings.NewReader(input)

	err := withPipe(&cmd.Stdout, stdout, func() error {
		return withPipe(&cmd.Stderr, stderr, func() error {
			endGroup, err := startGroup(cmd)
			if err != nil {
				return err
			}
			defer endGroup()
			defer time.AfterFunc(timeout, func() { stop(ErrTimeout) }).Stop()
			return cmd.Wait()
		})
	})
	result := Result{Stdout: string(stdout.kept), Stderr: stderr.String(), Failure: context.Cause(running)}
	var exited *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return Result{}, context.Cause(ctx)
	case result.Failure != nil:
	case errors.As(err, &exited):
		result.Failure = exited
	case err != nil:
		return Result{}, startError(command[0], err)
	}
	return result, nil
}

// withPipe copies a stream of the child to w during run. With a pipe of its own making,
// exec would wait for every process that inherited it, before they could be ended.
func withPipe(stream *io.Writer, w io.Writer, run func() error) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reader.Close()
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(w, reader) // it fails only when the pipe is closed below
		close(copied)
	}()
	*stream = writer
	err = run()
	writer.Close()

	// A process that left the group may hold the pipe for ever.
	const patience = 2 * time.Second
	defer time.AfterFunc(patience, func() { reader.Close() }).Stop()
	<-copied
	return err
}
