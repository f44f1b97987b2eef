package files

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var errFill = errors.New("the disk is full")

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func failing(w io.Writer) error { return errors.Join(text("half")(w), errFill) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A listing gives the content of each file under a folder, and "/" for each folder.
type listing map[string]string

// enter moves the test into a new folder that holds some files.
func enter(t *testing.T, files listing) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if content != "/" {
			must(t, os.MkdirAll(filepath.Dir(name), 0o777))
			must(t, os.WriteFile(name, []byte(content), 0o666))
		}
	}
}

func expect(t *testing.T, want listing) {
	t.Helper()
	got := listing{}
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		content := []byte("/")
		if !entry.IsDir() {
			content, err = os.ReadFile(name)
		}
		got[name] = string(content)
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("got files %q, want %q", got, want)
	}
}

func TestWriteIsWholeOrNothing(t *testing.T) {
	enter(t, listing{"old": "before"})
	var g Guard
	for _, name := range []string{"old", "new"} {
		if err := g.Write(name, failing); !errors.Is(err, errFill) {
			t.Errorf("got error %v", err)
		}
	}
	expect(t, listing{"old": "before"})
	must(t, g.Write("old", text("after")))
	must(t, g.Write("new", text("fresh")))
	expect(t, listing{"old": "after", "new": "fresh"})
}

func TestWriteRefuses(t *testing.T) {
	before := listing{"input": "board", "folder": "/", "folder/file": "x"}
	enter(t, before)
	input, err := os.Open("input")
	must(t, err)
	defer input.Close()
	var g Guard
	g.Protect(input)
	for path, want := range map[string]string{
		"input": "it is the input", "folder/../input": "it is the input", "folder": "it is a folder", "nowhere/out": "there is no folder nowhere",
	} {
		if err := g.Write(path, text("new")); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": "+want) {
			t.Errorf("%s: got error %v, want %s", path, err, want)
		}
	}
	expect(t, before)
}

// report writes three files, and lets last end the work.
func report(last func(Create) error) func(Create) error {
	return func(create Create) error {
		return errors.Join(create("figures/a", text("A")), create("more/deep/b", text("B")), create("report", text("R")), last(create))
	}
}

func TestWriteAllIsAllOrNothing(t *testing.T) {
	before := listing{"figures": "/", "figures/a": "old", "figures/mine": "mine", "report": "old"}
	enter(t, before)
	var g Guard

	if err := g.WriteAll(report(func(create Create) error { return create("c", failing) })); !errors.Is(err, errFill) {
		t.Errorf("got error %v", err)
	}
	expect(t, before)

	// The last file's place is taken after its draft is written, so the commit fails when the others are in place.
	if err := g.WriteAll(report(func(create Create) error { return errors.Join(create("c", text("C")), os.Mkdir("c", 0o777)) })); err == nil {
		t.Error("a file replaced a folder")
	}
	must(t, os.Remove("c"))
	expect(t, before)

	must(t, g.WriteAll(report(func(Create) error { return nil })))
	expect(t, listing{"figures": "/", "figures/a": "A", "figures/mine": "mine", "more": "/", "more/deep": "/", "more/deep/b": "B", "report": "R"})
}

func TestAbandonLeavesNothing(t *testing.T) {
	before := listing{"report": "old"}
	enter(t, before)
	var g Guard
	err := g.WriteAll(report(func(Create) error {
		g.Abandon()
		expect(t, before)
		return nil
	}))
	if err == nil || g.Write("later", text("x")) == nil {
		t.Error("wrote after Abandon")
	}
	expect(t, before)
}
