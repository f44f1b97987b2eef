package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace/phrase"
)

// The commands here show a search. The engine holds their options, and writes their output.

func explainCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "explain [INPUT]",
		Short: "Say why the best line wins, or where yours loses",
		Long: `Show the shortest winning line, the tiles that make the answer, what each other
move could reach, how greedy play fares, and why nothing larger is possible.
The values come from an exact search, so pruning never changes them.`,
		Example: `  tiletree explain --example five-moves
  tiletree explain --example five-moves --path RDULL --lang ko
  tiletree explain board.txt --json`,
		Args: atMost(1),
	})
}

func statsCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "stats [INPUT]",
		Short: "Count what each pruning rule saves",
		Long: `Count the nodes of this search, then search the board again with each pruning
rule alone and with the rules added one after another. Each rule that fires
is shown with a real cut. A built-in puzzle gets the same; any other search
cannot be run again, so it is only counted.`,
		Example: `  tiletree stats --example five-moves --prune all
  tiletree stats search.jsonl.zst --json
  tiletree stats --puzzle "queens 8"`,
		Args: atMost(1),
	})
}

func reportCommand(a *app) *cobra.Command {
	cmd := a.writesStudy(&cobra.Command{
		Use:   "report [INPUT]",
		Short: "Write the walkthrough, a blog post or worksheets",
		Long: `Write a walkthrough: the answer, the winning line move by move, the search tree
and what pruning saves. --post writes an article with a whole solution instead,
and --worksheet exercises for each board of the input.

HTML is one file that needs no network. A Markdown file NAME.md gets its figures
in the folder NAME-figures; Markdown on standard output draws them as text.`,
		Example: `  tiletree report --example five-moves -o walkthrough.html
  tiletree report board.txt --post --code cpp --prune all --lang ko -o post.md
  tiletree report --puzzle "queens 4" -o queens.html
  tiletree report boards.txt --worksheet --key key.html -o sheets.html`,
		Args: atMost(1),
	})
	sheets := a.outputs[cmd]
	key := &outputFlags{app: a, formats: sheets.formats}
	cmd.Flags().StringVar(&key.path, "key", "", "write the answers to this `FILE`, and not after the sheets")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch {
		case key.path == "":
			return nil
		case key.toStdout():
			return phrase.Errorf("--key needs the name of a file")
		case sheets.goesTo(key.path):
			return phrase.Errorf("--key and -o name the same file: the students must not get the answers")
		}
		sheets.key = key
		if _, err := key.format(); err != nil {
			return err
		}
		return key.check()
	}
	return cmd
}

func slidesCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "slides [INPUT]",
		Short: "Write a lecture as PDF or Marp slides",
		Long: `Write a lecture on a board, a built-in puzzle or a recorded program. A board gives
about 15 to 19 slides: the puzzle, a move and its code, depth-first order and
backtracking, the code, each rule that fires, the answer, and a classic mistake.

A PDF is ready to show. A Markdown file NAME.md is for Marp: it can be edited, has
speaker notes, and gets its figures in the folder NAME-figures.`,
		Example: `  tiletree slides --example five-moves -o lecture.pdf
  tiletree slides board.txt --style rotate --lang ko -o lecture.md
  tiletree slides --puzzle "queens 4" -o queens.pdf`,
		Args: atMost(1),
	})
}

func drawCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "draw [INPUT]",
		Short: "Draw the search as a figure",
		Long: `Draw the search as DOT, SVG, PNG, PDF or GIF. The views are:
` + viewSummaries(),
		Example: `  tiletree draw --example prunes --size slide -o tree.png
  tiletree draw --example five-moves --view path --lang ko -o path.svg
  tiletree draw --example order --depth 2 --frames -o search.gif
  tiletree draw --puzzle "queens 4" --size slide -o queens.png
  tiletree draw board.txt --max-nodes 1365 -o whole.svg`,
		Args: atMost(1),
	})
}

func viewSummaries() (text string) {
	for _, view := range render.Views() {
		text += fmt.Sprintf("\n  %-7s %s", view.Name, view.Summary)
	}
	return text
}

func traceCommand(a *app) *cobra.Command {
	return a.writesStudy(&cobra.Command{
		Use:   "trace [INPUT]",
		Short: "Record every node of the search as JSON Lines",
		Long: `Record every node of the search as JSON Lines. A file name that ends in .gz or
.zst is compressed. Given a trace, check it and write it again in full.`,
		Example: `  tiletree trace --board "0 2/2 4" --depth 2 --prune noop
  tiletree trace board.txt --depth 8 --no-boards -o search.jsonl.zst
  tiletree trace --puzzle "queens 4"`,
		Args: atMost(1),
	})
}
