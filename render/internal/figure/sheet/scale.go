package sheet

import "github.com/tiletree/tiletree/render/internal/paint/scene"

// Scale gives the greatest enlargement at which a picture of some size fits the canvas, with its words.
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
	return scale * max(1, min(roomW/w, roomH/h, largestZoom))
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

// Room gives the size up to which a picture of w by h may spread without making the text smaller.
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
