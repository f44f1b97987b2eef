package search

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

// A LineError says on which line of a trace something is amiss.
type LineError struct {
	Line int
	Err  error
}

// Error returns the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

// Sniff reports whether a file's header names this format, and gives the whole file to read again.
func Sniff(file io.Reader) (bool, io.Reader) {
	var start bytes.Buffer
	var header struct{ Format string }
	if _, line, err := readHeaderLine(io.TeeReader(file, &start)); err == nil {
		_ = jsonl.Decode(line, &header) // whoever reads the file reports what is wrong with it
	}
	return header.Format == formatName, io.MultiReader(&start, file)
}

func readHeaderLine(file io.Reader) (*jsonl.Reader, []byte, error) {
	lines, err := jsonl.NewReader(file, DefaultMaxNodes)
	if err != nil {
		return nil, nil, &LineError{1, err}
	}
	line, err := lines.Header()
	if err != nil {
		return nil, nil, &LineError{max(1, lines.Line()), err}
	}
	return lines, line, nil
}

// Read passes a plain, gzip or zstd trace to a sink, record by record and one at a time.
// A fault of the trace, or a limit that it passes, is a [*LineError].
func Read(ctx context.Context, file io.Reader, sink Sink) error {
	lines, header, err := readHeaderLine(file)
	if err != nil {
		return err
	}
	r := reader{lines: lines, sink: sink}
	for err = r.readHeader(header); err == nil && ctx.Err() == nil; {
		err = r.readRecord()
	}
	// The sink's fault, if it has one, is on an earlier line.
	if sinkErr := cmp.Or(r.handOver(), r.taking.Wait()); sinkErr != nil {
		return sinkErr
	}
	switch {
	case err == nil:
		return context.Cause(ctx)
	case errors.Is(err, errComplete):
		return sink.End(*r.summary)
	}
	return atLine(lines.Line(), err)
}

// atLine gives a fault of the trace its line. Any other error stays as it is.
func atLine(line int, err error) error {
	if _, located := errors.AsType[*LineError](err); !located && (errors.As(err, new(formError)) || errors.Is(err, ErrTooManyNodes)) {
		return &LineError{line, err}
	}
	return err
}

var errComplete = errors.New("the file ends after its summary")

// A reader checks the form for itself, since it cannot know that its sink does.
type reader struct {
	lines   *jsonl.Reader
	sink    Sink
	form    form
	step    stepRecord
	summary *Summary // held back until the file is known to end there

	// Decoding costs as much as storing, so the sink takes one batch while the next is decoded.
	batch, taken []queued
	taking       errgroup.Group
}

type queued struct {
	line  int
	visit Visit
	back  *Return // in place of the visit
}

func (r *reader) queue(q queued) error {
	const batchSize = 512
	q.line = r.lines.Line()
	if r.batch = append(r.batch, q); len(r.batch) < batchSize {
		return nil
	}
	return r.handOver()
}

func (r *reader) handOver() error {
	if err := r.taking.Wait(); err != nil {
		return err
	}
	r.batch, r.taken = r.taken[:0], r.batch
	r.taking.Go(func() (err error) {
		for _, q := range r.taken {
			if q.back != nil {
				err = r.sink.Return(*q.back)
			} else {
				err = r.sink.Add(q.visit)
			}
			if err != nil {
				return atLine(q.line, err)
			}
		}
		return nil
	})
	return nil
}

// A stepRecord has the fields of both a node and a return.
type stepRecord struct {
	nodeRecord
	Value   Value `json:"value"`
	Exit    text  `json:"exit"`
	Printed text  `json:"printed"`
}

var forgiving = json.JoinOptions(lenient, json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true))

func (r *reader) readHeader(line []byte) error {
	var record headerRecord
	if err := jsonl.CheckVersion(line, formatName, formatVersion); err != nil {
		return formError{err}
	}
	if err := jsonl.Decode(line, &record); err != nil {
		return formError{err}
	}
	h := Header{
		string(record.Title), string(record.About), record.Goal, record.Rules, record.Source,
		record.Recorded.value, record.Omitted.value, record.Arguments.value, record.Origins.value,
	}
	if err := r.form.begin(h); err != nil {
		return err
	}
	return r.sink.Begin(h)
}

func (r *reader) readRecord() error {
	line, err := r.lines.Next()
	switch {
	case errors.Is(err, io.EOF) && r.summary != nil:
		return errComplete
	case errors.Is(err, io.EOF):
		return formError{jsonl.ErrNoSummary}
	case err != nil:
		return formError{err}
	}
	// Nearly every line is a node or a return, and is decoded once. Any other is decoded again by its type, for exact errors.
	if r.step = (stepRecord{}); r.summary == nil && json.Unmarshal(line, &r.step, forgiving) == nil {
		switch r.step.Type {
		case "node":
			return r.add(r.step.nodeRecord)
		case "return":
			return r.leave(returnRecord{r.step.Type, r.step.Depth, r.step.Value, r.step.Exit, r.step.Line, r.step.Printed})
		}
	}
	kind, err := r.lines.TypeOf(line)
	if err != nil {
		return formError{err}
	}
	read, known := recordReaders[kind]
	switch {
	case kind == "header" || known && r.summary != nil:
		return formError{jsonl.OutOfPlace(kind)}
	case known:
		return read(r, line)
	}
	if err := r.lines.Skip(); err != nil {
		return formError{err}
	}
	return nil
}

var recordReaders = map[string]func(*reader, []byte) error{
	"node": (*reader).readNode, "return": (*reader).readReturn, "summary": (*reader).readSummary,
}

func decode[Record any](line []byte) (record Record, err error) {
	if err := jsonl.Decode(line, &record); err != nil {
		return record, formError{err}
	}
	return record, nil
}

func (r *reader) readNode(line []byte) error {
	record, err := decode[nodeRecord](line)
	if err != nil {
		return err
	}
	return r.add(record)
}

func (r *reader) add(record nodeRecord) error {
	switch {
	case record.Depth == nil:
		return formError{jsonl.MissingField("node", "depth")}
	case record.Cut != nil && record.Cut.Reason == "":
		return formError{jsonl.MissingField("cut", "reason")}
	}
	v := Visit{
		Depth: *record.Depth, Label: string(record.Label), State: record.State, Solution: record.Solution, Score: record.Score, Line: record.Line,
		Call: string(record.Call), Chosen: record.Chosen, Partial: record.Partial.value, Cached: record.Cached.value,
	}
	if cut := record.Cut; cut != nil {
		v.Cut = Cut{string(cut.Reason), string(cut.Detail), cut.Saved}
	}
	if err := r.form.add(v); err != nil {
		return err
	}
	return r.queue(queued{visit: v})
}

func (r *reader) readReturn(line []byte) error {
	record, err := decode[returnRecord](line)
	if err != nil {
		return err
	}
	return r.leave(record)
}

func (r *reader) leave(record returnRecord) error {
	if record.Depth == nil {
		return formError{jsonl.MissingField("return", "depth")}
	}
	back := Return{*record.Depth, record.Value, string(record.Exit), record.Line, string(record.Printed)}
	if err := r.form.leave(back); err != nil {
		return err
	}
	return r.queue(queued{back: &back})
}

func (r *reader) readSummary(line []byte) error {
	record, err := decode[summaryRecord](line)
	if err != nil {
		return err
	}
	r.summary = &Summary{record.Answer, record.Stopped, string(record.Printed), record.Stop.value}
	return r.form.end(*r.summary)
}
