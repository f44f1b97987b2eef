// Package plain lays out text for a terminal or a code block. Its text carries
// colour codes but never depends on them: [Strip] leaves it just as meaningful.
package plain

import (
	"slices"
	"strings"
)

// A Block is lines of text that stay together.
type Block []string

// String returns the lines, each with its line break and no trailing space.
func (b Block) String() string {
	var text strings.Builder
	for _, line := range b {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// Width returns the columns of the widest line.
func (b Block) Width() int {
	widest := 0
	for _, line := range b {
		widest = max(widest, Width(line))
	}
	return widest
}

const gutter = "   "

// Beside sets blocks side by side, and starts a new row where the next would pass width columns.
func Beside(width int, blocks ...Block) Block {
	var rows, row Block
	for _, block := range blocks {
		if len(row) > 0 && row.Width()+len(gutter)+block.Width() > width {
			rows, row = append(append(rows, row...), ""), nil
		}
		row = join(row, block)
	}
	return append(rows, row...)
}

func join(left, right Block) Block {
	if len(left) == 0 {
		return right
	}
	width := left.Width()
	joined := slices.Concat(left, make(Block, max(0, len(right)-len(left))))
	for i, line := range right {
		joined[i] = PadRight(joined[i], width) + gutter + line
	}
	return joined
}

// Wrap breaks a paragraph at its spaces into lines of at most width columns.
func Wrap(paragraph string, width int) Block {
	var lines Block
	for word := range strings.SplitSeq(paragraph, " ") {
		if last := len(lines) - 1; last >= 0 && Width(lines[last])+1+Width(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Outline draws a tree with one node on each line. describe gives a node's
// text, the children to draw, and perhaps a last line for those that are left out.
func Outline[Node any](top Node, describe func(Node) (text string, children []Node, rest string)) Block {
	text, children, rest := describe(top)
	var branches []Block
	for _, child := range children {
		branches = append(branches, Outline(child, describe))
	}
	if rest != "" {
		branches = append(branches, Block{rest})
	}
	lines := Block{text}
	for i, branch := range branches {
		fork, stem := "├─ ", "│  "
		if i == len(branches)-1 {
			fork, stem = "└─ ", "   "
		}
		for _, line := range branch {
			lines, fork = append(lines, fork+line), stem
		}
	}
	return lines
}
