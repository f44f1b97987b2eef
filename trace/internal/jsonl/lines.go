// Package jsonl reads the JSON Lines files in which both kinds of trace are stored:
// compressed or plain, in UTF-8 or as Windows shells write them, with a versioned header.
package jsonl

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tiletree/tiletree/trace/phrase"
)

// MaxLineBytes is the limit on one record.
const MaxLineBytes = 1 << 20

// Sniff reports, without consuming anything, whether r holds compressed data,
// or a first line that is a JSON object with a "format" or "type" field.
func Sniff(r *bufio.Reader) bool {
	start, _ := r.Peek(r.Size()) // a short input is all there; a failing one fails again when read
	if isGzip(start) || isZstd(start) {
		return true
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), start)
	first, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	return bytes.HasPrefix(first, []byte("{")) &&
		(bytes.Contains(first, []byte(`"format"`)) || bytes.Contains(first, []byte(`"type"`)))
}

// A Reader gives the lines of a file, whatever its compression and encoding.
type Reader struct {
	// MaxSkipped limits the lines that are blank or passed to Skip, so that a small compressed file cannot run for ever.
	MaxSkipped int64

	text         *bufio.Reader
	number       int
	skipped      int64
	unterminated bool // the last line had no line break, so it may have been cut short
}

// NewReader starts to unpack a file.
func NewReader(file io.Reader, maxSkipped int64) (*Reader, error) {
	unpacked, err := unpack(bufio.NewReader(file))
	if err != nil {
		return nil, phrase.Errorf("damaged compressed data: %w", err)
	}
	return &Reader{MaxSkipped: maxSkipped, text: bufio.NewReaderSize(withoutBOM(unpacked), MaxLineBytes+len("\r\n"))}, nil
}

// withoutBOM decodes what Windows shells write when a program's output is redirected.
func withoutBOM(r io.Reader) io.Reader {
	text := bufio.NewReader(r)
	start, err := text.Peek(1)
	if err != nil {
		return failingReader{err}
	}
	if start[0] < 0x80 { // no mark: spare a trace of gigabytes the decoder's two copies
		return text
	}
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop))
}

type failingReader struct{ err error }

func (f failingReader) Read([]byte) (int, error) { return 0, f.err }

// Line returns the number of the line last read, from 1.
func (r *Reader) Line() int { return r.number }

// Next returns the next line that is not blank, without surrounding space. It is valid until the following call.
func (r *Reader) Next() ([]byte, error) {
	for {
		line, err := r.nextLine()
		if err != nil || len(line) > 0 {
			return line, err
		}
		if err := r.Skip(); err != nil {
			return nil, err
		}
	}
}

// Skip counts a line that the caller has no use for.
func (r *Reader) Skip() error {
	r.skipped++
	if r.skipped > r.MaxSkipped {
		return fmt.Errorf("more than %d lines are blank or of an unknown type", r.MaxSkipped)
	}
	return nil
}

func (r *Reader) nextLine() ([]byte, error) {
	line, err := r.text.ReadSlice('\n')
	if errors.Is(err, io.EOF) && len(line) == 0 {
		return nil, io.EOF
	}
	r.number++
	r.unterminated = err != nil
	line = bytes.TrimSpace(line)
	switch {
	case errors.Is(err, bufio.ErrBufferFull) || len(line) > MaxLineBytes:
		return nil, errors.New("the line is longer than the limit of 1 MiB: write one record on each line")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, phrase.Errorf("the trace is truncated: its compressed data ends early")
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	}
	return line, nil
}

func isGzip(start []byte) bool { return bytes.HasPrefix(start, []byte{0x1f, 0x8b}) }

// isZstd also knows the sixteen skippable frames of RFC 8878, with one of which pzstd starts its files.
func isZstd(start []byte) bool {
	skippable := len(start) > 0 && start[0]&0xf0 == 0x50 && bytes.HasPrefix(start[1:], []byte{0x2a, 0x4d, 0x18})
	return skippable || bytes.HasPrefix(start, []byte{0x28, 0xb5, 0x2f, 0xfd})
}

// maxZstdWindow is the zstd command's own default limit; it bounds what a file can make us allocate.
const maxZstdWindow = 128 << 20

func unpack(r *bufio.Reader) (io.Reader, error) {
	start, _ := r.Peek(4) // a short or failing input shows on the first real read
	switch {
	case isGzip(start):
		return gzip.NewReader(r)
	case isZstd(start):
		// With one goroutine the decoder needs no Close.
		return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	default:
		return r, nil
	}
}
