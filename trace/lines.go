package trace

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 1 << 20

// Sniff reports, without consuming anything, whether r holds a trace rather than boards:
// compressed data, or a first line that is a JSON object with a "format" or "type" field.
func Sniff(r *bufio.Reader) bool {
	start, _ := r.Peek(r.Size()) // a short input is all there; a failing one fails again when read
	if compressionOf(start) != Plain {
		return true
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), start)
	first, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	return bytes.HasPrefix(first, []byte("{")) &&
		(bytes.Contains(first, []byte(`"format"`)) || bytes.Contains(first, []byte(`"type"`)))
}

// A lineReader gives the lines of a trace file, whatever its compression and encoding.
type lineReader struct {
	text         *bufio.Reader
	number       int
	unterminated bool // the last line given had no line break, so it may have been cut short
}

func newLineReader(file io.Reader) (*lineReader, error) {
	unpacked, err := unpack(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("damaged compressed data: %w", err)
	}
	return &lineReader{text: bufio.NewReaderSize(withoutBOM(unpacked), maxLineBytes+len("\r\n"))}, nil
}

// withoutBOM decodes what Windows shells write when a program's output is redirected.
func withoutBOM(r io.Reader) io.Reader {
	text := bufio.NewReader(r)
	start, err := text.Peek(1)
	if err != nil {
		return failingReader{err}
	}
	if start[0] < 0x80 {
		return text
	}
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop))
}

type failingReader struct{ err error }

func (f failingReader) Read([]byte) (int, error) { return 0, f.err }

// next gives the next line without surrounding space. It is valid until the following call.
func (l *lineReader) next() ([]byte, error) {
	line, err := l.text.ReadSlice('\n')
	if errors.Is(err, io.EOF) && len(line) == 0 {
		return nil, io.EOF
	}
	l.number++
	l.unterminated = err != nil
	line = bytes.TrimSpace(line)
	switch {
	case errors.Is(err, bufio.ErrBufferFull) || len(line) > maxLineBytes:
		return nil, errors.New("the line is longer than the limit of 1 MiB: write one record on each line")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the trace is truncated: its compressed data ends early")
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	}
	return line, nil
}
