package render

import (
	"fmt"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/page"
)

// A DocumentFormat is a form for prose with figures.
type DocumentFormat string

// The formats of a document.
const (
	Text     DocumentFormat = "text" // wrapped for a terminal
	Markdown DocumentFormat = "md"
	HTML     DocumentFormat = "html" // one file that needs no network
)

// DocumentOptions say how to write a document. The zero value is plain English text.
type DocumentOptions struct {
	Options
	Format DocumentFormat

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
	const usualWidth = 80
	p.Sections = o.Sections
	switch o.Format {
	case Text, "":
		if o.Width <= 0 {
			o.Width = usualWidth
		}
		return p.Terminal(w, o.Width, o.Color)
	case Markdown:
		return p.Markdown(w, page.Images{Store: o.SaveFigure, PNG: o.PNGFigures, BaseURL: o.BaseURL})
	case HTML:
		return p.HTML(w)
	}
	return fmt.Errorf("unknown document format %q: choose text, md or html", o.Format)
}
