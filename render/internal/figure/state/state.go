// Package state splits the JSON state of a search's node into the grids, rows and texts that
// figures, reports and the explorer draw, and decides for all of them which cells stand out and which recede.
package state

import (
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/trace/search"
)

// A Part is a whole state, or one named field of it.
type Part struct {
	Name string `json:"name,omitempty"` // with dots, for an object inside an object
	Kind Kind   `json:"kind"`
	// Rows may be ragged or empty. A Row has one, and a Text one of one cell.
	Rows [][]Cell `json:"rows"`
	// Origin is set where margins were trimmed. It has the program's index of the first cell: one for a Row, two for a Grid.
	Origin []int `json:"origin,omitempty"`
	// InCall is set for an argument that the node's call spells out.
	InCall bool `json:"inCall,omitzero"`
	// Box is the side of the boxes into which lines divide a grid: 3 for a 9×9 one, else 0.
	Box int `json:"box,omitzero"`
	// Unindexed is set for a Row of a map's entries.
	Unindexed bool `json:"-"`
}

// A Kind is the way in which a part is drawn.
type Kind string

// The kinds.
const (
	Grid Kind = "grid" // a list of lists
	Row  Kind = "row"  // any other list
	Text Kind = "text" // anything else
)

// A Cell is one value.
type Cell struct {
	Text string `json:"text"`
	// Empty is set for a part's background, which a grid need not write: "", false, null, a 0 that was not
	// computed, and a sign that fills the whole first grid. Text still spells it.
	Empty   bool     `json:"empty,omitzero"`
	Changed bool     `json:"changed,omitzero"` // the parent has a state, and another value here, or none, or one not yet chosen
	Faded   bool     `json:"faded,omitzero"`   // not chosen yet, and so never Changed
	Missing bool     `json:"missing,omitzero"` // stands for what was cut short or could not be read, and so is never Changed
	Object  bool     `json:"object,omitzero"`  // Text is a JSON object
	Number  *float64 `json:"number,omitzero"`
}

const ellipsis = "…"

// Rank returns the rank of the tile whose colour the cell takes: a power of two's own, and for any other value one of the same.
func (c Cell) Rank() byte {
	const colors = 16
	if c.Number != nil {
		if fraction, exponent := math.Frexp(*c.Number); fraction == 0.5 && exponent > 0 && exponent <= colors {
			return byte(exponent)
		}
	}
	return byte(1 + crc32.ChecksumIEEE([]byte(c.Text))%colors)
}

// A Reader splits the states of one search. It is safe for concurrent use.
type Reader struct {
	tree        search.Tree
	header      search.Header
	backgrounds map[string]background   // by the part's name
	lastParent  *atomic.Pointer[parent] // since siblings are asked for in turn
}

type parent struct {
	id    search.ID
	parts map[string]Part
}

// A background is what a part holds before the search has written to it.
type background struct {
	zero   bool // 0 is an empty cell, and not a result
	isList bool
	isMap  bool   // it is an object with no members yet
	short  bool   // it is a list of at most one item
	sign   string // such as "#", if it fills the whole grid
}

// NewReader takes each part's background from the first state.
func NewReader(t search.Tree) Reader {
	r := Reader{t, t.Header(), map[string]background{}, new(atomic.Pointer[parent])}
	for _, part := range r.split("", t.State(0)) {
		r.backgrounds[part.Name] = backgroundOf(part)
	}
	return r
}

func backgroundOf(part Part) (b background) {
	cells := slices.Concat(part.Rows...)
	b.isMap = part.Name != "" && part.Kind == Text && cells[0].Object
	b.isList, b.short = part.Kind != Text, part.Kind == Grid && len(part.Rows) == 1 || len(cells) == 0
	// A table that starts with -1 for "unknown" means its zeros.
	b.zero = slices.ContainsFunc(cells, func(c Cell) bool { return c.Number != nil && *c.Number == 0 }) &&
		!slices.ContainsFunc(cells, func(c Cell) bool { return c.Number != nil && *c.Number < 0 })
	if part.Kind == Grid && len(cells) >= 4 && len(cells[0].Text) == 1 && unicode.IsPunct(rune(cells[0].Text[0])) &&
		!slices.ContainsFunc(cells, func(c Cell) bool { return c.Text != cells[0].Text }) {
		b.sign = cells[0].Text
	}
	return b
}

