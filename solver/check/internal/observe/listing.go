package observe

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// A spot is a line of one of the user's files. Each run has its own sources, so a spot compares by their text.
type spot struct {
	path, source string
	line         int
}

func spotOf(at probe.Frame) spot {
	if at.Source == nil {
		return spot{}
	}
	return spot{at.Source.Path, at.Source.Text, at.Line}
}

func (s spot) at(line int) spot { return spot{s.path, s.source, line} }

// file leaves the folders out, since a report gets passed on.
func (s spot) file() string { return s.path[strings.LastIndexAny(s.path, `/\`)+1:] }

func (s spot) text() string {
	number := 0
	for text := range strings.Lines(s.source) {
		if number++; number == s.line {
			return strings.TrimRight(text, " \t\r\n")
		}
	}
	return ""
}

var (
	comment = regexp.MustCompile(`(^|\s)#(\s|[^di]|$).*|//[^\d(]*$|^\s*/?\*(\s|\*|/).*`)
	word    = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
)

func (s spot) code() string { return comment.ReplaceAllString(s.text(), "") }

// isBlank reports a line with no more than braces and a comment.
func (s spot) isBlank() bool { return strings.Trim(s.code(), " \t{};") == "" }

func (s spot) words() []string { return word.FindAllString(s.code(), -1) }

func (s spot) names(name string) bool { return slices.Contains(s.words(), name) }

func (s spot) indent() int {
	text := strings.ReplaceAll(s.text(), "\t", "    ")
	return len(text) - len(strings.TrimLeft(text, " "))
}

// heads returns the lines under which a line is indented. Without its else or its def, a line would mislead.
func (s spot) heads() (heads []spot) {
	indent := s.indent()
	for above := s.at(s.line - 1); above.line > 0 && indent > 0; above.line-- {
		if above.indent() < indent && !above.isBlank() {
			if above.names("class") || above.names("struct") {
				break
			}
			heads, indent = append(heads, above), above.indent()
		}
	}
	return heads
}

var jump = regexp.MustCompile(`^\s*(return|break|continue)\s*;\s*$`)

// tail returns the jump that follows a statement in its block, if one does. A compiler may give that no step of its own.
func (s spot) tail() []spot {
	if next := s.at(s.line + 1); jump.MatchString(next.code()) && next.indent() == s.indent() && !s.names("if") {
		return []spot{next}
	}
	return nil
}

// A weight says how soon a line gets one of the listing's places.
type weight int

const (
	marked   weight = iota // it did what the observation tells of
	central                // it ran for that
	constant               // it gives a value to a name that such a line uses
	nearby                 // it ran just before or after
)

// mostListed is the most lines that a listing holds.
const mostListed = 30

// A listing gathers the lines that may be shown. Of those with one weight, the first to come are the first to be taken.
type listing [nearby + 1][]spot

func (l *listing) add(w weight, spots ...spot) {
	for _, s := range spots {
		if !slices.Contains(l[w], s) && !s.isBlank() {
			l[w] = append(l[w], s)
		}
	}
}

func (l *listing) addSteps(w weight, steps []step) {
	for _, s := range steps {
		l.add(w, s.spot)
	}
}

// putOuterFirst serves a search whose moves are written out in it: its outer lines are those that steer it.
func (l *listing) putOuterFirst() {
	slices.SortStableFunc(l[central], func(a, b spot) int { return a.indent() - b.indent() })
}

// constantOf matches a line that gives a name its numbers, or an array its size. Such a line may never run, and still hold the slip.
var constantOf = regexp.MustCompile(`#\s*define\s+(\w+)|(\w+)(?:\[\w*\])*\s*=[-\s\[{(]*\d[-\d\s\[\]{}(),]*(?:[;,]|$)|(\w+)(?:\[\w+\])+\s*[;,]`)

// addConstants looks for the constants of the lines so far, outside the functions and among some steps.
func (l *listing) addConstants(functions []*probe.Function, steps []step) {
	used, candidates, files := map[string]bool{}, []spot{}, map[spot]bool{}
	for _, s := range slices.Concat(l[marked], l[central]) {
		files[s.at(0)] = true
		for _, name := range s.words() {
			used[name] = true
		}
	}
	for _, file := range slices.SortedFunc(maps.Keys(files), compareSpots) {
		for line := range strings.Count(file.source, "\n") + 1 {
			s := file.at(line + 1)
			if !slices.ContainsFunc(functions, func(f *probe.Function) bool { return f.Source.Path == s.path && f.Holds(s.line) }) || s.names("static") {
				candidates = append(candidates, s)
			}
		}
	}
	var ran listing
	ran.addSteps(nearby, steps)
	for _, s := range append(candidates, ran[nearby]...) {
		for _, match := range constantOf.FindAllStringSubmatch(s.code(), -1) {
			if used[cmp.Or(match[1:]...)] && !s.names("for") && len(s.heads()) <= 1 {
				l.add(constant, s)
			}
		}
	}
}

func compareSpots(a, b spot) int { return cmp.Or(strings.Compare(a.path, b.path), a.line-b.line) }

// lines returns as many lines as fit, each with its heads and tail, in the order of the source. The weightiest line's file comes first.
func (l *listing) lines() (lines []facts.SourceLine) {
	var taken []spot
	for _, s := range slices.Concat(l[:]...) {
		more := slices.DeleteFunc(slices.Concat(s.heads(), []spot{s}, s.tail()), func(s spot) bool { return slices.Contains(taken, s) })
		if len(taken)+len(more) <= mostListed {
			taken = append(taken, more...)
		}
	}
	fileOrder := func(s spot) int {
		return slices.IndexFunc(taken, func(other spot) bool { return other.path == s.path })
	}
	for _, s := range slices.SortedFunc(slices.Values(taken), func(a, b spot) int { return cmp.Or(fileOrder(a)-fileOrder(b), a.line-b.line) }) {
		lines = append(lines, facts.SourceLine{File: s.file(), Number: s.line, Text: s.text(), Marked: slices.Contains(l[marked], s)})
	}
	return lines
}

// locate names the line at which something was seen.
func locate(seen *facts.Observation, at probe.Frame) {
	seen.File, seen.Line, seen.Function = spotOf(at).file(), at.Line, at.Function
	if strings.HasPrefix(at.Function, "<") { // as Python calls <module> and <listcomp>
		seen.Function = ""
	}
}

func headOf(c *call) probe.Frame {
	return probe.Frame{Source: c.Function.Source, Function: c.Function.Name, Line: c.Function.First}
}

// siteOf returns where a call is written, or the head of its function if that is not in the user's code.
func siteOf(c *call) probe.Frame {
	site := c.Site
	if site.Source == nil {
		return headOf(c)
	}
	// The caller's name says more than that of a comprehension inside it.
	if caller := c.Parent; caller != nil && caller.Function.Source == site.Source && caller.Function.Holds(site.Line) {
		site.Function = caller.Function.Name
	}
	return site
}

// exitOf returns where a call returns early, or else the head of its function.
func exitOf(c *call) probe.Frame {
	at := headOf(c)
	if c.Function.Holds(c.returnLine) && c.returnLine != c.Function.Last {
		at.Line = c.returnLine
	}
	return at
}
