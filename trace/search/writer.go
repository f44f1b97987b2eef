package search

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

// A Writer is a [Sink] that writes a trace file. Its first error sticks,
// so a program may ignore all results but that of End.
type Writer struct {
	file *bufio.Writer
	line bytes.Buffer
	form form
	err  error
}

// NewWriter returns a Writer to w. The file is complete once End has returned; w stays open.
func NewWriter(w io.Writer) *Writer {
	if w == nil {
		return new(Writer)
	}
	return &Writer{file: bufio.NewWriterSize(w, 64<<10)}
}

// Begin writes the header.
func (w *Writer) Begin(h Header) error {
	return w.write(w.form.begin(h), &headerRecord{
		"header", formatName, formatVersion, text(h.Title), text(h.About), h.Goal, h.Rules, h.Source,
		tolerantOf(h.Recorded), tolerantOf(h.Omitted), tolerantOf(h.Arguments), tolerantOf(h.Origins),
	})
}

// Add writes a node.
func (w *Writer) Add(v Visit) error {
	record := nodeRecord{
		"node", &v.Depth, text(v.Label), v.State, v.Solution, v.Score, nil, v.Line,
		text(v.Call), v.Chosen, tolerantOf(v.Partial), tolerantOf(v.Cached),
	}
	if v.Cut.Reason != "" {
		record.Cut = &cutRecord{text(v.Cut.Reason), text(v.Cut.Detail), v.Cut.Saved}
	}
	return w.write(w.form.add(v), &record)
}

// Return writes a return.
func (w *Writer) Return(r Return) error {
	return w.write(w.form.leave(r), &returnRecord{"return", &r.Depth, r.Value, text(r.Exit), r.Line, text(r.Printed)})
}

// End writes the summary and finishes the file.
func (w *Writer) End(s Summary) error {
	if w.write(w.form.end(s), &summaryRecord{"summary", s.Answer, s.Stopped, text(s.Printed), tolerantOf(s.Stop)}) == nil {
		w.err = w.file.Flush()
	}
	return w.err
}

func (w *Writer) write(fault error, record any) error {
	if w.err == nil {
		w.err = fault
	}
	if w.err == nil {
		w.err = w.writeLine(record)
	}
	return w.err
}

var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

func (w *Writer) writeLine(record any) error {
	if w.file == nil {
		return errors.New("the writer has no file: make it with NewWriter")
	}
	w.line.Reset()
	if err := json.MarshalWrite(&w.line, record, lenient); err != nil {
		return fmt.Errorf("a Value must be JSON, as ValueOf gives it: %w", err)
	}
	if w.line.Len() > jsonl.MaxLineBytes {
		return malformed("a record takes %d bytes, and the limit is 1 MiB", w.line.Len())
	}
	w.line.WriteByte('\n')
	_, err := w.file.Write(w.line.Bytes())
	return err
}
