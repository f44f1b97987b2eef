package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/text"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/svg"
	"github.com/tiletree/tiletree/templates"
)

// HTML writes the page as one file that needs no network.
func (p Page) HTML(w io.Writer) error {
	// Raw HTML stays off. Each group of figures enters the Markdown as one image, known by its number.
	var groups [][]Figure
	source, err := p.fill(func(figures []Figure) (string, error) {
		if !slices.ContainsFunc(figures, func(f Figure) bool { return f.Draw != nil || f.Widget != nil }) {
			return "", nil
		}
		groups = append(groups, figures)
		return fmt.Sprintf("![](%d)", len(groups)-1), nil
	})
	if err != nil {
		return err
	}
	source = []byte(holdArrows(string(source)))
	document := parse(source)
	sections := nameSections(document, source)

	body, err := renderBody(document, source, groups)
	if err != nil {
		return err
	}
	if p.Style != "" {
		body, sections = writeInLine.ReplaceAllString(body, `<p class="write-in"><span>$1</span></p>`), nil
	}
	// The list of contents follows the lead, which is what most readers came for.
	lead, rest := body, ""
	if i := strings.Index(body, "<section>"); i >= 0 {
		lead, rest = body[:i], body[i:]
	}
	return p.frame(w, map[string]any{
		"Title": headingText(document.FirstChild(), source), "Sections": sections,
		"Lead": template.HTML(lead), "Rest": template.HTML(rest),
	})
}

// writeInLine matches a paragraph that ends in underscores, which a form turns into a line across the page.
var writeInLine = regexp.MustCompile(`<p>(.*?) ?_{20,}</p>`)

func (p Page) frame(w io.Writer, data map[string]any) error {
	style := svg.StyleSheet()
	for _, name := range slices.Compact([]string{"page", cmp.Or(p.Style, "page")}) {
		css, err := fs.ReadFile(templates.FS, "page/"+name+".css")
		if err != nil {
			return err
		}
		style += string(css)
	}
	frame, err := template.ParseFS(templates.FS, "page/page.html.tmpl")
	if err != nil {
		return err
	}
	data["Lang"], data["Contents"], data["Style"] = p.Printer.Lang(), p.Printer.Text("page.contents"), template.CSS(style)
	return frame.Execute(w, data)
}

type section struct{ ID, Heading string }

// nameSections returns ids by number, since goldmark's own would be empty for Korean headings.
func nameSections(document ast.Node, source []byte) []section {
	var sections []section
	for heading := range document.Children() {
		if headingLevel(heading) == 2 {
			id := "section-" + strconv.Itoa(len(sections)+1)
			heading.SetAttribute("id", text.NewMultiLineValue(id, text.IdentityDecoder))
			sections = append(sections, section{id, headingText(heading, source)})
		}
	}
	return sections
}

func headingText(heading ast.Node, source []byte) string {
	return plain.Strip(terminal{source: source}.inline(heading))
}

// figureParagraphs replaces each paragraph that is only a numbered image with that group of figures.
func figureParagraphs(groups [][]Figure) html.NodeRendererDecorator {
	return func(next html.NodeRenderer) html.NodeRenderer {
		return html.NodeRendererFunc(func(w io.Writer, source []byte, n ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
			image, isImage := n.FirstChild().(*ast.Image)
			if !isImage {
				return next.Render(w, source, n, entering, rc)
			}
			if !entering {
				return ast.WalkContinue, nil
			}
			number, err := strconv.Atoi(image.Destination.Value(source))
			if err != nil {
				return ast.WalkStop, err
			}
			return ast.WalkSkipChildren, writeGroup(w, groups[number])
		})
	}
}

func writeGroup(w io.Writer, figures []Figure) error {
	var pictures strings.Builder
	for _, figure := range figures {
		if figure.Widget != nil {
			fmt.Fprintln(w, figure.Widget())
		}
		if figure.Draw == nil {
			continue
		}
		if err := writePicture(&pictures, figure); err != nil {
			return err
		}
	}
	if pictures.Len() > 0 {
		fmt.Fprintf(w, "<figure>\n%s</figure>\n", &pictures)
	}
	return nil
}

// writePicture writes a figure, and where that is too wide for a phone a narrow one too. The style sheet shows one of them.
func writePicture(w io.Writer, figure Figure) error {
	const tabletWidth = 598 // the column in the narrowest window that is not a phone's
	wide, err := figure.Draw(ColumnWidth)
	if err != nil {
		return err
	}
	if wide.W <= PhoneWidth {
		fmt.Fprintf(w, "<div class=\"picture\">%s</div>\n", svg.Inline(wide))
		return nil
	}
	narrow, err := figure.Draw(PhoneWidth)
	if err != nil {
		return err
	}
	class := "wide"
	if wide.W > tabletWidth && wide.SmallestText()*tabletWidth/wide.W < scene.SmallestNumber {
		class = "widest"
	}
	fmt.Fprintf(w, "<div class=\"picture %s\">%s</div>\n<div class=\"picture narrow\">%s</div>\n", class, svg.Inline(wide), svg.Inline(narrow))
	return nil
}
