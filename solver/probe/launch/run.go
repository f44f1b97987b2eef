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
	"io"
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

// A setup is what a program is started with, to be watched.
type setup struct {
	program child.Command
	path    string // the file of its first word
	folder  string // holds the probes' sources
	port    int    // on which we listen
	// converse takes all that comes over a connection, or returns errStranger if that is not the program's.
	converse  func(from io.Reader, to io.Writer, s *probe.Session) error
	connected bool // the probe has called
}

var errStranger = errors.New("the connection is not the program's")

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
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return probe.Ending{}, fmt.Errorf("cannot listen for the probe: %w", err)
	}
	defer func() { _ = listener.Close() }()
	password := rand.Text()
	start := &setup{program: program, path: path, folder: folder, port: listener.Addr().(*net.TCPAddr).Port, converse: withPassword(password)}
	probed := program
	if probed.Args, err = language.underProbe(ctx, start); err != nil {
		return probe.Ending{}, err
	}
	probed.Env = slices.Concat(probed.Env, []string{fmt.Sprintf("TILETREE_PROBE=%d %s", start.port, password)})

	running, stop := context.WithCancel(ctx)
	defer stop()
	ended, end := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() {
		err := start.serve(ended, listener, s)
		if err != nil {
			stop()
		}
		served <- err
	}()
	result, runErr := probed.Run(running)
	end()
	knock(listener)
	err = <-served
	child.EndGroup(s.Inferior)
	s.Ending.Stdout, s.Ending.Stderr, s.Ending.Failure = result.Stdout, result.Stderr, result.Failure
	s.Ending.TimedOut = errors.Is(result.Failure, child.ErrTimeout)
	switch {
	case err != nil:
		return s.Ending, err
	case runErr == nil && !start.connected && !s.Ending.TimedOut:
		said, _, _ := strings.Cut(strings.TrimSpace(result.Stderr+result.Stdout), "\n")
		return s.Ending, &probe.Unwatchable{Cause: cmp.Or(language.lacks(result.Stderr), probe.NotStarted), Command: program.Args, Output: said}
	}
	return s.Ending, runErr
}

// A connection closes when the program ends. patience is only for one that a stranger holds open.
const patience = 10 * time.Second

// serve takes the first connection that is the program's, since any user of the machine can reach the port.
func (start *setup) serve(ended context.Context, listener net.Listener, s *probe.Session) error {
	for {
		connection, err := listener.Accept()
		if err != nil {
			return nil //nolint:nilerr // run says that no probe called
		}
		context.AfterFunc(ended, func() { _ = connection.SetReadDeadline(time.Now().Add(patience)) })
		if err = start.converse(connection, connection, s); !errors.Is(err, errStranger) {
			start.connected = true
			context.AfterFunc(ended, func() { _ = connection.Close() }) // no sooner: a Java program whose debugger has gone runs on
			return err
		}
		if _ = connection.Close(); ended.Err() != nil {
			return nil //nolint:nilerr // that was the knock
		}
	}
}

// knock ends the wait for a probe. Closing the listener would lose one that has called and ended, but is not accepted yet.
func knock(listener net.Listener) {
	var last io.Closer = listener
	if connection, err := net.Dial("tcp", listener.Addr().String()); err == nil {
		last = connection
	}
	_ = last.Close()
}

// withPassword returns the conversation with a probe that starts by sending a password.
func withPassword(password string) func(io.Reader, io.Writer, *probe.Session) error {
	return func(from io.Reader, to io.Writer, s *probe.Session) error {
		lines := bufio.NewReaderSize(&batching{from: from}, 1<<16)
		if first, _ := lines.ReadSlice('\n'); strings.TrimSpace(string(first)) != password {
			return errStranger
		}
		return s.Read(lines, to)
	}
}

// A batching reader lets messages gather, since being woken for each would cost both sides more than the message does.
// It is only for a probe that seldom waits for a reply.
type batching struct {
	from     io.Reader
	caughtUp bool
}

func (b *batching) Read(p []byte) (int, error) {
	if b.caughtUp {
		time.Sleep(time.Millisecond)
	}
	n, err := b.from.Read(p)
	b.caughtUp = n < len(p)/2
	return n, err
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
