package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/solver/probe/launch"
	"github.com/tiletree/tiletree/solver/record"
)

func recordCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record [flags] -- COMMAND...",
		Short: "Record the recursion of your own Python, C, C++ or Java program",
		Long: `Run COMMAND once, unedited and without a shell, and write a trace of its search
for draw, explore, stats and report. Each call of the outermost recursive function
is a node. What the program prints goes to standard error.

C and C++ need gdb, and a program built with -g -O0. Java needs a JDK, and classes
built with javac -g, or the command java Main.java.`,
		Example: `  tiletree record -- python3 queens.py | tiletree explore
  tiletree record --input 4.txt --solution 6 -o search.jsonl -- ./permutations
  tiletree record --function dfs --show path,sum -- java Main.java`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the command that runs your program, as in: tiletree record -- python3 queens.py")
			}
			return nil
		},
	}
	cmd.Flags().SetInterspersed(false) // what follows the command's name is its own
	output := a.addOutputFlags(cmd)
	program, input := child.Command{Timeout: 30 * time.Second}, ""
	var options record.Options
	cmd.Flags().StringVar(&input, "input", "", "give the program this `FILE` as its standard input, in place of ours")
	cmd.Flags().StringVar(&options.Function, "function", "", "record the function of this `NAME`")
	cmd.Flags().StringSliceVar(&options.Show, "show", nil, "make these `VARIABLES` the state, as in board,row")
	cmd.Flags().IntVar(&options.Solution, "solution", 0, "mark as solutions the calls that run this `LINE`, or take the if on it")
	addParsedFlag(cmd, &program.Timeout, "run-timeout", "stop the program after this `TIME`, or 0 for never (default 30s)", parseDuration)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("solution") && options.Solution < 1 {
			return fmt.Errorf("--solution %d is not a line: lines count from 1", options.Solution)
		}
		if err := output.spare(args); err != nil {
			return err
		}
		stdin, err := a.programInput(input)
		if err != nil {
			return err
		}
		defer stdin.Close()
		printed := &programOutput{to: a.stderr}
		program.Args, program.Stdin, program.Echo, options.MaxNodes = args, stdin, printed, a.maxTraced
		options.Timeout = program.Timeout
		a.finishesWhenStopped.Store(true)
		search, err := record.Record(cmd.Context(), launch.Runner(program), options)
		printed.endLine()
		if err != nil {
			return err
		}
		// The notes come first: a reader such as explore speaks as soon as it has the trace.
		fmt.Fprint(a.stderr, search.Notes())
		return output.writeSearch(search.Emit)
	}
	return cmd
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
