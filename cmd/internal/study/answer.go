package study

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

func (t *other) writeAnswers(ctx context.Context, to Destination) error {
	answer, err := t.answer(ctx)
	switch {
	case err != nil:
		return err
	case to.Format == JSON:
		return to.WriteJSON(map[string]any{"answer": answer})
	}
	return to.WriteText(Printable(answer.String()) + "\n")
}

// answer returns a puzzle's answer, or the one that a stored trace ends with.
func (t *other) answer(ctx context.Context) (search.Value, error) {
	if t.puzzle != nil {
		answer, err := t.puzzle.Answer(ctx)
		return search.ValueOf(answer), err
	}
	tree, err := t.tree(ctx)
	if err != nil {
		return "", err
	}
	summary := tree.Summary()
	switch {
	case summary.Stopped != "":
		return "", phrase.Errorf("%s has no answer, because its search was stopped: %q", t.study.name, summary.Stopped)
	case summary.Answer == "":
		return "", phrase.Errorf("%s gives no answer in its summary: tiletree stats counts its solutions", t.study.name)
	}
	return summary.Answer, nil
}

// answer returns a board's answer, or the one that a stored trace ends with.
func (g *game) answer(ctx context.Context) (int64, error) {
	if g.isPlain() {
		return solver.Answer(ctx, g.Board, g.settings.Depth)
	}
	if g.stored != nil {
		var ends traceEnds
		err := g.emit(ctx, &ends)
		return ends.summary.Answer, err
	}
	m, err := mistake.Named(g.mistake)
	if err != nil {
		return 0, err
	}
	return m.Answer(ctx, g.Board, g.settings)
}

func (g *game) writeAnswers(ctx context.Context, to Destination) error {
	s := g.study
	o := &s.options
	list, err := s.solveAll(ctx)
	if err != nil {
		return err
	}
	err = to.write(func(w io.Writer) error {
		switch {
		case to.Format == JSON:
			return list.writeJSON(w, o.listed, o.wording)
		case o.listed:
			return render.AnswerList(w, list.entries, list.answers, o.wording)
		}
		return list.writeLines(w)
	})
	if err != nil {
		return err
	}
	for _, warning := range render.AnswerWarnings(list.entries, list.answers, g.settings.Depth, o.wording) {
		s.warn(fmt.Errorf("%w: %s", s.name, warning))
	}
	return nil
}

// Skipped returns the errors that the option keep-going passed over.
func (s *Study) Skipped() (skipped []error) {
	for i := range s.games {
		if err := s.games[i].Err; err != nil {
			skipped = append(skipped, fmt.Errorf("%w: %w", s.name, err))
		}
	}
	if s.listErr != nil {
		skipped = append(skipped, s.listErr)
	}
	return skipped
}

// A solvedList is the cases of an input with their answers. That of a skipped case means nothing.
type solvedList struct {
	entries []board.Entry
	answers []int64
}

// solveAll hands each core a board at a time, which wastes less than sharing every board among them.
func (s *Study) solveAll(ctx context.Context) (solvedList, error) {
	boards := int64(len(s.games))
	solved, done := s.count("boards", boards)
	defer done()
	list := solvedList{make([]board.Entry, boards), make([]int64, boards)}
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() (err error) {
			for i := taken.Add(1) - 1; i < boards && err == nil; i = taken.Add(1) - 1 {
				g := &s.games[i]
				list.entries[i] = g.Entry
				if g.Err == nil {
					list.answers[i], err = g.answer(ctx)
				}
				solved(1)
			}
			return err
		})
	}
	return list, group.Wait()
}

// writeLines writes one line for each case, so that the answers after a skipped case keep their places.
func (l solvedList) writeLines(w io.Writer) error {
	buffered := bufio.NewWriter(w)
	for i, e := range l.entries {
		if e.Err != nil {
			fmt.Fprintln(buffered, "skipped")
		} else {
			fmt.Fprintln(buffered, l.answers[i])
		}
	}
	return buffered.Flush()
}

// A jsonAnswer is one line of the answers in JSON.
type jsonAnswer struct {
	Answer    *int64 `json:"answer"`
	Line      int    `json:"line,omitempty"`
	Published *int64 `json:"published,omitempty"`
	Error     string `json:"error,omitempty"`
}

func (l solvedList) writeJSON(w io.Writer, listed bool, wording render.Options) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	for i, e := range l.entries {
		record := jsonAnswer{Answer: &l.answers[i]}
		if e.Err != nil {
			record = jsonAnswer{Line: e.Line, Error: render.ErrorText(e.Err, wording)}
		}
		if listed {
			record.Line = e.Line
		}
		if listed && e.PublishedLine > 0 {
			record.Published = &l.entries[i].Published
		}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
