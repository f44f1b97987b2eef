package lesson

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
)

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
