package record

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// evaluate applies the expressions of the flags to the nodes.
func (r *Recording) evaluate(w wishes, calls []*node) error {
	for at, p := range r.state.parts {
		if err := r.show(p.expression, at, calls); err != nil {
			return err
		}
	}
	whole := filter(calls, func(n *node) bool { return n.guards == nil })
	if err := r.markSolutions(w.solution, whole); err != nil {
		return err
	}
	scored := filter(whole, func(n *node) bool { return n.visit.Solution || w.Solution == "" && len(n.children) == 0 })
	return cmp.Or(r.score(w.score, scored), r.relabel(w.label))
}

func (r *Recording) show(e *expression, at int, calls []*node) error {
	return r.forEach(e, calls, func(n *node) (err error) {
		if n.shown == nil {
			n.shown = make([]probe.JSON, len(r.state.parts))
		}
		n.shown[at], err = e.evaluate(n.visible(), n)
		return err
	})
}

func (r *Recording) markSolutions(e *expression, calls []*node) error {
	return r.forEach(e, calls, func(n *node) error {
		result, err := e.run(n.visible(), n)
		n.visit.Solution = err == nil && bool(result.Truth())
		return err
	})
}

// score leaves a call without a score where the expression is None or infinite.
func (r *Recording) score(e *expression, calls []*node) error {
	return r.forEach(e, calls, func(n *node) error {
		score, err := e.evaluate(n.visible(), n)
		switch {
		case err != nil || score == "null" || score == `"inf"` || score == `"-inf"`:
			return err
		case score[0] != '-' && (score[0] < '0' || score[0] > '9'):
			return phrase.Errorf("a score must be a number, and this is %.40s", n.plan.spell(score))
		}
		n.visit.Score = search.Value(score)
		return nil
	})
}

// relabel sets the label of each edge. A call that never happened has no arguments, so a cut in a loop
// keeps its label unless the loop's variables and what never changes are enough.
func (r *Recording) relabel(e *expression) error {
	if e == nil {
		return nil
	}
	set := func(n *node, visible []*value, call *node) error {
		label, err := e.evaluate(visible, call)
		switch label = limited(label, maxPrinted); {
		case err != nil:
		case isText(label):
			n.visit.Label = search.Value(label).String()
		default:
			n.visit.Label = n.plan.spell(label)
		}
		return err
	}
	for _, n := range r.nodes {
		if !n.isCall() && n.guards[0].kind == skips {
			constants := filter(n.parent.values, func(v *value) bool { return len(v.of.distinct) == 1 })
			_ = set(n, append(filter(n.values, isLoopVariable), constants...), nil)
		}
	}
	below := filter(r.nodes, func(n *node) bool { return n.isCall() && n.parent != nil })
	return r.forEach(e, below, func(n *node) error { return set(n, n.visible(), n) })
}

// forEach passes over the calls that lack a variable of the expression, unless all do. e may be nil.
func (r *Recording) forEach(e *expression, calls []*node, apply func(*node) error) error {
	if e == nil {
		return nil
	}
	var lacking int
	for _, n := range calls {
		err := apply(n)
		if _, missing := errors.AsType[missingError](err); missing && lacking+1 < len(calls) {
			lacking++
		} else if missing {
			return r.failure(e, calls[min(1, lacking)], err)
		} else if err != nil {
			return r.failure(e, n, err)
		}
	}
	return nil
}

func (r *Recording) failure(e *expression, n *node, err error) error {
	var names []string
	for _, v := range n.visible() {
		if !slices.Contains(names, v.of.name) {
			names = append(names, v.of.name)
		}
	}
	return phrase.Errorf("%s %s fails for the call %s (node #%d): %w; the variables there are %s",
		e.flag, e.text, n.visit.Call, slices.Index(r.nodes, n), err, shortList(names)+", returned, printed")
}

// visible returns what an expression sees of a call: the arguments, the caller's loop variables, and then what is shared.
func (n *node) visible() []*value {
	rank := func(v *value) int {
		return -slices.Index([]probe.Scope{probe.LoopVariable, probe.Argument}, v.of.scope)
	}
	visible := slices.Clone(n.values)
	slices.SortStableFunc(visible, func(a, b *value) int { return cmp.Compare(rank(a), rank(b)) })
	return visible
}
