package page

import (
	"io"
	"regexp"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/tiletree/tiletree/render/internal/document/plain"
)

var (
	// markup matches what means something inside a line, to CommonMark or to GitHub.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~$@]|:\\b|:/|\\.\\b")
	// foundLate matches the start of an address, a mention or an emoji, which GitHub looks for after it has undone the escapes.
	foundLate = regexp.MustCompile(`@[^ ]|:[\w+\\-]+:`)
)

// Escape returns Markdown that shows a user's text as it is, on one line.
func Escape(text string) string {
	return foundLate.ReplaceAllStringFunc(escapeMarkup(text), func(found string) string { return found[:1] + "<!-- -->" + found[1:] })
}

// escapeMarkup is enough for an image's description, which holds no links and would show a comment.
func escapeMarkup(text string) string { return markup.ReplaceAllString(plain.OneLine(text), `\$0`) }

// omitted leaves the comments of [Escape] out of HTML.
func omitted(html.NodeRenderer) html.NodeRenderer {
	return html.NodeRendererFunc(func(io.Writer, []byte, ast.Node, bool, renderer.Context) (ast.WalkStatus, error) {
		return ast.WalkSkipChildren, nil
	})
}
