// Package child runs someone's program for a limited time, with limited
// output and no shell, and ends whatever that program started.
package child

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
)

// The reasons for which a program is stopped.
var (
	ErrTimeout = errors.New("it ran out of time")
	ErrFlood   = errors.New("it wrote too much")
)

// A Command is a program with its surroundings.
type Command struct {
	Args    []string
	Dir     string   // the working folder, or empty for ours
	Env     []string // added to our environment
	Stdin   io.Reader
	Timeout time.Duration // 0 for none
	// Echo, if set, also gets all that the program prints, as it comes and without limit.
	// It must be safe for concurrent use.
	Echo io.Writer
}

// A Result is what a run left.
type Result struct {
	Stdout, Stderr string // of a long stream, only its start and its end
	// Failure is ErrTimeout, ErrFlood, an *exec.ExitError, or nil if the program ended well.
	Failure error
}

// Run runs the command once. The error is for a command that cannot run at all, or a cancelled context.
func (c Command) Run(ctx context.Context) (Result, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout, stderr := &probe.Excerpt{Overflow: func() { stop(ErrFlood) }}, &probe.Excerpt{}
	cmd := exec.CommandContext(running, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdin = c.Dir, c.Stdin
	if c.Env != nil {
		cmd.Env = append(os.Environ(), c.Env...)
	}
	if c.Echo != nil {
		stdout.Overflow, stdout.Echo, stderr.Echo = nil, c.Echo, c.Echo
	}

	err := withPipe(&cmd.Stdout, stdout, func() error {
		return withPipe(&cmd.Stderr, stderr, func() error {
			endGroup, err := startGroup(cmd)
			if err != nil {
				return err
			}
			defer endGroup()
			if c.Timeout > 0 {
				defer time.AfterFunc(c.Timeout, func() { stop(ErrTimeout) }).Stop()
			}
			return cmd.Wait()
		})
	})
	result := Result{Stdout: stdout.String(), Stderr: stderr.String(), Failure: context.Cause(running)}
	var exited *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return Result{}, context.Cause(ctx)
	case result.Failure != nil:
	case errors.As(err, &exited):
		result.Failure = exited
		return result, launcherError(c.Args[0], exited.ExitCode(), result)
	case err != nil:
		return Result{}, StartError(c.Args[0], err)
	}
	return result, nil
}

// withPipe copies a stream of the child to w during run. A process that the child has detached may
// hold the pipe open for ever, so the copy ends at a mark that we write after run, not at the pipe's end.
func withPipe(stream *io.Writer, w io.Writer, run func() error) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reader.Close()
	mark, copied := []byte("\x00"+rand.Text()), make(chan struct{})
	go func() {
		copyUntil(mark, w, reader)
		close(copied)
	}()
	*stream = writer
	err = run()
	_, _ = writer.Write(mark) // if it fails, the copy ends with the pipe
	writer.Close()
	<-copied
	return err
}

func copyUntil(mark []byte, w io.Writer, r io.Reader) {
	buffer, held := make([]byte, 32<<10), 0
	for {
		n, err := r.Read(buffer[held:])
		data, _, found := bytes.Cut(buffer[:held+n], mark)
		if found || err != nil {
			_, _ = w.Write(data) // an excerpt never fails
			return
		}
		// The last bytes may be the start of the mark. Any others go at once, since they may be a prompt.
		sure := bytes.LastIndexByte(data, mark[0])
		if sure < 0 || !bytes.HasPrefix(mark, data[sure:]) {
			sure = len(data)
		}
		_, _ = w.Write(data[:sure])
		held = copy(buffer, data[sure:])
	}
}
