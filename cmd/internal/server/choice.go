package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A choice names a search. What it leaves out is as in the search that the server started with.
type choice struct {
	Puzzle *chosenPuzzle `json:"puzzle"`
	Rules  *[]string     `json:"rules"`
}

// A chosenPuzzle is the Text of a built-in puzzle, or else a 2048 board.
type chosenPuzzle struct {
	Text  string `json:"text"`
	Board string `json:"board"`
	Depth int    `json:"depth"`
	Style string `json:"style"`
	Order string `json:"order"`
}

// The cache's keys.
type (
	boardKey struct {
		start board.Board
		depth int
		style trace.Style
		order string
		prune trace.Rules
	}
	puzzleKey struct{ text, rules string }
)

// find gives the chosen search, and runs it unless it is at hand.
func (s *server) find(ctx context.Context, c choice) (*shown, error) {
	switch {
	case c.Puzzle == nil && c.Rules == nil:
		return s.first, nil
	case c.Puzzle != nil && c.Puzzle.Text != "", c.Puzzle == nil && s.first.puzzle != nil:
		return s.findPuzzle(ctx, c)
	case c.Puzzle != nil || s.first.tiles != nil:
		return s.findBoard(ctx, c)
	}
	return nil, errors.New("this search is shown as it was recorded, so its rules cannot be switched")
}

func (s *server) findBoard(ctx context.Context, c choice) (*shown, error) {
	var start board.Board
	var first trace.Settings
	if tree := s.first.tiles; tree != nil {
		start, first = tree.Board(trace.Root), tree.Header().Settings
	}
	start, settings, err := c.resolve(start, first)
	if err != nil {
		return nil, err
	}
	if c.Puzzle == nil && settings.Prune == first.Prune {
		return s.first, nil
	}
	key := boardKey{start, settings.Depth, settings.Style, settings.Order.String(), settings.Prune}
	if found := s.recent.get(key); found != nil {
		return found, nil
	}
	tree, err := s.Search(ctx, start, settings)
	if err != nil {
		return nil, err
	}
	found := showTiles(tree)
	s.recent.put(key, found)
	return found, nil
}

func (s *server) findPuzzle(ctx context.Context, c choice) (*shown, error) {
	var text string
	if c.Puzzle != nil {
		text = c.Puzzle.Text
	} else {
		text = s.first.puzzle.String()
	}
	p, err := puzzle.Parse(text)
	if err == nil {
		p, err = p.PrunedBy(c.rulesOr("all"))
	}
	if err != nil {
		return nil, err
	}
	key := puzzleKey{p.String(), c.rulesOr("all")}
	if found := s.recent.get(key); found != nil {
		return found, nil
	}
	tree, err := s.SearchPuzzle(ctx, p)
	if err != nil {
		return nil, err
	}
	found := showOther(tree, &p)
	s.recent.put(key, found)
	return found, nil
}

// rulesOr gives the chosen rules as --prune takes them.
func (c choice) rulesOr(unchosen string) string {
	if c.Rules == nil {
		return unchosen
	}
	return cmp.Or(strings.Join(*c.Rules, ","), "none")
}

// resolve applies the choice to a board and its settings.
func (c choice) resolve(start board.Board, settings trace.Settings) (board.Board, trace.Settings, error) {
	var boardErr, styleErr, orderErr, rulesErr error
	if p := c.Puzzle; p != nil {
		settings.Depth, settings.Order = p.Depth, nil
		start, boardErr = board.Parse(p.Board)
		if boardErr != nil {
			boardErr = fmt.Errorf("board: %w", boardErr)
		}
		settings.Style, styleErr = trace.ParseStyle(p.Style)
		if p.Order != "" {
			settings.Order, orderErr = board.ParseLine(p.Order)
		}
	}
	if c.Rules != nil {
		settings.Prune, rulesErr = trace.ParseRules(c.rulesOr(""))
	}
	if err := errors.Join(boardErr, styleErr, orderErr, rulesErr); err != nil {
		return start, settings, err
	}
	return start, settings, settings.Validate()
}
