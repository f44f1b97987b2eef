package advice

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

type checkView struct {
	Writer
	facts.Check
}

// Check reports on a tested solution, and walks through its counterexample.
func (w Writer) Check(c facts.Check) page.Page { return w.page("check", checkView{w, c}) }

// DepthFlag returns what a command needs to search as deep as the check did.
func (c checkView) DepthFlag() string {
	if c.Depth == trace.JudgeDepth {
		return ""
	}
	return " --depth " + strconv.Itoa(c.Depth)
}

// Verdict returns the end of the title's key.
func (c checkView) Verdict() string {
	switch {
	case c.OK:
		return "pass.title"
	case c.Saw(facts.ObservedRecursion):
		return "title.recursion"
	case c.Slow:
		return "title.slow"
	case c.MissingFile:
		return "title.missing-file"
	case c.Stray && c.Outcome == facts.WrongAnswer:
		return "title.wrong-and-stray"
	}
	return "title." + string(c.Outcome)
}

// Saw reports whether watching the program showed a kind of fault.
func (c checkView) Saw(kind facts.ObservedKind) bool {
	return c.Observed != nil && c.Observed.Kind == kind
}

// Answer returns the number that the program printed, if it printed one.
func (c checkView) Answer() int64 {
	if c.Stray {
		return c.Number
	}
	answer, _ := strconv.ParseInt(c.Got, 10, 64)
	return answer
}

// RightPlay returns the shortest winning line: one picture with every move's alternatives, or boards as text.
func (c checkView) RightPlay() []page.Figure {
	path := func(width float64) (scene.Scene, error) {
		return boardview.Path(c.Right, boardview.PathOptions{Options: view.OnPage(c.Printer, width)}), nil
	}
	figures := c.RightStrip(c.Board, c.Right.Line)
	for i := range figures {
		figures[i].Draw = nil
	}
	return append(figures, page.Figure{Name: "right", Draw: path})
}

// Replayed returns the likeliest suspect's play for its template.
func (c checkView) Replayed() replayView {
	return replayView{c.Writer, c.Replay, c.Suspects[0], c.Want, c.Answer()}
}

// Nearest returns the closest mistake as a list of one.
func (c checkView) Nearest() []SuspectView { return c.Ranked([]facts.Suspect{*c.Closest}) }

// Quote returns both ends of a program's output as a code block.
func (checkView) Quote(output string) string {
	const linesAtEachEnd = 6
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(output, "\r\n", "\n"), "\n"), "\n")
	if len(lines) > 2*linesAtEachEnd+1 {
		lines = append(append(lines[:linesAtEachEnd], "…"), lines[len(lines)-linesAtEachEnd:]...)
	}
	return codeBlock(lines)
}

const longestQuoted = 200

// codeBlock returns lines as a block that nothing in them can close or restyle.
func codeBlock(lines []string) string {
	for i, line := range lines {
		lines[i] = quoted(line)
	}
	return page.CodeBlock(strings.Join(lines, "\n"))
}

// quoted cuts a long line short, and spells out the characters that a screen would hide or obey, such as a byte order mark.
func quoted(line string) string {
	if letters := []rune(line); len(letters) > longestQuoted {
		line = string(letters[:longestQuoted]) + "…"
	}
	var text strings.Builder
	for _, r := range line {
		if r == '\t' || unicode.IsPrint(r) {
			text.WriteRune(r)
		} else {
			text.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return text.String()
}
