package trace

import (
	"bufio"
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// A Compression is a way to pack a trace file.
type Compression uint8

// The compressions that a [Writer] offers. A [Reader] tells them apart by content.
const (
	Plain Compression = iota
	Gzip
	Zstd
)

// CompressionFor gives the compression that a file's name asks for: .gz, .zst or none.
func CompressionFor(filename string) Compression {
	switch strings.ToLower(filepath.Ext(filename)) {
	case ".gz":
		return Gzip
	case ".zst":
		return Zstd
	}
	return Plain
}

func compressionOf(start []byte) Compression {
	switch {
	case bytes.HasPrefix(start, []byte{0x1f, 0x8b}):
		return Gzip
	case bytes.HasPrefix(start, []byte{0x28, 0xb5, 0x2f, 0xfd}):
		return Zstd
	}
	return Plain
}

type plainPacker struct{ io.Writer }

func (plainPacker) Close() error { return nil }

// pack gives a writer whose Close finishes the packed stream and leaves w open.
func (c Compression) pack(w io.Writer) (io.WriteCloser, error) {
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

// maxZstdWindow is the zstd command's own default limit; it bounds what a file can make us allocate.
const maxZstdWindow = 128 << 20

func unpack(r *bufio.Reader) (io.Reader, error) {
	start, _ := r.Peek(4) // a short or failing input shows on the first real read
	switch compressionOf(start) {
	case Gzip:
		return gzip.NewReader(r)
	case Zstd:
		// With one goroutine the decoder needs no Close.
		return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	default:
		return r, nil
	}
}