// Of is [Reader.Of] for a single node.
func Of(t search.Tree, id search.ID) []Part { return NewReader(t).Of(id) }

// Of returns the parts of a node's state, or none if it has no state.
func (r Reader) Of(id search.ID) []Part {
	parts := r.unmarked(id)
	if parts == nil {
		return nil
	}
	before := r.partsOf(r.tree.Node(id).Parent)
	for _, part := range parts {
		if old, had := before[part.Name]; len(before) > 0 && (!had || linesUp(part, old)) {
			markChanges(part.Rows, withGap(old.Rows, part))
		}
	}
	return parts
}

// partsOf returns a parent's parts by name, for reading only.
func (r Reader) partsOf(id search.ID) map[string]Part {
	p := r.lastParent.Load()
	if p == nil || p.id != id {
		p = &parent{id, map[string]Part{}}
		for _, part := range r.unmarked(id) {
			p.parts[part.Name] = part
		}
		r.lastParent.Store(p)
	}
	return p.parts
}

// linesUp reports whether a part's cells can be compared with those that it had before. Those of a list's half, or of a grid's row, cannot.
func linesUp(part, before Part) bool {
	if part.Kind == Row && before.Kind == Row {
		return len(part.Rows[0]) >= len(before.Rows[0])
	}
	return part.Kind == before.Kind || before.Kind == Text || len(before.Rows[0]) == 0
}

// Repeated returns the earlier call that a call repeats, if there is one: they read alike, with equal states and results.
func Repeated(t search.Tree, n search.Node) (first search.ID, repeats bool) {
	if n.Call == "" || n.IsCut() {
		return search.NoNode, false
	}
	first, hasState := t.FirstEqual(n.ID)
	if !hasState || first == n.ID {
		return search.NoNode, false
	}
	if h := t.Header(); slices.ContainsFunc(h.Arguments, func(name string) bool { return slices.Contains(h.Omitted, name) }) {
		return search.NoNode, false // calls that hide an argument read alike by chance
	}
	// Another result shows that the calls differ in something that the state leaves out.
	earlier := t.Node(first)
	return first, earlier.Call == n.Call && (earlier.Value == n.Value || earlier.Value == "" || n.Value == "")
}

// Merger returns a function that strips a node of whatever differs among the nodes with its state: the call, the result or the output.
func Merger(t search.Tree) func(search.Node) search.Node {
	type unlike struct{ call, value, printed bool }
	byFirst := map[search.ID]unlike{}
	for id := range search.ID(t.Len()) {
		if first, hasState := t.FirstEqual(id); hasState && first != id {
			a, b, was := t.Node(first), t.Node(id), byFirst[first]
			if is := (unlike{was.call || a.Call != b.Call, was.value || a.Value != b.Value, was.printed || a.Printed != b.Printed}); is != was {
				byFirst[first] = is
			}
		}
	}
	return func(n search.Node) search.Node {
		first, _ := t.FirstEqual(n.ID)
		differs := byFirst[first]
		if differs.call {
			n.Call = ""
		}
		if differs.value {
			n.Value = ""
		}
		if differs.printed {
			n.Printed = ""
		}
		return n
	}
}

// TriedOn returns, for a cut that has no state of its own, its parent's state as that node began, with nothing marked as changed.
// For any other node it returns none.
func (r Reader) TriedOn(id search.ID) []Part {
	if n := r.tree.Node(id); n.IsCut() && r.tree.State(id) == "" {
		return r.unmarked(n.Parent)
	}
	return nil
}

