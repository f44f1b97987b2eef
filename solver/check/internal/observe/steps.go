package observe

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// A stretch is a part of a run. It starts after so many calls and returns of the watched functions, and ends at so many.
type stretch struct{ from, to int }

const toTheEnd = math.MaxInt32

// beforeFirstCall is the start of a run, in which the input is read.
var beforeFirstCall = stretch{0, 1}

// A step is one line of the program, as it was about to run.
type step struct {
	spot
	after     int // the calls and returns before it
	height    int // of the stack
	function  string
	variables []probe.Variable
}

func (s step) frame() probe.Frame {
	return probe.Frame{Source: &probe.Source{Path: s.path, Text: s.source}, Function: s.function, Line: s.line}
}

// A replay holds the steps of a run that was made again.
type replay struct {
	steps []step
	// strayed reports that the run did not come to the board that it was made for.
	strayed bool
}

// defines matches the lines with which Python only makes a function known, and strings that serve as comments.
var defines = regexp.MustCompile(`^\s*((import|from) [^;]*$|(def|class) .*:\s*(#.*)?$|"""|''')`)

// replay runs the program as it was recorded, and returns its steps in some stretches. If n is set, the run must come to its board.
func (o *observer) replay(ctx context.Context, r *recording, n *node, stretches ...stretch) (replay, error) {
	bounds := boundsOf(stretches)
	choose := func(all []*probe.Function) []probe.Watch {
		o.functions = all
		return append(r.choose(all), probe.Watch{Steps: bounds})
	}
	seen, events := replay{strayed: n != nil}, 0
	_, err := o.run(o.Board)(ctx, choose, func(e probe.Event) error {
		variables := e.Variables
		if e.Value != "" {
			variables = append(variables, probe.Variable{Scope: probe.Local, Name: resultName, Value: e.Value})
		}
		switch {
		case e.Kind != probe.Stepped:
			if events++; n != nil && events == n.seenAt {
				seen.strayed = !o.reader.read(variables).any(n.equals)
			}
		case e.Step.Source != nil && e.Step.Source.Optimised:
			return errOptimised
		case e.Step.Source != nil && e.Step.Line > 0 && !defines.MatchString(spotOf(e.Step).text()):
			seen.steps = append(seen.steps, step{spotOf(e.Step), events, e.Frames, e.Step.Function, variables})
		}
		if events == bounds[len(bounds)-1] || len(seen.steps) == cmp.Or(r.fewerSteps, mostSteps) {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return seen, err
}

// boundsOf joins stretches that meet, and returns where the joined ones start and end.
func boundsOf(stretches []stretch) (bounds []int) {
	for _, s := range slices.SortedFunc(slices.Values(stretches), func(a, b stretch) int { return a.from - b.from }) {
		if last := len(bounds) - 1; last > 0 && s.from <= bounds[last] {
			bounds[last] = max(bounds[last], s.to)
		} else if s.from < s.to {
			bounds = append(bounds, s.from, s.to)
		}
	}
	return bounds
}

func (r replay) within(s stretch) []step {
	return slices.DeleteFunc(slices.Clone(r.steps), func(each step) bool { return each.after < s.from || each.after >= s.to })
}

// A holder is a variable of one call, or a global one.
type holder struct {
	frame *frame
	name  string
}

// A change is what a line did to a variable.
type change struct {
	holder
	by, at   int        // the indexes of the step that made it, and of the first that shows it
	old, new probe.JSON // old is empty for a variable that the line created
}

type frame struct {
	last   int // the index of its latest step
	values map[string]probe.JSON
}

// changesIn compares the variables of consecutive steps.
func changesIn(steps []step) (changes []change) {
	var stack []*frame
	globals := map[string]probe.JSON{}
	for i, s := range steps {
		stack = slices.DeleteFunc(stack, func(f *frame) bool {
			last := steps[f.last]
			return last.height > s.height || last.height == s.height && last.function != s.function
		})
		fresh := len(stack) == 0 || steps[stack[len(stack)-1].last].height < s.height
		if fresh {
			stack = append(stack, &frame{last: i - 1})
		}
		f, values := stack[len(stack)-1], map[string]probe.JSON{}
		for _, v := range s.variables {
			c := change{holder{f, v.Name}, f.last, i, f.values[v.Name], v.Value}
			if v.Scope == probe.Global {
				c.frame, c.old, globals[v.Name] = nil, globals[v.Name], v.Value
			} else {
				values[v.Name] = v.Value
			}
			if c.old != c.new && (c.old != "" || !fresh) && steps[c.by].writes(c.old == "") {
				changes = append(changes, c)
			}
		}
		f.last, f.values = i, values
	}
	return changes
}

// writes tells a change from an illusion: a closing brace destroys locals, and a bare declaration shows what lay on the stack.
func (s spot) writes(creates bool) bool {
	canCreate := strings.ContainsAny(s.text(), "=(") || s.names("return") || s.names("for")
	return !s.isBlank() && (!creates || canCreate && !onlyTests.MatchString(s.code()))
}

// onlyTests matches the head of an if or a while in braces. It may be the last step before a bare declaration.
var onlyTests = regexp.MustCompile(`^[\s}]*(else\s+)?(if|while)\s*\(.*\)\s*\{?\s*$`)

// afterInput drops the steps before the program first holds its input. found is false if it never does.
func (o *observer) afterInput(steps []step) (rest []step, found bool) {
	at := slices.IndexFunc(steps, func(s step) bool { return o.reader.read(s.variables).any(o.isInput) })
	if at < 0 {
		return steps, false
	}
	// The loop that reads the last tile has yet to find that it is done.
	reading := map[spot]bool{}
	for _, s := range steps[:at] {
		reading[s.spot] = true
	}
	for at < len(steps) && reading[steps[at].spot] {
		at++
	}
	return steps[at:], true
}

func (o *observer) isInput(g grid) bool { return g.isBoard() && o.rules.same(g.Board, o.Board) }
