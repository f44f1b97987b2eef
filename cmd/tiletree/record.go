package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/solver/record"
	"github.com/tiletree/tiletree/trace/phrase"
)

func recordCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record [flags] -- COMMAND...",
		Short: "Record the recursion of your own Python, C, C++ or Java program",
		Long: `Run COMMAND once, unedited and without a shell, and write a trace of its search
for draw, explore, slides, report, stats and diff. Each call of the outermost
recursive function is a node. What the program prints goes to standard error,
and into the trace.

COMMAND may be a source file. C and C++ need gdb, and Java needs a JDK.
An EXPR is written as in Python. It sees the call's arguments, the shared variables,
the caller's loop variables, and the names returned and printed.

The status is 1 if the program crashed or passed a limit; the trace then holds the search so far.`,
		Example: `  tiletree record -- queens.py | tiletree explore
  tiletree record --call 'Solution().permute([1, 2, 3])' -- solution.py
  tiletree record --input 4.txt --solution 6 -o search.jsonl -- permutations.cpp
  tiletree record --show 'sum, seq=arr[:k]' --score sum --goal min -- java Main`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return phrase.Errorf("name the command that runs your program, as in: tiletree record -- python3 queens.py")
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows the command's name is its own
	r := &recorder{app: a, output: a.addOutputFlags(cmd), options: record.Options{Timeout: 30 * time.Second}}
	flags.StringVar(&r.input, "input", "", "give the program this `FILE` as its standard input, and as input.txt if it looks for that")
	flags.StringVar(&r.options.Call, "call", "", "Python: load the file as a judge does, and run this `CALL`, as in 'solution([1, 2], 3)'")
	flags.StringSliceVar(&r.options.Functions, "function", nil, "record the functions of these `NAMES` as one tree")
	flags.StringArrayVar(&r.show, "show", nil, "make these `EXPRS` the state, as in 'board, seq=arr[:k]'")
	flags.StringVar(&r.options.Label, "label", "", "write this `EXPR` on the edge into each call")
	flags.StringVar(&r.options.Solution, "solution", "", "mark the calls that run this `LINE` or take the if on it, or for which an EXPR is true")
	flags.StringVar(&r.options.Score, "score", "", "score each solution by this `EXPR`, or without --solution each leaf")
	flags.StringVar((*string)(&r.options.Goal), "goal", "", "the best score is at this `END`: min or max (default max)")
	flags.StringArrayVar(&r.options.Cuts, "cut", nil, "take the if on this `LINE` for a cut; 'LINE=too heavy' also names it")
	flags.StringVar((*string)(&r.options.Source), "source", "", "carry this `PART` of the source in the trace: search, all or none (default search)")
	completeWith(cmd, "goal", "min", "max")
	completeWith(cmd, "source", "search", "all", "none")
	addParsedFlag(cmd, &r.options.Timeout, "run-timeout", "stop the program after this `TIME`, or 0 for never (default 30s)", parseDuration)
	addLangFlag(cmd, &a.wording)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return r.run(cmd.Context(), args) }
	return cmd
}

// A recorder is the record command with its flags.
type recorder struct {
	*app
	output  *outputFlags
	options record.Options
	input   string
	show    []string
}

func (r *recorder) run(ctx context.Context, command []string) error {
	if err := r.output.spare(command); err != nil {
		return err
	}
	stdin, err := r.programInput(r.input)
	if err != nil {
		return err
	}
	defer stdin.Close()
	printed := &programOutput{to: r.stderr}
	r.options.Show, r.options.MaxNodes = strings.Join(r.show, ","), r.maxTraced
	r.finishesWhenStopped.Store(true)
	recording, err := record.Record(ctx, r.runner(child.Command{Args: command, Stdin: stdin, Echo: printed, Timeout: r.options.Timeout}),
		render.RecordWords(r.wording.Lang), r.options)
	printed.endLine()
	if errors.Is(context.Cause(ctx), errTerminated) { // nobody has asked for half a search, and it must not replace a whole one
		return errTerminated
	}
	if err != nil {
		return err
	}
	// The notes come first: a reader such as explore speaks as soon as it has the trace.
	fmt.Fprint(r.stderr, recording.Notes())
	return verdictStatus(!recording.Failed(), r.output.writeSearch(recording.Emit))
}

