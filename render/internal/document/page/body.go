package page

import (
	"fmt"
	"io"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	table "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/tiletree/tiletree/render/internal/document/plain"
)

// renderBody returns the document as HTML, with a section for each second-level heading.
// Blocks that must share a printed page go into one box: only Chromium obeys "break-after: avoid".
func renderBody(document ast.Node, source []byte, groups [][]Figure) (string, error) {
	blocks := html.New(
		html.WithExtensions(extension.NewTableHTMLRenderer()),
		html.WithNodeRendererDecorator(ast.KindParagraph, figureParagraphs(groups)),
		html.WithNodeRendererDecorator(ast.KindCodeBlock, listings),
		html.WithNodeRendererDecorator(ast.KindCodeSpan, wrappingIfLong),
		html.WithNodeRendererDecorator(ast.KindRawHTML, omitted),
		html.WithNodeRendererDecorator(table.KindTable, scrolling),
	)
	var body strings.Builder
	inSection, inBox := false, false
	for node := range document.Children() {
		if inSection && (headingLevel(node) == 2 || node.Kind() == ast.KindThematicBreak) {
			body.WriteString("</section>\n")
			inSection = false
		}
		if headingLevel(node) == 2 {
			body.WriteString("<section>\n")
			inSection = true
		}
		keep := staysWithNext(node)
		if keep && !inBox {
			body.WriteString("<div class=\"keep\">\n")
		}
		if err := blocks.Render(&body, source, node); err != nil {
			return "", err
		}
		if inBox && !keep {
			body.WriteString("</div>\n")
		}
		inBox = keep
	}
	if inSection {
		body.WriteString("</section>\n")
	}
	return body.String(), nil
}

// staysWithNext is true of a heading, and of the words that lead to a figure or a table.
func staysWithNext(node ast.Node) bool {
	next := node.NextSibling()
	switch {
	case next == nil || headingLevel(next) == 2 || next.Kind() == ast.KindThematicBreak:
		return false
	case headingLevel(node) > 0:
		return true
	case node.Kind() != ast.KindParagraph || isFigure(node):
		return false
	}
	// A heading reaches its figure across two paragraphs.
	return isExhibit(next) || headingLevel(node.PreviousSibling()) > 0 && next.Kind() == ast.KindParagraph && isExhibit(next.NextSibling())
}

// isExhibit is true of a figure, a table and a code block.
func isExhibit(node ast.Node) bool {
	return node != nil && (isFigure(node) || node.Kind() == table.KindTable || node.Kind() == ast.KindCodeBlock)
}

func headingLevel(node ast.Node) int {
	if heading, isHeading := node.(*ast.Heading); isHeading {
		return heading.Level
	}
	return 0
}

func isFigure(node ast.Node) bool {
	_, isImage := node.FirstChild().(*ast.Image)
	return isImage
}

// wrappingIfLong lets code wrap if a phone's line may not hold it.
func wrappingIfLong(next html.NodeRenderer) html.NodeRenderer {
	const longestWhole = 24
	return html.NodeRendererFunc(func(w io.Writer, source []byte, n ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
		switch span, isSpan := n.(*ast.CodeSpan); {
		case !isSpan || plain.Width(span.Value.Value(source)) <= longestWhole || n.Parent().Kind() == table.KindTableCell:
		case entering:
			fmt.Fprint(w, `<span class="long">`)
		default:
			defer fmt.Fprint(w, "</span>")
		}
		return next.Render(w, source, n, entering, rc)
	})
}

// scrolling lets a wide table scroll on a phone, while the page stays put.
func scrolling(next html.NodeRenderer) html.NodeRenderer {
	return html.NodeRendererFunc(func(w io.Writer, source []byte, n ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
		if entering {
			fmt.Fprint(w, `<div class="table">`)
		} else {
			defer fmt.Fprint(w, "</div>\n")
		}
		return next.Render(w, source, n, entering, rc)
	})
}
