package main

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/files"
)

const (
	formatText = "text"
	formatJSON = "json"
)

// extensionFormats holds the extensions that are not their format's name.
var extensionFormats = map[string]string{
	"txt": formatText, "markdown": "md", "htm": "html", "gv": "dot",
}

var binaryFormats = []string{"png", "pdf", "gif"}

// outputFlags say where a command's result goes, and in which format.
type outputFlags struct {
	app          *app
	formats      []string // the first is the default
	path, chosen string
	json         bool
}

// addOutputFlags adds -o; and for a command with a choice of formats, --format and perhaps --json.
func (a *app) addOutputFlags(cmd *cobra.Command, formats ...string) *outputFlags {
	f := &outputFlags{app: a, formats: formats}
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

// format gives the format to write. Call it before the work, so that a slip costs no time.
func (f *outputFlags) format() (string, error) {
	format, err := f.requestedFormat()
	if slices.Contains(binaryFormats, format) && f.toStdout() && isTerminal(f.app.stdout) {
		return "", fmt.Errorf("a terminal cannot show %s: give -o FILE.%s, or redirect the output", strings.ToUpper(format), format)
	}
	return format, err
}

func (f *outputFlags) requestedFormat() (string, error) {
	choices := strings.Join(f.formats, ", ")
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.path), "."))
	if format, found := extensionFormats[extension]; found {
		extension = format
	}
	switch {
	case f.json && f.chosen != "" && f.chosen != formatJSON:
		return "", fmt.Errorf("--json contradicts --format %s", f.chosen)
	case f.json:
		return formatJSON, nil
	case slices.Contains(f.formats, f.chosen):
		return f.chosen, nil
	case f.chosen != "":
		return "", fmt.Errorf("unknown format %q: choose from %s", f.chosen, choices)
	case slices.Contains(f.formats, extension):
		return extension, nil
	case extension != "" && f.formats[0] != formatText:
		return "", fmt.Errorf("cannot tell a format from the name %s: end it in one of %s, or give --format", f.path, choices)
	}
	return f.formats[0], nil
}

func (f *outputFlags) toStdout() bool {
	return f.path == "" || f.path == "-" || f.path == "/dev/stdout"
}

// check refuses a file that cannot be written, before the work is done. f may be nil.
func (f *outputFlags) check() error {
	if f == nil || f.toStdout() {
		return nil
	}
	return f.app.files.Check(f.path)
}

// write sends what fill writes to standard output, or to the file, which appears whole or not at all.
func (f *outputFlags) write(fill func(io.Writer) error) error {
	if f.toStdout() {
		return fill(f.app.stdout)
	}
	return f.app.files.Write(f.path, fill)
}

// writeAll writes the files that build creates, and their folders. All appear, or none.
func (f *outputFlags) writeAll(build func(files.Create) error) error {
	return f.app.files.WriteAll(build)
}

func (f *outputFlags) writeText(text string) error {
	return f.write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// writeJSON writes one value on one line.
func (f *outputFlags) writeJSON(value any) error {
	return f.write(func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}