// runner builds the program only when it is run, so that a wrong flag is refused at once.
func (r *recorder) runner(program child.Command) probe.Runner {
	return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		hasFile := r.input != "" && r.input != "-"
		readsFile := hasFile && namesInputFile(program.Args)
		built, remove, err := launch.Build(ctx, program.Args, launch.ForWatching)
		if err != nil {
			return probe.Ending{}, err
		}
		defer remove()
		if program.Args = built; r.options.Call != "" {
			if program, err = launch.Calling(program, r.options.Call); err != nil {
				return probe.Ending{}, err
			}
		}
		run := launch.Runner(program)
		if readsFile {
			run = besideInput(program)
		} else if hasFile {
			run = againBesideInput(program)
		}
		ending, err := run(ctx, choose, handle)
		if errors.Is(err, errTimedOut) {
			err = context.DeadlineExceeded
		}
		return ending, err
	}
}

// namesInputFile reports whether the code that a command runs, as source or compiled, holds the name input.txt.
// Any other program stays in the user's folder, where its own files are.
func namesInputFile(command []string) bool {
	for _, folder := range append([]string{""}, command...) { // as in java -cp out Main
		for _, word := range command {
			for _, extension := range []string{"", ".py", ".class"} {
				path := filepath.Join(folder, word+extension)
				if file, err := os.Stat(path); err != nil || !file.Mode().IsRegular() {
					continue
				}
				if code, _ := os.ReadFile(path); bytes.Contains(code, []byte(check.InputFile)) { // what cannot be read cannot run
					return true
				}
			}
		}
	}
	return false
}

// besideInput runs a program in a temporary folder where a file holds its standard input too.
func besideInput(program child.Command) probe.Runner {
	return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		input, err := io.ReadAll(program.Stdin)
		if err != nil {
			return probe.Ending{}, err
		}
		program.Stdin = bytes.NewReader(input)
		if program, err = program.BesideFile(check.InputFile, string(input)); err != nil {
			return probe.Ending{}, err
		}
		defer func() { _ = os.RemoveAll(program.Dir) }()
		return launch.Runner(program)(ctx, choose, handle)
	}
}

// againBesideInput runs a program in the user's folder, and once more beside its input if it fails for want of that file before its search.
func againBesideInput(program child.Command) probe.Runner {
	return func(ctx context.Context, choose probe.Chooser, handle func(probe.Event) error) (probe.Ending, error) {
		began := false
		ending, err := launch.Runner(program)(ctx, choose, func(e probe.Event) error {
			began = true
			return handle(e)
		})
		stdin, seeks := program.Stdin.(io.Seeker)
		if began || err != nil || ending.Failure == nil || !seeks || !strings.Contains(ending.Crash+ending.Stderr, check.InputFile) {
			return ending, err
		}
		if _, err := stdin.Seek(0, io.SeekStart); err != nil {
			return ending, nil //nolint:nilerr // a pipe cannot be read twice, so the first failure stands
		}
		return besideInput(program)(ctx, choose, handle)
	}
}

// programInput opens the named file, or else passes our standard input on.
// A terminal's input goes through a pipe, since a program in a process group of its own may not read it.
func (a *app) programInput(name string) (*os.File, error) {
	if name != "" && name != "-" {
		file, err := openInput(name)
		if err != nil {
			return nil, err
		}
		return file, a.protect(file)
	}
	if err := a.protect(a.stdin); err != nil {
		return nil, err
	}
	if file, ok := a.stdin.(*os.File); ok && !isTerminal(file) {
		return file, nil
	}
	reader, writer, err := os.Pipe()
	if err == nil {
		go func() {
			_, _ = io.Copy(writer, a.stdin) // a program need not read all of its input
			writer.Close()
		}()
	}
	return reader, err
}

// A programOutput passes on both streams of a program, and remembers whether its last line is unfinished.
type programOutput struct {
	mu      sync.Mutex
	to      io.Writer
	midLine bool
}

func (o *programOutput) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(p) > 0 {
		o.midLine = p[len(p)-1] != '\n'
	}
	return o.to.Write(p)
}

func (o *programOutput) endLine() {
	if o.midLine {
		fmt.Fprintln(o.to)
	}
}
