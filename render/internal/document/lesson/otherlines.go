package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
)

// An ownSection judges the user's line.
type ownSection struct {
	Verdict, Reason string
	Fork            []page.Figure // the board at the losing move, and both ways on from it
	Strips          []introducedFigure
}

// Own judges the user's line, if there is one.
func (w explanation) Own() *ownSection {
	if w.LostAt == nil {
		return nil
	}
	section := &ownSection{Verdict: w.verdict()}
	if len(w.Line) > 0 && !w.nothingMoves() && !slices.Equal(w.Line, w.Shortest.Line) {
		section.Strips = []introducedFigure{{w.Text("own.strip", "Tile", w.Reached, "Merged", len(w.Play.Sources) > 1), w.strip("your-line", w.Play)}}
	}
	if *w.LostAt == 0 {
		return section
	}
	lost, better := w.Play.Steps[*w.LostAt-1], w.Better.Steps[*w.LostAt-1]
	section.Reason = w.Text("own.why", "Played", lost.Dir.Arrow(), "Wasted", !lost.Changed,
		"Left", lost.Options[lost.Dir], "Better", better.Dir.Arrow(), "Answer", w.Answer, "Line", arrowsAndLetters(w.Better.Line))
	before, _ := w.boardAfter(w.Play, *w.LostAt-1)
	section.Fork = []page.Figure{
		w.board("fork", w.Text("steps.before"), before, nil),
		w.board("fork-yours", w.Text("own.yours", "Dir", lost.Dir), lost.Board, nil),
		w.board("fork-better", w.Text("own.better", "Dir", better.Dir), better.Board, nil),
	}
	if !slices.Equal(w.Better.Line, w.Shortest.Line) {
		section.Strips = append(section.Strips, introducedFigure{w.Text("own.better-strip"), w.strip("better-line", *w.Better)})
	}
	return section
}

func (w explanation) verdict() string {
	line := arrowsAndLetters(w.Line)
	switch {
	case len(w.Line) == 0:
		return w.Text("own.empty", "Wins", w.Reached == w.Answer, "Answer", w.Answer)
	case *w.LostAt > 0:
		return w.Text("own.lost", "Line", line, "Reached", w.Reached, "LostAt", *w.LostAt)
	case w.Reached < w.Answer:
		return w.Text("own.unfinished", "Line", line, "Reached", w.Reached, "Answer", w.Answer, "Rest", arrowsAndLetters(w.Better.Line[len(w.Line):]))
	}
	return w.Text("own.wins", "Line", line, "Answer", w.Answer, "Made", w.movesToAnswer(w.Line), "Needed", len(w.Shortest.Line))
}

// A greedySection says how far greedy play gets.
type greedySection struct {
	Outcome string
	Boards  []page.Figure
}

// GreedyPlay tells greedy play, where there is a larger tile to be won or missed.
func (w explanation) GreedyPlay() *greedySection {
	if len(w.Shortest.Line) == 0 {
		return nil
	}
	g := w.Greedy
	if g.LostAt == 0 {
		needed := g.Line[:w.movesToAnswer(g.Line)] // what it plays afterwards no longer matters
		return &greedySection{Outcome: w.Text("greedy.wins", "Line", arrowsAndLetters(needed), "Answer", w.Answer)}
	}
	section := &greedySection{Outcome: w.Text("greedy.loses", "Line", arrowsAndLetters(g.Line), "Reached", g.Reached,
		"LostAt", g.LostAt, "Played", g.Line[g.LostAt-1].Arrow(), "Answer", w.Answer)}
	if !panel.IsLarge(w.Board) { // a page of large boards with nothing marked teaches nothing
		section.Boards = append([]page.Figure{w.Start()}, w.greedyBoards()...)
	}
	return section
}

func (w explanation) greedyBoards() []page.Figure {
	var boards []page.Figure
	for i, d := range w.Greedy.Line {
		caption := moveCaption(i+1, d)
		if i+1 == w.Greedy.LostAt {
			caption = w.Text("greedy.lost-here", "Move", caption)
		}
		boards = append(boards, w.board(fmt.Sprint("greedy-", i+1), caption, w.Board.Play(w.Greedy.Line[:i+1]), nil))
	}
	return boards
}
