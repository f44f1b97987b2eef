package study

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// The formats that are no figure's.
const (
	Text     = string(render.Text)
	Markdown = string(render.Markdown)
	HTML     = string(render.HTML)
	JSON     = "json"
)

// An output is what one command makes of a study.
type output struct {
	formats []string // the first is the default; none for a trace, whose file's name says how it is compressed
	check   func(*Options, Destination) error
	write   func(context.Context, *Study, Destination) error
}

// outputs holds the outputs by the names of their commands. The explorer's downloads are these too.
var outputs = map[string]output{
	"solve":   {formats: []string{Text, JSON}, write: ofKind(kind.writeAnswers)},
	"trace":   {write: ofKind(kind.writeTrace)},
	"stats":   {formats: []string{Text, JSON, Markdown, HTML}, write: ofKind(kind.writeStats)},
	"explain": {formats: []string{Text, JSON, Markdown, HTML}, write: writeExplanation},
	"report":  {formats: []string{Markdown, HTML}, check: (*Options).checkReport, write: ofKind(kind.writeReport)},
	"slides":  {formats: []string{string(render.PDF), Markdown}, check: (*Options).checkSlides, write: writeSlides},
	"draw":    {formats: render.FigureFormats(), check: (*Options).checkFigure, write: writeFigure},
	"explore": {formats: []string{HTML}, write: writeExplorer},
	// These two take traces that may be wrong, and so no study: see Engine.Verify and Engine.Diff.
	"verify": {formats: []string{Text, JSON}},
	"diff":   {formats: append([]string{Text, JSON}, render.FigureFormats()...), check: func(o *Options, _ Destination) error { return o.figure.Validate() }},
}

// ofKind returns an output that each kind of search writes in its own way.
func ofKind(write func(kind, context.Context, Destination) error) func(context.Context, *Study, Destination) error {
	return func(ctx context.Context, s *Study, to Destination) error { return write(s.search, ctx, to) }
}

// Formats returns the formats that a command writes, with the default first. A trace has none.
func Formats(command string) []string { return outputs[command].formats }

// Check refuses options that do not go together, or with the destination. It needs no input, so that a slip costs no time.
func (o *Options) Check(to Destination) error {
	if check := outputs[o.Command].check; check != nil {
		return check(o, to)
	}
	return nil
}

// Write writes the output of the options' command. They must have passed [Options.Check].
func (s *Study) Write(ctx context.Context, to Destination) error {
	if o := &s.options; o.Command != "solve" && !o.worksheet {
		if err := s.checkOneSearch(); err != nil {
			return err
		}
	}
	return outputs[s.options.Command].write(ctx, s, to)
}

// A Destination takes an output: one file, and for some outputs others beside it.
type Destination struct {
	Name   string
	Format string
	// Stream says that no other file can stand beside this one.
	Stream bool
	// Width and Color are those of a terminal.
	Width int
	Color bool
	// Create makes the file of a name, which is Name or is made from it, with what fill writes.
	Create func(name string, fill func(io.Writer) error) error
	// Key takes the answers to worksheets, if they are to be apart.
	Key *Destination
}

func (to Destination) write(fill func(io.Writer) error) error { return to.Create(to.Name, fill) }

// WriteText writes a text as it is.
func (to Destination) WriteText(text string) error {
	return to.write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// WriteJSON writes one value on one line.
func (to Destination) WriteJSON(value any) error {
	return to.write(func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

// WriteSearch writes a search trace, compressed if the name asks for it.
func (to Destination) WriteSearch(emit func(search.Sink) error) error {
	return to.write(func(w io.Writer) error {
		packed, err := trace.CompressionFor(to.Name).Pack(w)
		if err != nil {
			return err
		}
		if err := emit(search.NewWriter(packed)); err != nil {
			return err
		}
		return packed.Close()
	})
}

// WriteDocument writes prose with figures, or in JSON the facts that it tells.
// A Markdown file NAME.md gets its figures in the folder NAME-figures.
func (to Destination) WriteDocument(facts any, o render.DocumentOptions, write func(io.Writer, render.DocumentOptions) error) error {
	o.Format, o.Width, o.Color = render.Format(to.Format), to.Width, to.Color
	switch {
	case to.Format == JSON:
		return to.WriteJSON(facts)
	case !to.hasFigureFolder():
		return to.write(func(w io.Writer) error { return write(w, o) })
	}
	dir, name := filepath.Split(to.Name)
	folder := strings.TrimSuffix(name, filepath.Ext(name)) + "-figures"
	o.SaveFigure = func(name string, fill func(io.Writer) error) (string, error) {
		return folder + "/" + name, to.Create(filepath.Join(dir, folder, name), fill)
	}
	var text strings.Builder
	if err := write(&text, o); err != nil {
		return err
	}
	return to.WriteText(text.String())
}

// hasFigureFolder reports whether a document's figures are files of their own.
func (to Destination) hasFigureFolder() bool { return to.Format == Markdown && !to.Stream }

// IsControl reports whether a terminal could take a character for a command. Line feeds and tabs only move on.
func IsControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// Printable returns a user's text with its control characters spelt out, as in \u001b.
func Printable(text string) string {
	var spelt strings.Builder
	for _, r := range text {
		if IsControl(r) {
			fmt.Fprintf(&spelt, `\u%04x`, r)
		} else {
			spelt.WriteRune(r)
		}
	}
	return spelt.String()
}
