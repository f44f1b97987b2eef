package trace

import (
	"context"
	"errors"
	"fmt"
	"io"
)

// A LineError says on which line of a trace something is amiss.
type LineError struct {
	Line int
	Err  error
}

// Error gives the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap gives the cause.
func (e *LineError) Unwrap() error { return e.Err }

// A Reader reads a trace node by node. It checks the trace's form and fills in the
// fields that a record leaves out; whether the search is right is for solver.Verify to say.
type Reader struct {
	// MaxNodes limits the nodes read, and likewise the lines skipped. It starts as DefaultMaxNodes.
	MaxNodes int64

	lines          *lineReader
	scanned        optional[nodeRecord] // the last line, if the fast path could read it
	completer      completer
	nodes, skipped int64
	summary        optional[Summary]
}

// NewReader reads the header of a plain, gzip or zstd trace.
func NewReader(file io.Reader) (*Reader, error) {
	lines, err := newLineReader(file)
	if err != nil {
		return nil, &LineError{1, err}
	}
	r := &Reader{MaxNodes: DefaultMaxNodes, lines: lines}
	if err := r.readHeader(); err != nil {
		return nil, r.located(err)
	}
	return r, nil
}

func (r *Reader) readHeader() error {
	kind, line, err := r.nextRecord()
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the trace is empty")
	case len(line) > 0 && line[0] != '{':
		return fmt.Errorf("not a trace: found %.40q, expected a header as a JSON object", line)
	case err != nil:
		return err
	case kind != "header":
		return fmt.Errorf("found a %q record, expected the header", kind)
	}
	r.completer.header, r.completer.turned, err = parseHeader(line)
	return err
}

// Header gives the trace's header. A Size that the file leaves out is known once the root is read.
func (r *Reader) Header() Header { return r.completer.header }

// Summary gives the trace's summary, once Next has returned io.EOF.
func (r *Reader) Summary() Summary { return r.summary.value }

// Line gives the number of the line last read, from 1.
func (r *Reader) Line() int { return r.lines.number }

// Next gives the next node, or io.EOF at the end of a complete trace. Any other
// error is a [*LineError]; reading may go on only after one that wraps [ErrOrder].
func (r *Reader) Next() (Node, error) {
	for {
		kind, line, err := r.nextRecord()
		switch {
		case errors.Is(err, io.EOF) && r.summary.given:
			return Node{}, io.EOF
		case errors.Is(err, io.EOF):
			err = errors.New("the trace is truncated: it ends without a summary")
		case err != nil:
		case kind == "header" || r.summary.given && (kind == "node" || kind == "summary"):
			err = fmt.Errorf("found a %s record out of place: a file holds one header, its nodes and one summary", kind)
		case kind == "node":
			n, err := r.readNode(line)
			return n, r.located(err)
		case kind == "summary":
			err = r.readSummary(line)
		default:
			err = r.skip()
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
	for {
		if line, err = r.lines.next(); err != nil {
			return "", nil, err
		}
		if len(line) > 0 {
			break
		}
		if err = r.skip(); err != nil {
			return "", nil, err
		}
	}
	if r.scanned.given = r.completer.scanNode(line, &r.scanned.value); r.scanned.given {
		return "node", line, nil
	}
	kind, err = recordType(line)
	if err != nil && r.lines.unterminated && line[0] == '{' && line[len(line)-1] != '}' {
		err = errors.New("the trace is truncated: it ends in the middle of a record")
	}
	return kind, line, err
}

func (r *Reader) skip() error {
	if r.skipped++; r.skipped > max(r.MaxNodes, DefaultMaxNodes) {
		return fmt.Errorf("more than %d lines are blank or of an unknown type", r.skipped-1)
	}
	return nil
}

func (r *Reader) readNode(line []byte) (Node, error) {
	if r.nodes++; r.nodes > r.MaxNodes {
		return Node{}, pastLimit(r.MaxNodes)
	}
	if r.scanned.given {
		return r.completer.complete(&r.scanned.value)
	}
	var record nodeRecord
	if err := decode(line, &record); err != nil {
		return Node{}, err
	}
	return r.completer.complete(&record)
}

func (r *Reader) readSummary(line []byte) error {
	var record summaryRecord
	switch err := decode(line, &record); {
	case err != nil:
		return err
	case !record.Answer.given:
		return missingField("summary", "answer")
	case r.nodes == 0:
		return errors.New("the trace has no nodes")
	}
	r.summary = given(Summary{record.Answer.value, record.Nodes.or(r.nodes)})
	return nil
}

func (r *Reader) located(err error) error {
	if err == nil {
		return nil
	}
	return &LineError{max(1, r.Line()), err}
}
