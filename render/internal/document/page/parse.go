package page

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
)

const noBreakSpace = "\u00a0"

var arrowRun = regexp.MustCompile(`[↑↓←→](?: [↑↓←→])+`)

// holdArrows keeps a line of moves from being wrapped in the middle.
func holdArrows(text string) string {
	return arrowRun.ReplaceAllStringFunc(text, func(run string) string { return strings.ReplaceAll(run, " ", noBreakSpace) })
}

// parse enables tables and nothing else: strikethrough, for one, would eat Korean ranges such as 1~3.
func parse(source []byte) ast.Node {
	return parser.New(parser.WithExtensions(extension.NewTableParser())).Parse(source)
}
