package view

import "github.com/tiletree/tiletree/render/internal/sheet"

// A measurable figure can tell how it will fit its canvas.
type measurable interface {
	Scale() float64
	Legible(scale float64) bool
}

// A saving makes a figure smaller. A drastic one takes away part of what the figure is for.
type saving interface{ drastic() bool }

// fit tries savings in turn until one of their arrangements is legible; the first must not be drastic.
// If none is, nothing drastic has paid for itself, and it gives the nearest of the others.
func fit[Saving saving, Figure measurable](canvas sheet.Canvas, savings []Saving, arrange func(Saving) []Figure) Figure {
	var nearest Figure
	nearestScale := -1.0
	for _, s := range savings {
		figure, scale := largest(canvas, arrange(s))
		if figure.Legible(scale) {
			return figure
		}
		if scale > nearestScale && !s.drastic() {
			nearest, nearestScale = figure, scale
		}
	}
	return nearest
}

// largest gives the figure with the largest text. A page enlarges nothing, so there the first legible one will do.
func largest[Figure measurable](canvas sheet.Canvas, figures []Figure) (best Figure, bestScale float64) {
	bestScale = -1
	for _, figure := range figures {
		if scale := figure.Scale(); scale > bestScale {
			best, bestScale = figure, scale
		}
		if !canvas.Fixed() && best.Legible(bestScale) {
			break
		}
	}
	return best, bestScale
}
