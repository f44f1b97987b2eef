package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace/facts"
)

func mistakesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mistakes [NAME]",
		Short: "List the usual mistakes, or explain one",
		Long: `List the mistakes that solutions usually make. Given a NAME, explain that one,
with a counterexample and the fix.

solve, move, trace, draw, report, slides and explore run it with --mistake NAME.`,
		Example: `  tiletree mistakes
  tiletree mistakes double-merge --lang ko
  tiletree mistakes no-restore -o no-restore.html`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: study.MistakeNames(),
	}
	output := a.addOutputFlags(cmd, formatText, formatJSON, formatMarkdown, formatHTML)
	output.addFigureFlags(cmd)
	var options render.Options
	addLangFlag(cmd, &options)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		if len(args) == 0 {
			entries, err := describeMistakes(cmd.Context(), study.MistakeNames())
			if err != nil {
				return err
			}
			return writeFacts(output, format, options, entries, render.Mistakes)
		}
		entries, err := describeMistakes(cmd.Context(), args)
		if err != nil {
			return err
		}
		return writeFacts(output, format, options, entries[0], render.Mistake)
	}
	return cmd
}

func describeMistakes(ctx context.Context, names []string) ([]facts.Mistake, error) {
	entries := make([]facts.Mistake, len(names))
	for i, name := range names {
		m, err := mistake.Named(name)
		if err == nil {
			entries[i], err = m.Describe(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}
