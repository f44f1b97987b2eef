package sheet

import "github.com/tiletree/tiletree/render/internal/paint/scene"

// A Measurable figure can tell how it will fit its canvas.
type Measurable interface {
	Scale() float64
	Legible(scale float64) bool
}

// A Reduction is a way to make a figure smaller.
type Reduction interface {
	// DropsEssentials reports whether it drops the figure's numbers, its legend or part of its line.
	DropsEssentials() bool
}

// Fit tries reductions in turn, and gives the first figure that is legible. If none is, it gives the
// largest that kept its numbers, legend and whole line, so the first reduction must keep them.
func Fit[R Reduction, Figure Measurable](canvas Canvas, reductions []R, arrange func(R) []Figure) Figure {
	var fallback Figure
	fallbackScale := -1.0
	for _, r := range reductions {
		figure, scale := largest(canvas, arrange(r))
		if figure.Legible(scale) {
			return figure
		}
		if scale > fallbackScale && !r.DropsEssentials() {
			fallback, fallbackScale = figure, scale
		}
	}
	return fallback
}

// largest gives the figure with the largest text, but an earlier one that is legible unless the gain is plain.
// A page enlarges nothing, so there the first legible one will do.
func largest[Figure Measurable](canvas Canvas, figures []Figure) (best Figure, bestScale float64) {
	const plainGain = 1.2
	bestScale = -1
	for _, figure := range figures {
		scale := figure.Scale()
		if scale > bestScale && (!figure.Legible(bestScale) || scale > plainGain*bestScale) {
			best, bestScale = figure, scale
		}
		if !canvas.Fixed() && best.Legible(bestScale) {
			break
		}
	}
	return best, bestScale
}

// A Framed is a picture with the words that will stand around it.
type Framed struct {
	Sheet
	Picture scene.Scene
}

// Scale gives the enlargement at which the picture fits the canvas.
func (f Framed) Scale() float64 { return f.Enlargement(f.Picture.W, f.Picture.H) }

// Scene gives the finished figure.
func (f Framed) Scene() scene.Scene { return f.Around(f.Picture) }
