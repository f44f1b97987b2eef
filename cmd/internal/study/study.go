// Package study is the engine under every front end. It opens a board, a puzzle or a stored trace, decides
// what must be searched or worked out for each output, and answers the explorer's page.
//
// A front end fills in [Options], opens a [Study] with them, and has it written to a [Destination], or serves it
// through an [Explorer]. The same options give the same bytes from all of them. The package uses no flags, files,
// network or processes, so that it runs in a browser too.
package study

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// An Engine holds what a front end decides, and no request can change.
type Engine struct {
	// MaxNodes is the most nodes that a search may trace or read.
	MaxNodes int64
	// MaxOpened, if set, is a lower limit for the searches that an [Explorer]'s page opens. Their downloads keep to MaxNodes.
	MaxOpened int64
	// Progress, if set, is told of work that has a known number of steps, which add counts from any goroutine.
	Progress func(unit string, total int64) (add func(steps int64), done func())
	// Warn, if set, gets what the user should know of work that succeeds. [render.ErrorText] words it.
	Warn func(error)
}

func (e Engine) count(unit string, total int64) (add func(int64), done func()) {
	if e.Progress == nil {
		return func(int64) {}, func() {}
	}
	return e.Progress(unit, total)
}

func (e Engine) warn(warning error) {
	if e.Warn != nil {
		e.Warn(warning)
	}
}

// An Input is a text of boards or a stored trace of either format, which is read once.
type Input struct {
	io.Reader
	Name string // that of its file, or empty for standard input
}

// label returns what messages call the input. It is an error, since those have translations.
func (in Input) label() error {
	if in.Name == "" {
		return phrase.Errorf("standard input")
	}
	return errors.New(in.Name)
}

// A Study is an input that has been opened with its options. A stored trace is read as the
// work goes on, so its Input must stay open, and it serves one call of a method or one [Explorer].
type Study struct {
	Engine
	options Options
	name    error        // what messages call the input
	file    string       // the name of its file, if it has one
	digest  *xxh3.Hasher // of a stored trace, as far as it has been read
	search  kind         // the only search, or that of the first board
	games   []game       // for 2048, a search for each board
	listErr error        // what keep-going passed over that is no one case's error, such as a wrong count
}

// A kind is one kind of search, as the outputs need it: 2048's (a game), or any other.
type kind interface {
	// writeAnswers writes the answer of each search in the input.
	writeAnswers(ctx context.Context, to Destination) error
	writeTrace(ctx context.Context, to Destination) error
	writeReport(ctx context.Context, to Destination) error
	writeStats(ctx context.Context, to Destination) error
	// figure returns what a view is drawn from, and the options as this kind reads them.
	figure(ctx context.Context, o *render.FigureOptions) (render.FigureData, error)
	lecture(ctx context.Context) (render.Lecture, error)

	// keep runs the search and keeps its tree, after which the other methods can be called again, and concurrently.
	keep(ctx context.Context) (render.ExplorerData, error)
	// again runs a kept search with other rules on, up to maxNodes nodes.
	again(ctx context.Context, rules []string, maxNodes int64) (render.ExplorerData, error)
	// restate returns the fewest options that run the search again, or nil if it cannot be run.
	restate() map[string]string
	// within returns the same search as part of a study that has other options.
	within(s *Study) (kind, error)
}

// Open opens the board, example or puzzle that the options name, or else the input.
// Of an input that is not read, only a Name counts, as that of the board.
func (e Engine) Open(o Options, in Input) (*Study, error) {
	s := &Study{Engine: e, options: o, name: in.label(), digest: xxh3.New()}
	var err error
	switch example := o.given["example"]; {
	case o.has("puzzle"):
		err = s.openPuzzle(o.given["puzzle"])
	case slices.Contains(PuzzleNames(), example):
		err = s.openPuzzle(example)
	case o.has("example"):
		err = s.openExample(example)
	case o.has("board"):
		s.name = errors.New(cmp.Or(in.Name, "--board"))
		err = s.openText(strings.NewReader(o.given["board"]))
	default:
		s.file = in.Name
		err = s.openInput(in)
	}
	if err == nil {
		err = s.chooseCase()
	}
	if err == nil && s.games != nil {
		s.search, err = &s.games[0], s.applyMistake()
	}
	return s, err
}

// A content is what an input holds.
type content int

const (
	boardText content = iota
	gameTrace
	searchTrace
)

// sniff returns what an input holds, and a reader of all of it.
func sniff(in io.Reader) (content, io.Reader) {
	buffered := bufio.NewReader(in)
	if all, err := buffered.Peek(buffered.Size()); errors.Is(err, io.EOF) {
		buffered = bufio.NewReader(bytes.NewReader(all)) // a terminal that is read again waits for another Ctrl-D
	}
	if !trace.Sniff(buffered) {
		return boardText, buffered
	}
	isSearch, whole := search.Sniff(buffered)
	if isSearch {
		return searchTrace, whole
	}
	return gameTrace, whole
}

func (s *Study) openInput(in io.Reader) error {
	content, whole := sniff(in)
	if content == boardText {
		return s.openText(whole)
	}
	whole = io.TeeReader(whole, s.digest)
	if content == searchTrace {
		return s.openSearchTrace(whole)
	}
	reader, err := s.readTrace(s.name, whole)
	if err != nil {
		return err
	}
	h := reader.Header()
	s.games = []game{{study: s, stored: reader, settings: h.Settings, mistake: h.Mistake}}
	return s.options.agreeWith(h)
}

