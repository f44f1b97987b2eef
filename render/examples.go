package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// Lesson returns what a named example teaches, or "" for an example that tiletree does not ship.
func Lesson(e facts.Example, options Options) string {
	if p := options.printer(); p.Has("example." + e.Name) {
		return p.Text("example." + e.Name)
	}
	return ""
}

// Examples lists teaching boards with their lessons, as plain text for a terminal of 80 columns.
func Examples(w io.Writer, examples []facts.Example, options Options) error {
	const largestQuoted = 4
	var entries []listEntry
	for _, e := range examples {
		rows := e.Board.String()
		if size := e.Board.Size(); size > largestQuoted {
			rows = fmt.Sprintf("%d×%d", size, size)
		}
		entries = append(entries, listEntry{e.Name, rows + unusualSettings(e), Lesson(e, options)})
	}
	return writeList(w, entries, options.printer().Text("examples.usage"))
}

// PuzzleExamples lists built-in puzzles, given as --puzzle takes them, in the manner of [Examples].
func PuzzleExamples(w io.Writer, puzzles []string, options Options) error {
	var entries []listEntry
	for _, text := range puzzles {
		name, numbers, _ := strings.Cut(text, " ")
		entries = append(entries, listEntry{name, numbers, PuzzleWords(options.Lang)("puzzle." + name + ".lesson")})
	}
	return writeList(w, entries, options.printer().Text("examples.puzzles"))
}

type listEntry struct{ name, input, lesson string }

func writeList(w io.Writer, entries []listEntry, lastLine string) error {
	const columns = 79
	indent := 0
	for _, e := range entries {
		indent = max(indent, plain.Width(e.name)+2)
	}
	var text strings.Builder
	for _, e := range entries {
		text.WriteString(plain.PadRight(plain.OneLine(e.name), indent) + e.input + "\n")
		for _, line := range plain.Wrap(e.lesson, columns-indent) {
			text.WriteString(strings.Repeat(" ", indent) + line + "\n")
		}
		text.WriteString("\n")
	}
	_, err := fmt.Fprintln(w, text.String()+lastLine)
	return err
}

// ExampleFile writes one teaching board in the judge's format, under its lesson as a comment.
func ExampleFile(w io.Writer, e facts.Example, options Options) error {
	_, err := fmt.Fprintf(w, "# %s%s\n# %s\n%s", plain.OneLine(e.Name), unusualSettings(e), Lesson(e, options), e.Board.JudgeFormat())
	return err
}

// unusualSettings returns the flags that an example stands for, where they are not the judge's search.
func unusualSettings(e facts.Example) string {
	if e.Settings.Depth == trace.JudgeDepth && e.Settings.Prune == 0 {
		return ""
	}
	return fmt.Sprintf("  --depth %d --prune %s", e.Settings.Depth, e.Settings.Prune)
}

// BoardFile writes boards in the judge's format, each under a comment that gives away its answer.
func BoardFile(w io.Writer, boards []facts.Explanation, options Options) error {
	cases := make([]string, len(boards))
	for i, e := range boards {
		cases[i] = "# " + options.printer().Text("examples.found", "Number", i+1, "Answer", e.Answer, "Line", e.Shortest.Line,
			"Depth", e.Depth, "Winning", e.WinningLines, "Total", e.TotalLines, "Greedy", e.Greedy.Reached) + "\n" + e.Board.JudgeFormat()
	}
	_, err := io.WriteString(w, strings.Join(cases, "\n"))
	return err
}

// PuzzleWords returns the words in which the built-in puzzles label their searches.
// A key that is not one of theirs comes back as it is.
func PuzzleWords(lang Language) facts.Words { return wordsUnder("puzzle.", lang) }

// RecordWords is [PuzzleWords] for the notes of a recording.
func RecordWords(lang Language) facts.Words { return wordsUnder("record.", lang) }

func wordsUnder(prefix string, lang Language) facts.Words {
	printer := Options{Lang: lang}.printer()
	return func(key string, namesAndValues ...any) string {
		if !strings.HasPrefix(key, prefix) || !printer.Has(key) {
			return key
		}
		return printer.Text(key, namesAndValues...)
	}
}
