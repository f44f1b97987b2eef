// Package render turns traces and facts into figures, documents and terminal text.
// It never searches: exact values come to it as data or as a function.
// All of it is safe for concurrent use.
package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/msg"
)

// Options are what every renderer takes. The zero value is English, with the renderer's own title.
type Options struct {
	Lang Language
	// Title replaces the usual heading. It stays plain text in every format, whatever it holds.
	Title string
	// OnPage words errors and advice for a reader of the explorer's page, who has no flags.
	OnPage bool
}

// A Language is the language of an output's words.
type Language string

// The languages.
const (
	English Language = msg.English
	Korean  Language = msg.Korean
)

// ParseLanguage reads "en" or "ko".
func ParseLanguage(code string) (Language, error) {
	if lang := Language(code); lang == English || lang == Korean {
		return lang, nil
	}
	return "", fmt.Errorf("unknown language %q: choose en or ko", code)
}

func (o Options) printer() *msg.Printer {
	if o.OnPage {
		return msg.For(string(o.Lang)).OnPage()
	}
	return msg.For(string(o.Lang))
}

// DocumentOptions say how to write a document. The zero value is plain English text.
type DocumentOptions struct {
	Options
	Format Format

	// Sections names the parts of a report to keep. Without any, all are kept.
	// A name that the document lacks is an error, which lists those it has.
	Sections []string

	// Width is the most columns of Text, 80 if zero. Color allows it ANSI colour codes.
	Width int
	Color bool

	// SaveFigure stores a figure of a Markdown document under a file name, and gives the path by which
	// the document can reach it, with forward slashes. If it is nil, figures are drawn as text.
	SaveFigure func(name string, fill func(io.Writer) error) (path string, err error)
	// PNGFigures saves figures as PNG, for sites that take no SVG.
	PNGFigures bool
	// BaseURL goes before the path of each saved figure.
	BaseURL string
}

func (o DocumentOptions) write(w io.Writer, p page.Page) error {
	write := cmp.Or(o.Format, Text).Spec().document
	if write == nil {
		return fmt.Errorf("unknown document format %q: choose from %s", o.Format, strings.Join(formatNames(func(spec FormatSpec) bool { return spec.document != nil }), ", "))
	}
	p.Sections = o.Sections
	return write(w, p, o)
}
