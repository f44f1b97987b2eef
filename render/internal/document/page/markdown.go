package page

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/raster"
	"github.com/tiletree/tiletree/render/internal/paint/svg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Images say where the figures of a Markdown page go. Without Store, they are drawn as text.
type Images struct {
	// Store keeps a figure's file, and gives its path from the document, with forward slashes.
	Store   func(name string, fill func(io.Writer) error) (path string, err error)
	PNG     bool   // instead of SVG
	BaseURL string // goes before each path
}

// textWidth is what a code block on GitHub shows without scrolling.
const textWidth = 110

// Markdown writes the page with links to its figures.
func (p Page) Markdown(w io.Writer, images Images) error {
	show := func(figures []Figure) (string, error) { return plain.Strip(codeBlock(figures, textWidth)), nil }
	if images.Store != nil {
		show = (&folder{images, cmp.Or(p.Palette, theme.Light), map[string]string{}}).images
	}
	markdown, err := p.fill(show)
	if err == nil {
		_, err = w.Write(markdown)
	}
	return err
}

func codeBlock(figures []Figure, width int) string {
	text := textOf(figures, width).String()
	if text == "" {
		return ""
	}
	return CodeBlock(strings.TrimSuffix(text, "\n"))
}

type folder struct {
	Images
	palette *theme.Palette
	stored  map[string]string // by a figure's name, the Markdown that shows it
}

// images puts figures in one paragraph, where they stand side by side as far as they fit.
func (f *folder) images(figures []Figure) (string, error) {
	var images []string
	for _, figure := range figures {
		if figure.Draw == nil {
			continue
		}
		if f.stored[figure.Name] == "" {
			if err := f.add(figure); err != nil {
				return "", err
			}
		}
		images = append(images, f.stored[figure.Name])
	}
	return strings.Join(images, "\n"), nil
}

func (f *folder) add(figure Figure) error {
	picture, err := figure.Draw(ColumnWidth)
	if err != nil {
		return err
	}
	const margin, density = 6, 2 // the file's own background frames the picture on a dark page
	framed := picture.Padded(margin, margin)
	name, paint := figure.Name+".svg", func(w io.Writer) error { return svg.Write(w, framed, f.palette) }
	if f.PNG {
		name = figure.Name + ".png"
		paint = func(w io.Writer) error { return raster.WritePNG(context.Background(), w, framed, f.palette, density) }
	}
	path, err := f.Store(name, paint)
	f.stored[figure.Name] = fmt.Sprintf("![%s](%s)", Escape(picture.Alt), f.link(path))
	return err
}

// linkBreakers are the characters of an address that would end a Markdown link.
var linkBreakers = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C")

func (f *folder) link(path string) string {
	steps := strings.Split(path, "/")
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(url.QueryEscape(step), "+", "%20")
	}
	if f.BaseURL != "" {
		steps = slices.Insert(steps, 0, linkBreakers.Replace(strings.TrimSuffix(plain.OneLine(f.BaseURL), "/")))
	}
	return strings.Join(steps, "/")
}
