package page

import (
	"io"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	table "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"

	"github.com/tiletree/tiletree/render/internal/document/plain"
)

const indent = "  "

// Terminal writes the page as text that is wrapped to width columns, in colour or without.
func (p Page) Terminal(w io.Writer, width int, colour bool) error {
	source, err := p.fill(func(figures []Figure) (string, error) { return codeBlock(figures, width-len(indent)), nil })
	if err != nil {
		return err
	}
	t := terminal{source: source, width: width}
	var blocks []string
	for node := range parse(source).Children() {
		blocks = append(blocks, t.block(node).String())
	}
	text := strings.ReplaceAll(strings.Join(blocks, "\n"), noBreakSpace, " ")
	if !colour {
		text = plain.Strip(text)
	}
	_, err = io.WriteString(w, text)
	return err
}

// A terminal turns the Markdown that our templates use into text.
type terminal struct {
	source []byte
	width  int
}

func (t terminal) block(node ast.Node) plain.Block {
	switch node := node.(type) {
	case *ast.Heading:
		heading := plain.Wrap(t.inline(node), t.width)
		for i, line := range heading {
			heading[i] = plain.Bold(line)
		}
		if node.Level > 2 {
			return heading
		}
		return append(heading, plain.Faint(strings.Repeat([]string{"═", "─"}[node.Level-1], min(t.width, heading.Width()))))
	case *ast.CodeBlock:
		lines := strings.Split(strings.TrimSuffix(node.Value.Str(t.source), "\n"), "\n")
		// A block with no language is input to paste, and many programs cannot read a line that starts with a space.
		if _, named := node.Language(t.source); !named {
			return lines
		}
		return prefixed(indent, indent, lines)
	case *table.Table:
		return prefixed(indent, indent, t.table(node))
	case *ast.Blockquote:
		return t.nested(node, "! ", "! ")
	case *ast.List:
		var items plain.Block
		for item := range node.Children() {
			items = append(items, t.nested(item, "- ", indent)...)
		}
		return items
	default:
		return plain.Wrap(holdArrows(t.inline(node)), t.width)
	}
}

func (t terminal) nested(parent ast.Node, first, others string) plain.Block {
	t.width -= len(others)
	var lines plain.Block
	for node := range parent.Children() {
		lines = append(lines, t.block(node)...)
	}
	return prefixed(first, others, lines)
}

func prefixed(first, others string, lines plain.Block) plain.Block {
	for i := range lines {
		lines[i], first = first+lines[i], others
	}
	return lines
}

func (t terminal) table(node ast.Node) plain.Block {
	var (
		rows       [][]string
		alignRight []bool
	)
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // the walker never fails
		cell, isCell := n.(*table.TableCell)
		if !isCell || !entering {
			return ast.WalkContinue, nil
		}
		if cell.PreviousSibling() == nil {
			rows, alignRight = append(rows, nil), nil
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], t.inline(cell))
		alignRight = append(alignRight, cell.Alignment == table.AlignRight)
		return ast.WalkSkipChildren, nil
	})
	return plain.Table(rows, alignRight, t.width-len(indent))
}

func (t terminal) inline(parent ast.Node) string {
	var text strings.Builder
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Text:
			text.WriteString(node.Value.Value(t.source))
			if node.SoftLineBreak() {
				text.WriteByte(' ')
			}
		case *ast.CodeSpan:
			text.WriteString(node.Value.Value(t.source))
		case *ast.Strong:
			text.WriteString(plain.Bold(t.inline(node)))
		default:
			text.WriteString(t.inline(node))
		}
	}
	return text.String()
}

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
