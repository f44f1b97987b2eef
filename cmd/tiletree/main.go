// Command tiletree solves the puzzle "2048 (Easy)" and shows the search behind the answer.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

const (
	exitDone     = 0
	exitNegative = 1
	exitError    = 2
)

// errNegative ends a command that has printed its own negative verdict.
var errNegative = errors.New("negative verdict")

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	root := newRootCommand(&app{stdin: stdin, stdout: stdout, stderr: stderr})
	root.SetArgs(args)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return exitDone
	case errors.Is(err, errNegative):
		return exitNegative
	default:
		fmt.Fprintln(stderr, "tiletree:", err)
		return exitError
	}
}
