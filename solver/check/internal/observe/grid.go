package observe

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
)

// A grid is a square of whole numbers, of the counterexample's size.
type grid struct {
	board.Board           // zero unless all the numbers are tiles
	numbers     [][]int64 // set only then
}

func (g grid) isBoard() bool { return g.Size() > 0 }

func (g grid) rows() [][]int64 {
	if g.isBoard() {
		return g.Rows()
	}
	return g.numbers
}

func (g grid) equals(other grid) bool {
	return g.Board == other.Board && slices.EqualFunc(g.numbers, other.numbers, slices.Equal)
}

// A place is one way to read a grid out of a call's variables.
type place struct {
	name     string // with the path into it, as in "state.cells"
	from     int    // the index of the first row and column: 0 or 1
	layer    int    // which of a list of grids, or noLayer
	flat     bool   // the cells stand in one list, as those of a table of directions do
	argument bool
}

// variable returns the name without the path into it.
func (p place) variable() string { return word.FindString(p.name) }

const noLayer = -1

// grids holds what each place holds at one moment.
type grids map[place]grid

// places returns the places in a fixed order, so that ties always fall the same way.
func (g grids) places() []place { return slices.SortedFunc(maps.Keys(g), comparePlaces) }

func (g grids) any(test func(grid) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(g)), test)
}

// comparePlaces puts flat lists last: four numbers equal a small board by chance far more often than a square does.
func comparePlaces(a, b place) int {
	flatness := map[bool]int{true: 1}
	return cmp.Or(flatness[a.flat]-flatness[b.flat], len(a.name)-len(b.name), a.layer-b.layer, a.from-b.from, strings.Compare(a.name, b.name))
}

// A reader finds grids in values. Most values recur at every call, so it remembers them.
type reader struct {
	start board.Board
	size  int
	known map[xxh3.Uint128]grids
	// firstIndexes holds where the program's rows and columns may begin. It is nil until the board is first seen.
	firstIndexes []int
}

func newReader(start board.Board) *reader {
	return &reader{start: start, size: start.Size(), known: map[xxh3.Uint128]grids{}}
}

func (r *reader) read(variables []probe.Variable) grids {
	all := grids{}
	for i, v := range variables {
		if slices.ContainsFunc(variables[:i], func(inner probe.Variable) bool { return inner.Name == v.Name }) {
			continue // it is shadowed
		}
		for p, g := range r.gridsIn(v.Value) {
			p.name, p.argument = v.Name+p.name, v.Scope == probe.Argument
			all[p] = g
		}
	}
	if r.firstIndexes == nil {
		r.firstIndexes = firstIndexes(all, r.start)
	}
	maps.DeleteFunc(all, func(p place, _ grid) bool { return r.firstIndexes != nil && !slices.Contains(r.firstIndexes, p.from) })
	return all
}

// firstIndexes tells from the start board whether a program counts from 0 or 1, or returns nil if the board is not there.
// Read from the wrong index, a board loses tiles, and right code would be blamed for that.
func firstIndexes(held grids, start board.Board) []int {
	var exact, possible []int
	for p, g := range held {
		switch {
		case g.Board == start:
			exact = append(exact, p.from)
		case g.Sum() == start.Sum(): // it may have been turned or moved
			possible = []int{0, 1}
		}
	}
	if exact == nil {
		return possible
	}
	return exact
}

func (r *reader) gridsIn(text probe.JSON) grids {
	key := xxh3.HashString128(string(text))
	found, known := r.known[key]
	if !known {
		var value any
		_ = json.Unmarshal([]byte(text), &value) // what cannot be read holds no grid
		found = grids{}
		r.search(value, place{layer: noLayer}, found)
		r.known[key] = found
	}
	return found
}

// mostLayers is enough for a board at each depth of the deepest search.
const mostLayers = 22

func (r *reader) search(value any, at place, found grids) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			r.search(field, place{name: at.name + "." + name, layer: at.layer}, found)
		}
	case []any:
		for at.from = range 2 {
			r.readSquare(at, found, func(row, col int) any { return item(item(value, at.from+row), at.from+col) })
			flat := at
			flat.flat = true
			r.readSquare(flat, found, func(row, col int) any { return asNumber(item(value, at.from+row*r.size+col)) })
		}
		for layer := 0; at.layer == noLayer && layer < min(len(value), mostLayers); layer++ {
			if _, isNumber := item(value[layer], 0).(float64); !isNumber { // else it is a row, not a flat board
				r.search(value[layer], place{name: at.name, layer: layer}, found)
			}
		}
	}
}

// readSquare adds the grid of some cells. If they are pairs or structs, it adds one for each of their parts.
func (r *reader) readSquare(at place, found grids, cell func(row, col int) any) {
	switch first := cell(0, 0).(type) {
	case map[string]any:
		for name := range first {
			r.readNumbers(at.within("."+name), found, func(row, col int) any {
				fields, _ := cell(row, col).(map[string]any)
				return fields[name]
			})
		}
	case []any:
		for i := range min(len(first), 2) {
			r.readNumbers(at.within("["+strconv.Itoa(i)+"]"), found, func(row, col int) any { return item(cell(row, col), i) })
		}
	default:
		r.readNumbers(at, found, cell)
	}
}

func (p place) within(part string) place {
	p.name += "[][]" + part
	return p
}

func (r *reader) readNumbers(at place, found grids, cell func(row, col int) any) {
	rows := make([][]int64, r.size)
	for row := range rows {
		for col := range rows {
			number, isNumber := cell(row, col).(float64)
			if !isNumber || number != float64(int64(number)) {
				return
			}
			rows[row] = append(rows[row], int64(number))
		}
	}
	b, err := board.New(rows)
	// The problem has no tile 1. Tables of directions and flags are full of ones.
	if err != nil || slices.Contains(slices.Concat(rows...), 1) {
		found[at] = grid{numbers: rows}
		return
	}
	found[at] = grid{Board: b}
}

// item returns an item of a list, and nil for any other value or index.
func item(value any, i int) any {
	if list, _ := value.([]any); i < len(list) {
		return list[i]
	}
	return nil
}

func asNumber(value any) any {
	if _, isNumber := value.(float64); isNumber {
		return value
	}
	return nil
}
