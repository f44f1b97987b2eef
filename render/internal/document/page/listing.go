package page

import (
	"fmt"
	"html/template"
	"io"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"
)

// A ListedLine is a line of a program. Its text has no line break.
type ListedLine struct {
	Number int
	Text   string
	Lit    bool
}

// listingLanguage names the code blocks that a web page shows as listings.
const listingLanguage = "listing"

// Listing returns Markdown that shows some lines of one file, numbered, with an arrow at each that is lit.
// Their common indent is dropped, to fit a phone.
func Listing(lines []ListedLine) string {
	texts, common := make([]string, len(lines)), -1
	for i, line := range lines {
		texts[i] = strings.ReplaceAll(line.Text, "\t", "    ")
		if indent := indentOf(texts[i]); common < 0 || indent < common {
			common = indent
		}
	}
	width := len(strconv.Itoa(lines[len(lines)-1].Number))
	for i, line := range lines {
		arrow := " "
		if line.Lit {
			arrow = ">"
		}
		texts[i] = fmt.Sprintf("%s %*d  %s", arrow, width, line.Number, texts[i][common:])
	}
	return fenced(listingLanguage, strings.Join(texts, "\n"))
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

// listings returns each line of a listing a box of its own, so that the style sheet can light it and wrap it under its indent.
func listings(next html.NodeRenderer) html.NodeRenderer {
	return html.NodeRendererFunc(func(w io.Writer, source []byte, n ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
		block := n.(*ast.CodeBlock)
		if language, _ := block.Language(source); language != listingLanguage {
			return next.Render(w, source, n, entering, rc)
		}
		if entering {
			writeListing(w, block.Value.Str(source))
		}
		return ast.WalkSkipChildren, nil
	})
}

func writeListing(w io.Writer, listing string) {
	fmt.Fprintln(w, `<div class="listing">`)
	previous := 0
	for line := range strings.Lines(listing) {
		digits, text, _ := strings.Cut(strings.TrimSpace(line[1:]), "  ")
		number, _ := strconv.Atoi(digits) // Listing wrote it
		class, tag := "", "span"
		if previous > 0 && number > previous+1 {
			class = ` class="apart"`
		}
		if line[0] == '>' {
			tag = "mark"
		}
		fmt.Fprintf(w, "<%s%s><i>%d</i><code style=\"--indent:%d\">%s</code></%[1]s>\n",
			tag, class, number, indentOf(text), template.HTMLEscapeString(strings.TrimLeft(text, " ")))
		previous = number
	}
	fmt.Fprintln(w, "</div>")
}
