package main

import (
	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/trace/phrase"
)

func verifyCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify TRACE",
		Short: "Replay a trace and name the first thing wrong",
		Long: `Replay every move of a trace, check the evidence of every cut, and look for
missing, extra or reordered nodes and a wrong summary. For a wrong trace, name
the mistakes that would give it.

Your own program can print a trace: a header, a line on entering each call of
its search, and its answer. Number the calls from 0; the first has no parent.

  {"type":"header","format":"tiletree-trace","version":1,"depth":5}
  {"type":"node","id":0,"board":[[0,2],[2,4]]}
  {"type":"node","id":1,"parent":0,"dir":"U","board":[[2,2],[0,4]]}
  ...
  {"type":"summary","answer":8}

It may try the moves in any order and skip useless ones. If it turns the board
clockwise and always slides left, add "boards":"turned" to the header and leave
out "dir". For Python, C, C++ and Java, tiletree check needs no trace.

Of any other search's trace, only the form is checked.

The exit status is 0 for a right trace, 1 for a wrong one, and 2 for one that
is malformed or truncated.`,
		Example: `  tiletree verify search.jsonl.zst
  tiletree trace --example sample --mistake wrong-end | tiletree verify -`,
		Args: cobra.MaximumNArgs(1),
	}
	output := a.addStudyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return output.writeVerdict(func(to study.Destination) (right bool, err error) {
			err = a.withInput(args, func(in study.Input) (err error) {
				right, err = a.engine(cmd.Context()).Verify(cmd.Context(), output.options, in, to)
				return err
			})
			return right, err
		})
	}
	return cmd
}

func diffCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff A B",
		Short: "Show where two searches part, and what one of them saves",
		Long: `Compare any two search traces, matching their nodes by state or else by label,
or two traces of one 2048 board, matching by moves. Show where they first part,
and count the subtrees that only one visits. With -o FILE.svg (or dot, png, pdf,
gif), draw them as one tree.

The exit status is 0 if they are the same, and 1 if they differ.`,
		Example: `  tiletree diff plain.jsonl memoised.jsonl -o merged.svg
  tiletree trace board.txt | tiletree diff - mine.jsonl`,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) != 2:
				return phrase.Errorf("diff takes two traces, not %d: make one with tiletree trace board.txt -o right.jsonl", len(args))
			case args[0] == "-" && args[1] == "-":
				return phrase.Errorf("only one of the two traces can come from standard input")
			}
			return nil
		},
	}
	output := a.addStudyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return output.writeVerdict(func(to study.Destination) (same bool, err error) {
			err = a.withInput(args[:1], func(first study.Input) error {
				return a.withInput(args[1:], func(second study.Input) (err error) {
					same, err = a.engine(cmd.Context()).Diff(cmd.Context(), output.options, [2]study.Input{first, second}, to)
					return err
				})
			})
			return same, err
		})
	}
	return cmd
}

// writeVerdict writes what judge does, and keeps it even if the verdict is negative.
func (f *outputFlags) writeVerdict(judge func(study.Destination) (positive bool, err error)) error {
	var positive bool
	err := f.writeChecked(func(to study.Destination) (err error) {
		positive, err = judge(to)
		return err
	})
	return verdictStatus(positive, err)
}
