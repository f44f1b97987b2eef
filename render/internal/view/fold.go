package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/trace"
)

// A fold is one way to make a tree or a graph smaller.
type fold struct {
	nodes, levels int
	breadth       int // the most nodes in one level; 0 for any number
	boards        Boards
	numberless    bool
	keyless       bool // the legend only says how much is not shown
	sideways      bool
}

func (f fold) boardSize(t *trace.Tree, top trace.ID, canvas sheet.Canvas) diagram.BoardSize {
	if f.numberless {
		return diagram.Numberless(t.Header().Size)
	}
	return diagram.SizeFor(t.Header().Size, t.Largest(top), canvas)
}

// barer gives some folds, then the same without their keys, then without the numbers on tiles.
func barer(folds []fold) []fold {
	keyless, numberless := slices.Clone(folds), slices.Clone(folds)
	for i := range folds {
		keyless[i].keyless, numberless[i].numberless = true, true
	}
	return slices.Concat(folds, keyless, numberless)
}

// A measurable figure can tell how it will fit its canvas.
type measurable interface {
	Scale() float64
	Legible(scale float64) bool
}

// firstLegible describes a figure under each fold in turn, until one is legible on the canvas.
// If none is, it gives the one that comes nearest.
func firstLegible[Figure measurable](o Options, h Heading, folds []fold, describe func(fold) Figure) Figure {
	turns := []bool{h == Rightward}
	if h == 0 && o.Canvas.Fixed() {
		turns = []bool{false, true}
	}
	var best Figure
	bestScale := -1.0
	for _, f := range folds {
		for _, f.sideways = range turns {
			figure := describe(f)
			if o.Canvas.W == 0 {
				return figure
			}
			if scale := figure.Scale(); scale > bestScale {
				best, bestScale = figure, scale
			}
		}
		if best.Legible(bestScale) {
			break
		}
	}
	return best
}
