package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/cmd/internal/study"
	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	formatText     = study.Text
	formatJSON     = study.JSON
	formatMarkdown = study.Markdown
	formatHTML     = study.HTML
)

var (
	// traceExtensions are those that suit a trace, which is JSON Lines and may be compressed.
	traceExtensions = []string{formatText, formatJSON, "gz", "zst"}
	// foreignFormats are well known, and no command writes them.
	foreignFormats = []string{"jpg", "jpeg", "webp", "bmp", "tif", "tiff", "eps", "mp4", "docx", "pptx", "xlsx", "hwp", "hwpx", "zip", "xz", "bz2"}
)

// format returns the format to write. Call it before the work, so that a slip costs no time.
func (f *outputFlags) format() (string, error) {
	format, err := f.requestedFormat()
	switch document := f.options.Document(); {
	case err != nil:
		return "", err
	case render.Format(format).Spec().Binary && f.toStdout() && isTerminal(f.app.stdout):
		return "", phrase.Errorf("a terminal cannot show %s: give -o FILE.%s, or redirect the output", strings.ToUpper(format), format)
	case (document.PNGFigures || document.BaseURL != "") && (format != formatMarkdown || f.toStream()):
		return "", phrase.Errorf("--figures and --base-url are for the figures beside a Markdown file: give -o NAME.md")
	}
	return format, nil
}

func (f *outputFlags) requestedFormat() (string, error) {
	choices, extension := strings.Join(f.formats, ", "), f.extension()
	switch {
	case f.formats == nil:
		return "", nil
	case f.json && f.chosen != "" && f.chosen != formatJSON:
		return "", phrase.Errorf("--json contradicts --format %s", f.chosen)
	case f.json:
		return formatJSON, nil
	case slices.Contains(f.formats, f.chosen):
		return f.chosen, nil
	case f.chosen != "":
		return "", phrase.Errorf("unknown format %q: choose from %s", f.chosen, choices)
	case slices.Contains(f.formats, extension):
		return extension, nil
	case extension != "" && f.formats[0] != formatText:
		return "", phrase.Errorf("cannot tell a format from the name %s: end it in one of %s, or give --format", f.path, choices)
	}
	return f.formats[0], nil
}

// extension returns the end of the output's name, spelt as its format is.
func (f *outputFlags) extension() string {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.path), "."))
	return cmp.Or(string(render.Format(extension).Spec().Name), extension)
}

func (f *outputFlags) writes(extension string) bool {
	return slices.Contains(f.formats, extension) || f.formats == nil && slices.Contains(traceExtensions, extension)
}

// checkExtension refuses a name that promises a format which the command cannot write, unless a flag chose the format.
func (f *outputFlags) checkExtension() error {
	extension := f.extension()
	if f.writes(extension) || f.json || f.chosen != "" {
		return nil
	}
	var able []string
	for cmd, other := range f.app.outputs {
		if other.writes(extension) {
			able = append(able, cmd.Name())
		}
	}
	if able == nil && !slices.Contains(foreignFormats, extension) {
		return nil
	}
	own := phrase.Errorf("a trace (.jsonl)")
	if f.formats != nil {
		own = study.OrList(f.formats)
	}
	refusal := phrase.Errorf("cannot write %s: this command writes %w", f.path, own)
	if able == nil {
		return refusal
	}
	slices.Sort(able)
	return phrase.Errorf("%w; for %s, use %w", refusal, extension, study.OrList(able))
}
