package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

func examplesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the named teaching boards and the built-in puzzles",
		Long: `List the boards and puzzles that --example loads, each with what it teaches.
With a NAME, print that board, or that puzzle's trace, as a file for other
commands. The JSON list has the boards, or with --puzzles the puzzles.`,
		Example: `  tiletree examples --lang ko
  tiletree examples large -o large.txt`,
		Args: cobra.MaximumNArgs(1),
	}
	cmd.ValidArgs = study.ExampleNames()
	onlyPuzzles := cmd.Flags().Bool("puzzles", false, "list only the built-in puzzles")
	output := a.addOutputFlags(cmd, formatText, formatJSON)
	var options render.Options
	addLangFlag(cmd, &options)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		switch {
		case len(args) == 0:
			return listExamples(output, format, *onlyPuzzles, options)
		case slices.Contains(study.PuzzleNames(), args[0]):
			return writePuzzle(cmd.Context(), output, format, args[0], options)
		}
		e, err := examples.Named(args[0])
		switch {
		case err != nil:
			return err
		case format == formatJSON:
			return output.writeJSON(describeExample(e, options))
		}
		return output.write(func(w io.Writer) error { return render.ExampleFile(w, e, options) })
	}
	return cmd
}

func listExamples(output *outputFlags, format string, onlyPuzzles bool, options render.Options) error {
	var puzzles []string
	var described []any
	for _, p := range puzzle.Examples() {
		puzzles, described = append(puzzles, p.String()), append(described, describePuzzle(p, options))
	}
	if format == formatText {
		return output.write(func(w io.Writer) error {
			if !onlyPuzzles {
				if err := render.Examples(w, examples.All(), options); err != nil {
					return err
				}
				fmt.Fprintln(w)
			}
			return render.PuzzleExamples(w, puzzles, options)
		})
	}
	if !onlyPuzzles { // scripts expect a board in every entry of this list
		described = nil
		for _, e := range examples.All() {
			described = append(described, describeExample(e, options))
		}
	}
	return output.writeJSON(described)
}

func writePuzzle(ctx context.Context, output *outputFlags, format, name string, options render.Options) error {
	p, err := puzzle.Parse(name)
	switch {
	case err != nil:
		return err
	case format == formatJSON:
		return output.writeJSON(describePuzzle(p, options))
	}
	return output.writeSearch(func(sink search.Sink) error { return p.Search(ctx, render.PuzzleWords(options.Lang), sink) })
}

type puzzleJSON struct {
	Name   string   `json:"name"`
	Puzzle string   `json:"puzzle"`
	Prune  []string `json:"prune"`
	Lesson string   `json:"lesson"`
}

func describePuzzle(p puzzle.Puzzle, options render.Options) puzzleJSON {
	return puzzleJSON{p.Name(), p.String(), p.Rules(), render.PuzzleWords(options.Lang)("puzzle." + p.Name() + ".lesson")}
}

type exampleJSON struct {
	Name   string      `json:"name"`
	Board  board.Board `json:"board"`
	Depth  int         `json:"depth"`
	Prune  trace.Rules `json:"prune"`
	Lesson string      `json:"lesson"`
}

func describeExample(e facts.Example, options render.Options) exampleJSON {
	return exampleJSON{e.Name, e.Board, e.Settings.Depth, e.Settings.Prune, render.Lesson(e, options)}
}
