package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
)

func solveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [INPUT]",
		Short: "Print the largest tile that the moves can make",
		Long:  "Print the answer for each board, one on a line, as a solution on the judge does.",
		Example: `  tiletree solve --board "2 2 2/4 4 4/8 8 8"
  tiletree solve --depth 10 < boards.txt`,
		Args: cobra.MaximumNArgs(1),
	}
	input := a.addInputFlags(cmd)
	input.addSearchFlags(cmd)
	input.addMistakeFlag(cmd)
	output := a.addOutputFlags(cmd, formatText)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return input.withSubjects(args, func(subjects []subject) error {
			answers, err := answerAll(cmd.Context(), subjects)
			if err != nil {
				return err
			}
			var text strings.Builder
			for _, answer := range answers {
				fmt.Fprintln(&text, answer)
			}
			return output.writeText(text.String())
		})
	}
	return cmd
}

func answerAll(ctx context.Context, subjects []subject) (answers []int64, err error) {
	solved := progress.Count(ctx, "boards", int64(len(subjects)))
	defer solved.Done()
	answers = make([]int64, len(subjects))
	for i, s := range subjects {
		if answers[i], err = s.answer(ctx); err != nil {
			return nil, err
		}
		solved.Add(1)
	}
	return answers, nil
}
