package search

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// drawSearch draws a tree in which siblings have different states, and returns the states on the way to each node.
func drawSearch(t *rapid.T, labels string) (Tree, map[string]bool) {
	store, ways := new(Store), map[string]bool{}
	err := store.Begin(Header{})
	var grow func(way string)
	grow = func(way string) {
		ways[way] = true
		err = errors.Join(err, store.Add(Visit{Depth: len(way), Label: labels + way, State: ValueOf(way)}))
		if len(way) < 3 {
			for _, choice := range rapid.Permutation([]string{"a", "b", "c"}).Draw(t, "order")[:rapid.IntRange(0, 3).Draw(t, "children")] {
				grow(way + choice)
			}
		}
	}
	grow("")
	if err = errors.Join(err, store.End(Summary{})); err != nil {
		t.Fatal(err)
	}
	return store, ways
}

func TestCompareAgreesWithSetsOfStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, inA := drawSearch(t, "A")
		b, inB := drawSearch(t, "B")
		d, err := Compare(t.Context(), a, b)
		if err != nil {
			t.Fatal(err)
		}
		shared, only := 0, [2]int{}
		for way := range inA {
			if inB[way] {
				shared++
			}
		}
		for _, branch := range d.Branches {
			only[branch.Only] += branch.Nodes
		}
		if d.Shared != shared || only != [2]int{len(inA) - shared, len(inB) - shared} || d.Same != (only == [2]int{}) || d.Mismatches != 0 {
			t.Fatalf("got %+v, want %d shared", d, shared)
		}
		if !slices.IsSortedFunc(d.Branches, func(p, q Branch) int { return q.Nodes - p.Nodes }) {
			t.Fatal("the largest branch is not first")
		}
		merged := 0
		for pairs := []Pair{d.Matching.Top}; len(pairs) > 0; merged++ {
			pairs = append(pairs[1:], d.Matching.Children(pairs[0])...)
		}
		if merged != len(inA)+len(inB)-shared {
			t.Fatalf("the merged tree has %d nodes", merged)
		}
	})
}

func TestCompareFindsTheFirstDifference(t *testing.T) {
	const root, x = `{"type":"node","depth":0,"state":{"n":0}}`, `{"type":"node","depth":1,"label":"x","state":{"n":1}}`
	const returns = `{"type":"return","depth":1,"value":1}`
	for want, records := range map[string][]string{
		"same":               {root, x, returns},
		"same [best]":        {`{"type":"node","depth":0,"state":{"best":9,"n":0}}`, `{"type":"node","depth":1,"label":"y","state":{"n":1.0,"best":8}}`, returns},
		"same [n state]":     {`{"type":"node","depth":0,"state":[0]}`, `{"type":"node","depth":1,"label":"x","state":[5]}`},
		"state at [1 1] x":   {root, strings.Replace(x, `"n":1`, `"n":2`, 1)},
		"cut at [1 1] x":     {root, `{"type":"node","depth":1,"label":"x","cut":{"reason":"r"}}`},
		"only at [0 0] x":    {root},
		"only at [0 0] w":    {root, `{"type":"node","depth":1,"label":"w"}`, x, `{"type":"return","depth":1,"value":2}`},
		"value at [1 1] x":   {root, x, `{"type":"return","depth":1,"value":2}`},
		"printed at [1 1] x": {root, x, `{"type":"return","depth":1,"value":1,"printed":"!"}`},
		"only at [-1 -1] ":   {root, x, returns, root},
	} {
		d, err := Compare(t.Context(), mustRead(t, root, x, returns), mustRead(t, records...))
		if err != nil {
			t.Fatal(err)
		}
		got := strings.TrimSuffix(fmt.Sprint("same ", d.NotCompared), " []")
		if !d.Same {
			got = fmt.Sprint(d.First.Kind, " at ", d.First.At, " ", strings.Join(d.First.Line, "/"))
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCompareLeavesOutAListThatWasTrimmedDifferently(t *testing.T) {
	recording := func(origin int, state Value) Tree {
		s := new(Store)
		if err := errors.Join(s.Begin(Header{Recorded: true, Origins: map[string][]int{"used": {origin}}}), s.Add(Visit{State: state}), s.End(Summary{})); err != nil {
			t.Fatal(err)
		}
		return s
	}
	for want, other := range map[string]Tree{
		"true [used]":  recording(0, `{"k":0,"used":[0,0,0]}`),
		"false [used]": recording(1, `{"k":1,"used":[0,0,0]}`),
		"false []":     recording(1, `{"k":0,"used":[0,1]}`),
	} {
		d, err := Compare(t.Context(), recording(1, `{"k":0,"used":[0,0]}`), other)
		if err != nil || fmt.Sprint(d.Same, d.NotCompared) != want {
			t.Errorf("got %+v (%v), want %s", d, err, want)
		}
	}
}
