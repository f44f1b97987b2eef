package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func examplesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the named teaching boards and their lessons",
		Long: `List the boards that --example loads, each with what it teaches. With a NAME,
print that board as a file that any command reads.`,
		Example: `  tiletree examples --lang ko
  tiletree examples large -o large.txt`,
		Args: cobra.MaximumNArgs(1),
	}
	for _, e := range examples.All() {
		cmd.ValidArgs = append(cmd.ValidArgs, e.Name)
	}
	output := a.addOutputFlags(cmd, formatText, formatJSON)
	var options render.Options
	addLangFlag(cmd, &options)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return listExamples(output, format, options)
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

func listExamples(output *outputFlags, format string, options render.Options) error {
	if format == formatText {
		return output.write(func(w io.Writer) error { return render.Examples(w, examples.All(), options) })
	}
	var all []exampleJSON
	for _, e := range examples.All() {
		all = append(all, describeExample(e, options))
	}
	return output.writeJSON(all)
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
