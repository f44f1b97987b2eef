// Package launch runs someone's program under the probe for its language. The probes' sources are in the folder probes.
package launch

import (
	"bufio"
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
	folder, err := unpackProbes()
	if err != nil {
		return probe.Ending{}, fmt.Errorf("cannot unpack the probes: %w", err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	probed, err := underProbe(program, folder)
	if err != nil {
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
		return s.Ending, notStarted(program.Args, result)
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

func unpackProbes() (string, error) {
	probes, err := fs.Sub(sources, "probes")
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp("", "tiletree-probe")
	if err != nil {
		return "", err
	}
	return folder, os.CopyFS(folder, probes)
}
