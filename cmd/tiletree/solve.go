package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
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
			var answers strings.Builder
			for _, s := range subjects {
				answer, err := s.answer(cmd.Context())
				if err != nil {
					return err
				}
				fmt.Fprintln(&answers, answer)
			}
			return output.writeText(answers.String())
		})
	}
	return cmd
}
