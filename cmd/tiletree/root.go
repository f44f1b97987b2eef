package main

import (
	"errors"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

func newRootCommand(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "tiletree",
		Short: "See a depth-first search as a tree",
		Long: `tiletree shows a depth-first search as a tree: in figures, slides, reports and
an explorer for the browser. The search can be

  - that of a 2048 board (Baekjoon 12100): give --board, --example or a file
  - a built-in puzzle (queens, subset sum, knapsack): give --puzzle
  - that of your own Python, C, C++ or Java program: see tiletree record

It also tests your solution to 2048, and shows where that goes wrong.

INPUT is a file of boards or a trace; - or nothing reads standard input.`,
		Example: `  tiletree explore --example five-moves
  tiletree solve --board "2 2 2/4 4 4/8 8 8"
  tiletree draw --puzzle "queens 4" --size slide -o queens.png
  tiletree record -- python3 mine.py | tiletree report -o mine.html
  tiletree check -- python3 mine.py`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.PersistentFlags().Int64Var(&a.maxTraced, "max-traced", search.DefaultMaxNodes, "refuse to trace or read more than `N` nodes")
	root.PersistentFlags().Var(&parsedFlag[time.Duration]{value: &a.timeout, parse: parseDuration},
		"timeout", "give up after this `TIME`, such as 30s or 2m")
	addGroup(root, "Play a board:", solveCommand(a), moveCommand(a), examplesCommand(a), findCommand(a))
	addGroup(root, "See the search:", explainCommand(a), statsCommand(a), reportCommand(a), slidesCommand(a), drawCommand(a), exploreCommand(a), traceCommand(a), recordCommand(a))
	addGroup(root, "Debug a solution:", checkCommand(a), mistakesCommand(a), verifyCommand(a), diffCommand(a))
	return root
}

// flagError rewords pflag's commonest errors, whose own words have no translation.
func flagError(cmd *cobra.Command, err error) error {
	if bad, found := errors.AsType[*pflag.InvalidValueError](err); found {
		err = study.BadValue(bad.GetFlag().Name, bad.GetValue(), study.PlainNumberError(bad.Unwrap()))
	} else if unknown, found := errors.AsType[*pflag.NotExistError](err); found && unknown.GetSpecifiedShortnames() == "" {
		err = phrase.Errorf("unknown flag: %s", "--"+unknown.GetSpecifiedName())
	}
	return phrase.Errorf("%w (see %s --help)", err, cmd.CommandPath())
}

// addGroup adds commands that the help lists under one heading.
func addGroup(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading})
	for _, cmd := range commands {
		cmd.GroupID = heading
		root.AddCommand(cmd)
	}
}

// releaseVersion is set by the linker in release archives.
var releaseVersion string

func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
