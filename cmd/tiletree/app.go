package main

import (
	"io"
	"io/fs"
	"os"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/files"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/render"
)

// An app is what all commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	wording        render.Options // of errors and warnings
	maxTraced      int64
	timeout        time.Duration // 0 for none

	finishesWhenStopped atomic.Bool // the command goes on to write what it has, and the supervisor must wait for that

	deadline *time.Timer
	display  *progress.Display // nil unless standard error is a terminal
	files    files.Guard
	outputs  map[*cobra.Command]*outputFlags
	output   *outputFlags // of the command that runs, if it has any
}

func newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, outputs: map[*cobra.Command]*outputFlags{}}
	if isTerminal(stderr) && os.Getenv("TERM") != "dumb" {
		a.showProgress()
	}
	return a
}

// showProgress starts the display, and makes it give way to each stream that may reach the same screen.
func (a *app) showProgress() {
	screen := a.stderr.(progress.File)
	a.display = progress.Start(screen, func() int { return columnsOf(screen) })
	a.stderr = a.display.Share(screen)
	if file, ok := a.stdout.(*os.File); ok && (isTerminal(file) || isPipe(file)) {
		a.stdout = a.display.Share(file)
	}
	if file, ok := a.stdin.(*os.File); ok && (isTerminal(file) || isPipe(file)) {
		a.stdin = a.display.Share(file)
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(progress.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// columnsOf returns the width of a terminal, or the customary 80.
func columnsOf(stream any) int {
	if file, ok := stream.(progress.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns
		}
	}
	return 80
}

func isPipe(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}
