//go:build unix

package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process is a run of the real program, for what a script cannot arrange.
type process struct {
	*exec.Cmd
	stdout, stderr strings.Builder
}

func newProcess(t *testing.T, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), "tiletree", args...)} // TestMain has put it on the path
	p.Dir, p.Stdout, p.Stderr = t.TempDir(), &p.stdout, &p.stderr
	return p
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fails waits for the process and checks the start of its error.
func (p *process) fails(t *testing.T, stderr string) {
	t.Helper()
	_ = p.Wait() // the status says more
	if got := p.ProcessState.ExitCode(); got != exitError || !strings.HasPrefix(p.stderr.String(), stderr) {
		t.Errorf("got status %d and %q, want %d and %q", got, p.stderr.String(), exitError, stderr)
	}
}

// onAFullDisk lets the process write only small files.
func (p *process) onAFullDisk() {
	p.Path, p.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 100; exec "$0" "$@"`, p.Path}, p.Args[1:]...)
}

// writingTrace returns a process that will write a trace over an earlier file, and a check that it left that file alone.
func writingTrace(t *testing.T, args ...string) (p *process, untouched func()) {
	p = newProcess(t, append([]string{"trace", "-o", "out.jsonl"}, args...)...)
	out := filepath.Join(p.Dir, "out.jsonl")
	succeed(t, os.WriteFile(out, []byte("earlier"), 0o666))
	return p, func() {
		t.Helper()
		content, _ := os.ReadFile(out)
		if entries, _ := os.ReadDir(p.Dir); string(content) != "earlier" || len(entries) != 1 {
			t.Errorf("left %v, and %.20q in the output", entries, content)
		}
	}
}

func TestASignalLeavesTheEarlierFile(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		// The trace to copy stalls after its first lines, so the command is stuck with its draft open.
		source := newProcess(t, "trace", "--example", "large", "--depth", "3")
		succeed(t, source.Run())
		p, untouched := writingTrace(t)
		stdin, err := p.StdinPipe()
		succeed(t, err)
		succeed(t, p.Start())
		_, err = stdin.Write([]byte(source.stdout.String()[:source.stdout.Len()-100]))
		succeed(t, err)
		for entries := []fs.DirEntry{}; len(entries) < 2; entries, _ = os.ReadDir(p.Dir) {
			time.Sleep(10 * time.Millisecond)
		}
		succeed(t, p.Process.Signal(signal))
		p.fails(t, "tiletree: interrupted\n")
		untouched()
	}
}

func TestASignalEndsWhatTheCheckedProgramStarted(t *testing.T) {
	p := newProcess(t, "check", "--jobs", "1", "-o", "why.html", "--", "sh", "-c", "sleep 1000 > held & wait")
	held := filepath.Join(p.Dir, "held")
	succeed(t, syscall.Mkfifo(held, 0o600))
	succeed(t, p.Start())
	pipe, err := os.Open(held) // returns once the program's own child runs
	succeed(t, err)
	defer pipe.Close()

	// An impatient second signal must not cut the clean-up short.
	succeed(t, p.Process.Signal(os.Interrupt))
	_ = p.Process.Signal(syscall.SIGTERM) // it fails if the first has done its work already
	p.fails(t, "tiletree: interrupted\n")
	succeed(t, pipe.SetReadDeadline(time.Now().Add(time.Minute)))
	if _, err := io.ReadAll(pipe); err != nil {
		t.Errorf("the program's child still holds its pipe: %v", err)
	}
	if entries, _ := os.ReadDir(p.Dir); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}

func TestTimeoutEndsASearchAndAWait(t *testing.T) {
	p, untouched := writingTrace(t, "--example", "large", "--depth", "20", "--max-traced", "9999999999999", "--no-boards", "--timeout", "0.1")
	succeed(t, p.Start())
	p.fails(t, "tiletree: timed out after 100ms: raise --timeout")
	untouched()

	p = newProcess(t, "solve", "--timeout", "10ms")
	_, err := p.StdinPipe()
	succeed(t, errors.Join(err, p.Start()))
	p.fails(t, "tiletree: timed out after 10ms")
}

func TestAFullDiskLeavesTheEarlierFile(t *testing.T) {
	p, untouched := writingTrace(t, "--example", "large")
	p.onAFullDisk()
	succeed(t, p.Start())
	p.fails(t, "tiletree: cannot write out.jsonl: file too large\n")
	untouched()
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	for _, output := range []string{"-", "/dev/stdout", "/dev/fd/1"} {
		p := newProcess(t, "trace", "--example", "large", "-o", output)
		p.Stdout = nil
		stdout, err := p.StdoutPipe()
		succeed(t, errors.Join(err, p.Start()))
		_, err = stdout.Read(make([]byte, 10))
		succeed(t, errors.Join(err, stdout.Close()))
		_ = p.Wait()
		status := p.ProcessState.Sys().(syscall.WaitStatus)
		if p.stderr.Len() > 0 || status.Signal() != syscall.SIGPIPE && status.ExitStatus() != exitClosedPipe {
			t.Errorf("-o %s: got %v and %q", output, p.ProcessState, p.stderr.String())
		}
	}
}

func TestRedirectedInputIsNotOverwritten(t *testing.T) {
	p, untouched := writingTrace(t)
	input, err := os.Open(filepath.Join(p.Dir, "out.jsonl"))
	succeed(t, err)
	defer input.Close()
	p.Stdin = input
	succeed(t, p.Start())
	p.fails(t, "tiletree: cannot write out.jsonl: it is the input")
	untouched()
}
