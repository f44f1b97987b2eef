package trace

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/search"
)

// Sniff reports, without consuming anything, whether r holds a trace of either format rather than boards:
// compressed data, or a first line that is a JSON object with a "format" or "type" field.
func Sniff(r *bufio.Reader) bool { return jsonl.Sniff(r) }

// A Reader reads a trace node by node. It checks the trace's form and fills in the
// fields that a record leaves out; whether the search is right is for solver.Verify to say.
type Reader struct {
	// MaxNodes limits the nodes read, and likewise the lines skipped. It starts as DefaultMaxNodes.
	MaxNodes int64

	lines     *jsonl.Reader
	scanned   optional[nodeRecord] // the last line, if the fast path could read it
	completer completer
	nodes     int64
	summary   optional[Summary]
}

// NewReader reads the header of a plain, gzip or zstd trace.
func NewReader(file io.Reader) (*Reader, error) {
	lines, err := jsonl.NewReader(file, search.DefaultMaxNodes)
	if err != nil {
		return nil, &search.LineError{Line: 1, Err: err}
	}
	r := &Reader{MaxNodes: search.DefaultMaxNodes, lines: lines}
	if err := r.readHeader(); err != nil {
		return nil, r.located(err)
	}
	return r, nil
}

func (r *Reader) readHeader() error {
	line, err := r.lines.Header()
	if err != nil {
		return err
	}
	r.completer.header, r.completer.turned, err = parseHeader(line)
	return err
}

// Header returns the trace's header. A Size that the file leaves out is known once the root is read.
func (r *Reader) Header() Header { return r.completer.header }

// Summary returns the trace's summary, once Next has returned io.EOF.
func (r *Reader) Summary() Summary { return r.summary.value }

// Line returns the number of the line last read, from 1.
func (r *Reader) Line() int { return r.lines.Line() }

// Next returns the next node, or io.EOF at the end of a complete trace. Any other
// error is a [*search.LineError]; reading may go on only after one that wraps [ErrOrder].
func (r *Reader) Next() (Node, error) {
	for {
		kind, line, err := r.nextRecord()
		switch {
		case errors.Is(err, io.EOF) && r.summary.given:
			return Node{}, io.EOF
		case errors.Is(err, io.EOF):
			err = jsonl.ErrNoSummary
		case err != nil:
		case kind == "header" || r.summary.given && (kind == "node" || kind == "summary"):
			err = jsonl.OutOfPlace(kind)
		case kind == "node":
			n, err := r.readNode(line)
			return n, r.located(err)
		case kind == "summary":
			err = r.readSummary(line)
		default:
			err = r.lines.Skip()
		}
		if err != nil {
			return Node{}, r.located(err)
		}
	}
}

// CopyTo passes the whole trace to a sink as it is written, right or wrong.
func (r *Reader) CopyTo(ctx context.Context, sink Sink) error {
	for ctx.Err() == nil {
		n, err := r.Next()
		if errors.Is(err, io.EOF) {
			return sink.End(r.Summary())
		}
		if err == nil && r.nodes == 1 {
			err = sink.Begin(r.Header())
		}
		if err == nil {
			err = sink.Add(n)
		}
		if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (r *Reader) nextRecord() (kind string, line []byte, err error) {
	r.lines.MaxSkipped = max(r.MaxNodes, search.DefaultMaxNodes)
	line, err = r.lines.Next()
	if err != nil {
		return "", nil, err
	}
	r.scanned.given = r.completer.scanNode(line, &r.scanned.value)
	if r.scanned.given {
		return "node", line, nil
	}
	kind, err = r.lines.TypeOf(line)
	return kind, line, err
}

func (r *Reader) readNode(line []byte) (Node, error) {
	r.nodes++
	if r.nodes > r.MaxNodes {
		return Node{}, pastLimit(r.MaxNodes)
	}
	if r.scanned.given {
		return r.completer.complete(&r.scanned.value)
	}
	var record nodeRecord
	if err := jsonl.Decode(line, &record); err != nil {
		return Node{}, err
	}
	return r.completer.complete(&record)
}

func (r *Reader) readSummary(line []byte) error {
	var record summaryRecord
	if err := jsonl.Decode(line, &record); err != nil {
		return err
	}
	switch {
	case !record.Answer.given:
		return jsonl.MissingField("summary", "answer")
	case r.nodes == 0:
		return jsonl.ErrNoNodes
	}
	r.summary = given(Summary{record.Answer.value, record.Nodes.or(r.nodes)})
	return nil
}

func (r *Reader) located(err error) error {
	if err == nil {
		return nil
	}
	return &search.LineError{Line: max(1, r.Line()), Err: err}
}
