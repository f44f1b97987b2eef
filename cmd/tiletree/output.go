package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/files"
	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/probe/child"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// widestText keeps lines short enough to read on a wide terminal.
const widestText = 110

// outputFlags say where a command's result goes, and in which format.
type outputFlags struct {
	app          *app
	formats      []string // the first is the default; none for a command that writes a trace
	path, chosen string
	json         bool
	options      study.Options
	key          *outputFlags // for the answers to worksheets
}

// addOutputFlags adds -o; and for a command with a choice of formats, --format and perhaps --json.
func (a *app) addOutputFlags(cmd *cobra.Command, formats ...string) *outputFlags {
	f := &outputFlags{app: a, formats: formats, options: study.Options{Command: cmd.Name()}}
	a.outputs[cmd] = f
	cmd.Flags().StringVarP(&f.path, "output", "o", "", "write to this `FILE`; its extension picks the format")
	if len(formats) > 1 {
		cmd.Flags().StringVar(&f.chosen, "format", "", "write this `FORMAT`, whatever the extension: "+strings.Join(formats, ", "))
		completeWith(cmd, "format", formats...)
	}
	if slices.Contains(formats, formatJSON) {
		cmd.Flags().BoolVar(&f.json, "json", false, "the same as --format json")
	}
	return f
}

// addFigureFlags adds the flags for the figures beside a Markdown file, to a command that opens no study.
func (f *outputFlags) addFigureFlags(cmd *cobra.Command) { addOptions(cmd, &f.options) }

// addStudyFlags adds the output flags and the options that the engine has for a command.
func (a *app) addStudyFlags(cmd *cobra.Command) *outputFlags {
	f := a.addOutputFlags(cmd, study.Formats(cmd.Name())...)
	addOptions(cmd, &f.options)
	return f
}

// writesStudy completes a command that opens its input and has the engine write its output.
func (a *app) writesStudy(cmd *cobra.Command) *cobra.Command {
	output := a.addStudyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return output.writeStudy(cmd.Context(), args) }
	return cmd
}

func (f *outputFlags) writeStudy(ctx context.Context, args []string) error {
	var skipped []error
	err := f.writeChecked(func(to study.Destination) error {
		return f.app.withStudy(ctx, f.options, args, func(s *study.Study) error {
			skipped = s.Skipped()
			return s.Write(ctx, to)
		})
	})
	if err != nil || skipped == nil {
		return err
	}
	last := len(skipped) - 1
	for _, err := range skipped[:last] {
		f.app.complain(err)
	}
	return skipped[last]
}

// writeChecked is writeAll in the format that the flags ask for, if the options allow it.
func (f *outputFlags) writeChecked(write func(study.Destination) error) error {
	format, err := f.format()
	if err != nil {
		return err
	}
	return f.writeAll(format, func(to study.Destination) error {
		if err := f.options.Check(to); err != nil {
			return err
		}
		return write(to)
	})
}

// writeAll lets write fill standard output, or create files and their folders. All those appear, or none.
func (f *outputFlags) writeAll(format string, write func(study.Destination) error) error {
	var names []string
	err := f.app.files.WriteAll(func(create files.Create) error {
		return write(f.destination(format, func(name string, fill func(io.Writer) error) error {
			names = append(names, name)
			if name == f.path && f.toStdout() {
				return f.app.print(format, fill)
			}
			return create(name, fill)
		}))
	})
	if err == nil && names != nil && !slices.Contains(names, f.path) { // frames, in numbered files
		f.app.complain(phrase.Errorf("wrote %s to %s", names[0], names[len(names)-1]))
	}
	return err
}

// print writes to standard output. JSON, traces and DOT may hold control characters that a terminal would obey.
// Text holds none but its own colours.
func (a *app) print(format string, fill func(io.Writer) error) error {
	if format == formatText || !isTerminal(a.stdout) {
		return fill(a.stdout)
	}
	screen := withoutControls(a.stdout)
	return cmp.Or(fill(screen), screen.Close())
}

func withoutControls(w io.Writer) io.WriteCloser {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if study.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}))
}

func (f *outputFlags) destination(format string, create files.Create) study.Destination {
	to := study.Destination{Name: f.path, Format: format, Stream: f.toStream(), Create: create}
	if stdout := f.app.stdout; f.toStdout() && isTerminal(stdout) {
		to.Width = min(widestText, columnsOf(stdout))
		to.Color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(stdout.(progress.File).Fd())
	}
	if f.key != nil {
		keyFormat, _ := f.key.format() // the command has seen to it
		to.Key = new(f.key.destination(keyFormat, create))
	}
	return to
}

func (f *outputFlags) write(fill func(io.Writer) error) error {
	return f.writeAll(formatText, func(to study.Destination) error { return to.Create(to.Name, fill) })
}

func (f *outputFlags) writeText(text string) error {
	return f.writeAll(formatText, func(to study.Destination) error { return to.WriteText(text) })
}

func (f *outputFlags) writeJSON(value any) error {
	return f.writeAll(formatJSON, func(to study.Destination) error { return to.WriteJSON(value) })
}

func (f *outputFlags) writeSearch(emit func(search.Sink) error) error {
	return f.writeAll("", func(to study.Destination) error { return to.WriteSearch(emit) })
}

// writeFacts writes data as JSON, or as the document that a renderer makes of it.
func writeFacts[T any](output *outputFlags, format string, options render.Options, data T, show func(io.Writer, T, render.DocumentOptions) error) error {
	document := output.options.Document()
	document.Options = options
	return output.writeAll(format, func(to study.Destination) error {
		return to.WriteDocument(data, document, func(w io.Writer, o render.DocumentOptions) error { return show(w, data, o) })
	})
}

func (f *outputFlags) toStdout() bool {
	return f.path == "" || f.path == "-" || f.path == "/dev/stdout"
}

// toStream reports whether the output goes where no other file can stand beside it.
func (f *outputFlags) toStream() bool {
	info, err := os.Stat(f.path)
	return f.toStdout() || err == nil && !info.Mode().IsRegular()
}

// goesTo reports whether the output ends up in the file of a path, be it through a link or the shell's >.
func (f *outputFlags) goesTo(path string) bool {
	if !f.toStdout() {
		return files.Same(path, f.path)
	}
	stdout, isFile := f.app.stdout.(*os.File)
	if !isFile {
		return false
	}
	own, errOwn := stdout.Stat()
	other, errOther := os.Stat(path)
	return errOwn == nil && errOther == nil && os.SameFile(own, other)
}

// check refuses a file that cannot be written, before the work is done. f may be nil.
func (f *outputFlags) check() error {
	if f == nil || f.toStdout() {
		return nil
	}
	return cmp.Or(f.app.files.Check(f.path), f.checkExtension())
}

// spare refuses an output that would replace a part of the user's program, as -o mine does by a compiler's habit.
func (f *outputFlags) spare(command []string) error {
	if f.toStdout() || !child.MayUse(command, f.path) {
		return nil
	}
	return phrase.Errorf("cannot write %s: it looks like part of your program, and -o would replace it; choose another name", f.path)
}
