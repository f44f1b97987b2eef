package msg

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestErrorFormatsAndTheirKoreanMatch(t *testing.T) {
	unused := maps.Clone(koreanErrors())
	for format, place := range errorFormats(t) {
		delete(unused, format)
		korean, found := koreanErrors()[format]
		if !found {
			t.Errorf("%s: templates/errors lacks %q", place, format)
		} else if !maps.Equal(verbsOf(format), verbsOf(korean)) {
			t.Errorf("%s: %q and %q take different values", place, format, korean)
		}
	}
	for format := range unused {
		t.Errorf("nothing uses %q", format)
	}
}

var verb = regexp.MustCompile(`%[-+# \d.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbsOf returns a format's verbs, by the number of their argument.
func verbsOf(format string) map[int]string {
	verbs, at := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if at++; match[1] != "" {
			at, _ = strconv.Atoi(match[1])
		}
		verbs[at] = match[2]
	}
	return verbs
}

// errorFormats returns every format that the project gives to phrase.Errorf, with its place.
func errorFormats(t *testing.T) map[string]token.Position {
	formats, files := map[string]token.Position{}, token.NewFileSet()
	err := filepath.WalkDir("../../..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall && isErrorf(call.Fun) {
				formats[literalText(call.Args[0])] = files.Position(call.Pos())
			}
		}
		return nil
	})
	if err != nil || len(formats) == 0 {
		t.Fatalf("found %d formats, error %v", len(formats), err)
	}
	return formats
}

func isErrorf(function ast.Expr) bool {
	name, qualified := function.(*ast.SelectorExpr)
	return qualified && fmt.Sprint(name.X) == "phrase" && name.Sel.Name == "Errorf"
}

// literalText returns the text of a string literal, or of several joined by +.
func literalText(e ast.Expr) (text string) {
	for node := range ast.Preorder(e) {
		if literal, isLiteral := node.(*ast.BasicLit); isLiteral {
			part, _ := strconv.Unquote(literal.Value)
			text += part
		}
	}
	return text
}
