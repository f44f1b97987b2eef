package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
)

func solveCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "solve [INPUT]",
		Short: "Print the answer: for 2048, the largest tile that the moves can make",
		Long:  "Print the answer for each board, one on a line, as a solution on the judge does.",
		Example: `  tiletree solve --board "2 2 2/4 4 4/8 8 8"
  tiletree solve --depth 10 < boards.txt
  tiletree solve --list --keep-going post.md
  tiletree solve --puzzle "queens 8"`,
		Args: atMost(1),
	})
}

func moveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move MOVES [INPUT]",
		Short: "Play moves and print the resulting board",
		Long:  "Play MOVES, such as RDLUL, on each board and print the result in the judge's format.",
		Example: `  tiletree move L --board "2 2 2/4 4 4/8 8 8"
  tiletree move RDLUL --example five-moves --steps`,
		Args: cobra.MatchAll(cobra.MinimumNArgs(1), atMost(2)),
	}
	output := a.addOutputFlags(cmd, formatText)
	addOptions(cmd, &output.options)
	steps := cmd.Flags().Bool("steps", false, "print the board at the start and after every move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		line, err := board.ParseLine(args[0])
		if err != nil {
			return fmt.Errorf("moves %q: %w", args[0], err)
		}
		return a.withStudy(cmd.Context(), output.options, args[1:], func(s *study.Study) error {
			move, err := a.moveRule(s.Mistake())
			if err != nil {
				return err
			}
			starts, err := s.Boards(cmd.Context())
			if err != nil {
				return err
			}
			var results []string
			for _, start := range starts {
				end, played := playLine(move, start, line)
				if *steps {
					results = append(results, played...)
				} else {
					results = append(results, end.JudgeFormat())
				}
			}
			return output.writeText(strings.Join(results, "\n"))
		})
	}
	return cmd
}

type moveFunc func(board.Board, board.Dir) (after board.Board, merges int)

// moveRule returns the true rule, or that of a named mistake.
func (a *app) moveRule(name string) (moveFunc, error) {
	if name == "" {
		return board.Board.Move, nil
	}
	m, err := mistake.Named(name)
	if err != nil {
		return nil, err
	}
	if !m.InMove() {
		a.say(phrase.Errorf("That mistake is in the search, so single moves come out right. To see it, use solve, draw or explore."))
	}
	return m.Move, nil
}

// playLine returns the last board of a line, and each board as text under a caption.
func playLine(move moveFunc, b board.Board, line board.Line) (end board.Board, steps []string) {
	steps = []string{"start\n" + b.JudgeFormat()}
	for i, d := range line {
		after, _ := move(b, d)
		caption := fmt.Sprintf("move %d: %s", i+1, d)
		if after == b {
			caption += " (no change)"
		}
		steps, b = append(steps, caption+"\n"+after.JudgeFormat()), after
	}
	return b, steps
}
