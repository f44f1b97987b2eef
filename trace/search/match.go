package search

import (
	"context"
	"slices"
)

// A Side is one of two compared searches. It indexes a [Pair].
type Side int

// The two sides.
const (
	A Side = iota
	B
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// String returns "A" or "B".
func (s Side) String() string { return string(rune('A' + s)) }

// MarshalText returns the side's letter.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// A Pair is one node of two matched searches: its number in each, or Absent.
type Pair [2]ID

// Absent stands in a [Pair] for a search that does not visit the node.
const Absent ID = -2

// Shared reports whether both searches visit the node.
func (p Pair) Shared() bool { return p[A] != Absent && p[B] != Absent }

// Side returns the first side that visits the node.
func (p Pair) Side() Side {
	if p[A] == Absent {
		return B
	}
	return A
}

// A Key tells a node from its siblings. Nodes with an empty key are not matched by it.
type Key func(Side, ID) string

// A Matching pairs the nodes of two searches.
type Matching struct {
	Trees  [2]Tree
	Top    Pair // the roots, or NoNode twice if either search has several
	Shared int
	twins  [2][]int32
}

// Match pairs the roots, and then the children of each pair: by the first key, what is left by the second, and so on.
// Children with equal keys are paired in visit order.
func Match(ctx context.Context, a, b Tree, keys ...Key) (*Matching, error) {
	m := &Matching{Trees: [2]Tree{a, b}, Top: Pair{NoNode, NoNode}}
	for side, t := range m.Trees {
		m.twins[side] = slices.Repeat([]int32{int32(Absent)}, t.Len())
	}
	if Top(a) == 0 && Top(b) == 0 {
		m.Top = Pair{0, 0}
		m.join(m.Top)
	}
	// A parent comes before its children, so one pass meets every pair.
	for id := m.Top[A]; int(id) < a.Len(); id++ {
		if id%4096 == 0 && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if p := m.Pair(A, id); p.Shared() {
			m.matchChildren(p, keys)
		}
	}
	return m, nil
}

func (m *Matching) join(p Pair) {
	m.twins[A][p[A]], m.twins[B][p[B]] = int32(p[B]), int32(p[A])
	m.Shared++
}

func (m *Matching) matchChildren(parent Pair, keys []Key) {
	left := [2][]ID{Children(m.Trees[A], parent[A]), Children(m.Trees[B], parent[B])}
	for _, key := range keys {
		// Most families agree in their order, and need no table.
		for len(left[A]) > 0 && len(left[B]) > 0 {
			if k := key(A, left[A][0]); k == "" || k != key(B, left[B][0]) {
				break
			}
			m.join(Pair{left[A][0], left[B][0]})
			left[A], left[B] = left[A][1:], left[B][1:]
		}
		if len(left[A]) == 0 || len(left[B]) == 0 {
			return
		}
		m.matchByTable(left, key)
		for side, twins := range m.twins {
			left[side] = slices.DeleteFunc(left[side], func(id ID) bool { return ID(twins[id]) != Absent })
		}
	}
}

func (m *Matching) matchByTable(left [2][]ID, key Key) {
	waiting := map[string][]ID{}
	for _, id := range left[B] {
		k := key(B, id)
		waiting[k] = append(waiting[k], id)
	}
	for _, id := range left[A] {
		if k := key(A, id); k != "" && len(waiting[k]) > 0 {
			m.join(Pair{id, waiting[k][0]})
			waiting[k] = waiting[k][1:]
		}
	}
}

// Pair returns a node of one side with its twin.
func (m *Matching) Pair(side Side, id ID) (p Pair) {
	p[side], p[side.Other()] = id, NoNode
	if id != NoNode {
		p[side.Other()] = ID(m.twins[side][id])
	}
	return p
}

// Children returns a node's children in either search. They are in A's order, and one that only B visits follows the same sibling as in B.
func (m *Matching) Children(parent Pair) (children []Pair) {
	var after map[ID][]Pair // by their last shared sibling in A
	if last := NoNode; parent[B] != Absent {
		for _, id := range Children(m.Trees[B], parent[B]) {
			switch p := m.Pair(B, id); {
			case p.Shared():
				last = p[A]
			case after == nil:
				after = map[ID][]Pair{last: {p}}
			default:
				after[last] = append(after[last], p)
			}
		}
	}
	children = after[NoNode]
	if parent[A] != Absent {
		for _, id := range Children(m.Trees[A], parent[A]) {
			children = append(append(children, m.Pair(A, id)), after[id]...)
		}
	}
	return children
}

// A Fork is what only one search visits below a node that both do.
type Fork struct {
	Only     Side `json:"only"`
	At       Pair `json:"at"`
	Children []ID `json:"children"`
	Nodes    int  `json:"nodes"` // those children and their descendants
}

// Forks returns all that only one search visits, in A's order.
func (m *Matching) Forks() (forks []Fork) {
	for id := m.Top[A]; int(id) < m.Trees[A].Len(); id++ {
		at := m.Pair(A, id)
		for side := A; side <= B && at.Shared(); side++ {
			fork, t := Fork{Only: side, At: at}, m.Trees[side]
			for child, last := at[side]+1, t.Node(at[side]).Last(); child <= last; {
				next := t.Node(child).Last() + 1
				if ID(m.twins[side][child]) == Absent {
					fork.Children, fork.Nodes = append(fork.Children, child), fork.Nodes+int(next-child)
				}
				child = next
			}
			if fork.Nodes > 0 {
				forks = append(forks, fork)
			}
		}
	}
	return forks
}
