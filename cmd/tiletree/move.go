package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/trace/board"
)

func moveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move MOVES [INPUT]",
		Short: "Play moves and print the resulting board",
		Long:  "Play MOVES, such as RDLUL, on each board and print the result in the judge's format.",
		Example: `  tiletree move L --board "2 2 2/4 4 4/8 8 8"
  tiletree move RDLUL --example five-moves --steps`,
		Args: cobra.RangeArgs(1, 2),
	}
	input := a.addInputFlags(cmd)
	output := a.addOutputFlags(cmd, formatText)
	steps := cmd.Flags().Bool("steps", false, "print the board at the start and after every move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		line, err := board.ParseLine(args[0])
		if err != nil {
			return fmt.Errorf("moves %q: %w", args[0], err)
		}
		return input.withSubjects(args[1:], func(subjects []subject) error {
			var results []string
			for _, s := range subjects {
				start, err := s.start(cmd.Context())
				if err != nil {
					return err
				}
				if *steps {
					results = append(results, eachStep(start, line)...)
				} else {
					results = append(results, start.Play(line).JudgeFormat())
				}
			}
			return output.writeText(strings.Join(results, "\n"))
		})
	}
	return cmd
}

func eachStep(b board.Board, line board.Line) []string {
	steps := []string{"start\n" + b.JudgeFormat()}
	for i, d := range line {
		after, _ := b.Move(d)
		caption := fmt.Sprintf("move %d: %s", i+1, d)
		if after == b {
			caption += " (no change)"
		}
		steps, b = append(steps, caption+"\n"+after.JudgeFormat()), after
	}
	return steps
}
