package sheet

import (
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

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

// Fit tries reductions in turn, and returns the first figure that is legible. If none is, it gives the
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

// largest returns the figure with the largest text, but an earlier one that is legible unless the gain is plain.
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

// Scale returns the enlargement at which the picture fits the canvas.
func (f Framed) Scale() float64 { return f.Enlargement(f.Picture.W, f.Picture.H) }

// Scene returns the finished figure.
func (f Framed) Scene() scene.Scene { return f.Around(f.Picture) }

// Scale returns the greatest enlargement at which a picture of some size fits the canvas, with its words.
func (s Sheet) Scale(w, h float64) float64 {
	const slack = 1e-6 // or rounding would leave the figure a hair too wide
	switch {
	case s.Canvas.W == 0:
		return 1
	case !s.Canvas.Fixed():
		return min(1, (s.Canvas.W-2*s.margin()-slack)/(w+s.asideWidth()))
	}
	h = max(h, s.Aside.H)
	fits := func(scale float64) bool {
		roomW, roomH := s.room(scale)
		return roomW >= max(w, 8*titleSize) && roomH >= h
	}
	low, high := 0.0, min(s.Canvas.W/(w+s.asideWidth()+2*s.margin()), s.Canvas.H/(h+2*s.margin()), largestScale*max(1, s.Canvas.H/1080))
	if fits(high) {
		return high
	}
	// The search below is approximate, and must not miss legibility by a hair.
	if legible := float64(LegibleText) / scene.TextSize; legible < high && fits(legible) {
		low = legible
	}
	for high-low > high/200 {
		if middle := (low + high) / 2; fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// Enlargement is like [Sheet.Scale], but gives that of a small picture, which grows further than the words.
func (s Sheet) Enlargement(w, h float64) float64 {
	scale := s.Scale(w, h)
	if !s.Canvas.Fixed() || scale < largestScale {
		return scale
	}
	roomW, roomH := s.room(scale)
	return scale * max(1, min(roomW/w, roomH/h, s.mostZoom()))
}

func (s Sheet) mostZoom() float64 {
	if s.Worded {
		return wordedZoom
	}
	return largestZoom
}

func (s Sheet) asideWidth() float64 {
	if s.Aside.W == 0 {
		return 0
	}
	return s.Aside.W + asideGap
}

// Legible reports whether ordinary text can be read at a scale that [Sheet.Scale] gave.
func (s Sheet) Legible(scale float64) bool {
	const legibleOnAPage = 13
	if s.Canvas.Fixed() {
		return scale*scene.TextSize >= LegibleText
	}
	return scale*scene.TextSize >= legibleOnAPage
}

// Room returns the size up to which a picture of w by h may spread without making the text smaller.
// A length of 0 has no bound.
func (s Sheet) Room(w, h float64) (roomW, roomH float64) {
	switch {
	case s.Canvas.Fixed():
		return s.room(s.Scale(w, h))
	case s.Canvas.W > 0:
		return max(w, s.Canvas.W-2*s.margin()-s.asideWidth()-0.01), 0
	}
	return 0, 0
}

func (s Sheet) room(scale float64) (w, h float64) {
	w = s.Canvas.W/scale - 2*s.margin()
	head, legend := s.words(w)
	if legend.W > w {
		return 0, 0
	}
	return w - s.asideWidth() + 1e-6, s.Canvas.H/scale - 2*s.margin() - wordsHeight(head, legend) + 1e-6
}
