package observe

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A wrongLane is the first row or column that a move gets wrong, from the wall on.
type wrongLane struct {
	cells             []board.Cell
	before, want, got []int64
	// shared reports that the lane ends up empty or with the tiles of another, so that a list with those may be either's.
	shared bool
}

func firstWrongLane(m *facts.WrongMove, got [][]int64) wrongLane {
	lanes := make([]wrongLane, len(got))
	for i := range lanes {
		l := &lanes[i]
		l.cells = m.Before.Lane(m.Dir, i)
		for _, cell := range l.cells {
			l.before, l.want, l.got = append(l.before, m.Before.At(cell)), append(l.want, m.Want.At(cell)), append(l.got, got[cell.Row][cell.Col])
		}
	}
	first := lanes[slices.IndexFunc(lanes, func(l wrongLane) bool { return !slices.Equal(l.want, l.got) })]
	first.shared = slices.Max(first.got) == 0 ||
		slices.ContainsFunc(lanes, func(l wrongLane) bool { return hasTilesOf(l.got, first.got) && !slices.Equal(l.before, first.before) })
	return first
}

// indexesIn returns where the lane lies, as slots count, in a grid that is the wrong board, turned or mirrored.
func (l wrongLane) indexesIn(held, got [][]int64) (indexes []int) {
	last := len(got) - 1
	for way := range 8 {
		image := func(row, col int) (int, int) {
			row, col = []int{row, last - row}[way&1], []int{col, last - col}[way>>1&1]
			if way >= 4 {
				return col, row
			}
			return row, col
		}
		fits := len(held) == len(got)
		for i := 0; fits && i < len(got)*len(got); i++ {
			row, col := image(i/len(got), i%len(got))
			fits = held[row][col] == got[i/len(got)][i%len(got)]
		}
		row, col := image(l.cells[0].Row, l.cells[0].Col)
		switch endRow, _ := image(l.cells[last].Row, l.cells[last].Col); {
		case fits && row == endRow:
			indexes = append(indexes, row+1)
		case fits:
			indexes = append(indexes, -col-1)
		}
		if fits && way == 0 {
			break // a board with a symmetry is likelier to be held as it is
		}
	}
	return indexes
}

// A slot is a place for one lane in a value: a list of numbers, or a row or column of a grid.
type slot struct {
	path  string // of a list; empty if it is the value itself
	grid  place
	index int // of a grid's row, from 1, or of its column, from -1
}

// A write is a change to a slot.
type write struct {
	holder
	slot
	by, at   int
	old, new []int64
}

type slotKey struct {
	holder
	slot
}

func (w write) key() slotKey { return slotKey{w.holder, w.slot} }

func (o *observer) slotsIn(text probe.JSON) map[slot][]int64 {
	slots := map[slot][]int64{}
	var value any
	_ = json.Unmarshal([]byte(text), &value) // what cannot be read holds no lane
	o.addLists(slots, value, "")
	for at, g := range o.gridsOf(text) {
		if !at.flat { // its rows are no lists of their own
			maps.DeleteFunc(slots, func(s slot, _ []int64) bool { return strings.Contains(s.path, "/") })
		}
		for r, row := range g.rows() {
			slots[slot{grid: at, index: r + 1}] = row
			for c, tile := range row {
				column := slot{grid: at, index: -c - 1}
				slots[column] = append(slots[column], tile)
			}
		}
	}
	return slots
}

// addLists keeps one cell more than a lane has, for lists that count from 1.
func (o *observer) addLists(slots map[slot][]int64, value any, path string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			o.addLists(slots, field, path+"."+name)
		}
	case []any:
		for i, each := range value[:min(len(value), o.Board.Size()+1)] {
			if number, isNumber := each.(float64); isNumber {
				slots[slot{path: path}] = append(slots[slot{path: path}], int64(number))
			}
			o.addLists(slots, each, path+"/"+strconv.Itoa(i))
		}
	}
}

// writesIn returns the changes that put tiles into a slot or take them out, in order.
func (o *observer) writesIn(changes []change) (writes []write) {
	isTile := func(n int64) bool { return n > 1 && bits.OnesCount64(uint64(n)) == 1 }
	for _, c := range changes {
		old, now := o.slotsIn(c.old), o.slotsIn(c.new)
		for at := range old {
			now[at] = now[at][:len(now[at]):len(now[at])] // a list that is emptied has changed too
		}
		for _, at := range slices.SortedFunc(maps.Keys(now), compareSlots) {
			if !slices.Equal(old[at], now[at]) && slices.ContainsFunc(slices.Concat(old[at], now[at]), isTile) {
				writes = append(writes, write{c.holder, at, c.by, c.at, old[at], now[at]})
			}
		}
	}
	return writes
}

