package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/lane"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// The exercises in which the student plays moves on the sheet's own board.

// mostBlanks is how many boards one exercise has the student draw.
const mostBlanks = 5

// byHand reports whether it is fair to ask for whole boards to be worked out.
func (w worksheet) byHand() bool { return !panel.IsLarge(w.Board) && !w.nothingMoves() }

// needsStart reports whether any exercise may use the starting board. A large one would otherwise only fill a page.
func (w worksheet) needsStart() bool {
	return !panel.IsLarge(w.Board) || w.nothingMoves() || w.ownLine() != nil || w.mistake() != nil
}

// blanks returns an empty board for each caption, with cells large enough for handwriting.
func (w worksheet) blanks(name string, captions []string) []page.Figure {
	const cell, narrowest, fiveInARow, fourInARow = 32, 110, 144, 182
	size := w.Board.Size()
	side := min(max(narrowest, cell*size), fiveInARow)
	if size > 5 {
		side = fourInARow
	}
	look, empty := scene.BoardLook{Side: float64(side), Blank: true}, board.FromRanks(size, make([]byte, size*size))
	boards := make([]page.Figure, len(captions))
	for i, caption := range captions {
		// As text, the sum leaves room for any tile and hints at none.
		blank := panel.Panel{Caption: caption, Board: empty, Look: look, RoomFor: w.Sum}
		boards[i] = blank.Figure(w.Printer, fmt.Sprint(w.prefix, "blank-", name, "-", i+1))
	}
	return boards
}

// thumbnail draws a board for the key, as small as its numbers allow.
func (w worksheet) thumbnail(name string, p panel.Panel) page.Figure {
	p.Look.Side = scene.SideFor(p.Board.Size(), max(p.Board.Max(), min(w.Answer, 2*w.Board.Max())), scene.SmallestNumber+1)
	return p.Figure(w.Printer, w.prefix+"key-"+name)
}

func (w worksheet) numberedBlanks() []page.Figure {
	captions := make([]string, min(w.Depth, mostBlanks))
	for i := range captions {
		captions[i] = strconv.Itoa(i+1) + " ___"
	}
	return w.blanks("move", captions)
}

// lane asks for a row of the sheet's board on which every pass has work to do, or else for a made-up one.
func (w worksheet) lane() *exercise {
	if w.nothingMoves() {
		return nil
	}
	const madeUpSize = 5
	l := lane.Best(lane.Along(w.Board, nil, trace.Rotate))
	for p := w.practice("lane"); !l.NeedsEveryLine(); {
		l = lane.Best(lane.Along(p.board(madeUpSize, func(board.Board) bool { return true }), nil, trace.Rotate))
	}
	rows := l.Rows(w.Printer)
	e := w.ask("lane", nil, "Rows", mapped(rows[1:], func(r lane.Row) string { return spaced(trimZeros(r.Tiles)) }))
	e.Worked = []page.Figure{w.laneFigure(w.prefix+"lane", l)}
	for i := 1; i < len(rows); i++ {
		rows[i] = lane.Row{Label: rows[i].Label, Tiles: make([]int64, len(l.Tiles)), Blank: true}
	}
	e.Blanks = []page.Figure{{
		Name: w.prefix + "lane-blank",
		Draw: func(width float64) (scene.Scene, error) { return lane.Picture(rows, width), nil },
		Text: func(width int) plain.Block { return laneText(rows, width) },
	}}
	return e
}

func trimZeros(tiles []int64) []int64 {
	for tiles[len(tiles)-1] == 0 {
		tiles = tiles[:len(tiles)-1]
	}
	return tiles
}

func (w worksheet) firstMoves() *exercise {
	if !w.byHand() {
		return nil
	}
	e, dirs := w.ask("first-moves", []string{"unchanged"}, "Dirs", arrows(noopMoves(w.Board))), board.Dirs()
	e.Blanks = w.blanks("first", arrows(dirs[:]))
	for _, d := range dirs {
		after := w.Board.Play(board.Line{d})
		e.Worked = append(e.Worked, w.board(w.prefix+"first-"+d.String(), d.Arrow(), after, nil))
		e.KeyBoards = append(e.KeyBoards, w.thumbnail(d.String(), markedPanel(d.Arrow(), after, nil)))
	}
	return e
}

func (w worksheet) greedy() *exercise {
	if !w.byHand() || len(w.Shortest.Line) == 0 {
		return nil
	}
	line := w.Greedy.Line[:min(len(w.Greedy.Line), mostBlanks)]
	e := w.ask("greedy", []string{"tile"}, "Moves", min(w.Depth, mostBlanks), "Line", line.Arrows(), "Tile", w.Board.Play(line).Max())
	e.Question, e.Blanks = sentences(w.Text("greedy.intro"), e.Question), w.numberedBlanks()
	for i, d := range line {
		e.Worked = append(e.Worked, w.board(fmt.Sprint(w.prefix, "greedy-", i+1), moveCaption(i+1, d), w.Board.Play(line[:i+1]), nil))
	}
	return e
}

func (w worksheet) best() *exercise {
	if !w.byHand() && !w.nothingMoves() {
		return nil
	}
	e := w.ask("best", []string{"tile"}, "Question", w.Question(), "Blanks", w.byHand(), "Answer", w.Answer,
		"Line", w.Shortest.Line.Arrows(), "Winning", w.WinningLines, "Total", w.TotalLines)
	if w.byHand() {
		e.Blanks, e.Marking = w.numberedBlanks(), w.winningLines()
	}
	return e
}

// winningLines lists the lines that make the answer, so that a teacher can look a student's up.
// It leaves out moves that change nothing and those after the win, and goes to the greatest length at which the list is short.
func (w worksheet) winningLines() string {
	const longest, mostListed = 6, 160
	shortest := len(w.Shortest.Line)
	if shortest == 0 || shortest > longest {
		return ""
	}
	moves := min(w.Depth, longest)
	lines := w.waysToWin(w.Board, "", moves)
	for len(lines) > mostListed && moves > shortest {
		moves--
		lines = w.waysToWin(w.Board, "", moves)
	}
	slices.Sort(lines)
	return w.Text("worksheet.best.marking", "All", moves == w.Depth, "Moves", moves, "Lines", strings.Join(lines, ", "))
}

// waysToWin returns the ways to go on from a board to the answer in some moves, after the letters of those already played.
func (w worksheet) waysToWin(b board.Board, played string, moves int) (lines []string) {
	for _, d := range board.Dirs() {
		switch after, _ := b.Move(d); {
		case after.Max() == w.Answer:
			lines = append(lines, played+d.String())
		case after != b && moves > 1:
			lines = append(lines, w.waysToWin(after, played+d.String(), moves-1)...)
		}
	}
	return lines
}
