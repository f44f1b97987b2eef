// Command tiletree shows a depth-first search as a tree: that of a 2048 board, of a built-in puzzle, or of your own program.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/files"
	"github.com/tiletree/tiletree/render"
)

const (
	exitDone       = 0
	exitNegative   = 1
	exitError      = 2
	exitClosedPipe = 141 // what a shell reports for a program that SIGPIPE ended
)

// errNegative ends a command that has printed its own negative verdict.
var errNegative = errors.New("negative verdict")

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := newApp(stdin, stdout, stderr)
	a.wording.Lang = languageIn(args)
	root := newRootCommand(a)
	root.SetArgs(args)
	err := a.supervise(root)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNegative):
		return exitNegative
	case files.IsClosedPipe(err):
		return exitClosedPipe
	default:
		a.complain(err)
		return exitError
	}
}

// languageIn finds --lang ahead of the other flags, since parsing stops at the first bad one.
func languageIn(args []string) render.Language {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	lang := flags.String("lang", "", "")
	_ = flags.Parse(args) // the command reports what is wrong with its flags
	return render.Language(*lang)
}

// complain prints an error or a warning on standard error.
func (a *app) complain(err error) { fmt.Fprintln(a.stderr, "tiletree:", a.errorText(err)) }

// say prints a sentence on standard error. It comes as an error, since those have translations.
func (a *app) say(sentence error) { fmt.Fprintln(a.stderr, a.errorText(sentence)) }

// errorText returns an error's message in the user's language, fit for a terminal.
func (a *app) errorText(err error) string {
	return study.Printable(render.ErrorText(err, a.wording))
}

// verdictStatus returns the error with which a command ends: that of writing its verdict, or else errNegative for a negative one.
func verdictStatus(positive bool, err error) error {
	if err == nil && !positive {
		return errNegative
	}
	return err
}
