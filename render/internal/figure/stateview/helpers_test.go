package stateview

import (
	"fmt"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace/search"
)

var (
	english = view.Options{Printer: msg.For(msg.English)}
	slide   = view.Options{Printer: english.Printer, Canvas: sheet.Canvas{W: 1920, H: 1080}}
	phone   = view.Options{Printer: english.Printer, Canvas: sheet.Canvas{W: 328}, Bare: true}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solved(t *testing.T, text string) Presenter {
	t.Helper()
	store := new(search.Store)
	return Present(must(store, must(puzzle.Parse(text)).Search(t.Context(), english.Printer.Text, store)), english.Printer)
}

// traced presents the records that fill gives, which are visits and returns.
func traced(h search.Header, end search.Summary, fill func(add func(record any))) Presenter {
	store := new(search.Store)
	must(0, store.Begin(h))
	fill(func(record any) {
		if r, isReturn := record.(search.Return); isReturn {
			must(0, store.Return(r))
		} else {
			must(0, store.Add(record.(search.Visit)))
		}
	})
	return Present(must(store, store.End(end)), english.Printer)
}

// visits presents some nodes, each made from its number.
func visits(count int, visit func(i int) search.Visit) Presenter {
	return traced(search.Header{}, search.Summary{}, func(add func(any)) {
		for i := range count {
			add(visit(i))
		}
	})
}

const fibSource = "import sys\n\ndef fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n\nprint(fib(3))\n"

// fibonacci presents one search for each of some numbers.
func fibonacci(end search.Summary, numbers ...int) Presenter {
	return traced(search.Header{Source: search.Source{File: "fib.py", Text: fibSource}}, end, func(add func(any)) {
		var fib func(n, depth, line int) int
		fib = func(n, depth, line int) int {
			add(search.Visit{Depth: depth, Label: fmt.Sprint("n = ", n), State: search.ValueOf(map[string]int{"n": n}), Line: line})
			value, exitLine := n, 5
			if n >= 2 {
				value, exitLine = fib(n-1, depth+1, 6)+fib(n-2, depth+1, 6), 6
			}
			add(search.Return{Depth: depth, Value: search.ValueOf(value), Line: exitLine})
			return value
		}
		for _, n := range numbers {
			fib(n, 0, 8)
		}
	})
}

func treeScene(p Presenter, o view.TreeOptions) scene.Scene {
	return must(must(view.Tree(p, o)).Scene())
}

func everyView(p Presenter, o view.Options) map[string]scene.Scene {
	line, _, err := p.LineTo(search.ID(p.tree.Len() - 1)).Line(o)
	return map[string]scene.Scene{
		"tree": treeScene(p, view.TreeOptions{Options: o}), "line": must(line, err),
		"icicle": p.Icicle(view.IcicleOptions{Options: o}), "dag": must(must(view.DAG(p, view.DAGOptions{Options: o})).Scene()),
	}
}
