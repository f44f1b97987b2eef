package record

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/trace/search"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

// TestPrograms runs the archives in testdata. In an archive's comment, "needs" names programs and "$" starts a build command.
// A file named "record FLAGS COMMAND" holds what that gives: the program's output, the notes and the tree.
// A program that is stopped at a limit has run ahead by then, so it must be -quiet if it prints.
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
					got := strings.ReplaceAll(describe(t.Context(), dir, splitWords(words)), dir+string(filepath.Separator), "")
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

// python returns a command that starts quickly: with no launcher such as pyenv's, and without the installed packages.
func python(words ...string) []string { return append([]string{interpreter(), "-S"}, words...) }

var interpreter = sync.OnceValue(func() string {
	path, _ := exec.Command("python3", "-S", "-c", "import sys; print(sys.executable)").Output() // if it fails, so does the first run
	return strings.TrimSpace(string(path))
})

// splitWords splits a command line, in which single quotes hold a word together.
func splitWords(line string) (words []string) {
	for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line, -1) {
		words = append(words, strings.Trim(word, "'"))
	}
	return words
}

func describe(ctx context.Context, dir string, words []string) string {
	var options Options
	flags := flag.NewFlagSet("record", flag.PanicOnError)
	for name, text := range map[string]*string{
		"show": &options.Show, "label": &options.Label, "solution": &options.Solution, "score": &options.Score,
		"call": &options.Call, "goal": (*string)(&options.Goal), "source": (*string)(&options.Source),
	} {
		flags.StringVar(text, name, "", "")
	}
	flags.Func("function", "", func(names string) error { options.Functions = strings.Split(names, ","); return nil })
	flags.Func("cut", "", func(cut string) error { options.Cuts = append(options.Cuts, cut); return nil })
	flags.Int64Var(&options.MaxNodes, "max-traced", 0, "")
	input, lang, lines := flags.String("input", "", ""), flags.String("lang", "", ""), flags.Int("lines", 40, "of the tree")
	quiet, listing := flags.Bool("quiet", false, "leave out the program's output"), flags.Bool("listing", false, "add the trace's source")
	_ = flags.Parse(words) // it panics

	program := child.Command{Args: flags.Args(), Dir: dir, Stdin: strings.NewReader(*input), Timeout: 5 * time.Minute}
	if program.Args[0] == "python3" && program.Args[1] != "-c" {
		program.Args = python(program.Args[1:]...)
	}
	if options.Call != "" {
		program, _ = launch.Calling(program, options.Call) // the archives call only into Python
	}
	wording := render.Options{Lang: render.Language(*lang)}
	var printed string
	run := func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		ending, err := launch.Runner(program)(ctx, choose, handle)
		if !*quiet {
			printed = ending.Stdout + ending.Stderr // as they come, their order would be chance
		}
		return ending, err
	}
	r, err := Record(ctx, run, render.RecordWords(wording.Lang), options)
	if err != nil {
		return fmt.Sprintf("%serror: %v\n", printed, render.ErrorText(err, wording))
	}
	tree := &outline{}
	if err := r.Emit(tree); err != nil {
		return fmt.Sprintf("invalid trace: %v\n", err)
	}
	text := printed + r.Notes() + tree.heading(r.Failed()) + strings.Join(append(tree.lines[:min(*lines, len(tree.lines))], ""), "\n")
	if options.Call != "" && tree.Summary().Printed != "" {
		text += fmt.Sprintf("the call prints %q\n", tree.Summary().Printed)
	}
	if *listing {
		for i, line := range strings.Split(tree.Header().Source.Text, "\n") {
			text += strings.TrimSpace(fmt.Sprintf("%d %s", i+1, line)) + "\n"
		}
	}
	return text
}

// An outline is a sink that gives a line to each node: label, call, @line of the call, state, and after => how it returned.
// The Store under it refuses a malformed trace.
type outline struct {
	search.Store
	lines []string
	open  []int
}

// optional returns " name=value" for each value that is not empty.
func optional(namesAndValues ...any) (text string) {
	for i := 0; i < len(namesAndValues); i += 2 {
		if value := reflect.ValueOf(namesAndValues[i+1]); !value.IsZero() {
			text += strings.TrimSuffix(fmt.Sprintf(" %s=%v", namesAndValues[i], value), "=true")
		}
	}
	return strings.ReplaceAll(text, "\n", `\n`)
}

func (o *outline) heading(failed bool) string {
	h := o.Header()
	return "# " + h.Title + optional("arguments", h.Arguments, "omitted", h.Omitted, "origins", h.Origins, "goal", h.Goal,
		"answer", o.Summary().Answer, "FAILED", failed) + "\n"
}

func (o *outline) Add(v search.Visit) error {
	if v.Label != v.Call {
		v.Call = strings.TrimSpace(v.Label + ": " + v.Call)
	}
	line := strings.TrimRight(fmt.Sprintf("%s%s @%d %s", strings.Repeat("  ", v.Depth), v.Call, v.Line, string(v.State)), " ")
	line += optional("chosen", v.Chosen, "PARTIAL", v.Partial, "CACHED", v.Cached, "cut", v.Cut.Reason, "detail", v.Cut.Detail, "SOLUTION", v.Solution, "score", v.Score)
	o.open, o.lines = append(o.open[:v.Depth], len(o.lines)), append(o.lines, line)
	return o.Store.Add(v)
}

func (o *outline) Return(r search.Return) error {
	o.lines[o.open[r.Depth]] += strings.TrimRight(fmt.Sprintf(" => %s@%d %s", string(r.Value), r.Line, r.Exit), " ") + optional("printed", r.Printed)
	return o.Store.Return(r)
}
