//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tiletree/tiletree/trace/search"
)

// Both programs stop three calls deep, lock a file, fork, and wait for ever. The lock lasts while either process does.
const (
	stuckPython = `import fcntl, os, time
def down(n):
    if n < 2: down(n + 1)
    lock = open("lock", "w")
    fcntl.flock(lock, fcntl.LOCK_EX)
    if os.fork(): open("ready", "w")
    time.sleep(600)
down(0)
`
	stuckC = `#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
void down(int n) {
    if (n < 2) down(n + 1);
    flock(creat("lock", 0600), LOCK_EX);
    if (fork()) creat("ready", 0600);
    sleep(600);
}
int main(void) { down(0); }
`
)

// recordingOf prepares a run of record in a folder that holds a program.
func recordingOf(t *testing.T, file, source string, needs []string, args ...string) *process {
	t.Helper()
	for _, program := range needs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed", program)
		}
	}
	p := newProcess(t, append([]string{"record"}, args...)...)
	succeed(t, os.WriteFile(filepath.Join(p.Dir, file), []byte(source), 0o600))
	return p
}

func (p *process) recorded(t *testing.T, status int) search.Tree {
	t.Helper()
	if _ = p.Wait(); p.ProcessState.ExitCode() != status {
		t.Fatalf("%v, want status %d: %s", p.ProcessState, status, &p.stderr)
	}
	tree := new(search.Store)
	succeed(t, search.Read(t.Context(), strings.NewReader(p.stdout.String()), tree))
	return tree
}

func (p *process) signalWhenStuck(t *testing.T, signal os.Signal) {
	t.Helper()
	succeed(t, p.Start())
	for start := time.Now(); syscall.Access(filepath.Join(p.Dir, "ready"), 0) != nil; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the program never got ready")
		}
	}
	succeed(t, p.Process.Signal(signal))
}

func TestRecordLeavesTheEarlierFileWhenTerminated(t *testing.T) {
	p := recordingOf(t, "stuck.py", stuckPython, []string{"python3"}, "-o", "earlier.jsonl", "--run-timeout", "0", "stuck.py")
	earlier := filepath.Join(p.Dir, "earlier.jsonl")
	succeed(t, os.WriteFile(earlier, []byte("whole"), 0o600))
	p.signalWhenStuck(t, syscall.SIGTERM)
	p.fails(t, "tiletree: interrupted\n")
	if kept, err := os.ReadFile(earlier); string(kept) != "whole" {
		t.Errorf("the earlier file holds %.40q; error %v", kept, err)
	}
}

func TestRecordKeepsAnInterruptedSearchAndLeavesNoProcess(t *testing.T) {
	interrupt := func(t *testing.T, p *process) {
		p.signalWhenStuck(t, os.Interrupt)
		tree := p.recorded(t, 0)
		if want := "interrupted; last stack: down(2) ← down(1) ← down(0)"; tree.Len() != 3 || tree.Summary().Stopped != want {
			t.Errorf("got %d nodes and %q, want 3 and %q", tree.Len(), tree.Summary().Stopped, want)
		}
		lock, err := os.Open(filepath.Join(p.Dir, "lock"))
		succeed(t, err)
		defer lock.Close()
		for start := time.Now(); syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil; time.Sleep(10 * time.Millisecond) {
			if time.Since(start) > 20*time.Second {
				t.Fatal("a process still holds the lock")
			}
		}
	}
	t.Run("python", func(t *testing.T) {
		interrupt(t, recordingOf(t, "stuck.py", stuckPython, []string{"python3"}, "--run-timeout", "0", "python3", "stuck.py"))
	})
	t.Run("c", func(t *testing.T) {
		p := recordingOf(t, "stuck.c", stuckC, []string{"gcc", "gdb"}, "--run-timeout", "0", "./stuck")
		succeed(t, exec.CommandContext(t.Context(), "gcc", "-g", filepath.Join(p.Dir, "stuck.c"), "-o", filepath.Join(p.Dir, "stuck")).Run())
		interrupt(t, p)
	})
}

func TestRecordsStatusSaysHowTheProgramEnded(t *testing.T) {
	const source = `import sys, time
def down(n):
    if n < 2: down(n + 1)
    eval(sys.argv[1])
down(0)
`
	for _, c := range []struct {
		flags, ending, cause string
		status               int
	}{
		{"", "sys.exit(0)", "", 0},
		{"", "1 // 0", "crash", 1},
		{"--max-traced 2", "0", "nodes", 1},
	} {
		p := recordingOf(t, "end.py", source, []string{"python3"}, append(strings.Fields(c.flags), "end.py", c.ending)...)
		succeed(t, p.Start())
		if stop := p.recorded(t, c.status).Summary().Stop; stop.Cause != c.cause {
			t.Errorf("%s %s: stopped by %+v", c.flags, c.ending, stop)
		}
	}
}

func TestRecordOffersItsInputAsAFileToAProgramThatNamesOne(t *testing.T) {
	for file, calls := range map[string]int{"input.txt": 4, "own.txt": 2} {
		source := "def down(n):\n    return n and down(n - 1)\ndown(int(open('" + file + "').read()))\n"
		p := recordingOf(t, "file.py", source, []string{"python3"}, "--input", "given.txt", "python3", "file.py")
		for name, text := range map[string]string{"given.txt": "3", "input.txt": "9", "own.txt": "1"} {
			succeed(t, os.WriteFile(filepath.Join(p.Dir, name), []byte(text), 0o600))
		}
		succeed(t, p.Start())
		if got := p.recorded(t, 0).Len(); got != calls {
			t.Errorf("%s: got %d calls, want %d", file, got, calls)
		}
	}
}

func TestRecordOffersTheInputFileToAProgramThatLooksForIt(t *testing.T) {
	const source = "def down(n):\n    if n: down(n - 1)\ndown(int(open('input' + '.txt'.lower()).read()))\n"
	p := recordingOf(t, "down.py", source, []string{"python3"}, "--input", "three", "down.py")
	succeed(t, os.WriteFile(filepath.Join(p.Dir, "three"), []byte("3"), 0o600))
	succeed(t, p.Start())
	if calls := p.recorded(t, 0).Len(); calls != 4 {
		t.Errorf("got %d calls, want 4", calls)
	}
}
