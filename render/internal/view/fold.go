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
	shortened     bool // the highlighted line is not drawn to its end
	sideways      bool
}

func (f fold) drastic() bool { return f.numberless || f.keyless || f.shortened }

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

// firstLegible describes a diagram under each fold in turn, both ways round where the heading is free.
func firstLegible[Figure measurable](o Options, h Heading, folds []fold, describe func(fold) Figure) Figure {
	turns := []bool{h == Rightward}
	if h == 0 && o.Canvas.Fixed() {
		turns = []bool{false, true}
	}
	return fit(o.Canvas, folds, func(f fold) (figures []Figure) {
		for _, f.sideways = range turns {
			figures = append(figures, describe(f))
		}
		return figures
	})
}
