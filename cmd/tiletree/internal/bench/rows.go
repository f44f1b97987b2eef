package main

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// quickRuns multiplies the runs of jobs so short that one interruption would show.
const quickRuns = 5

// A row sets a run of tiletree beside the run that it is compared with, if any.
type row struct {
	work      string
	ours      result
	rivalName string
	rival     result
	target    string
}

var groups = []struct {
	name string
	rows func(*bench) []row
}{
	{"solve", (*bench).solveRows}, {"trace", (*bench).traceRows}, {"report", (*bench).lessonRows}, {"draw", (*bench).figureRows},
	{"search", (*bench).searchRows}, {"puzzle", (*bench).puzzleRows}, {"record", (*bench).recordRows},
}

func (b *bench) rows() []row {
	b.measure(b.tiletree("", "--version"), 1) // fills Graphviz's cache
	startUp := row{work: "start-up: `--version`", ours: b.measure(b.tiletree("", "--version"), quickRuns*b.runs)}
	rows := []row{startUp}
	for _, group := range groups {
		if b.only == "" || b.only == group.name {
			rows = append(rows, group.rows(b)...)
		}
	}
	return rows
}

func (b *bench) tiletree(input string, args ...string) job {
	return job{args: append([]string{b.path("tiletree")}, args...), input: input}
}

func (b *bench) deep(input, command string, args ...string) job {
	return b.tiletree(input, append([]string{command, "--depth", strconv.Itoa(b.depth)}, args...)...)
}

func (b *bench) label(command, rest string) string {
	return fmt.Sprintf("`%s --depth %d`%s", command, b.depth, rest)
}

func (b *bench) measureReference(input string, runs int) result {
	if b.reference == "" {
		return result{}
	}
	return b.measure(job{args: append(strings.Fields(b.reference), strconv.Itoa(b.depth)), input: input}, runs)
}

func (b *bench) solveRows() (rows []row) {
	reference := b.measureReference(allBoards, b.runs)
	for _, variant := range []struct {
		name, target string
		env          []string
	}{
		{", all the boards", "6× faster", nil},
		{", on one core", "3× faster", []string{"GOMAXPROCS=1"}},
		{", without AVX2", "", []string{"GODEBUG=cpu.avx2=off"}},
	} {
		j := b.deep(allBoards, "solve")
		j.env = variant.env
		ours := b.measure(j, quickRuns*b.runs)
		if b.err == nil && b.reference != "" && !slices.Equal(strings.Fields(ours.output), strings.Fields(reference.output)) {
			b.err = errors.New("tiletree and the reference give different answers")
		}
		rows = append(rows, row{b.label("solve", variant.name), ours, "reference", reference, variant.target})
	}
	return rows
}

func (b *bench) traceRows() []row {
	const file = "trace.jsonl"
	b.measure(b.deep(firstBoard, "trace", "-o", b.path(file)), 1)
	cat := b.measure(job{args: []string{"cat"}, input: file, pipedOut: true}, b.runs)
	trace, verify := b.deep(firstBoard, "trace"), b.tiletree(file, "verify", "-")
	shallower := b.tiletree(firstBoard, "trace", "--depth", strconv.Itoa(b.depth-2))
	trace.pipedOut, shallower.pipedOut, verify.pipedIn = true, true, true
	return []row{
		{b.label("trace", " to a pipe"), b.measure(trace, b.runs), "`cat`", cat, "within 5×, 64 MB"},
		{work: fmt.Sprintf("`trace --depth %d` to a pipe", b.depth-2), ours: b.measure(shallower, b.runs), target: "the same memory"},
		{"`verify` of the deeper trace, from a pipe", b.measure(verify, b.runs), "`cat`", cat, "within 12×, 256 MB"},
	}
}

func (b *bench) lessonRows() []row {
	reference, page := b.measureReference(firstBoard, quickRuns*b.runs), b.path("report.html")
	return []row{
		{b.label("explain", ""), b.measure(b.deep(firstBoard, "explain"), b.runs), "reference", reference, "within 30×, 512 MB"},
		{b.label("stats", ""), b.measure(b.deep(firstBoard, "stats"), b.runs), "reference", reference, "within 12×, 160 MB"},
		{b.label("report", ", HTML"), b.measure(b.deep(firstBoard, "report", "-o", page), b.runs), "reference", reference, "within 12×, 160 MB"},
		{work: "`report` at depth 5, HTML", ours: b.measure(b.tiletree(firstBoard, "report", "-o", page), b.runs), target: "about 250 ms"},
	}
}

func (b *bench) figureRows() []row {
	draw := func(name string) job {
		return b.tiletree(firstBoard, "draw", "--max-nodes", "1365", "-o", b.path(name))
	}
	var dot result
	if _, err := exec.LookPath("dot"); err == nil {
		b.measure(draw("tree.dot"), 1)
		dot = b.measure(job{args: []string{"dot", "-Tsvg", "-o", b.path("dot.svg")}, input: "tree.dot"}, 1)
	}
	return []row{{"`draw` all 1,365 nodes, SVG", b.measure(draw("tree.svg"), b.runs), "`dot -Tsvg`", dot, "8× faster, 200 MB"}}
}

// searchRows reads a full binary tree in which every node has a label and a state of its own.
func (b *bench) searchRows() []row {
	const file = "search.jsonl"
	puzzle := "subset-sum 1000000:"
	for bit := range 19 {
		puzzle += " " + strconv.Itoa(1<<bit)
	}
	b.measure(b.tiletree("", "trace", "--puzzle", puzzle, "--prune", "none", "-o", b.path(file)), 1)
	return []row{{work: "`stats` of a search trace of 1,048,575 nodes", ours: b.measure(b.tiletree(file, "stats"), b.runs), target: "3 s, 400 MB"}}
}

// puzzleRows sets each output of a puzzle against the nearest one that has been tuned.
func (b *bench) puzzleRows() []row {
	queens := func(size int, command string, args ...string) result {
		return b.measure(b.tiletree("", append([]string{command, "--puzzle", "queens " + strconv.Itoa(size)}, args...)...), b.runs)
	}
	still, report := queens(4, "draw", "--size", "slide", "-o", b.path("queens.png")), queens(7, "report", "-o", b.path("report.html"))
	stats := b.measure(b.deep(firstBoard, "stats"), b.runs)
	return []row{
		{"`draw --frames` of 4 queens, GIF", queens(4, "draw", "--frames", "--size", "slide", "-o", b.path("queens.gif")), "one PNG", still, "within 5×"},
		{"`slides` of 7 queens", queens(7, "slides", "-o", b.path("lecture.pdf")), "`report`", report, "within 3×"},
		{"`explore -o` of 7 queens", queens(7, "explore", "-o", b.path("explorer.html")), "`report`", report, "within 3×"},
		{"`stats` of 10 queens, 348,151 nodes", queens(10, "stats"), b.label("stats", ""), stats, "within 1.2×, 120 MB"},
		{work: "`report` of 11 queens, 1,806,707 nodes", ours: queens(11, "report", "-o", b.path("report.html"))},
	}
}
