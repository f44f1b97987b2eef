package render_test

import (
	"bytes"
	"io"
	"os/exec"
	"testing"

	"github.com/tiletree/tiletree/render"
)

// BenchmarkWholeTree draws all 1,365 nodes of a 20×20 board, and has stock Graphviz draw our DOT of them.
func BenchmarkWholeTree(b *testing.B) {
	data, whole := figureData(b, "large"), render.FigureOptions{MaxNodes: 1365}
	b.Run("tiletree", func(b *testing.B) { benchmarkSVG(b, data, whole) })
	b.Run("dot", func(b *testing.B) {
		if _, err := exec.LookPath("dot"); err != nil {
			b.Skip("dot is not installed")
		}
		var source bytes.Buffer
		if err := drawTo(&source, data, whole, render.DOT); err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			dot := exec.CommandContext(b.Context(), "dot", "-Tsvg")
			dot.Stdin = bytes.NewReader(source.Bytes())
			if err := dot.Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkView draws each view of a 20×20 board as it is by default.
func BenchmarkView(b *testing.B) {
	data := figureData(b, "large")
	for _, view := range []render.View{"tree", "path", "icicle", "dag"} {
		b.Run(string(view), func(b *testing.B) { benchmarkSVG(b, data, render.FigureOptions{View: view}) })
	}
}

func benchmarkSVG(b *testing.B, data render.FigureData, o render.FigureOptions) {
	b.ReportAllocs()
	for b.Loop() {
		if err := drawTo(io.Discard, data, o, render.SVG); err != nil {
			b.Fatal(err)
		}
	}
}