func (r Reader) unmarked(id search.ID) []Part {
	n, parts := r.tree.Node(id), r.split("", r.tree.State(id))
	chosen := chosenCounts(n.Chosen)
	for i := range parts {
		p := &parts[i]
		if r.backgrounds[p.Name].short {
			p.joinPairs()
		}
		p.Origin, p.InCall = r.origin(*p), n.Call != "" && (r.isArgument(p.Name) || r.isLeafOfList(*p, n.Call))
		if p.Kind == Grid && !slices.ContainsFunc(p.Origin, func(first int) bool { return first > 0 }) && len(p.Rows) == 9 && !slices.ContainsFunc(p.Rows, func(row []Cell) bool { return len(row) != 9 }) {
			p.Box = 3
		}
		if p.Kind == Text && p.Rows[0][0] == (Cell{Text: "null", Empty: true}) {
			p.Rows[0][0].Text = SketchItem("null", r.header.Source.File)
		}
		count, hasSlots := chosen[p.Name]
		r.markCells(p, n.Partial, hasSlots && p.Kind != Text, count)
	}
	return parts
}

// joinPairs makes a row of a list of pairs, such as the squares of a path, which as a grid would look like a board.
func (p *Part) joinPairs() {
	if p.Kind != Grid || slices.ContainsFunc(p.Rows, func(row []Cell) bool { return len(row) != 2 || row[0].Text == "" || row[1].Text == "" }) {
		return
	}
	pairs := make([]Cell, len(p.Rows))
	for i, row := range p.Rows {
		pairs[i].Text = "(" + row[0].Text + ", " + row[1].Text + ")"
	}
	p.Kind, p.Rows = Row, [][]Cell{pairs}
}

// markCells tells a part's background, its slots from the count that are chosen on, and its gaps.
func (r Reader) markCells(p *Part, partial, hasSlots bool, chosen int) {
	back, known := r.backgrounds[p.Name]
	zeroIsEmpty := p.Kind != Text && !hasSlots && (back.zero || !known && p.Kind == Grid)
	for y, row := range p.Rows {
		for x := range row {
			c, slot := &row[x], x
			if p.Kind == Grid {
				slot = y
			}
			c.Empty = c.Empty && (c.Number == nil || zeroIsEmpty) || back.sign != "" && c.Text == back.sign
			c.Missing = partial && strings.HasPrefix(c.Text, ellipsis)
			c.Faded = hasSlots && slot >= chosen
		}
	}
}

// isArgument also takes the fields of an argument that is an object.
func (r Reader) isArgument(name string) bool {
	variable, _, _ := strings.Cut(name, ".")
	return slices.Contains(r.header.Arguments, name) || slices.Contains(r.header.Arguments, variable)
}

// isLeafOfList reports whether a list has dwindled to one value, which the call has as an argument.
func (r Reader) isLeafOfList(p Part, call string) bool {
	return p.Kind == Text && r.backgrounds[p.Name].isList &&
		slices.Contains(strings.FieldsFunc(call, func(c rune) bool { return strings.ContainsRune("(, )", c) }), p.Rows[0][0].Text)
}

// origin ignores indexes that do not fit the part.
func (r Reader) origin(p Part) []int {
	origin := r.header.Origins[p.Name]
	if len(origin) == 0 || len(origin) != map[Kind]int{Row: 1, Grid: 2}[p.Kind] || slices.Min(origin) < 0 {
		return nil
	}
	return origin
}

// chosenCounts reads {part: count}, and ignores anything else.
func chosenCounts(v search.Value) map[string]int {
	if !strings.HasPrefix(string(v), "{") {
		return nil
	}
	counts, members := map[string]int{}, membersOf(v)
	for i := 0; i+1 < len(members); i += 2 {
		if count, err := strconv.Atoi(string(members[i+1])); err == nil && count >= 0 {
			counts[members[i].String()] = count
		}
	}
	return counts
}

// withGap moves apart the earlier cells of a row that has only gained one, as a sorted set does, so that each meets itself.
func withGap(before [][]Cell, now Part) [][]Cell {
	if now.Kind != Row || len(before) != 1 || len(now.Rows[0]) != len(before[0])+1 {
		return before
	}
	old, row, at := before[0], now.Rows[0], 0
	for at < len(old) && old[at].equals(row[at]) {
		at++
	}
	if !slices.EqualFunc(old[at:], row[at+1:], Cell.equals) {
		return before
	}
	return [][]Cell{slices.Concat(old[:at], []Cell{{Faded: true}}, old[at:])}
}

