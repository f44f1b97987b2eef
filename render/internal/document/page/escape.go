package page

import (
	"io"
	"regexp"
	"strings"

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

// Code returns Markdown that shows a user's text as code, on one line.
func Code(text string) string {
	text = plain.OneLine(text)
	fence := fenceFor(text, "`")
	if text == "" || fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// CodeBlock returns Markdown that shows a text as it is, line by line. The text has no final line break.
func CodeBlock(text string) string { return fenced("text", text) }

func fenced(language, text string) string {
	fence := fenceFor(text, "```")
	return fence + language + "\n" + text + "\n" + fence
}

// fenceFor lengthens a run of backticks until nothing in the text can close it.
func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

// listMarker matches the start of a line that would be a list item or a rule.
var listMarker = regexp.MustCompile(`^(\d*)([-+.)=])`)

// EscapeParagraph is [Escape] for a text that starts a line.
func EscapeParagraph(text string) string { return listMarker.ReplaceAllString(Escape(text), `$1\$2`) }
