package main

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
)

func findCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "find",
		Short: "Make new boards with chosen properties",
		Long: `Try random boards until enough of them have the properties that you ask for, and
print those as a file that any command reads. A comment gives each one's answer.
If you ask for no property, the boards are equally hard, as a class needs them.

The exit status is 1 if fewer than --count were found.`,
		Example: `  tiletree find --side 3 --moves 4 --greedy-fails --count 30 -o homework.txt
  tiletree find --side 4 --moves 5 --max-winning 2 --seed 7
  tiletree find --depth 3 --fire noop,seen,bound`,
		Args: cobra.NoArgs,
	}
	var (
		q       examples.Query
		options render.Options
		count   int
	)
	flags := cmd.Flags()
	flags.IntVar(&q.Side, "side", 3, "make boards of `N`×N cells")
	flags.IntVar(&q.Depth, "depth", trace.JudgeDepth, "look `N` moves ahead, 0 to 20")
	flags.IntVar(&q.Moves, "moves", 0, "the shortest winning line has exactly `N` moves")
	flags.Int64Var(&q.MaxWinning, "max-winning", 0, "at most `K` of the lines of full length win")
	flags.BoolVar(&q.GreedyFails, "greedy-fails", false, "merging the most on every move misses the answer")
	addParsedFlag(cmd, &q.Fire, "fire", "with --prune `RULES`, each of them cuts: all, or some of noop,axis,seen,bound,pairs",
		trace.ParseRules, "all", "noop", "axis", "seen", "bound", "pairs")
	flags.IntVar(&count, "count", 1, "find `N` different boards")
	flags.Uint64Var(&q.Seed, "seed", 0, "the same `NUMBER` gives the same boards (default: a new one each time)")
	flags.IntVar(&q.Tries, "tries", 0, "give up after `N` boards (default 200,000, fewer for large or deep searches)")
	output := a.addOutputFlags(cmd, formatText, formatJSON)
	addLangFlag(cmd, &options)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		format, err := output.format()
		if err != nil {
			return err
		}
		for _, name := range []string{"moves", "max-winning", "count", "tries"} {
			if value := flags.Lookup(name).Value.String(); flags.Changed(name) && (value == "0" || value[0] == '-') {
				return phrase.Errorf("--%s %s is out of range: choose 1 or more", name, value)
			}
		}
		if !flags.Changed("seed") {
			q.Seed = rand.Uint64N(1_000_000) // short enough to write down
		}
		found, err := findBoards(cmd.Context(), q, count)
		if err == nil {
			err = writeFound(output, format, q, found, options)
		}
		switch {
		case errors.Is(err, examples.ErrImpossible):
			a.complain(err)
			return errNegative
		case err != nil:
			return err
		case len(found) < count:
			a.complain(phrase.Errorf("found %d of %d boards in %d tries (--seed %d): ask for less, change --side, or raise --tries",
				len(found), count, q.Effort(), q.Seed))
			return errNegative
		case !flags.Changed("seed"):
			a.say(phrase.Errorf("To get the same boards again, add --seed %d.", q.Seed))
		}
		return nil
	}
	return cmd
}

func findBoards(ctx context.Context, q examples.Query, count int) ([]facts.Explanation, error) {
	counter := progress.Count(ctx, "tries", int64(q.Effort()))
	defer counter.Done()
	q.Tried = func() { counter.Add(1) }
	if count > 1 && q.Moves == 0 && q.MaxWinning == 0 && !q.GreedyFails && q.Fire == 0 {
		return examples.FindAlike(ctx, q, count)
	}
	var found []facts.Explanation
	for e, err := range examples.Find(ctx, q) {
		if err != nil {
			return nil, err
		}
		found = append(found, e)
		if len(found) == count {
			break
		}
	}
	return found, nil
}

type foundJSON struct {
	Board        board.Board `json:"board"`
	Answer       int64       `json:"answer"`
	Line         board.Line  `json:"line"`
	WinningLines int64       `json:"winning_lines"`
	TotalLines   int64       `json:"total_lines"`
	Greedy       int64       `json:"greedy"`
}

func writeFound(output *outputFlags, format string, q examples.Query, found []facts.Explanation, options render.Options) error {
	switch {
	case len(found) == 0 && !output.toStdout(): // an earlier file is worth more than an empty one
		return nil
	case format == formatText:
		return output.write(func(w io.Writer) error { return render.BoardFile(w, found, options) })
	}
	boards := make([]foundJSON, len(found))
	for i, e := range found {
		boards[i] = foundJSON{e.Board, e.Answer, e.Line, e.WinningLines, e.TotalLines, e.Greedy.Reached}
	}
	return output.writeJSON(map[string]any{"seed": q.Seed, "depth": q.Depth, "boards": boards})
}
