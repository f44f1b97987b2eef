package trace

import (
	"encoding/json"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/tiletree/tiletree/trace/board"
)

// WriterOptions choose the form of a trace file.
type WriterOptions struct {
	Compression Compression
	// NoBoards leaves out every board but the root's; readers replay them.
	NoBoards bool
}

// A Writer is a [Sink] that writes a trace file. The same search always gives the same bytes.
type Writer struct {
	options WriterOptions
	file    io.Writer
	packer  io.WriteCloser
	style   Style
	pending []byte
}

const writeChunk = 64 << 10

// NewWriter returns a Writer to w. The file is complete once End has returned; w stays open.
func NewWriter(w io.Writer, options WriterOptions) *Writer {
	return &Writer{file: w, options: options}
}

// Begin writes the header.
func (w *Writer) Begin(h Header) error {
	record := struct {
		Type    string     `json:"type"`
		Format  string     `json:"format"`
		Version int        `json:"version"`
		Size    int        `json:"size"`
		Depth   int        `json:"depth"`
		Style   Style      `json:"style"`
		Order   board.Line `json:"order,omitempty"`
		Prune   *Rules     `json:"prune,omitempty"`
		Mistake string     `json:"mistake,omitempty"`
	}{"header", formatName, formatVersion, h.Size, h.Depth, h.Style, h.Order, &h.Prune, h.Mistake}
	if h.OwnPruning {
		record.Prune = nil
	}
	line, err := json.Marshal(record)
	if err != nil {
		return err
	}
	w.style, w.pending = h.Style, append(line, '\n')
	w.packer, err = w.options.Compression.Pack(w.file)
	return err
}

// Add writes a node.
func (w *Writer) Add(n Node) error {
	if w.packer == nil {
		return errNotBegun
	}
	// Appended by hand: encoding/json would take most of the time of a large trace.
	out := appendNumber(w.pending, `{"type":"node","id":`, n.ID)
	if n.Depth > 0 {
		out = appendNumber(out, `,"parent":`, n.Parent)
	}
	out = appendNumber(out, `,"depth":`, n.Depth)
	if n.Depth > 0 {
		out = appendName(out, `,"dir":`, n.Dir.String())
	}
	if w.style == Rotate {
		out = appendNumber(out, `,"turns":`, n.Turns)
	}
	out = strconv.AppendBool(append(out, `,"changed":`...), n.Changed)
	out = appendNumber(out, `,"merges":`, n.Merges)
	out = appendNumber(out, `,"max":`, n.Max)
	out = appendNumber(out, `,"best":`, n.Best)
	if n.Depth == 0 || !w.options.NoBoards {
		out = n.Board.AppendJSON(append(out, `,"board":`...))
	}
	if n.Cut.Rule != NoRule {
		out = appendCut(out, n.Cut)
	}
	w.pending = append(out, "}\n"...)
	if len(w.pending) < writeChunk {
		return nil
	}
	return w.flush()
}

// End writes the summary and finishes the file.
func (w *Writer) End(s Summary) error {
	if w.packer == nil {
		return errNotBegun
	}
	out := appendNumber(w.pending, `{"type":"summary","answer":`, s.Answer)
	w.pending = append(appendNumber(out, `,"nodes":`, s.Nodes), "}\n"...)
	if err := w.flush(); err != nil {
		return err
	}
	return w.packer.Close()
}

func (w *Writer) flush() error {
	_, err := w.packer.Write(w.pending)
	w.pending = w.pending[:0]
	return err
}

func appendCut(out []byte, cut Cut) []byte {
	out = appendName(out, `,"cut":{"rule":`, cut.Rule.String())
	out = appendNumber(out, `,"saved":`, cut.Saved)
	switch cut.Rule {
	case Seen:
		out = appendNumber(out, `,"same_as":`, cut.SameAs)
	case Bound, Pairs:
		out = appendNumber(out, `,"bound":`, cut.Bound)
		out = appendNumber(out, `,"best":`, cut.Best)
	}
	return append(out, '}')
}

func appendNumber[N ~int | ~int64](out []byte, key string, n N) []byte {
	return strconv.AppendInt(append(out, key...), int64(n), 10)
}

// appendName takes only our own names, which need no escaping.
func appendName(out []byte, key, name string) []byte {
	out = append(append(out, key...), '"')
	return append(append(out, name...), '"')
}

// A Compression is a way to pack a trace file.
type Compression uint8

// The compressions that a [Writer] offers. A [Reader] tells them apart by content.
const (
	Plain Compression = iota
	Gzip
	Zstd
)

// CompressionFor returns the compression that a file's name asks for: .gz, .zst or none.
func CompressionFor(filename string) Compression {
	switch strings.ToLower(filepath.Ext(filename)) {
	case ".gz":
		return Gzip
	case ".zst":
		return Zstd
	}
	return Plain
}

type plainPacker struct{ io.Writer }

func (plainPacker) Close() error { return nil }

// Pack returns a writer whose Close finishes the packed stream and leaves w open.
func (c Compression) Pack(w io.Writer) (io.WriteCloser, error) {
	switch c {
	case Gzip:
		return gzip.NewWriter(w), nil
	case Zstd:
		// One goroutine, so that an abandoned writer leaves nothing running.
		return zstd.NewWriter(w, zstd.WithEncoderConcurrency(1))
	default:
		return plainPacker{w}, nil
	}
}
