// Compact copies a WebAssembly module of Go's from standard input to standard output, with its data in one segment.
// The linker leaves out runs of zeros, and so writes 100,000 segments. Their addresses compress worse than the zeros
// would, and a browser takes longer over them.
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

const (
	preambleBytes = 8
	dataSection   = 11
	// A segment is: atAddress, the address, endOfAddress, and its bytes after their count.
	atAddress    = "\x00\x41" // in memory 0, at an i32.const
	endOfAddress = "\x0b"
)

var errUnknownForm = errors.New("the module is not as Go's linker writes it")

func main() {
	module, err := io.ReadAll(os.Stdin)
	if err == nil {
		module, err = compact(module)
	}
	if err == nil {
		_, err = os.Stdout.Write(module)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "compact:", err)
		os.Exit(1)
	}
}

func compact(module []byte) ([]byte, error) {
	r := reader{rest: module}
	out := slices.Clone(r.bytes(preambleBytes))
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection && r.err == nil {
			section, r.err = joinSegments(section)
		}
		out = appendCounted(append(out, byte(id)), section)
	}
	return out, r.err
}

func joinSegments(section []byte) ([]byte, error) {
	r := reader{rest: section}
	var memory []byte
	for range r.number() {
		r.skip(atAddress)
		address := r.number() // signed, but never negative
		r.skip(endOfAddress)
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendCounted([]byte("\x01"+atAddress+"\x00"+endOfAddress), memory), r.err
}

func appendCounted(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A reader takes values off the front of some bytes. After an error they are all zero.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) bytes(count int) (taken []byte) {
	if count > len(r.rest) {
		r.rest, r.err = nil, errUnknownForm
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *reader) number() int {
	value, length := binary.Uvarint(r.rest)
	r.bytes(max(length, 1))
	return int(value)
}

func (r *reader) skip(expected string) {
	if string(r.bytes(len(expected))) != expected {
		r.rest, r.err = nil, errUnknownForm
	}
}
