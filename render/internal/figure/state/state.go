// Package state splits the JSON state of a search's node into the grids, rows and texts that
// figures and the explorer draw, and marks what differs from the parent's state.
package state

import (
	"hash/crc32"
	"math"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/trace/search"
)

// A Part is a whole state, or one named field of it.
type Part struct {
	Name string `json:"name,omitempty"` // with dots, for an object inside an object
	Kind Kind   `json:"kind"`
	// Rows may be ragged or empty. A Row has one, and a Text one of one cell.
	Rows [][]Cell `json:"rows"`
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
	// Empty is set for 0, "", false and null, which look empty in a grid. Text still spells 0 and false.
	Empty   bool     `json:"empty,omitzero"`
	Changed bool     `json:"changed,omitzero"` // the parent has a state, and another value here or none
	Number  *float64 `json:"number,omitzero"`
}

// Rank gives the rank of the tile whose colour the cell takes: a power of two's own, and for any other value one of the same.
func (c Cell) Rank() byte {
	const colors = 16
	if c.Number != nil {
		if fraction, exponent := math.Frexp(*c.Number); fraction == 0.5 && exponent > 0 && exponent <= colors {
			return byte(exponent)
		}
	}
	return byte(1 + crc32.ChecksumIEEE([]byte(c.Text))%colors)
}

// Of gives the parts of a node's state, or none if it has no state.
func Of(t search.Tree, id search.ID) []Part {
	return Split(t.State(id), t.State(t.Node(id).Parent))
}

// Split gives the parts of a state. parent may be empty, and then nothing is marked.
func Split(state, parent search.Value) []Part {
	parts := split("", state)
	if parent == "" {
		return parts
	}
	before := map[string][][]Cell{}
	for _, part := range split("", parent) {
		before[part.Name] = part.Rows
	}
	for _, part := range parts {
		markChanges(part.Rows, before[part.Name])
	}
	return parts
}

func markChanges(rows, before [][]Cell) {
	for r, row := range rows {
		for c := range row {
			row[c].Changed = r >= len(before) || c >= len(before[r]) || !row[c].equals(before[r][c])
		}
	}
}

func (c Cell) equals(other Cell) bool {
	if c.Number != nil && other.Number != nil && strings.ContainsAny(c.Text+other.Text, ".eE") {
		return *c.Number == *other.Number // 1.0 and 1
	}
	return c.Text == other.Text
}

func split(name string, v search.Value) []Part {
	if v == "" {
		return nil
	}
	members := membersOf(v)
	switch {
	case v[0] == '[':
		return []Part{listPart(name, members)}
	case v[0] != '{' || len(members) == 0:
		return []Part{{name, Text, [][]Cell{{cellOf(v)}}}}
	case name != "":
		name += "."
	}
	var parts []Part
	for i := 0; i+1 < len(members); i += 2 {
		parts = append(parts, split(name+members[i].String(), members[i+1])...)
	}
	return parts
}

func listPart(name string, items []search.Value) Part {
	var rows [][]Cell
	for _, item := range items {
		if item[0] == '[' {
			rows = append(rows, cellsOf(membersOf(item)))
		}
	}
	if len(rows) > 0 && len(rows) == len(items) {
		return Part{name, Grid, rows}
	}
	return Part{name, Row, [][]Cell{cellsOf(items)}}
}

// membersOf gives the items of a list, or the keys and values of an object in turn.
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
	cell := Cell{Text: v.String(), Empty: v == `""` || v == "false"}
	if number, err := strconv.ParseFloat(string(v), 64); err == nil {
		cell.Number, cell.Empty = &number, number == 0
	}
	return cell
}