func (e Engine) readTrace(name error, in io.Reader) (*trace.Reader, error) {
	reader, err := trace.NewReader(in)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", name, err)
	}
	reader.MaxNodes = e.MaxNodes
	return reader, nil
}

func (s *Study) openExample(name string) error {
	e, err := examples.Named(name)
	if err != nil {
		return err
	}
	settings, err := s.options.override(e.Settings)
	s.name, s.games = errors.New(e.Name), []game{{study: s, settings: settings, mistake: s.options.mistake}}
	s.games[0].Board = e.Board
	return err
}

// openText opens a puzzle or a list of boards. A list may start with any word, so a file of several lines is a puzzle only if it is a right one.
func (s *Study) openText(in io.Reader) error {
	buffered := bufio.NewReader(in)
	start, _ := buffered.Peek(buffered.Size()) // an input that fails does so again when it is read
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), start)
	if text := strings.TrimSpace(string(decoded)); len(start) < buffered.Size() && puzzle.Mentioned(text) {
		if _, err := puzzle.Parse(text); err == nil || s.options.has("board") || !strings.Contains(text, "\n") {
			return s.openPuzzle(text)
		}
	}
	return s.openBoards(buffered)
}

// openBoards reads a list of boards, and warns if it may have taken too much for boards.
func (s *Study) openBoards(text io.Reader) error {
	o := &s.options
	settings, err := o.override(trace.Settings{Depth: trace.JudgeDepth})
	if err != nil {
		return err
	}
	entries, err := board.ReadList(text, board.ListOptions{Argument: o.has("board"), KeepGoing: o.keepGoing})
	if err != nil {
		err = fmt.Errorf("%w: %w", s.name, err)
	}
	if entries == nil {
		return err
	}
	if !slices.ContainsFunc(entries, func(e board.Entry) bool { return e.Err != nil }) {
		s.listErr = err
	}
	if warning := render.MixedListWarning(entries, o.wording); warning != "" {
		s.warn(fmt.Errorf("%w: %s", s.name, warning))
	}
	s.games = make([]game, len(entries))
	for i, e := range entries {
		s.games[i] = game{study: s, Entry: e, settings: settings, mistake: o.mistake}
	}
	return nil
}

func (s *Study) chooseCase() error {
	number, cases := s.options.caseNumber, max(len(s.games), 1)
	switch {
	case !s.options.has("case"):
	case number < 1 || number > cases:
		return phrase.Errorf("%s has no case %d: choose from 1 to %d", s.name, number, cases)
	case s.games != nil:
		s.games = s.games[number-1 : number]
	}
	return nil
}

func (s *Study) applyMistake() error {
	if s.options.mistake != "" && s.options.has("prune") {
		return phrase.Errorf("--mistake refuses --prune: the rules are sound only in a right search, so drop one of the two")
	}
	if s.Mistake() != "" {
		for i := range s.games {
			s.games[i].settings.Prune = 0 // an example's own rules give way
		}
	}
	return nil
}

// Mistake returns the name of the search's deliberate fault, from the options or from a trace's header, or "".
func (s *Study) Mistake() string {
	if s.games == nil {
		return ""
	}
	return s.games[0].mistake
}

// ShowsMistake reports whether the command's output is that of a faulty search, and not of the right one of its board.
func (s *Study) ShowsMistake() bool {
	return s.Mistake() != "" && slices.Contains(strings.Fields(faulty), s.options.Command)
}

// Boards returns the starting board of each search of 2048.
func (s *Study) Boards(ctx context.Context) (boards []board.Board, err error) {
	boards = make([]board.Board, len(s.games))
	for i := 0; i < len(boards) && err == nil; i++ {
		boards[i], err = s.games[i].start(ctx)
	}
	return boards, err
}

// checkOneSearch refuses an input of several boards, and lists them.
func (s *Study) checkOneSearch() error {
	const mostListed, largestQuoted = 20, 4
	if len(s.games) < 2 {
		return nil
	}
	lines := []error{phrase.Errorf("%s holds %d boards: choose one with --case", s.name, len(s.games))}
	for i, g := range s.games[:min(len(s.games), mostListed)] {
		size, rows := g.Board.Size(), ""
		if size <= largestQuoted {
			rows = ": " + g.Board.String()
		}
		lines = append(lines, phrase.Errorf("  --case %d  line %d, %d×%d%s", i+1, g.Line, size, size, rows))
	}
	if len(s.games) > mostListed {
		lines = append(lines, phrase.Errorf("  and %d more", len(s.games)-mostListed))
	}
	return errors.Join(lines...)
}

// inTrace adds the input's name to an error about one of its lines, and the remedy if that line is past the limit.
func inTrace(name, err error) error {
	_, located := errors.AsType[*search.LineError](err)
	switch {
	case located && errors.Is(err, search.ErrTooManyNodes):
		return phrase.Errorf("%s: %w; raise it with --max-traced", name, err)
	case located:
		return fmt.Errorf("%w: %w", name, err)
	}
	return err
}
