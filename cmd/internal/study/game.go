package study

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A game is a search of 2048: of a board, or in a stored trace.
type game struct {
	study *Study
	board.Entry
	stored   *trace.Reader // for a trace, whose Entry is empty until it is kept
	settings trace.Settings
	mistake  string      // the name of the deliberate fault, if any
	kept     *trace.Tree // once set, it stands for the search
}

// isPlain reports whether the search is a right one that is yet to be run, so that any other of its board can stand in for it.
func (g *game) isPlain() bool { return g.stored == nil && g.mistake == "" }

// with returns the right search of a board under some settings, up to maxNodes nodes.
func (g *game) with(start board.Board, settings trace.Settings, maxNodes int64) *game {
	s := *g.study
	s.MaxNodes = min(s.MaxNodes, maxNodes)
	other := &game{study: &s, settings: settings}
	other.Board = start
	return other
}

// prunedBy returns a plain search with other rules.
func (g *game) prunedBy(rules trace.Rules, maxNodes int64) *game {
	settings := g.settings
	settings.Prune = rules
	return g.with(g.Board, settings, maxNodes)
}

// emit passes the search to a sink. A wrong trace is an error, unless it declares a mistake.
func (g *game) emit(ctx context.Context, sink trace.Sink) error {
	s := g.study
	if s.Progress != nil {
		add, done := s.Progress("nodes", trace.FullSize(g.settings.Depth))
		defer done()
		sink = countingSink{sink, add}
	}
	switch {
	case g.kept != nil:
		return replayGame(ctx, g.kept, sink)
	case g.isPlain():
		return withGameRemedy(solver.Search(ctx, g.Board, g.settings, trace.Limit(sink, s.MaxNodes)))
	case g.stored == nil:
		return g.emitFaulty(ctx, sink)
	case g.mistake != "":
		return inTrace(s.name, g.stored.CopyTo(ctx, sink))
	}
	verdict, err := solver.Verify(ctx, g.stored, sink)
	if verdict.Fault != nil {
		return phrase.Errorf("%s is a wrong trace: %w; tiletree verify says more", s.name, verdict.Fault)
	}
	return inTrace(s.name, err)
}

func (g *game) emitFaulty(ctx context.Context, sink trace.Sink) error {
	m, err := mistake.Named(g.mistake)
	if err != nil {
		return err
	}
	err = m.Search(ctx, g.Board, g.settings, trace.Limit(sink, g.study.MaxNodes))
	if errors.Is(err, search.ErrTooManyNodes) {
		return phrase.Errorf("%w; lower --depth or raise --max-traced", err)
	}
	return err
}

func withGameRemedy(err error) error {
	if errors.Is(err, search.ErrTooManyNodes) {
		return phrase.Errorf("%w; lower --depth, cut more with --prune, or raise --max-traced", err)
	}
	return err
}

func replayGame(ctx context.Context, tree *trace.Tree, sink trace.Sink) error {
	if err := sink.Begin(tree.Header()); err != nil {
		return err
	}
	for n := range tree.All() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := sink.Add(n); err != nil {
			return err
		}
	}
	return sink.End(tree.Summary())
}

// A countingSink counts how much of the full tree has been visited or cut.
type countingSink struct {
	trace.Sink
	add func(int64)
}

func (s countingSink) Add(n trace.Node) error {
	s.add(1 + n.Cut.Saved)
	return s.Sink.Add(n)
}

func (g *game) tree(ctx context.Context) (*trace.Tree, error) {
	maxNodes := g.study.MaxNodes
	switch {
	case g.kept != nil:
		return g.kept, nil
	case !g.isPlain() || maxNodes <= 0: // solver.Tree would take 0 for its usual limit
		tree := new(trace.Tree)
		return tree, g.emit(ctx, tree)
	}
	add, done := g.study.count("nodes", trace.FullSize(g.settings.Depth))
	defer done()
	tree, err := solver.Tree(ctx, g.Board, g.settings, solver.TreeOptions{MaxNodes: maxNodes, Progress: add})
	return tree, withGameRemedy(err)
}

// start returns the starting board, after checking a stored trace to its end.
func (g *game) start(ctx context.Context) (board.Board, error) {
	if g.stored == nil || g.kept != nil {
		return g.Board, nil
	}
	var ends traceEnds
	err := g.emit(ctx, &ends)
	return ends.start, err
}

// traceEnds is a sink that keeps only how a trace starts and ends.
type traceEnds struct {
	start   board.Board
	summary trace.Summary
}

func (*traceEnds) Begin(trace.Header) error { return nil }

func (e *traceEnds) Add(n trace.Node) error {
	if n.Parent == search.NoNode {
		e.start = n.Board
	}
	return nil
}

func (e *traceEnds) End(s trace.Summary) error {
	e.summary = s
	return nil
}

// exactReach returns the function from which renderers get exact values.
func exactReach(ctx context.Context) facts.Reach {
	return func(b board.Board, moves int) (int64, error) { return solver.Answer(ctx, b, moves) }
}

func (g *game) writeTrace(ctx context.Context, to Destination) error {
	options := trace.WriterOptions{Compression: trace.CompressionFor(to.Name), NoBoards: g.study.options.noBoards}
	if g.mistake != "" && options.NoBoards {
		return phrase.Errorf("a search with a mistake refuses --no-boards: readers would replay the boards by the true rule and hide the mistake")
	}
	return to.write(func(w io.Writer) error { return g.emit(ctx, trace.NewWriter(w, options)) })
}

func (g *game) again(ctx context.Context, rules []string, maxNodes int64) (data render.ExplorerData, err error) {
	settings := g.kept.Header().Settings
	if trace.FullSize(settings.Depth) > min(maxNodes, g.study.MaxNodes) {
		return data, search.ErrTooManyNodes
	}
	if settings.Prune, err = trace.ParseRules(ruleList(rules)); err != nil {
		return data, err
	}
	other := g.with(g.Board, settings, maxNodes)
	other.mistake = g.runnableMistake()
	return other.keep(ctx)
}

// runnableMistake returns the search's mistake, unless a trace declares one that the catalogue lacks.
func (g *game) runnableMistake() string {
	if _, err := mistake.Named(g.mistake); err != nil {
		return ""
	}
	return g.mistake
}

func (g *game) keep(ctx context.Context) (render.ExplorerData, error) {
	tree, err := g.tree(ctx)
	if err == nil {
		g.kept, g.Board = tree, tree.Board(trace.Root)
	}
	return render.ExplorerData{Tree: tree}, err
}

func (g *game) restate() map[string]string {
	texts := map[string]string{"board": g.Board.String()}
	for name, text := range map[string][2]string{ // each with its default
		"depth":   {strconv.Itoa(g.settings.Depth), strconv.Itoa(trace.JudgeDepth)},
		"style":   {g.settings.Style.String(), trace.Copy.String()},
		"order":   {g.settings.Order.String(), "UDLR"},
		"prune":   {g.settings.Prune.String(), trace.Rules(0).String()},
		"mistake": {g.runnableMistake(), ""},
	} {
		if text[0] != "" && text[0] != text[1] {
			texts[name] = text[0]
		}
	}
	return texts
}

func (g *game) within(s *Study) (kind, error) {
	s.games = []game{*g}
	s.games[0].study = s
	return &s.games[0], nil
}
