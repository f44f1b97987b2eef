// Package page makes documents from one Markdown template: Markdown with figure
// files or with text boards, a single HTML file, and text for a terminal.
//
// A template may call these functions:
//
//	{{t "key" "Name" .Value}}   a message
//	{{n .Count}}                a count, with commas
//	{{text .Title}}             a user's text, escaped
//	{{figures .A .B}}           figures, or slices of them, side by side
//	{{if section "tree"}}       whether the reader wants the part of that name; these must not nest
package page

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/templates"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A Page is a template with its data. The Markdown must start with a heading, which is the page's title.
type Page struct {
	Printer *msg.Printer
	// Template is a file of templates.FS. It may use what the other *.md.tmpl files of its folder define.
	Template string
	Data     any
	// Style names a style sheet of templates/page that HTML adds to the usual one. Such a page is a form, with no list of contents.
	Style string
	// Palette colours the figure files of Markdown. They are light if it is nil.
	Palette *theme.Palette
	// Sections names the parts to keep. Without any, all are kept.
	Sections []string
}

// A Figure is a picture in all the forms that a page may need. A form that is nil is left out.
type Figure struct {
	Name string // of its file; figures with one name must be alike
	// Draw folds or wraps the picture to at most some width. A web page asks again if the first is too wide for a phone.
	Draw   func(width float64) (scene.Scene, error)
	Text   func(width int) plain.Block
	Widget func() string // trusted markup, for HTML only
}

// The widths of a page's column and of a small phone's, in pixels.
const (
	ColumnWidth = 960
	PhoneWidth  = 328
)

// templateFiles is replaced by tests.
var templateFiles fs.FS = templates.FS

// fill executes the template. show gives the Markdown for a group of figures.
func (p Page) fill(show func([]Figure) (string, error)) ([]byte, error) {
	var sections []string // those that the template has
	set, err := template.New("").Funcs(template.FuncMap{
		"t": p.Printer.Text, "n": msg.Number[int64], "text": Escape,
		"section": func(name string) bool {
			sections = append(sections, name)
			return len(p.Sections) == 0 || slices.Contains(p.Sections, name)
		},
		"figures": func(groups ...any) (string, error) {
			var figures []Figure
			for _, group := range groups {
				switch group := group.(type) {
				case Figure:
					figures = append(figures, group)
				case []Figure:
					figures = append(figures, group...)
				default:
					return "", fmt.Errorf("%T is not a figure", group)
				}
			}
			return show(figures)
		},
	}).ParseFS(templateFiles, path.Dir(p.Template)+"/*.md.tmpl")
	if err != nil {
		return nil, err
	}
	var markdown bytes.Buffer
	if err := set.ExecuteTemplate(&markdown, path.Base(p.Template), p.Data); err != nil {
		return nil, withoutTemplatePosition(err)
	}
	if err := checkSections(p.Sections, sections); err != nil {
		return nil, err
	}
	return closeGaps(markdown.String()), nil
}

// closeGaps leaves one blank line where there are several, except in code. Templates are spaced
// for their readers, and parts with nothing to say leave gaps.
func closeGaps(markdown string) []byte {
	var tidy []byte
	fence := "" // that opened the code block at hand
	for line := range strings.Lines(strings.TrimSpace(markdown) + "\n") {
		line = strings.TrimRight(line, " \t\n")
		ticks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
		switch {
		case fence == "" && line == "" && bytes.HasSuffix(tidy, []byte("\n\n")):
			continue
		case fence == "" && len(ticks) >= 3 && !strings.Contains(line[len(ticks):], "`"):
			fence = ticks
		case line == fence:
			fence = ""
		}
		tidy = append(append(tidy, line...), '\n')
	}
	return tidy
}

func checkSections(chosen, known []string) error {
	for _, name := range chosen {
		switch {
		case len(known) == 0:
			return phrase.Errorf("this document has no sections to choose from")
		case !slices.Contains(known, name):
			return phrase.Errorf("this document has no section %q: choose from %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

// withoutTemplatePosition returns the error of a function that a template called, such as a full disk.
// A fault of the template itself keeps its position.
func withoutTemplatePosition(err error) error {
	if failed, ok := errors.AsType[template.ExecError](err); ok && errors.Unwrap(failed.Err) != nil {
		return errors.Unwrap(failed.Err)
	}
	return err
}

// Joined makes one figure of several, for a site that would stack separate images. Each must have a picture and a text.
func Joined(name string, figures []Figure) Figure {
	return Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			var pictures []scene.Scene
			var alts []string
			for _, figure := range figures {
				picture, err := figure.Draw(width)
				if err != nil {
					return scene.Scene{}, err
				}
				pictures, alts = append(pictures, picture), append(alts, picture.Alt)
			}
			joined := scene.Flow(scene.Start, width, 20, 12, pictures...)
			joined.Alt = strings.Join(alts, ". ")
			return joined, nil
		},
		Text: func(width int) plain.Block { return textOf(figures, width) },
	}
}

// textOf sets side by side the figures that have a text form.
func textOf(figures []Figure, width int) plain.Block {
	var blocks []plain.Block
	for _, figure := range figures {
		if figure.Text != nil {
			blocks = append(blocks, figure.Text(width))
		}
	}
	return plain.Beside(width, blocks...)
}
