// Package mistake is a catalogue of the ways in which solutions to the puzzle go
// wrong. It runs a search with one of them, and recognises them in a trace.
package mistake

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A Mistake is one entry of the catalogue. Get one from [All] or [Named].
type Mistake struct{ model *faulty.Mistake }

// All returns the catalogue.
func All() []Mistake {
	all := make([]Mistake, len(faulty.Catalogue))
	for i, m := range faulty.Catalogue {
		all[i] = Mistake{m}
	}
	return all
}

// Named finds a mistake by its name.
func Named(name string) (Mistake, error) {
	var names []string
	for _, m := range All() {
		if m.Name() == name {
			return m, nil
		}
		names = append(names, m.Name())
	}
	return Mistake{}, phrase.Errorf("unknown mistake %q: the mistakes are %s", name, strings.Join(names, ", "))
}

// Name returns the name that flags and traces use, such as "double-merge".
func (m Mistake) Name() string { return m.model.Name }

// InMove reports whether the mistake is in the move rule, not in the search around it.
func (m Mistake) InMove() bool { return m.model.InMove() }

// Move is [board.Board.Move] with the mistake. A mistake in the search leaves it right.
func (m Mistake) Move(b board.Board, d board.Dir) (after board.Board, merges int) {
	return m.model.Move(b, d)
}

// Answer returns what a program with the mistake prints.
func (m Mistake) Answer(ctx context.Context, start board.Board, settings trace.Settings) (int64, error) {
	program, err := m.program(start, settings)
	if err != nil {
		return 0, err
	}
	answer, _, err := program.Answer(ctx, start)
	return answer, err
}

// Search passes the faulty search to sink, under a header that names the mistake.
// The header gives the depth that the program means to search, and declares no rules.
func (m Mistake) Search(ctx context.Context, start board.Board, settings trace.Settings, sink trace.Sink) error {
	program, err := m.program(start, settings)
	if err != nil {
		return err
	}
	if err := sink.Begin(trace.Header{Settings: program.Settings, Size: start.Size(), OwnPruning: true, Mistake: m.Name()}); err != nil {
		return err
	}
	summary, err := program.Walk(ctx, start, func(n *trace.Node, _ bool) error { return sink.Add(*n) })
	if err != nil {
		return err
	}
	return sink.End(summary)
}

func (m Mistake) program(start board.Board, settings trace.Settings) (faulty.Program, error) {
	switch {
	case start.Size() == 0:
		return faulty.Program{}, errors.New("the board has no cells")
	case settings.Prune != 0:
		return faulty.Program{}, errors.New("a faulty search takes no pruning rules: they are sound only with the true rule")
	case settings.Style == trace.Copy && settings.Order == nil:
		order := board.Dirs()
		settings.Order = order[:]
	}
	return faulty.Program{Mistake: m.model, Settings: settings}, settings.Validate()
}

// Describe runs the mistake on its counterexample, at depth 5 in UDLR order, and says what happens.
func (m Mistake) Describe(ctx context.Context) (facts.Mistake, error) {
	start := m.model.Board()
	right, err := explain.Best(ctx, start, trace.JudgeDepth)
	if err != nil {
		return facts.Mistake{}, err
	}
	program := faulty.Program{Mistake: m.model, Settings: trace.Settings{Depth: trace.JudgeDepth}}
	entry := facts.Mistake{Name: m.Name(), Board: start, Want: right.Answer, Line: right.Line}
	entry.Got, _, err = program.Answer(ctx, start)
	if err != nil {
		return facts.Mistake{}, err
	}
	entry.Replay, err = program.Replay(ctx, start, right.Line)
	if err != nil {
		return facts.Mistake{}, err
	}
	if row := m.model.Sample; row != nil {
		entry.Row, err = m.wrongRow(row)
	}
	return entry, err
}

func (m Mistake) wrongRow(row []int64) (*facts.WrongRow, error) {
	before, err := board.New(slices.Repeat([][]int64{row}, len(row)))
	if err != nil {
		return nil, err
	}
	want, _ := before.Move(board.Left)
	got, _ := m.Move(before, board.Left)
	return &facts.WrongRow{Before: before.Rows()[0], Want: want.Rows()[0], Got: got.Rows()[0]}, nil
}
