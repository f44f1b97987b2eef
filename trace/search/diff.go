package search

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

// A Diff says how two searches differ. Neither numbering nor the order of the choices makes a difference.
type Diff struct {
	// Same reports that no difference was found: in the nodes, their states, cuts, results and output, or the answers.
	Same    bool     `json:"same"`
	Answers [2]Value `json:"answers"`
	Nodes   [2]int   `json:"nodes"`
	Shared  int      `json:"shared"`
	// Mismatches counts the shared nodes whose states differ.
	Mismatches int `json:"mismatches"`
	// First is the first difference that A meets as it runs.
	First *Difference `json:"first_difference,omitempty"`
	// Branches holds all that only one visits, the largest first.
	Branches []Branch `json:"branches"`
	// NotCompared names the variables that either state lacks, or that two recordings trimmed differently.
	NotCompared []string `json:"not_compared,omitempty"`
	// Partial counts the shared nodes whose states were cut short, and so were compared only as far as they go.
	Partial int `json:"partial,omitempty"`

	Matching *Matching `json:"-"`
	common   []string  // the parts that both states have, if either has more
	unlike   bool      // the states have no part in common
}

// A Branch is a [Fork], with the reason why the other search does not go there.
type Branch struct {
	Fork
	Cut    string `json:"cut,omitempty"`    // the reason for which the other cut the shared node, or skipped its children
	Cached bool   `json:"cached,omitempty"` // a cache answered the other's call
	// Skipped reports that the branch is only cuts that were made without a call, such as a break out of the loop.
	Skipped bool `json:"-"`
}

// A Difference is a node at which two searches part.
type Difference struct {
	Kind DifferenceKind `json:"kind"`
	At   Pair           `json:"at"`             // for OnlyOne, the shared node above
	Only *Side          `json:"only,omitempty"` // for OnlyOne, the side that goes on
	// Child is, for OnlyOne, the node that only that side visits.
	Child *ID      `json:"child,omitempty"`
	Line  []string `json:"line"` // the labels that lead there from the root
}

// A DifferenceKind says what differs at a node. The empty kind stands for nothing.
type DifferenceKind string

// The kinds, in the order in which a call meets them.
const (
	StatesDiffer  DifferenceKind = "state"
	OneCuts       DifferenceKind = "cut"
	OnlyOne       DifferenceKind = "only"
	OutputDiffers DifferenceKind = "printed"
	ValuesDiffer  DifferenceKind = "value"
)

// Compare matches the children of matched nodes by state, and else by label. Of states with named parts it compares those that both have.
func Compare(ctx context.Context, a, b Tree) (*Diff, error) {
	if a == nil || b == nil || a.Len() == 0 || b.Len() == 0 {
		return nil, jsonl.ErrNoNodes
	}
	trees := [2]Tree{a, b}
	d := &Diff{Answers: [2]Value{a.Summary().Answer, b.Summary().Answer}, Nodes: [2]int{a.Len(), b.Len()}, Branches: []Branch{}}
	d.findCommonParts(a, b)
	state := func(side Side, id ID) string { return d.comparable(trees[side].State(id)) }
	label := func(side Side, id ID) string { return "=" + trees[side].Node(id).Label }
	both := func(side Side, id ID) string { return state(side, id) + label(side, id) }
	spelling := func(side Side, id ID) string { return string(trees[side].State(id)) + label(side, id) } // which settles most nodes, with no parsing
	m, err := Match(ctx, a, b, spelling, both, state, label)
	if err != nil {
		return nil, err
	}
	d.Matching, d.Shared = m, m.Shared
	d.findBranches()
	d.walk(m.Top)
	d.Same = d.First == nil && d.sameOutcome()
	return d, context.Cause(ctx)
}

func (d *Diff) findBranches() {
	trees, forks := d.Matching.Trees, d.Matching.Forks()
	skips := map[Pair][2]string{} // at a shared node, the reason of each side whose fork is only skipped children
	for _, fork := range forks {
		if t := trees[fork.Only]; !slices.ContainsFunc(fork.Children, func(id ID) bool { return !t.Node(id).IsSkipped() }) {
			reasons := skips[fork.At]
			reasons[fork.Only] = t.Node(fork.Children[0]).Cut.Reason
			skips[fork.At] = reasons
		}
	}
	for _, fork := range forks {
		side, reasons := fork.Only.Other(), skips[fork.At]
		other := trees[side].Node(fork.At[side])
		d.Branches = append(d.Branches, Branch{fork, cmp.Or(other.Cut.Reason, reasons[side]), other.Cached, reasons[fork.Only] != ""})
	}
	slices.SortStableFunc(d.Branches, func(p, q Branch) int { return cmp.Compare(q.Nodes, p.Nodes) })
}

// sameOutcome reports whether the searches give one answer, and print the same.
func (d *Diff) sameOutcome() bool {
	a, b := d.Matching.Trees[A].Summary(), d.Matching.Trees[B].Summary()
	return equal(a.Answer, b.Answer) && a.Printed == b.Printed && a.Stopped == b.Stopped
}

