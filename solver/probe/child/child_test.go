package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// TestMain lets the test binary stand in for a learner's program.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	switch os.Args[2] {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Print(os.Args[3])
	case "crash":
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last")
		os.Exit(3)
	case "flood":
		for {
			fmt.Println(strings.Repeat("debugging", 1000))
		}
	case "call": // holds a connection to the test for as long as it lives
		conn, _ := net.Dial("tcp", os.Args[3])
		fmt.Fprintln(os.Stderr, "connected")
		_, _ = conn.Read(make([]byte, 1))
	case "spawn":
		helper := exec.Command(os.Args[0], "act", "call", os.Args[3])
		helper.Stdout = os.Stdout
		connected, _ := helper.StderrPipe()
		_ = helper.Start()
		_, _ = connected.Read(make([]byte, 1))
		if os.Args[4] == "stay" {
			_ = helper.Wait()
		}
	case "show":
		text, _ := os.ReadFile(os.Args[3])
		other, _ := os.ReadFile(os.Args[4])
		fmt.Print(string(text), string(other))
	case "sleep":
		time.Sleep(time.Minute)
	}
}

func actor(words ...string) []string { return append([]string{os.Args[0], "act"}, words...) }

func run(ctx context.Context, args []string, input string, timeout time.Duration) (Result, error) {
	return Command{Args: args, Stdin: strings.NewReader(input), Timeout: timeout}.Run(ctx)
}

func TestPassesInputAndWordsAsTheyAre(t *testing.T) {
	r, err := run(t.Context(), actor("echo", "$HOME; *"), "1\n2\n", time.Minute)
	if err != nil || r.Failure != nil || r.Stdout != "1\n2\n$HOME; *" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestKeepsBothEndsOfACrash(t *testing.T) {
	r, err := run(t.Context(), actor("crash"), "", time.Minute)
	var exited *exec.ExitError
	if err != nil || !errors.As(r.Failure, &exited) || exited.ExitCode() != 3 {
		t.Fatalf("got %v, %v", r.Failure, err)
	}
	if !strings.HasPrefix(r.Stderr, "first") || !strings.HasSuffix(r.Stderr, "last") || len(r.Stderr) > 6<<10 {
		t.Errorf("kept %d bytes: %.20q", len(r.Stderr), r.Stderr)
	}
}

func TestStopsAProgram(t *testing.T) {
	if r, err := run(t.Context(), actor("flood"), "", time.Minute); err != nil || !errors.Is(r.Failure, ErrFlood) || len(r.Stdout) > 6<<10 {
		t.Errorf("a flood gives %v, %v and %d bytes", r.Failure, err, len(r.Stdout))
	}
	if r, err := run(t.Context(), actor("sleep"), "", 50*time.Millisecond); err != nil || !errors.Is(r.Failure, ErrTimeout) {
		t.Errorf("a sleeper gives %v, %v", r.Failure, err)
	}
}

func TestEndsWhatAProgramStarted(t *testing.T) {
	for ending, want := range map[string]error{"leave": nil, "stay": context.Canceled} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		hungUp := make(chan bool)
		go func() {
			defer close(hungUp)
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			defer conn.Close() //nolint:errcheck // nothing was written
			if want != nil {
				cancel()
			}
			_ = conn.SetDeadline(time.Now().Add(time.Minute))
			_, err = conn.Read(make([]byte, 1))
			hungUp <- !errors.Is(err, os.ErrDeadlineExceeded)
		}()
		if _, err := run(ctx, actor("spawn", listener.Addr().String(), ending), "", time.Minute); !errors.Is(err, want) {
			t.Fatalf("%s: got %v", ending, err)
		}
		if !<-hungUp {
			t.Errorf("%s: the program's own child is still running", ending)
		}
		cancel()
		_ = listener.Close()
	}
}

func TestSaysWhyAProgramCannotStart(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"python3 mine.py": "unquoted", "mine.js": "node mine.js", "mine": "in this folder"} {
		if _, err := run(t.Context(), []string{name}, "", time.Minute); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTellsALauncherFromAProgram(t *testing.T) {
	for _, c := range []struct {
		name         string
		status       int
		stderr, want string
	}{
		{"python3", 9009, "", "py mine.py"},
		{"python3.exe", 49, "Python was not found; run without arguments to install", "py mine.py"},
		{"cmd", 9009, "'mine' is not recognized", "no program to start"},
		{"sh", 127, "sh: 1: pyton: not found\n", "pyton: not found"},
		{"./mine", 127, "", ""},
		{"python3", 1, "KeyError: not found", ""},
	} {
		err := launcherError(c.name, c.status, Result{Stderr: c.stderr})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// The reader fails if it is asked for more, where a pipe that a detached process holds would block.
func TestStopsReadingAtTheMark(t *testing.T) {
	var got strings.Builder
	copyUntil([]byte("MARK"), &got, iotest.OneByteReader(io.MultiReader(strings.NewReader("16 MAR 32\nMARK"), failingReader{t})))
	if got.String() != "16 MAR 32\n" {
		t.Errorf("got %q", &got)
	}
}

type failingReader struct{ *testing.T }

func (r failingReader) Read([]byte) (int, error) {
	r.Error("it read past the mark")
	return 0, io.EOF
}

func TestRunsBesideAFileAndLeavesTheUsersAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("input.txt", []byte("theirs"), 0o600), os.WriteFile("mine.py", []byte("code"), 0o600)); err != nil {
		t.Fatal(err)
	}
	c, err := Command{Args: actor("show", "input.txt", "mine.py"), Timeout: time.Minute}.BesideFile("input.txt", "ours ")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(c.Dir) }()
	r, err := c.Run(t.Context())
	if theirs, _ := os.ReadFile("input.txt"); err != nil || r.Stdout != "ours code" || string(theirs) != "theirs" {
		t.Errorf("got %+v, %v, and the user's file holds %q", r, err, theirs)
	}
}
