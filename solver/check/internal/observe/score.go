package observe

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// listScore lists what runs while the program holds a winning board, and marks where its answer comes from.
func (o *observer) listScore(ctx context.Context, l *listing, f *finding) (replay, error) {
	held := f.around(f.node)
	// The answer may be kept up where tiles merge, or start from the input.
	elsewhere := []stretch{beforeFirstCall}
	if f.node.parent != nil {
		elsewhere = append(elsewhere, f.makingOf(f.node))
	}
	losing, returning := o.losingCall(f), stretch{}
	if losing != nil {
		returning = stretch{losing.ended - 1, losing.ended}
	}
	var settings []stretch // in which a shared number changes for the last time
	if f.whole {
		for _, name := range slices.Sorted(maps.Keys(f.shared)) {
			if s := f.shared[name]; s.value == o.Number && s.lastChange.to > 0 {
				settings = append(settings, s.lastChange)
			}
		}
		settings = append(settings, stretch{f.calls[len(f.calls)-1].began, toTheEnd})
	}
	r, err := o.replay(ctx, f.recording, nil, slices.Concat(held, elsewhere, settings, []stretch{returning})...)

	ending := r.within(stretch{f.events, toTheEnd})
	printing, printed := printedIn(ending)
	name := ""
	if at := slices.IndexFunc(printed, func(v probe.Variable) bool { return v.Value == o.answerText() }); at >= 0 {
		name = printed[at].Name
	}
	switch {
	case name != "" && (losing == nil || f.shared[name].lastChange.to > 0):
		o.findSetting(l, f, name, r, settings)
	case losing != nil:
		at := spotOf(headOf(losing)).at(losing.returnLine)
		f.Answer = &facts.AnswerOrigin{Value: *losing.returned, File: at.file(), Line: at.line}
		l.add(marked, at)
	}
	l.add(central, printing)
	for _, v := range printed {
		if !o.gridsOf(v.Value).any(o.isInput) {
			l.addSteps(central, slices.DeleteFunc(slices.Clone(r.steps), func(s step) bool { return !s.names(v.Name) }))
		}
	}
	for c := f.node.call; losing != nil && c != losing; c = c.parent {
		l.add(central, spotOf(c.Site)) // it takes the result, which is no step of its own
	}
	l.addSteps(central, r.within(returning))
	for _, s := range held {
		own, others := o.ownSteps(o.stepsIn(r, s))
		l.addSteps(central, own)
		l.addSteps(nearby, others)
	}
	l.addSteps(nearby, ending)
	return r, err
}

// losingCall returns the first call that has a winning board in or under it and returns another number, in a search that returns its answer.
func (o *observer) losingCall(f *finding) *call {
	if !slices.ContainsFunc(f.calls, func(c *call) bool { return c.returned != nil && *c.returned == o.Number }) {
		return nil
	}
	for c := f.node.call; c != nil; c = c.parent {
		if c.returned != nil && *c.returned != o.Want {
			return c
		}
	}
	return nil
}

var prints = regexp.MustCompile(`\b(print\w*|cout|puts|write)\b`)

// printedIn returns the last line that prints, and the variables that it names.
func printedIn(steps []step) (spot, []probe.Variable) {
	for _, s := range slices.Backward(steps) {
		if prints.MatchString(s.code()) {
			return s.spot, slices.DeleteFunc(slices.Clone(s.variables), func(v probe.Variable) bool { return !s.names(v.Name) })
		}
	}
	return spot{}, nil
}

func (o *observer) answerText() probe.JSON { return probe.JSON(strconv.FormatInt(o.Number, 10)) }

// findSetting finds the last change of the variable that is printed, and the board at that time.
func (o *observer) findSetting(l *listing, f *finding, name string, r replay, settings []stretch) {
	slices.SortFunc(settings, func(a, b stretch) int { return b.from - a.from })
	for _, s := range append(settings, beforeFirstCall) {
		steps := r.within(s)
		for _, c := range slices.Backward(changesIn(steps)) {
			if c.name != name || c.new != o.answerText() || s.from < f.shared[name].lastChange.from {
				continue
			}
			by := steps[c.by]
			f.Answer = &facts.AnswerOrigin{Variable: name, Value: o.Number, File: by.file(), Line: by.line, BeforeSearch: by.after == 0}
			held := o.reader.read(by.variables)
			for _, at := range held.places() {
				if at.name == f.Variable && at.layer == noLayer && !f.inMove && by.after > 0 && by.after < f.events {
					f.Answer.Board = held[at].Board
					break
				}
			}
			if c := f.runningAfter(by.after); f.Answer.Board.Size() == 0 && c != nil {
				f.Answer.Board = c.Board
			}
			l.add(marked, by.spot)
			return
		}
	}
}

// runningAfter returns the node whose board the program has in hand after so many events, or nil.
func (t *tree) runningAfter(events int) *node {
	for _, n := range slices.Backward(t.nodes[1:]) {
		if n.call.began <= events && (events < n.call.ended || t.inMove) {
			return n
		}
	}
	return nil
}