func compareSlots(a, b slot) int {
	return cmp.Or(cmp.Compare(a.path, b.path), comparePlaces(a.grid, b.grid), b.index-a.index)
}

// hasTilesOf reports whether a slot holds a lane's tiles, whatever the gaps and the direction.
func hasTilesOf(cells, lane []int64) bool {
	tiles := func(cells []int64) []int64 {
		return slices.DeleteFunc(slices.Clone(cells), func(tile int64) bool { return tile == 0 })
	}
	for from := range min(2, len(cells)) {
		held := tiles(cells[from:min(len(cells), from+len(lane))])
		for range 2 {
			if len(held) > 0 && slices.Equal(held, tiles(lane)) {
				return true
			}
			slices.Reverse(held)
		}
	}
	return false
}

// A sign is a set of reasons to think that a write, or a round of a loop, is for the wrong lane. A larger one weighs more.
type sign int

const (
	heldBefore sign = 1 << iota
	heldResult
	// otherLane stands alone, for a round that wrote tiles with less sign of the wrong lane than another round of its loop.
	otherLane sign = -1
)

func signIf(holds func(cells, lane []int64) bool, cells []int64, l wrongLane) (s sign) {
	if holds(cells, l.before) {
		s |= heldBefore
	}
	if holds(cells, l.got) {
		s |= heldResult
	}
	return s
}

// signsOf returns the sign of each step's round, in the loops that go round once for each lane.
func (l wrongLane) signsOf(steps []step, writes []write) []sign {
	// A part of a board belongs to one lane for good. A list on its own serves each lane in turn.
	parts := map[slotKey]sign{}
	isAligned := func(cells, lane []int64) bool { return align(cells, lane) != nil }
	for _, w := range writes {
		if w.slot != (slot{}) {
			parts[w.key()] |= signIf(isAligned, w.old, l)&heldBefore | signIf(isAligned, w.new, l)
		}
	}
	signs := make([]sign, len(steps))
	for _, rounds := range laneLoops(steps, len(l.got)) {
		own, wrote := make([]sign, len(rounds)), make([]bool, len(rounds))
		for _, w := range writes {
			if i := slices.IndexFunc(rounds, func(r round) bool { return r.from <= w.by && w.by < r.to }); i >= 0 {
				own[i], wrote[i] = own[i]|parts[w.key()], true
				if w.index == 0 {
					own[i] |= signIf(hasTilesOf, w.new, l)
				}
			}
		}
		for i, r := range rounds {
			if wrote[i] && own[i] < slices.Max(own) {
				own[i] = otherLane
			}
			copy(signs[r.from:], slices.Repeat(own[i:i+1], r.to-r.from))
		}
	}
	return signs
}

// writersOf returns the steps that wrote the wrong cells of the first slot that ends up as the wrong lane.
// Whatever holds it later is only a copy. isResult tells the lane's own slots in the wrong board.
func (l wrongLane) writersOf(writes []write, isResult func(write) bool) []int {
	history := map[slotKey][]write{}
	for _, w := range writes {
		history[w.key()] = append(history[w.key()], w)
	}
	var found []int
	for _, w := range writes {
		all := history[w.key()]
		if all[len(all)-1].at != w.at || w.index != 0 && !isResult(w) {
			continue
		}
		// If no tiles merged, a list that only gathers them looks like the result too. The last one that is built up, or changed in place, is it.
		switch writers := l.writersIn(all); {
		case writers == nil:
		case w.index != 0 && found != nil:
			return found
		case w.index != 0 || !hasTilesOf(l.got, l.before):
			return writers
		case len(all) > 1 || align(w.old, l.before) != nil:
			found = writers
		}
	}
	return found
}

func (l wrongLane) writersIn(history []write) (writers []int) {
	indexes := align(history[len(history)-1].new, l.got)
	for i, index := range indexes {
		own := slices.DeleteFunc(slices.Clone(history), func(w write) bool { return cellAt(w.old, index) == cellAt(w.new, index) })
		// A tile that should have moved, and was only copied with the board, has no writer.
		if l.got[i] != l.want[i] && len(own) > 0 && (len(own) > 1 || l.got[i] != l.before[i]) {
			writers = append(writers, own[len(own)-1].by)
		}
	}
	return writers
}

// align returns where each cell of a lane stands in a slot, or nil if that holds something else. A short list lacks only zeros.
func align(cells, lane []int64) []int {
	n := len(lane)
	for _, way := range []struct{ first, next int }{{0, 1}, {n - 1, -1}, {1, 1}, {n, -1}, {len(cells) - 1, -1}} {
		indexes, held := make([]int, n), make([]int64, n)
		for i := range n {
			indexes[i] = way.first + i*way.next
			held[i] = cellAt(cells, indexes[i])
		}
		if slices.Equal(held, lane) && (len(cells) > n || slices.Contains(indexes, 0)) {
			return indexes
		}
	}
	return nil
}

