//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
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

// writingTrace gives a process that will write a trace over an earlier file, and a check that it left that file alone.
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

// startWith runs the program with only these folders to keep a cache in.
func startWith(t *testing.T, home, temp string, hardships ...func(*process)) {
	p := newProcess(t, "solve", "--example", "sample")
	for _, arrange := range hardships {
		arrange(p)
	}
	p.Env = []string{"HOME=" + home, "XDG_CACHE_HOME=" + home, "TMPDIR=" + temp}
	if err := p.Run(); err != nil || p.stdout.String() != "16\n" || p.stderr.Len() > 0 {
		t.Errorf("got %q and %.200q, error %v", p.stdout.String(), p.stderr.String(), err)
	}
}

// cacheEntry gives the only compiled file under a folder.
func cacheEntry(t *testing.T, root string) (path string, info fs.FileInfo) {
	t.Helper()
	succeed(t, filepath.Walk(root, func(name string, file fs.FileInfo, err error) error {
		if err == nil && file.Mode().IsRegular() && file.Size() > 0 && file.Name() != "last-start" {
			if info != nil {
				t.Errorf("found both %s and %s", path, name)
			}
			path, info = name, file
		}
		return err
	}))
	if info == nil {
		t.Fatal("nothing was cached in", root)
	}
	return path, info
}

func TestGraphvizCacheSurvivesColdStartsAndDamage(t *testing.T) {
	home, nowhere := t.TempDir(), os.DevNull
	succeed(t, os.Mkdir(filepath.Join(home, "Library"), 0o700)) // as on macOS
	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() { startWith(t, home, nowhere) })
	}
	starts.Wait()
	startWith(t, home, nowhere)

	path, cold := cacheEntry(t, home)
	startWith(t, home, nowhere)
	if _, warm := cacheEntry(t, home); !os.SameFile(cold, warm) || !cold.ModTime().Equal(warm.ModTime()) {
		t.Error("a warm start compiled again")
	}

	succeed(t, os.Truncate(path, cold.Size()/2))
	startWith(t, home, nowhere)
	if _, mended := cacheEntry(t, home); mended.Size() != cold.Size() {
		t.Errorf("the damaged entry has %d bytes, want %d", mended.Size(), cold.Size())
	}
}

func TestGraphvizCacheNeedsNoHome(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)
	path, entry := cacheEntry(t, temp)

	// What others can write to is not trusted, and the library's own place is never looked at.
	relative, err := filepath.Rel(temp, path)
	succeed(t, err)
	private, inside, _ := strings.Cut(relative, "/")
	succeed(t, os.MkdirAll(filepath.Join(temp, filepath.Dir(inside)), 0o777))
	succeed(t, os.WriteFile(filepath.Join(temp, inside), nil, 0o666))
	succeed(t, errors.Join(os.Chmod(filepath.Join(temp, private), 0o777), os.Truncate(path, entry.Size()/2)))
	startWith(t, "", temp)
	if _, after := cacheEntry(t, temp); after.Size() != entry.Size()/2 {
		t.Error("used a folder that others can write to")
	}
}

func TestGraphvizCacheSurvivesAnUpgradeOnAFullDisk(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)

	// Under another key, the sealed entry is one that another build or processor left.
	path, _ := cacheEntry(t, temp)
	entryAndSeal, err := filepath.Glob(path + "*")
	succeed(t, err)
	key := filepath.Base(path)
	for _, name := range entryAndSeal {
		succeed(t, os.Rename(name, strings.Replace(name, key, strings.Repeat("0", len(key)), 1)))
	}
	startWith(t, "", temp, (*process).onAFullDisk)
}

func TestGraphvizCacheIsOnlyReadByAWarmStart(t *testing.T) {
	temp := t.TempDir()
	startWith(t, "", temp)
	path, _ := cacheEntry(t, temp)
	folder, longAgo := filepath.Dir(path), time.Unix(1e9, 0)
	succeed(t, os.Chtimes(folder, longAgo, longAgo))
	startWith(t, "", temp)
	info, err := os.Stat(folder)
	succeed(t, err)
	if !info.ModTime().Equal(longAgo) {
		t.Error("a warm start wrote to the cache")
	}
}
