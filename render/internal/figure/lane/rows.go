package lane

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
)

// mostTileSteps is how many tiles of a long lane are followed one by one.
const mostTileSteps = 6

// A Row is the lane at one moment, in words and tiles.
type Row struct {
	Label  string
	Tiles  []int64
	Marked []int // the write position, or the cells that have just merged
	Blank  bool  // left for the reader to fill in

	paths  []path
	wrong  []int // the tiles that a right program would not have here
	code   string
	line   int  // the index of code in the listing
	faulty bool // the mistake shows here first
}

// Rows returns the lane at the start and after each step. Where a mistake shows, a last row has the right result.
func (l Lane) Rows(printer *msg.Printer) []Row { return l.rows(printer, mostTileSteps) }

// rows follows at most some tiles one by one, among them the first that goes wrong.
func (l Lane) rows(printer *msg.Printer, mostTiles int) []Row {
	steps, right, listing := l.run(), l.mended().run(), l.listing()
	rows, firstWrong := make([]Row, len(steps)), 0
	for i, s := range steps {
		rows[i] = Row{Label: l.label(printer, s), Tiles: s.Tiles, Marked: s.marked, paths: s.paths, line: l.lineAt(s.action)}
		rows[i].code = strings.TrimSpace(listing[rows[i].line])
		if firstWrong == 0 && l.goesWrong() && !slices.Equal(s.Tiles, right[i].Tiles) {
			firstWrong, rows[i].faulty, rows[i].wrong = i, true, misplaced(s.Tiles, right[i].Tiles)
		}
	}
	last := len(rows) - 1
	if l.goesWrong() {
		rows[last].wrong = misplaced(rows[last].Tiles, right[last].Tiles)
	}
	if l.Style == trace.Copy {
		rows = folded(printer, rows, max(1, firstWrong-mostTiles+1), mostTiles)
	}
	if l.goesWrong() {
		rows = append(rows, Row{Label: printer.Text("lane.row.right"), Tiles: right[last].Tiles, line: -1})
	}
	return rows
}

// label says what a step does. A fault has words of its own for the steps that it changes.
func (l Lane) label(printer *msg.Printer, s step) string {
	key, tile, stays := "lane.row."+string(s.action), int64(0), false
	if own := "lane.fault." + l.Mistake + "." + string(s.action); printer.Has(own) {
		key = own
	}
	if l.Style == trace.Copy && s.action != start {
		tile, stays = l.Tiles[s.paths[0].from], s.paths[0].from == s.paths[0].to
	}
	return printer.Text(key, "Tile", tile, "Stays", stays)
}

func misplaced(got, want []int64) (cells []int) {
	for i, tile := range got {
		if tile != 0 && tile != want[i] {
			cells = append(cells, i)
		}
	}
	return cells
}

// folded keeps the start and some rows from first on. One row stands for those before them, and one for those after.
func folded(printer *msg.Printer, rows []Row, first, count int) []Row {
	fold := func(key string, part []Row) []Row {
		if len(part) < 2 {
			return part
		}
		last := part[len(part)-1]
		return []Row{{Label: printer.Text(key, "Count", len(part)), Tiles: last.Tiles, Marked: last.Marked, wrong: last.wrong, line: -1}}
	}
	end := min(len(rows), first+count)
	return slices.Concat(rows[:1], fold("lane.row.first", rows[1:first]), rows[first:end], fold("lane.row.rest", rows[end:]))
}
