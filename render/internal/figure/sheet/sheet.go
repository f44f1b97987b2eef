// Package sheet puts a heading and a legend around a picture, and fits the whole to a canvas.
package sheet

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// LegibleText is the size of text that can be read from the back of a room, in pixels of a canvas.
const LegibleText = 24

const (
	gap                 = 14
	narrowest, longLine = 780, 1400 // bounds on the width to which words wrap
	titleSize           = 26
	largestScale        = 2 // of the words on a slide; a small picture grows further by itself
	largestZoom         = 4
	wordedZoom          = 1.5
	asideGap            = 28
)

// A Sheet is the words around a picture. Any of them may be empty.
type Sheet struct {
	Title, Subtitle string
	Warning         string // stands out above the picture
	Keys            []Key
	Note            string // closes the legend
	Alt             string // describes the picture itself

	// Bare leaves out the title and subtitle, for a page that has its own words.
	Bare bool
	// Keyless leaves out the keys, for a canvas that has no room for them.
	Keyless bool
	// NoLegend leaves out the note as well.
	NoLegend bool
	// Worded is set for a picture that is mostly text, which then stays smaller than the title.
	Worded bool
	// Aside stands to the right of the picture.
	Aside scene.Scene
	// Reserved holds other frames' words, whose room is kept so that the picture stands still.
	Reserved []Sheet
	Canvas   Canvas
}

// A Canvas is the room that a figure has. With a height, the figure is scaled to exactly that size.
// With only a width, it is a page's column, which the figure may leave partly empty.
// The zero Canvas is endless.
type Canvas struct{ W, H float64 }

// Fixed reports whether the figure is scaled to the canvas.
func (c Canvas) Fixed() bool { return c.H > 0 }

// margin is for a bare figure just enough for its thick frames, so that it lines up with the page's text.
func (s Sheet) margin() float64 {
	if s.Bare {
		return 5
	}
	return 20
}

// Around returns the finished figure.
func (s Sheet) Around(picture scene.Scene) scene.Scene {
	var page scene.Scene
	if s.Canvas.Fixed() {
		page = s.onCanvas(picture)
	} else {
		page = s.onPage(picture)
	}
	page.Alt = sentences(s.Warning, s.Title, s.Subtitle, s.Alt, s.Note)
	return page
}

func (s Sheet) onCanvas(picture scene.Scene) scene.Scene {
	scale := s.Scale(picture.W, picture.H)
	roomW, roomH := s.room(scale)
	if zoom := min(roomW/picture.W, roomH/picture.H, s.mostZoom()); zoom > 1.02 {
		picture = picture.Scaled(zoom)
	}
	head, legend := s.words(s.Canvas.W/scale - 2*s.margin())
	middle := scene.Row(scene.Middle, asideGap, picture.Centered(roomW, roomH), s.Aside)
	page := scene.Column(scene.Middle, gap, head, middle, legend).Padded(s.margin(), s.margin()).Scaled(scale)
	page.W, page.H = s.Canvas.W, s.Canvas.H
	return page
}

// onPage shrinks a picture that is wider than the column, and leaves the words their size.
func (s Sheet) onPage(picture scene.Scene) scene.Scene {
	scale := s.Scale(picture.W, picture.H)
	if s.Aside.W > 0 {
		picture = scene.Row(scene.Middle, asideGap, picture, s.Aside)
	}
	if scale < 1 {
		picture = picture.Scaled(scale)
	}
	width := min(max(picture.W, narrowest), longLine)
	if s.Canvas.W > 0 {
		width = min(width, s.Canvas.W-2*s.margin())
	}
	head, legend := s.words(width)
	return scene.Column(scene.Middle, gap, head, picture, legend).Padded(s.margin(), s.margin())
}

func wordsHeight(parts ...scene.Scene) (height float64) {
	for _, part := range parts {
		if part.H > 0 {
			height += part.H + gap
		}
	}
	return height
}

// words returns what stands above the picture and what stands below it.
func (s Sheet) words(width float64) (head, legend scene.Scene) {
	head, legend = s.head(width), s.legend(width)
	for _, other := range s.Reserved {
		otherHead, otherLegend := other.words(width)
		head, legend = head.Centered(otherHead.W, 0), legend.Centered(otherLegend.W, 0)
		head.H, legend.H = max(head.H, otherHead.H), max(legend.H, otherLegend.H)
	}
	return head, legend
}

func (s Sheet) head(width float64) scene.Scene {
	var title, subtitle, warning scene.Scene
	if !s.Bare {
		title = scene.Paragraph(s.Title, scene.Font{Size: titleSize, Bold: true, Color: theme.Ink}, width, scene.Middle)
		subtitle = scene.Paragraph(s.Subtitle, scene.Quiet, width, scene.Middle)
	}
	if s.Warning != "" {
		warning = scene.Paragraph(s.Warning, scene.Strong.In(theme.Alert), width-24, scene.Middle).Padded(12, 4).
			Boxed(scene.Style{Fill: theme.AlertSoft, Stroke: theme.Alert, Width: 1.5}, 6).Padded(0, 3)
	}
	return scene.Column(scene.Middle, 3, title, subtitle, warning)
}

func sentences(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	for i, part := range parts {
		parts[i] = strings.TrimSuffix(part, ".") + "."
	}
	return strings.Join(parts, " ")
}
