//go:build unix

package files

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func TestPermissions(t *testing.T) {
	enter(t, listing{"private": "old", "shared": "old"})
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, os.Chmod("private", 0o600))
	must(t, os.Chmod("shared", 0o666))
	for name, want := range map[string]fs.FileMode{"private": 0o600, "shared": 0o666, "new": 0o640} {
		must(t, new(Guard).Write(name, text("new")))
		if info, err := os.Stat(name); err != nil || info.Mode() != want {
			t.Errorf("%s: got %v and error %v, want mode %v", name, info, err, want)
		}
	}
}

func TestAReadOnlyFileStays(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write any file")
	}
	enter(t, listing{"kept": "old"})
	must(t, os.Chmod("kept", 0o444))
	if new(Guard).Write("kept", text("new")) == nil {
		t.Error("wrote a read-only file")
	}
	expect(t, listing{"kept": "old"})
}

func TestLinksStayLinks(t *testing.T) {
	enter(t, listing{"a/b/file": "old"})
	must(t, os.Symlink("b/file", "a/link"))
	must(t, os.Symlink("a/link", "twice"))
	must(t, os.Symlink("../unborn", "a/dangling"))
	must(t, new(Guard).Write("twice", text("new")))
	must(t, new(Guard).Write("a/dangling", text("born")))
	expect(t, listing{"a": "/", "a/b": "/", "a/b/file": "new", "a/link": "new", "twice": "new", "a/dangling": "born", "unborn": "born"})
}

func TestTheInputIsKnownThroughLinks(t *testing.T) {
	enter(t, listing{"input": "board"})
	must(t, os.Symlink("input", "soft"))
	must(t, os.Link("input", "hard"))
	input, err := os.Open("input")
	must(t, err)
	defer input.Close()
	var g Guard
	g.Protect(input)
	if g.Write("soft", text("new")) == nil || g.Write("hard", text("new")) == nil {
		t.Error("wrote over the input")
	}
}

func TestPipesAreWrittenInPlace(t *testing.T) {
	enter(t, nil)
	must(t, syscall.Mkfifo("pipe", 0o666))
	received := make(chan string)
	go func() {
		content, _ := os.ReadFile("pipe")
		received <- string(content)
	}()
	must(t, new(Guard).Write("pipe", text("through")))
	if got := <-received; got != "through" {
		t.Errorf("got %q", got)
	}

	go func() {
		reader, _ := os.Open("pipe")
		reader.Close()
		close(received)
	}()
	err := new(Guard).Write("pipe", func(w io.Writer) error {
		<-received
		return text("too late")(w)
	})
	if !IsClosedPipe(err) {
		t.Errorf("got error %v, want a closed pipe", err)
	}
}

func TestAnOpenDescriptorIsAppendedTo(t *testing.T) {
	enter(t, listing{"log": "old "})
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	must(t, new(Guard).Write(fmt.Sprint("/dev/fd/", log.Fd()), text("new")))
	expect(t, listing{"log": "old new"})
}
