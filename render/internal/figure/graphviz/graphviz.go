// Package graphviz places the boxes of a layered graph with Graphviz: the one that is compiled into the
// program, or in a browser the page's. Either is reached only through layOut.
package graphviz

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

const pointsPerInch = 72

// A Graph is boxes in rows. Every edge leads from one row to the next.
type Graph struct {
	Widths  []float64
	Edges   [][2]int // indexes into Widths
	Gap     float64  // the least room between neighbours
	Ordered bool     // keep each box's children in the order of its edges
}

// Centers returns the middle of each box along its row.
// Graphviz cannot be interrupted, so callers bound the number of boxes.
func Centers(g Graph) ([]float64, error) {
	// Only the SVG output has enough digits for a wide tree.
	svg, err := layOut(g)
	if err != nil {
		return nil, fmt.Errorf("laying out with Graphviz: %w", err)
	}
	found := placedBox.FindAllSubmatch(svg, -1)
	if len(found) != len(g.Widths) {
		return nil, fmt.Errorf("laying out with Graphviz: it placed %d of %d boxes", len(found), len(g.Widths))
	}
	centers := make([]float64, len(found))
	for _, match := range found {
		i, errIndex := strconv.Atoi(string(match[1]))
		x, errCenter := strconv.ParseFloat(string(match[2]), 64)
		if err := errors.Join(errIndex, errCenter); err != nil {
			return nil, fmt.Errorf("reading the layout from Graphviz: %w", err)
		}
		centers[i] = x
	}
	return centers, nil
}

var placedBox = regexp.MustCompile(`<title>(\d+)</title>\s*<ellipse [^>]*?cx="([^"]+)"`)

// source describes the boxes as points, which have no label to measure, and asks for no edges to be routed.
func (g Graph) source() []byte {
	var dot bytes.Buffer
	fmt.Fprintf(&dot, "digraph{splines=none;nodesep=%.4f;node[shape=point];", g.Gap/pointsPerInch)
	if g.Ordered {
		dot.WriteString("ordering=out;")
	} else {
		dot.WriteString("nslimit=4;") // or a large graph with many crossings takes minutes
	}
	for i, width := range g.Widths {
		fmt.Fprintf(&dot, "%d[width=%.4f,height=%.4[2]f];", i, width/pointsPerInch) // a point takes the lesser of the two
	}
	for _, e := range g.Edges {
		fmt.Fprintf(&dot, "%d->%d;", e[0], e[1])
	}
	dot.WriteString("}")
	return dot.Bytes()
}