func markChanges(rows, before [][]Cell) {
	for y, row := range rows {
		for x := range row {
			c, isNew := &row[x], y >= len(before) || x >= len(before[y])
			c.Changed = !c.Faded && !c.Missing && (isNew || before[y][x].Faded || !before[y][x].Missing && !c.equals(before[y][x]))
			c.Empty = c.Empty && (!c.Changed || c.Number == nil) // a 0 that has just been written is a result
		}
	}
}

func (c Cell) equals(other Cell) bool {
	if c.Number != nil && other.Number != nil && strings.ContainsAny(c.Text+other.Text, ".eE") {
		return *c.Number == *other.Number // 1.0 and 1
	}
	return c.Text == other.Text
}

func (r Reader) split(name string, v search.Value) []Part {
	if v == "" {
		return nil
	}
	members := membersOf(v)
	switch {
	case v == "null" || v == `""`: // beside a name, a blank would say nothing
		return []Part{{Name: name, Kind: Text, Rows: [][]Cell{{{Text: string(v), Empty: true}}}}}
	case v[0] == '[':
		return []Part{listPart(name, members)}
	case v[0] == '{' && len(members) > 0 && r.backgrounds[name].isMap:
		return []Part{r.mapPart(name, members)}
	case v[0] != '{' || len(members) == 0:
		return []Part{{Name: name, Kind: Text, Rows: [][]Cell{{cellOf(v)}}}}
	case name != "":
		name += "."
	}
	var parts []Part
	for i := 0; i+1 < len(members); i += 2 {
		parts = append(parts, r.split(name+members[i].String(), members[i+1])...)
	}
	return parts
}

// mapPart returns a row of entries.
func (r Reader) mapPart(name string, members []search.Value) Part {
	var entries []Cell
	for i := 0; i+1 < len(members); i += 2 {
		entries = append(entries, Cell{Text: members[i].String() + ": " + SketchItem(members[i+1], r.header.Source.File)})
	}
	return Part{Name: name, Kind: Row, Rows: [][]Cell{entries}, Unindexed: true}
}

func listPart(name string, items []search.Value) Part {
	var rows [][]Cell
	for _, item := range items {
		switch {
		case item[0] == '[':
			rows = append(rows, cellsOf(membersOf(item)))
		case item == `"`+ellipsis+`"` && rows != nil: // the rows that were left out
			rows = append(rows, []Cell{cellOf(item)})
		}
	}
	if len(rows) > 0 && len(rows) == len(items) {
		return Part{Name: name, Kind: Grid, Rows: rows}
	}
	return Part{Name: name, Kind: Row, Rows: [][]Cell{cellsOf(items)}}
}

// membersOf returns the items of a list, or the keys and values of an object in turn.
func membersOf(v search.Value) (members []search.Value) {
	if v[0] != '[' && v[0] != '{' {
		return nil
	}
	decoder := jsontext.NewDecoder(strings.NewReader(string(v)), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if _, err := decoder.ReadToken(); err != nil {
		return nil
	}
	for {
		member, err := decoder.ReadValue()
		if err != nil { // at the closing bracket
			return members
		}
		members = append(members, search.Value(member))
	}
}

func cellsOf(values []search.Value) []Cell {
	cells := make([]Cell, len(values))
	for i, v := range values {
		cells[i] = cellOf(v)
	}
	return cells
}

func cellOf(v search.Value) Cell {
	if v == "null" {
		return Cell{Empty: true}
	}
	cell := Cell{Text: v.String(), Empty: v == `""` || v == "false", Object: v[0] == '{'}
	if v[0] != '-' && (v[0] < '0' || v[0] > '9') { // a failed parse is slow
		return cell
	}
	if number, err := strconv.ParseFloat(string(v), 64); err == nil {
		cell.Number, cell.Empty = &number, number == 0
	}
	return cell
}
