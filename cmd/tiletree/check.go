package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/check"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

func checkCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [flags] -- COMMAND...",
		Short: "Test your own solution, and show where it goes wrong",
		Long: `Run COMMAND, without a shell, once for each of a few hundred boards. It gets the
board on standard input and must print the answer and nothing else. If it fails,
shrink the board, watch the program on it, and list the code that goes wrong.

COMMAND may be a Python, C, C++ or Java source file, which is built in a temporary
folder. Watching C and C++ takes gdb. If you build it yourself, use -g -O0, or javac -g.

-o FILE.html or FILE.md also writes a walkthrough with pictures.
The exit status is 0 if every board was right, and 1 if one was not.`,
		Example: `  tiletree check -- mine.py
  tiletree check --lang ko -o why.html -- Main.java
  tiletree check --depth 10 -- ./hard`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the command that runs your solution, as in: tiletree check -- python3 mine.py")
			}
			return nil
		},
	}
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if len(cmd.Flags().Args()) > 0 {
			return fmt.Errorf("%w; if the flag is your command's, put -- before the command", err)
		}
		return cmd.Root().FlagErrorFunc()(cmd, err)
	})
	output := a.addOutputFlags(cmd, formatText, formatJSON, formatMarkdown, formatHTML)
	output.addFigureFlags(cmd)
	var words render.Options
	addWordingFlags(cmd, &words)
	f := addCheckFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		if err := output.spare(args); err != nil {
			return err
		}
		result, err := f.run(cmd.Context(), args)
		if err != nil {
			return err
		}
		if !output.toStdout() && (format == formatMarkdown || format == formatHTML) {
			err = writeFacts(&outputFlags{app: a}, formatText, words, result, render.Check)
		}
		return verdictStatus(result.OK, errors.Join(err, writeFacts(output, format, words, result, render.Check)))
	}
	return cmd
}

type checkFlags struct {
	check.Options
	timeout time.Duration
}

func addCheckFlags(cmd *cobra.Command) *checkFlags {
	f := &checkFlags{timeout: 10 * time.Second}
	cmd.Flags().IntVar(&f.Depth, "depth", trace.JudgeDepth, "expect the answer for `N` moves")
	cmd.Flags().IntVar(&f.Random, "random", check.UsualRandom, "try `N` random boards after the chosen ones")
	cmd.Flags().Uint64Var(&f.Seed, "seed", check.UsualSeed, "draw the random boards from this `NUMBER`")
	cmd.Flags().IntVar(&f.Jobs, "jobs", 0, "run `N` copies at a time (default one for each processor, at most 8)")
	addParsedFlag(cmd, &f.timeout, "run-timeout", "stop a run after this `TIME` (default 10s)", parseDuration)
	return f
}

func (f *checkFlags) run(ctx context.Context, command []string) (facts.Check, error) {
	const mostRandom, usualJobs, mostJobs = 1_000_000, 8, 256
	switch {
	case f.timeout == 0:
		return facts.Check{}, errors.New("--run-timeout 0 would stop every run at once: give a time such as 10s")
	case f.Random < 0 || f.Random > mostRandom:
		return facts.Check{}, fmt.Errorf("--random %d is out of range: choose 0 to %d", f.Random, mostRandom)
	case f.Jobs < 0 || f.Jobs > mostJobs:
		return facts.Check{}, fmt.Errorf("--jobs %d is out of range: choose 1 to %d", f.Jobs, mostJobs)
	case f.Jobs == 0:
		f.Jobs = min(runtime.GOMAXPROCS(0), usualJobs)
	}
	var bar *progress.Counter
	defer func() { bar.Done() }()
	f.Progress = func(stage check.Stage, done, total int) {
		if done > 0 {
			bar.Add(1)
			return
		}
		bar.Done()
		bar = progress.Count(ctx, string(stage), int64(total))
	}
	mine := solution{command: command, timeout: f.timeout}
	return mine.check(ctx, f.Options)
}
