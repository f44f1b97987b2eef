package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace/search"
)

const smallRecording = `{"type":"header","format":"tiletree-search","version":1,"title":"fib","recorded":true,"source":{"name":"fib.py","text":"def fib(n):\n  if n < 2:\n    return n\n  return fib(n-1) + fib(n-2)\n"}}
{"type":"node","depth":0,"state":{"n":2,"seq":[0,0]},"call":"fib(2)","chosen":{"seq":0}}
{"type":"node","depth":1,"label":"n = 1","state":{"n":1,"seq":[1,0]},"line":4,"call":"fib(1)","solution":true,"partial":true}
{"type":"return","depth":1,"value":1,"exit":"n < 2","line":3,"printed":"one\n"}
{"type":"node","depth":1,"label":"n = 0","state":{"n":0,"seq":[0,0]},"line":4,"call":"fib(0)","cached":true}
{"type":"return","depth":1,"value":0}
{"type":"return","depth":0,"value":1,"line":4}
{"type":"summary","answer":1,"printed":"one\n"}
`

// Each download is held against the files that its own command line writes.
func TestDownloadsAreTheCommandsFiles(t *testing.T) {
	downloads := []string{
		`"name":"tree.png","size":"640x480","theme":"dark"`, `"name":"tree.dot","max-nodes":3`, `"name":"path.pdf","lang":"ko"`,
		`"name":"animation.gif","levels":0,"size":"200x200"`, `"name":"animation.svg","levels":1`, `"name":"slides.md","sections":"cover,code"`,
		`"name":"report.html","lang":"ko"`, `"name":"post.md","code":"cpp","figures":"svg"`, `"name":"explorer.html"`, `"name":"trace.jsonl"`,
	}
	for _, view := range render.Choices("view") {
		downloads = append(downloads, fmt.Sprintf(`"name":"%s.svg"`, view))
	}
	t.Chdir(t.TempDir())
	err := os.WriteFile("fib.jsonl", []byte(smallRecording), 0o666)
	if status := run(strings.Fields("trace --example order --depth 2 --prune noop -o game.jsonl"), nil, t.Output(), t.Output()); err != nil || status != exitDone {
		t.Fatal(status, err)
	}
	for _, c := range []struct {
		name, file string
		options    map[string]string
		choice     string // of the page
		refusal    string // of the outputs that it cannot have
	}{
		{name: "2048", options: map[string]string{"example": "order", "depth": "1", "title": "It's mine"}, choice: `"rules":["noop"],`},
		{name: "stored 2048", file: "game.jsonl"},
		{name: "faulty", options: map[string]string{"board": "2 2 4/0 0 0/0 0 0", "depth": "1", "mistake": "double-merge"}, refusal: "without a mistake"},
		{name: "puzzle", options: map[string]string{"example": "sample", "depth": "0"}, choice: `"puzzle":{"text":"Subset Sum 3: 1 2","depth":5},`, refusal: "2048 alone"},
		{name: "recording", file: "fib.jsonl", refusal: "2048 alone"},
	} {
		t.Run(c.name, func(t *testing.T) {
			explorer := openExplorer(t, c.options, c.file)
			for _, download := range downloads {
				file, err := explorer.Download(t.Context(), fmt.Appendf(nil, `{%s"download":{%s}}`, c.choice, download))
				switch {
				case err == nil:
					checkDownload(t, file)
				case c.refusal == "" || !strings.Contains(err.Error(), c.refusal):
					t.Errorf("%s: %v", download, err)
				}
			}
		})
	}
}

func openExplorer(t *testing.T, options map[string]string, file string) *study.Explorer {
	t.Helper()
	o, in := study.Options{Command: "explore"}, study.Input{Name: file}
	var err error
	for name, text := range options {
		err = errors.Join(err, o.Set(name, text))
	}
	if file != "" {
		data, errRead := os.ReadFile(file)
		in.Reader, err = bytes.NewReader(data), errors.Join(err, errRead)
	}
	s, errOpen := study.Engine{MaxNodes: search.DefaultMaxNodes}.Open(o, in)
	if err := errors.Join(err, errOpen); err != nil {
		t.Fatal(err)
	}
	explorer, err := s.Explore(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return explorer
}

// shellWord matches a word of a command line, as far as the engine quotes them.
var shellWord = regexp.MustCompile(`(?:'[^']*'|\\'|[^' ])+`)

func checkDownload(t *testing.T, file study.File) {
	t.Helper()
	args := shellWord.FindAllString(file.Command, -1)[1:]
	for i, word := range args {
		args[i] = strings.NewReplacer(`\'`, `'`, `'`, ``).Replace(word)
	}
	folder := t.TempDir()
	args[len(args)-1] = filepath.Join(folder, args[len(args)-1])
	var complaints bytes.Buffer
	if status := run(args, nil, &complaints, &complaints); status != exitDone {
		t.Fatalf("%s: status %d: %s", file.Command, status, &complaints)
	}
	got := map[string][]byte{file.Name: file.Data}
	if archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data))); err == nil {
		got = filesIn(t, archive)
	}
	if want := filesIn(t, os.DirFS(folder)); !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the download %q differs from %q of %s", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)), file.Command)
	}
}

func filesIn(t *testing.T, folder fs.FS) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
