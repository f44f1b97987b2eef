package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	module      = "github.com/tiletree/tiletree/"
	projectRoot = "../.."
)

// layers gives, for each part of the project, the other parts that it may import. All may import trace/phrase.
var layers = map[string][]string{
	"trace/board":    {},
	"trace/internal": {},
	"trace/phrase":   {},
	"trace/search":   {"trace/internal"},
	"trace":          {"trace/board", "trace/internal", "trace/search"},
	"trace/facts":    {"trace/board", "trace/search", "trace"},
	"solver":         {"trace/board", "trace/search", "trace", "trace/facts"},
	"templates":      {},
	"render":         {"trace/board", "trace/search", "trace", "trace/facts", "templates"},
	"cmd":            {"trace/board", "trace/search", "trace", "trace/facts", "templates", "solver", "render"},
}

func layerOf(dir string) string {
	for ; dir != "."; dir = path.Dir(dir) {
		if layers[dir] != nil {
			return dir
		}
	}
	return ""
}

// productImports returns the imports of every folder's Go files, tests aside.
func productImports(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(projectRoot), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(projectRoot, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imports[path.Dir(name)] = append(imports[path.Dir(name)], strings.Trim(spec.Path.Value, `"`))
		}
		return nil
	})
	if err != nil || len(imports) == 0 {
		t.Fatalf("found %d packages, error %v", len(imports), err)
	}
	return imports
}

func TestImportsRunOneWay(t *testing.T) {
	for dir, imports := range productImports(t) {
		from := layerOf(dir)
		if from == "" {
			t.Errorf("%s lies outside the project's layers", dir)
		}
		for _, imported := range imports {
			ours, isOurs := strings.CutPrefix(imported, module)
			if to := layerOf(ours); isOurs && to != from && to != "trace/phrase" && !slices.Contains(layers[from], to) {
				t.Errorf("%s imports %s", dir, ours)
			}
			// Graphviz is one global instance, and slow to start.
			if strings.HasPrefix(imported, "github.com/goccy/go-graphviz") && dir != "render/internal/figure/graphviz" {
				t.Errorf("%s imports Graphviz", dir)
			}
		}
	}
}

// The views exist once, for every search: what is 2048's reaches them through a presenter.
func TestTheViewsKnowNoPuzzle(t *testing.T) {
	imports := productImports(t)
	for _, dir := range []string{"render/internal/figure/view", "render/internal/figure/stateview", "render/internal/figure/diagram", "render/internal/figure/sheet"} {
		if len(imports[dir]) == 0 {
			t.Errorf("%s has no imports: has it moved?", dir)
		}
		for _, puzzle := range []string{"trace", "trace/board", "render/internal/figure/boardview"} {
			if slices.Contains(imports[dir], module+puzzle) {
				t.Errorf("%s imports %s", dir, puzzle)
			}
		}
	}
}
