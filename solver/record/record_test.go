package record

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/search"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

// TestPrograms runs the archives in testdata. In an archive's comment, "needs" names programs and "$" starts a build command.
// A file named "record FLAGS COMMAND" holds what that gives: the program's output, the notes and the tree.
func TestPrograms(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir := prepare(t, archive)
			for i, file := range archive.Files {
				if words, isCase := strings.CutPrefix(file.Name, "record "); isCase {
					got := strings.ReplaceAll(describe(t.Context(), dir, strings.Fields(words)), dir+string(filepath.Separator), "")
					archive.Files[i].Data = []byte(got)
					if diff := cmp.Diff(string(file.Data), got); diff != "" && !*update {
						t.Errorf("%s (-want +got):\n%s", file.Name, diff)
					}
				}
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(archive), 0o600); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func prepare(t *testing.T, archive *txtar.Archive) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for _, file := range archive.Files {
		if !strings.HasPrefix(file.Name, "record ") {
			if err := os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	for line := range strings.Lines(string(archive.Comment)) {
		words := strings.Fields(line)
		switch {
		case strings.HasPrefix(line, "needs "):
			need(t, words[1:]...)
		case strings.HasPrefix(line, "$ "):
			build := exec.CommandContext(t.Context(), words[1], words[2:]...)
			build.Dir = dir
			if output, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%s%v: %s", line, err, output)
			}
		}
	}
	return dir
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed", program)
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func describe(ctx context.Context, dir string, words []string) string {
	var options Options
	flags := flag.NewFlagSet("record", flag.PanicOnError)
	flags.StringVar(&options.Function, "function", "", "")
	flags.IntVar(&options.Solution, "solution", 0, "")
	flags.Int64Var(&options.MaxNodes, "max-traced", search.DefaultMaxNodes, "")
	show, input, lines := flags.String("show", "", ""), flags.String("input", "", ""), flags.Int("lines", 40, "of the tree")
	quiet := flags.Bool("quiet", false, "leave out the program's output")
	_ = flags.Parse(words) // it panics
	options.Show = strings.FieldsFunc(*show, func(r rune) bool { return r == ',' })

	var printed lockedBuilder
	program := child.Command{Args: flags.Args(), Dir: dir, Stdin: strings.NewReader(*input), Echo: &printed, Timeout: 2 * time.Minute}
	if *quiet {
		program.Echo = io.Discard
	}
	r, err := Record(ctx, launch.Runner(program), options)
	if err != nil {
		return fmt.Sprintf("%serror: %v\n", &printed, err)
	}
	tree := &outline{}
	if err := r.Emit(tree); err != nil {
		return fmt.Sprintf("invalid trace: %v\n", err)
	}
	return printed.String() + r.Notes() + strings.Join(append(tree.lines[:min(*lines, len(tree.lines))], ""), "\n")
}