// Saving reports whether one search visits only a part of the other, apart from the cuts by which it skips the rest,
// with the same states and to the same outcome. If so, it returns the largest branch that is saved.
func (d *Diff) Saving() (largest Branch, saves bool) {
	if len(d.Branches) == 0 || d.Mismatches > 0 || !d.sameOutcome() {
		return Branch{}, false
	}
	largest = d.Branches[max(0, slices.IndexFunc(d.Branches, func(b Branch) bool { return !b.Skipped }))]
	return largest, !slices.ContainsFunc(d.Branches, func(b Branch) bool { return b.Only != largest.Only && (largest.Skipped || !b.Skipped) })
}

func equal(a, b Value) bool {
	return a == b || a != "" && b != "" && string(appendCanonical(nil, a)) == string(appendCanonical(nil, b))
}

// findCommonParts goes by the first states. A program that gains a cut often gains a variable for it,
// and two recordings may have trimmed one list differently, after which its cells do not line up.
func (d *Diff) findCommonParts(a, b Tree) {
	partsA, partsB := partsOf(a.State(0)), partsOf(b.State(0))
	var others []string
	for name, part := range partsA {
		if twin, both := partsB[name]; both && extentOf(a, name, part) == extentOf(b, name, twin) {
			d.common = append(d.common, name)
		}
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(partsA)), slices.Collect(maps.Keys(partsB))) {
		if !slices.Contains(d.common, name) {
			others = append(others, cmp.Or(name, "state"))
		}
	}
	d.unlike = others != nil && d.common == nil
	if others == nil {
		d.common = nil
	}
	d.NotCompared = slices.Compact(slices.Sorted(slices.Values(slices.Concat(others, a.Header().Omitted, b.Header().Omitted))))
}

// extentOf spells which cells of a list or grid a recording has kept.
func extentOf(t Tree, name string, part jsontext.Value) string {
	var rows, columns []jsontext.Value
	if !t.Header().Recorded || json.Unmarshal(part, &rows) != nil || len(rows) == 0 {
		return ""
	}
	_ = json.Unmarshal(rows[0], &columns) // a plain list has none
	var origin [2]int                     // which is 0 where the header gives none
	copy(origin[:], t.Header().Origins[name])
	return fmt.Sprint(origin, len(rows), len(columns))
}

// partsOf returns an object's members, or any other state as one part with no name.
func partsOf(state Value) (parts map[string]jsontext.Value) {
	if state != "" && json.Unmarshal([]byte(state), &parts, jsontext.AllowDuplicateNames(true)) != nil {
		return map[string]jsontext.Value{"": jsontext.Value(state)}
	}
	return parts
}

// comparable returns a text that equal states share, or none for a state that cannot be compared.
func (d *Diff) comparable(state Value) string {
	switch {
	case state == "" || d.unlike:
		return ""
	case d.common == nil:
		return string(appendCanonical(nil, state))
	}
	var text []byte
	parts := partsOf(state)
	for _, name := range d.common {
		if part := parts[name]; part != nil {
			text = appendCanonical(text, Value(part))
		}
		text = append(text, ',')
	}
	return string(text)
}

// OnEntry returns what differs as the searches enter a shared node.
func (d *Diff) OnEntry(p Pair) DifferenceKind {
	a, b := d.Matching.Trees[A], d.Matching.Trees[B]
	if stateA, stateB := a.State(p[A]), b.State(p[B]); stateA != stateB && stateA != "" && stateB != "" && d.comparable(stateA) != d.comparable(stateB) {
		return StatesDiffer
	}
	if a.Node(p[A]).IsCut() != b.Node(p[B]).IsCut() {
		return OneCuts
	}
	return ""
}

// OnReturn returns what differs as the searches leave a shared node.
func (d *Diff) OnReturn(p Pair) DifferenceKind {
	switch a, b := d.Matching.Trees[A].Node(p[A]), d.Matching.Trees[B].Node(p[B]); {
	case a.IsCut() || b.IsCut():
	case a.Printed != b.Printed:
		return OutputDiffers
	case a.Value != "" && b.Value != "" && !equal(a.Value, b.Value):
		return ValuesDiffer
	}
	return ""
}

func (d *Diff) walk(p Pair) {
	trees := d.Matching.Trees
	kind := d.OnEntry(p)
	if kind == StatesDiffer {
		d.Mismatches++
	} else if trees[A].Node(p[A]).Partial || trees[B].Node(p[B]).Partial {
		d.Partial++
	}
	d.note(Difference{Kind: kind, At: p}, A, p[A])
	for _, child := range d.Matching.Children(p) {
		if side := child.Side(); child.Shared() {
			d.walk(child)
		} else if d.First == nil {
			d.note(Difference{Kind: OnlyOne, At: p, Only: new(side), Child: new(child[side])}, side, child[side])
		}
	}
	d.note(Difference{Kind: d.OnReturn(p), At: p}, A, p[A])
}

// note keeps the first difference, with the labels that lead to one side's node.
func (d *Diff) note(found Difference, side Side, id ID) {
	if found.Kind == "" || d.First != nil {
		return
	}
	found.Line = []string{}
	for _, step := range Path(d.Matching.Trees[side], id) {
		if n := d.Matching.Trees[side].Node(step); n.Depth > 0 {
			found.Line = append(found.Line, n.Label)
		}
	}
	d.First = new(found)
}
