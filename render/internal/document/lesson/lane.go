package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/trace/board"
)

// A lane is one row or column of a move, wall first. Where its tiles go comes from
// the move rule itself; this file only replays them in the order that code would.
type lane struct {
	before board.Board
	dir    board.Dir
	index  int
	move   int // its move's number in the winning line, or 0 for a move from the start that is in no line
	tiles  []laneTile
}

type laneTile struct {
	value    int64
	from, to int // cells from the wall
	merged   bool
}

// A laneRow is the lane at one moment.
type laneRow struct {
	label  string
	tiles  []int64
	marked []int
	blank  bool // left for the reader to fill in
}

func lanesOf(before board.Board, d board.Dir, move int) []lane {
	lanes := make([]lane, before.Size())
	for i := range lanes {
		lanes[i] = lane{before: before, dir: d, index: i, move: move}
	}
	for _, m := range before.Motions(d) {
		l := &lanes[m.From.Row]
		if d.Vertical() {
			l = &lanes[m.From.Col]
		}
		cells := before.Lane(d, l.index)
		l.tiles = append(l.tiles, laneTile{before.At(m.From), slices.Index(cells, m.From), slices.Index(cells, m.To), m.Merged})
	}
	return lanes
}

// bestLane picks the lane that shows the most: from the line, or else from any first move. It fails if nothing can move.
func bestLane(start board.Board, line board.Line) (lane, bool) {
	var lanes []lane
	for i, d := range line {
		lanes = append(lanes, lanesOf(start.Play(line[:i]), d, i+1)...)
	}
	if len(line) == 0 {
		for _, d := range []board.Dir{board.Left, board.Right, board.Up, board.Down} {
			lanes = append(lanes, lanesOf(start, d, 0)...)
		}
	}
	best := slices.MaxFunc(lanes, func(a, b lane) int { return a.teachingValue() - b.teachingValue() })
	return best, best.teachingValue() > 0
}

// teachingValue favours a lane on which every pass has work to do, and soon.
func (l lane) teachingValue() int {
	var merges, closes, closesAgain, differs int
	for i, tile := range l.tiles[:min(len(l.tiles), mostTileRows)] {
		if tile.from > i {
			closes = 1
		}
		switch {
		case tile.merged:
			merges = 1
		case merges > 0:
			closesAgain = 1
		}
		if i > 0 && !l.tiles[i-1].merged {
			differs = 1
		}
	}
	if !slices.ContainsFunc(l.tiles, func(tile laneTile) bool { return tile.from != tile.to }) {
		return 0
	}
	return 1 + 8*merges + 2*closes + 2*closesAgain + differs
}

// absorbed reports whether tile i merges into the one before it.
func (l lane) absorbed(i int) bool { return i > 0 && l.tiles[i-1].to == l.tiles[i].to }

// place gives the lane with each tile in the cell that at chooses; tiles in one cell add up.
func (l lane) place(at func(i int, tile laneTile) int) []int64 {
	cells := make([]int64, l.before.Size())
	for i, tile := range l.tiles {
		cells[at(i, tile)] += tile.value
	}
	return cells
}

// slidUpTo gives the lane once its first count tiles have gone to their places.
func (l lane) slidUpTo(count int) []int64 {
	return l.place(func(i int, tile laneTile) int {
		if i < count {
			return tile.to
		}
		return tile.from
	})
}

func (w writer) inPasses(l lane) []laneRow {
	merge := laneRow{label: w.Text("coding.row.merge")}
	merge.tiles = l.place(func(i int, _ laneTile) int {
		if l.absorbed(i) {
			merge.marked = append(merge.marked, i-1)
			return i - 1
		}
		return i
	})
	return []laneRow{
		{label: w.Text("coding.row.start"), tiles: l.slidUpTo(0)},
		{label: w.Text("coding.row.close"), tiles: l.place(func(i int, _ laneTile) int { return i })},
		merge,
		{label: w.Text("coding.row.close-again"), tiles: l.slidUpTo(len(l.tiles))},
	}
}

// mostTileRows is how many tiles of a long lane are followed one by one.
const mostTileRows = 6

// inPlace marks in each row where the write position stands afterwards.
func (w writer) inPlace(l lane) []laneRow {
	row := func(label string, count int) laneRow {
		write := 0
		if count > 0 {
			write = l.tiles[count-1].to
			if l.absorbed(count - 1) {
				write++
			}
		}
		return laneRow{label: label, tiles: l.slidUpTo(count), marked: []int{write}}
	}
	rows := []laneRow{row(w.Text("coding.row.start"), 0)}
	for i, tile := range l.tiles {
		if rest := len(l.tiles) - i; i == mostTileRows && rest > 1 {
			return append(rows, row(w.Text("coding.row.rest", "Count", rest), len(l.tiles)))
		}
		action := "coding.row.differs"
		switch {
		case l.absorbed(i):
			action = "coding.row.equal"
		case i == 0 || l.absorbed(i-1):
			action = "coding.row.put"
		}
		rows = append(rows, row(w.Text(action, "Tile", tile.value), i+1))
	}
	return rows
}
