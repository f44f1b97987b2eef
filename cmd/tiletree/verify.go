package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace/facts"
)

func verifyCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify TRACE",
		Short: "Replay a trace and name the first thing wrong",
		Long: `Replay every move of a trace, check the evidence of every cut, and look for
missing, extra or reordered nodes and a wrong summary.

The exit status is 0 for a right trace, 1 for a wrong one, and 2 for one that
is malformed or truncated.`,
		Example: `  tiletree verify search.jsonl.zst
  tiletree trace --example prunes | tiletree verify -`,
		Args: cobra.MaximumNArgs(1),
	}
	output := a.addOutputFlags(cmd, formatText, formatJSON)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		return a.withFile(args, func(name string, file io.Reader) error {
			reader, err := a.readTrace(name, file)
			if err != nil {
				return err
			}
			verdict, err := solver.Verify(cmd.Context(), reader, nil)
			if err != nil {
				return explainTraceError(name, err)
			}
			return writeVerdict(output, format, verdict)
		})
	}
	return cmd
}

func writeVerdict(output *outputFlags, format string, verdict facts.Verdict) (err error) {
	switch {
	case format == formatJSON:
		err = output.writeJSON(verdict)
	case verdict.OK:
		err = output.writeText(fmt.Sprintf("ok: every node is right (%d in all), and the answer is %d\n", verdict.Nodes, verdict.Answer))
	default:
		err = output.writeText(fmt.Sprintf("wrong: %v\n", verdict.Fault))
	}
	if err == nil && !verdict.OK {
		return errNegative
	}
	return err
}
