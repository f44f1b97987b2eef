package search

import (
	"math"

	"github.com/zeebo/xxh3"
)

// A Store keeps a search in memory. Its zero value is an empty [Sink]; once filled, it is a [Tree].
type Store struct {
	header  Header
	summary Summary
	entries chunks[entry]
	texts   texts
	best    int32 // of all nodes

	// While filling:

	form    form
	open    []int32                // from depth 0 to the last node
	byState map[xxh3.Uint128]int32 // the first node with each state
	scratch []byte
}

// An entry is a node packed small, for trees of millions.
type entry struct {
	saved                                            int64 // negative if unknown
	parent, end, depth, best, firstEqual             int32
	label, state, score, reason, detail, value, exit textID
	call, chosen, printed                            textID
	line, exitLine                                   int32
	solution, partial, cached                        bool
}

const none = int32(NoNode)

// Begin empties the store and starts a search.
func (s *Store) Begin(h Header) error {
	*s = Store{header: h, best: none, byState: map[xxh3.Uint128]int32{}}
	return s.form.begin(h)
}

// Add appends the next node in visit order.
func (s *Store) Add(v Visit) error {
	if err := s.form.add(v); err != nil {
		return err
	}
	id := int32(s.entries.len)
	if id == math.MaxInt32 {
		return ErrTooManyNodes
	}
	s.closeFrom(v.Depth)
	e := entry{
		saved: -1, parent: none, depth: int32(v.Depth), best: none, line: int32(v.Line), solution: v.Solution,
		label: s.texts.intern(v.Label), score: s.texts.intern(string(v.Score)),
		reason: s.texts.intern(v.Cut.Reason), detail: s.texts.intern(v.Cut.Detail),
		call: s.texts.intern(v.Call), chosen: s.texts.intern(string(v.Chosen)), partial: v.Partial, cached: v.Cached,
	}
	e.state, e.firstEqual = s.keepState(id, v.State, v.Partial)
	if v.Depth > 0 {
		e.parent = s.open[v.Depth-1]
	}
	if v.Cut.Saved != nil {
		e.saved = *v.Cut.Saved
	}
	if v.Solution || v.Score != "" {
		e.best = id
	}
	s.entries.add(e)
	s.open = append(s.open, id)
	return s.texts.checkSize()
}

// keepState tells states apart by 128-bit hashes. A node that spells an earlier state alike shares its text.
func (s *Store) keepState(id int32, state Value, partial bool) (text textID, firstEqual int32) {
	if state == "" {
		return 0, none
	}
	if partial {
		return s.texts.intern(string(state)), id
	}
	s.scratch = appendCanonical(s.scratch[:0], state)
	hash := xxh3.Hash128(s.scratch)
	first, met := s.byState[hash]
	switch {
	case !met:
		s.byState[hash] = id
		return s.texts.add(string(state)), id
	case s.State(ID(first)) == state:
		return s.entries.at(first).state, first
	}
	return s.texts.intern(string(state)), first
}

// Return closes the open node of some depth.
func (s *Store) Return(r Return) error {
	if err := s.form.leave(r); err != nil {
		return err
	}
	e := s.entries.at(s.open[r.Depth])
	e.value, e.exit, e.exitLine = s.texts.intern(string(r.Value)), s.texts.intern(r.Exit), int32(r.Line)
	e.printed = s.texts.intern(r.Printed)
	s.closeFrom(r.Depth)
	return s.texts.checkSize()
}

// End completes the tree.
func (s *Store) End(summary Summary) error {
	if err := s.form.end(summary); err != nil {
		return err
	}
	s.closeFrom(0)
	s.summary, s.open, s.byState, s.texts.ids = summary, nil, nil, nil
	return nil
}

// closeFrom closes the open nodes of some depth and below, and passes the best of each up to its parent.
func (s *Store) closeFrom(depth int) {
	for ; len(s.open) > depth; s.open = s.open[:len(s.open)-1] {
		e := s.entries.at(s.open[len(s.open)-1])
		e.end = int32(s.entries.len)
		above := &s.best
		if e.parent != none {
			above = &s.entries.at(e.parent).best
		}
		if e.best != none && (*above == none || s.header.Goal.Better(s.scoreOf(e.best), s.scoreOf(*above))) {
			*above = e.best
		}
	}
}

func (s *Store) scoreOf(id int32) Value { return Value(s.texts.get(s.entries.at(id).score)) }

// entry returns nil for the made-up root, and for a number that the tree does not have.
func (s *Store) entry(id ID) *entry {
	if id < 0 || int(id) >= s.entries.len {
		return nil
	}
	return s.entries.at(int32(id))
}

// Header returns the search's header.
func (s *Store) Header() Header { return s.header }

// Summary returns the search's summary.
func (s *Store) Summary() Summary { return s.summary }

// Len returns the number of nodes.
func (s *Store) Len() int { return s.entries.len }

// Node returns a node in constant time.
func (s *Store) Node(id ID) Node {
	e := s.entry(id)
	if e == nil {
		return Node{ID: NoNode, Parent: NoNode, Depth: -1, Descendants: s.Len()}
	}
	text := s.texts.get
	n := Node{
		ID: id, Parent: ID(e.parent), Depth: int(e.depth), Descendants: max(0, int(e.end)-int(id)-1),
		Label: text(e.label), Solution: e.solution, Score: Value(text(e.score)), Line: int(e.line),
		Cut:   Cut{Reason: text(e.reason), Detail: text(e.detail)},
		Value: Value(text(e.value)), Exit: text(e.exit), ExitLine: int(e.exitLine), Printed: text(e.printed),
		Call: text(e.call), Chosen: Value(text(e.chosen)), Partial: e.partial, Cached: e.cached,
		Unchanged: e.parent != none && e.firstEqual != none && e.firstEqual == s.entries.at(e.parent).firstEqual,
	}
	if e.saved >= 0 {
		n.Cut.Saved = &e.saved
	}
	return n
}

// State returns a node's state.
func (s *Store) State(id ID) Value {
	if e := s.entry(id); e != nil {
		return Value(s.texts.get(e.state))
	}
	return ""
}

// Best returns the first node of a subtree with its best score, else its first solution.
func (s *Store) Best(top ID) (ID, bool) {
	if e := s.entry(top); e != nil {
		return ID(e.best), e.best != none
	}
	return ID(s.best), s.Len() > 0 && s.best != none
}

// FirstEqual returns the first node with an equal state. The order of an object's keys makes no difference.
func (s *Store) FirstEqual(id ID) (ID, bool) {
	if e := s.entry(id); e != nil {
		return ID(e.firstEqual), e.firstEqual != none
	}
	return NoNode, false
}
