package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/tiletree/tiletree/cmd/internal/server"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// serverConfig runs the subject's search, and says how the server is to run the page's.
func (e *exploration) serverConfig(ctx context.Context, s subject) (server.Config, error) {
	var page bytes.Buffer
	err := render.ExplorerPage(&page, examples.All(), e.options)
	config := server.Config{
		Page: page.Bytes(), Title: e.options.Title, Reach: exactReach, Search: s.searchForPage, Timeout: e.app.timeout,
		Study: func(ctx context.Context, tree *trace.Tree) (render.Walkthrough, error) {
			return explain.Walkthrough(ctx, tree, nil, s.maxTraced)
		},
		SearchPuzzle: func(ctx context.Context, p puzzle.Puzzle) (search.Tree, error) {
			tree, err := e.puzzleSubject(&p, s.maxTraced).tree(ctx)
			return tree, withPageRemedy(err, s.maxTraced, "choose a smaller puzzle, switch on more rules")
		},
		Compare: func(ctx context.Context, p *puzzle.Puzzle) (*facts.Comparison, error) {
			return e.puzzleSubject(p, s.maxTraced).comparison(ctx)
		},
	}
	switch {
	case err != nil:
	case s.search != nil:
		config.Puzzle = s.search.puzzle
		config.Other, err = s.search.tree(ctx)
	default:
		config.Tree, err = s.tree(ctx)
	}
	return config, err
}

// searchForPage runs a 2048 search that the page asks for.
func (s subject) searchForPage(ctx context.Context, start board.Board, settings trace.Settings) (*trace.Tree, error) {
	other, remedy := s.on(start, settings), "choose a lower depth"
	if other.mistake == "" {
		remedy += ", switch on more rules"
	}
	tree, err := other.tree(ctx)
	return tree, withPageRemedy(err, s.maxTraced, remedy)
}

// withPageRemedy has the error of a search past the limit name the page's controls, not flags.
func withPageRemedy(err error, limit int64, remedy string) error {
	if !errors.Is(err, search.ErrTooManyNodes) {
		return err
	}
	return fmt.Errorf("%w: the limit is %d; %s, or start the explorer again with a higher --max-traced", search.ErrTooManyNodes, limit, remedy)
}

// on gives the subject's kind of search on some board: with its mistake, if that is one that can be run.
func (s subject) on(start board.Board, settings trace.Settings) subject {
	other := subject{Entry: board.Entry{Case: board.Case{Board: start}}, name: s.name, settings: settings, maxTraced: s.maxTraced}
	if _, err := mistake.Named(s.mistake); err == nil {
		other.mistake = s.mistake
	}
	return other
}
