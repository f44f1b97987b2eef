package server

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A choice names a search. What it leaves out is as in the search that the server started with.
type choice struct {
	Puzzle *puzzle   `json:"puzzle"`
	Rules  *[]string `json:"rules"`
}

type puzzle struct {
	Board string `json:"board"`
	Depth int    `json:"depth"`
	Style string `json:"style"`
	Order string `json:"order"`
}

// A search is a finished tree, ready for questions.
type search struct {
	tree    *trace.Tree
	answers render.ExplorerAnswers
}

func newSearch(tree *trace.Tree) *search { return &search{tree, render.IndexForExplorer(tree)} }

// find gives the chosen search, and runs it unless it is at hand.
func (s *server) find(ctx context.Context, c choice) (*search, error) {
	first := s.first.tree.Header()
	start, settings, err := c.resolve(s.first.tree.Board(trace.Root), first.Settings)
	if err != nil {
		return nil, err
	}
	if c.Puzzle == nil && settings.Prune == first.Prune {
		return s.first, nil
	}
	key := searchKey{start, settings.Depth, settings.Style, settings.Order.String(), settings.Prune}
	if found := s.recent.get(key); found != nil {
		return found, nil
	}
	tree, err := s.Search(ctx, start, settings)
	if err != nil {
		return nil, err
	}
	found := newSearch(tree)
	s.recent.put(key, found)
	return found, nil
}

// resolve applies the choice to a board and its settings.
func (c choice) resolve(start board.Board, settings trace.Settings) (board.Board, trace.Settings, error) {
	var boardErr, styleErr, orderErr, rulesErr error
	if p := c.Puzzle; p != nil {
		settings.Depth, settings.Order = p.Depth, nil
		if start, boardErr = board.Parse(p.Board); boardErr != nil {
			boardErr = fmt.Errorf("board: %w", boardErr)
		}
		settings.Style, styleErr = trace.ParseStyle(p.Style)
		if p.Order != "" {
			settings.Order, orderErr = board.ParseLine(p.Order)
		}
	}
	if c.Rules != nil {
		settings.Prune, rulesErr = trace.ParseRules(strings.Join(append([]string{"none"}, *c.Rules...), ","))
	}
	if err := errors.Join(boardErr, styleErr, orderErr, rulesErr); err != nil {
		return start, settings, err
	}
	return start, settings, settings.Validate()
}
