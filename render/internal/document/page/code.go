package page

import (
	"regexp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
)

// Code gives Markdown that shows a user's text as code, on one line.
func Code(text string) string {
	text = plain.OneLine(text)
	fence := fenceFor(text, "`")
	if text == "" || fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// CodeBlock gives Markdown that shows a text as it is, line by line. The text has no final line break.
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
