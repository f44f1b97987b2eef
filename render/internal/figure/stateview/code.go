package stateview

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace/search"
)

// Code returns the functions of the program that the trace's lines point into, or else pseudocode.
func (p Presenter) Code() view.Program {
	source := p.tree.Header().Source
	lines := strings.Split(strings.ReplaceAll(source.Text, "\t", "    "), "\n")
	first, last, calls := p.linesUsed(len(lines))
	if source.Text == "" || first > last {
		return p.pseudocode()
	}
	if indentOf(lines[first-1]) == 0 || indentOf(lines[last-1]) == 0 { // nothing shows where a function starts or ends
		first, last = 1, len(lines)
	} else {
		first, last = functionStart(lines, first), functionEnd(lines, last)
	}
	for first > 1 && strings.HasPrefix(strings.TrimSpace(lines[first-2]), "@") { // a decorator, such as a cache, changes what the function does
		first--
	}
	program := view.Program{Title: source.File, FirstNumber: first}
	for _, line := range calls {
		program.Calls = append(program.Calls, line-first)
	}
	for _, line := range lines[first-1 : last] {
		program.Lines = append(program.Lines, line[min(indentOf(line), indentOf(lines[first-1])):])
	}
	program.Entered = func(id search.ID) int {
		if n := p.tree.Node(id); n.Depth > 0 {
			return n.Line - first
		}
		return 0
	}
	program.Returned = func(id search.ID) int { return cmp.Or(p.tree.Node(id).ExitLine, p.tree.Node(id).Line) - first }
	return program
}

// linesUsed returns the first and last line of the calls, cuts and returns, and all those of the calls. The outermost calls come from elsewhere.
func (p Presenter) linesUsed(lines int) (first, last int, calls []int) {
	first = lines + 1
	for id := range search.ID(p.tree.Len()) {
		n := p.tree.Node(id)
		if n.Depth == 0 {
			n.Line = 0
		}
		if n.Line > 0 && !n.IsSkipped() && !slices.Contains(calls, n.Line) {
			calls = append(calls, n.Line)
		}
		for _, line := range [...]int{n.Line, n.ExitLine} {
			if line > 0 && line <= lines {
				first, last = min(first, line), max(last, line)
			}
		}
	}
	return first, last, calls
}

// functionStart returns the nearest line at or above a given one that is indented less and looks like a function's head.
func functionStart(lines []string, line int) int {
	indent := indentOf(lines[line-1])
	for above := line - 1; above >= 1 && indent > 0; above-- {
		text := strings.TrimSpace(lines[above-1])
		if isAside(text) || text == "{" || indentOf(lines[above-1]) >= indent {
			continue
		}
		line, indent = above, indentOf(lines[above-1])
		if !startsBlock.MatchString(text) {
			break
		}
	}
	return line
}

// functionEnd returns the last line of the function that holds a given one, with its closing brace.
func functionEnd(lines []string, line int) int {
	head := indentOf(lines[functionStart(lines, line)-1])
	for below := line + 1; below <= len(lines); below++ {
		switch text := strings.TrimSpace(lines[below-1]); {
		case isAside(text):
		case indentOf(lines[below-1]) > head:
			line = below
		case strings.HasPrefix(text, "}"):
			return below
		default:
			return line
		}
	}
	return line
}

// isAside reports whether a line is blank or a comment, and so may be indented in any way.
func isAside(text string) bool {
	return text == "" || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

var startsBlock = regexp.MustCompile(`^[} ]*(if|else|elif|for|while|do|try|except|catch|with|switch|case|match)\b`)

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func (p Presenter) pseudocode() view.Program {
	program := view.Program{Title: p.printer.Text("figure.code.title", "Faulty", false)}
	add := func(line string) int {
		program.Lines = append(program.Lines, line)
		return len(program.Lines) - 1
	}
	add("search(node):")
	cuts := make([]int, len(p.rules))
	for i, rule := range p.rules {
		cuts[i] = add("  if " + cmp.Or(rule.Reason, rule.Tag.Name) + ": return")
	}
	record := -1
	if len(p.rises) > 0 {
		record = add("  best = better(best, score(node))")
	} else if len(p.solutions) > 0 {
		record = add("  if solved(node): record(node)")
	}
	loop, call := add("  for choice in choices(node):"), add("    search(apply(node, choice))")
	program.Returned = func(search.ID) int { return call }
	program.Entered = func(id search.ID) int {
		n := p.tree.Node(id)
		_, rises := slices.BinarySearch(p.rises, id)
		switch {
		case n.IsCut():
			return cuts[view.RuleIndex(p.rules, n.Cut.Reason)]
		case rises || n.Solution:
			return record
		}
		return loop
	}
	return program
}
