package main

import (
	"fmt"
	"io"
	"os"

	"github.com/tiletree/tiletree/trace"
)

// withFile calls use with the file that args names; "-" or no argument is standard input.
func (a *app) withFile(args []string, use func(name string, file io.Reader) error) error {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(a.stdin) {
			fmt.Fprintln(a.stderr, "Waiting for input: type or paste it, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
		}
		return use("standard input", a.stdin)
	}
	file, err := os.Open(args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	return use(args[0], file)
}

func (a *app) readTrace(name string, file io.Reader) (*trace.Reader, error) {
	reader, err := trace.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	reader.MaxNodes = a.maxTraced
	return reader, nil
}