func cellAt(cells []int64, i int) int64 {
	if i < 0 || i >= len(cells) {
		return 0
	}
	return cells[i]
}

// listMove lists the lines that ran for the wrong lane of a move, and marks those that wrote its wrong cells.
func (o *observer) listMove(l *listing, f *finding, steps []step) {
	isGot := func(g grid) bool { return o.isImage(g, f.node.grid) }
	steps = o.oneMove(steps, f.Before, isGot)
	changes, lane := changesIn(steps), firstWrongLane(f.Nearest, f.Got)
	writes, made := o.writesIn(changes), len(steps)
	signs := lane.signsOf(steps, writes)
	var result change
	isEmpty := f.node.isBoard() && f.node.Max() == 0
	if at := o.firstSettling(changes, steps, isGot); at >= 0 {
		// The board may be as it ends up before the wrong lane has had its turn.
		for _, c := range changes[at:] {
			// Every new grid starts out empty, so the last of those is the result.
			if c.holder == changes[at].holder && c.new == changes[at].new || isEmpty && o.firstMaking([]change{c}, isGot) == 0 {
				result, made = c, c.at
			}
		}
	}
	// Another lane may hold the same tiles, so this one is known by its place.
	isResult := func(w write) bool {
		return w.holder == result.holder && slices.Contains(lane.indexesIn(o.gridsOf(result.new)[w.grid].rows(), f.Got), w.index)
	}
	writes = slices.DeleteFunc(writes, func(w write) bool {
		return w.at > made || signs[w.by] == otherLane || lane.shared && w.index == 0 && signs[w.by]&heldBefore == 0
	})
	for _, by := range lane.writersOf(writes, isResult) {
		l.add(marked, steps[by].spot)
		made = by
	}
	order := make([]int, len(steps))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return max(a-made, made-a) - max(b-made, made-b) })
	for _, i := range order {
		if signs[i] != otherLane {
			l.add(central, steps[i].spot)
		}
	}
}

// firstSettling is firstMaking without the grids that a line only passes through, as it goes from cell to cell.
func (o *observer) firstSettling(changes []change, steps []step, wanted func(grid) bool) int {
	for i, c := range changes {
		if o.firstMaking(changes[i:i+1], wanted) < 0 {
			continue
		}
		next := slices.IndexFunc(changes[i+1:], func(later change) bool { return later.holder == c.holder })
		if next < 0 || steps[changes[i+1+next].by].spot != steps[c.by].spot {
			return i
		}
	}
	return -1
}

// oneMove cuts out the other moves of a program that makes all four before it goes on with any.
func (o *observer) oneMove(steps []step, before board.Board, isGot func(grid) bool) []step {
	changes := changesIn(steps)
	made := o.firstMaking(changes, isGot)
	if made < 0 {
		return steps
	}
	kept := o.kept(steps)
	isOther := func(g grid) bool {
		return !isGot(g) && o.rules.step(grid{Board: before}, g) == right && kept.any(func(k grid) bool { return o.isImage(k, g) })
	}
	from, to := 0, len(steps)
	for i, c := range changes {
		switch {
		case c.holder == changes[made].holder || o.firstMaking(changes[i:i+1], isOther) < 0:
		case c.at < changes[made].at:
			from = c.at
		case c.at > changes[made].at:
			to = changes[made].at + 1
		}
	}
	return steps[from:to]
}

// kept returns the grids that the outermost call among some steps holds at its last.
func (o *observer) kept(steps []step) grids {
	var last step
	for i, s := range steps {
		if i == 0 || s.height <= last.height {
			last = s
		}
	}
	return o.reader.read(last.variables)
}

// firstMaking returns the index of the first change that gives a variable a grid of some kind, or -1.
func (o *observer) firstMaking(changes []change, wanted func(grid) bool) int {
	return slices.IndexFunc(changes, func(c change) bool {
		old := o.gridsOf(c.old)
		for at, g := range o.gridsOf(c.new) {
			if wanted(g) && !old[at].equals(g) {
				return true
			}
		}
		return false
	})
}

func (o *observer) gridsOf(value probe.JSON) grids {
	return o.reader.read([]probe.Variable{{Value: value}})
}

func (o *observer) isImage(a, b grid) bool {
	if a.isBoard() && b.isBoard() {
		return o.rules.same(a.Board, b.Board)
	}
	return a.equals(b)
}
