// Package launch builds someone's program, and runs it under the probe for its language.
// The probes' sources are in the folder probes.
package launch

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/trace/phrase"
)

//go:embed probes/*.py probes/*.java
var sources embed.FS

// Runner returns the runner of a program on this machine.
func Runner(program child.Command) probe.Runner {
	return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		return run(ctx, program, probe.NewSession(program.Args, program.Dir, choose, handle))
	}
}

func run(ctx context.Context, program child.Command, s *probe.Session) (probe.Ending, error) {
	language, path, err := languageOf(program)
	if err != nil {
		return probe.Ending{}, err
	}
	folder, err := temporaryFolder()
	if err != nil {
		return probe.Ending{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := unpackProbes(folder); err != nil {
		return probe.Ending{}, err
	}
	probed := program
	if probed.Args, err = language.underProbe(program.Args, path, folder); err != nil {
		return probe.Ending{}, err
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return probe.Ending{}, fmt.Errorf("cannot listen for the probe: %w", err)
	}
	defer func() { _ = listener.Close() }()
	password := rand.Text()
	probed.Env = slices.Concat(probed.Env, []string{fmt.Sprintf("TILETREE_PROBE=%d %s", listener.Addr().(*net.TCPAddr).Port, password)})

	running, stop := context.WithCancel(ctx)
	defer stop()
	ended, served := make(chan struct{}), make(chan error, 1)
	go func() {
		err := serve(listener, password, ended, s)
		if err != nil {
			stop()
		}
		served <- err
	}()
	result, runErr := probed.Run(running)
	close(ended)
	_ = listener.SetDeadline(time.Now().Add(patience)) // a probe that connected and ended at once is still in the queue
	err = <-served
	endGroup(s.Inferior)
	s.Ending.Stdout, s.Ending.Stderr, s.Ending.Failure = result.Stdout, result.Stderr, result.Failure
	s.Ending.TimedOut = errors.Is(result.Failure, child.ErrTimeout)
	switch {
	case err != nil:
		return s.Ending, err
	case runErr == nil && !s.Connected && !s.Ending.TimedOut:
		said, _, _ := strings.Cut(strings.TrimSpace(result.Stderr+result.Stdout), "\n")
		return s.Ending, &probe.Unwatchable{Cause: cmp.Or(language.lacks(result.Stderr), probe.NotStarted), Command: program.Args, Output: said}
	}
	return s.Ending, runErr
}

// patience is how long a connection may be silent once the program has ended.
const patience = 200 * time.Millisecond

// serve takes the first connection that knows the password, since any user of the machine can reach the port.
func serve(listener net.Listener, password string, ended <-chan struct{}, s *probe.Session) error {
	for {
		connection, err := listener.Accept()
		if err != nil {
			return nil //nolint:nilerr // the program has ended, and Run says why no probe called
		}
		lines := bufio.NewReaderSize(&draining{connection, ended}, 1<<16)
		if first, _ := lines.ReadSlice('\n'); strings.TrimSpace(string(first)) == password {
			defer func() { _ = connection.Close() }()
			return s.Read(lines, connection)
		}
		_ = connection.Close()
	}
}

// A draining connection ends when it is silent after the program's end: a detached process may hold it open for ever.
type draining struct {
	connection net.Conn
	ended      <-chan struct{}
}

func (d *draining) Read(p []byte) (int, error) {
	for {
		last := false
		select {
		case <-d.ended:
			last = true
		default:
		}
		_ = d.connection.SetReadDeadline(time.Now().Add(patience)) // if it fails, so does Read
		n, err := d.connection.Read(p)
		if last || !errors.Is(err, os.ErrDeadlineExceeded) {
			return n, err
		}
	}
}

func temporaryFolder() (string, error) {
	folder, err := os.MkdirTemp("", "tiletree-")
	return folder, temporaryError(err)
}

func unpackProbes(folder string) error {
	probes, _ := fs.Sub(sources, "probes") // the name is valid
	return temporaryError(os.CopyFS(folder, probes))
}

func temporaryError(err error) error {
	if err == nil {
		return nil
	}
	return phrase.Errorf("cannot write to the temporary folder: %w", err)
}
