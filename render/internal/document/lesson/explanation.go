package lesson

import (
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// An explanation puts the facts of why a line wins into words. Its exported methods feed the templates, and give nothing where there is nothing to say.
type explanation struct {
	writer
	facts.Explanation
}

// A passage is a section with one paragraph.
type passage struct {
	Heading, Text string
	Figures       []page.Figure
}

// An introducedFigure is a figure with the words that lead to it.
type introducedFigure struct {
	Intro  string
	Figure page.Figure
}

// Lead returns the answer and the short reason for it.
func (w explanation) Lead() string {
	answer := w.Text("explain.answer", "Answer", w.Answer)
	line := w.Shortest.Line
	switch {
	case w.Sum == 0:
		return sentences(answer, w.Text("explain.lead.empty"))
	case w.Board.Size() == 1:
		return sentences(answer, w.Text("explain.lead.single"))
	case w.Depth == 0:
		return sentences(answer, w.Text("explain.lead.no-moves"))
	case stuck(w.Board):
		return sentences(answer, w.Text("explain.lead.stuck"))
	case len(line) == 0:
		return sentences(answer, w.Text("explain.lead.no-help", "Depth", w.Depth))
	}
	const rareShare = 10
	return sentences(answer,
		w.Text("explain.lead.line", "Moves", len(line), "Line", arrowsAndLetters(line)),
		w.Text("explain.lead.count", "Winning", w.WinningLines, "Total", w.TotalLines, "Depth", w.Depth,
			"Answer", w.Answer, "Rare", w.WinningLines*rareShare < w.TotalLines))
}

// Picture shows the winning line, or the starting board where no move helps.
func (w explanation) Picture() page.Figure {
	if len(w.Shortest.Line) == 0 {
		return w.board("answer", w.Text("explain.start"), w.Board, w.Shortest.Sources)
	}
	return w.strip("winning-line", w.Shortest)
}

// Key says how to read the picture.
func (w explanation) Key() string {
	if len(w.Shortest.Line) == 0 {
		return ""
	}
	return w.Text("explain.key", "Tile", w.Answer)
}

// Question asks the puzzle.
func (w explanation) Question() string {
	return w.Text("puzzle.question", "Size", w.Board.Size(), "Depth", w.Depth)
}

// Start shows the starting board as it is given.
func (w explanation) Start() page.Figure {
	return w.board("start", w.Text("explain.start"), w.Board, nil)
}

// nothingMoves reports whether no move is ever played or has any effect, which the lead has explained.
func (w explanation) nothingMoves() bool { return w.Depth == 0 || stuck(w.Board) }

// movesToAnswer returns how many moves of a winning line it takes to make the answer.
func (w explanation) movesToAnswer(line board.Line) int {
	return sort.Search(len(line), func(moves int) bool { return w.Board.Play(line[:moves]).Max() == w.Answer })
}

// A growthColumn gives the best tile for a number of moves, or for a range such as 3–10.
type growthColumn struct {
	Moves string
	Best  int64
}

// Growth lists the best tile for each number of moves. In a deep search, equal neighbours share a column.
func (w explanation) Growth() []growthColumn {
	const deepestInFull = 6
	var columns []growthColumn
	for moves, best := range w.BestByDepth {
		if first := slices.Index(w.BestByDepth, best); first < moves && w.Depth > deepestInFull {
			columns[len(columns)-1].Moves = fmt.Sprint(first, "–", moves)
		} else {
			columns = append(columns, growthColumn{strconv.Itoa(moves), best})
		}
	}
	return columns
}

// Limit says why nothing larger is possible.
func (w explanation) Limit() *passage {
	if w.nothingMoves() {
		return nil
	}
	next := 2 * w.Answer
	return &passage{
		Heading: w.Text("ceiling.heading", "Next", next),
		Text: w.Text("ceiling."+string(w.Ceiling),
			"Sum", w.Sum, "Next", next, "Pairs", w.PairsBound, "Depth", w.Depth, "Total", w.TotalLines),
	}
}
