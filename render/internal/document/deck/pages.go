package deck

import (
	"math"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A figure's place is the same on every slide of a layout, so that flipping through them moves nothing.
const (
	slideWidth, slideHeight = 1920, 1080
	figureMargin            = 40
	textMargin              = 72
	textWidth               = slideWidth - 2*textMargin
	titleTop, titleHeight   = 36, 84
	pointsTop               = titleTop + titleHeight + 14
	wideFigureTop           = 250
	lineTop, lineHeight     = wideFigureTop - 6, 50
	codedFigureTop          = lineTop + lineHeight + 14
	splitFigureLeft         = 900
)

func (l Layout) canvas() sheet.Canvas {
	switch l {
	case Split:
		return sheet.Canvas{W: slideWidth - splitFigureLeft - figureMargin, H: slideHeight - pointsTop - 2*figureMargin}
	case Coded:
		return sheet.Canvas{W: slideWidth - 2*figureMargin, H: slideHeight - codedFigureTop - figureMargin/2}
	}
	return sheet.Canvas{W: slideWidth - 2*figureMargin, H: slideHeight - wideFigureTop - figureMargin}
}

// Pages paints each slide.
func (d Deck) Pages() scene.Frames {
	return scene.Frames{Count: len(d.Slides), Frame: func(i int) scene.Scene {
		page := d.Slides[i].page()
		if d.Slides[i].Layout != Cover {
			number := scene.Font{Size: sheet.LegibleText, Color: theme.Muted}
			page.Add(scene.Text{At: scene.Point{X: slideWidth - 24, Y: slideHeight - 24}, Align: scene.End, Words: strconv.Itoa(i + 1), Font: number})
		}
		page.Alt = d.Slides[0].Title
		return page
	}}
}

func (s Slide) page() scene.Scene {
	if s.Layout == Cover {
		return s.cover()
	}
	page := scene.Scene{W: slideWidth, H: slideHeight}
	page.Add(scene.Rect{Y: titleTop + 12, W: 28, H: titleHeight - 24, Style: scene.Style{Fill: theme.Accent}})
	page.Place(s.titleBox().fitted().Centered(0, titleHeight), textMargin, titleTop)
	points := s.pointsBox()
	switch s.Layout {
	case Split:
		page.Place(points.fitted().Centered(0, points.height), textMargin, pointsTop)
		page.Place(s.Figure, splitFigureLeft, pointsTop+figureMargin/2)
	case Coded:
		page.Place(points.fitted(), textMargin, pointsTop)
		page.Place(s.line(), textMargin, lineTop)
		page.Place(s.Figure, figureMargin, codedFigureTop)
	default:
		page.Place(points.fitted(), textMargin, pointsTop)
		page.Place(s.Figure, figureMargin, wideFigureTop)
	}
	return page
}

// line paints the slide's line of code, smaller if it is long.
func (s Slide) line() scene.Scene {
	const usualSize, padding = 30, 24
	if s.Line == "" {
		return scene.Scene{}
	}
	font, room := scene.Code, float64(textWidth-2*padding)
	font.Size = max(sheet.LegibleText, min(usualSize, math.Floor(font.Size*room/font.Width(s.Line))))
	return scene.Label(font.Clip(s.Line, room), font).Padded(padding, 0).Centered(0, lineHeight).Boxed(scene.Style{Fill: theme.Panel}, 8)
}

func (s Slide) cover() scene.Scene {
	parts := []scene.Scene{s.titleBox().fitted(), scene.Scene{W: 200, H: 10}.Boxed(scene.Style{Fill: theme.Accent}, 0)}
	for _, point := range s.Points {
		parts = append(parts, scene.Paragraph(point, scene.Font{Size: 44, Color: theme.Muted}, textWidth, scene.Middle))
	}
	return scene.Column(scene.Middle, 40, parts...).Centered(slideWidth, slideHeight)
}

// A textBox is words with the height that they may take.
type textBox struct {
	set               func(size float64) scene.Scene
	usualSize, height float64
}

// fitted sets the words in the largest size that fits, but never below the legible one.
func (b textBox) fitted() scene.Scene {
	size := b.usualSize
	for size > sheet.LegibleText && b.set(size).H > b.height {
		size -= 2
	}
	return b.set(size)
}

func (b textBox) overflows() bool { return b.set(b.usualSize).H > b.height }

func (s Slide) titleBox() textBox {
	box, align := textBox{usualSize: 56, height: titleHeight}, scene.Start
	if s.Layout == Cover {
		box, align = textBox{usualSize: 104, height: slideHeight / 3}, scene.Middle
	}
	box.set = func(size float64) scene.Scene {
		return scene.Paragraph(s.Title, scene.Font{Size: size, Bold: true, Color: theme.Ink}, textWidth, align)
	}
	return box
}

func (s Slide) pointsBox() textBox {
	if s.Layout == Wide || s.Layout == Coded {
		return textBox{func(size float64) scene.Scene { return s.points(size, textWidth, 6) }, 34, wideFigureTop - pointsTop - 8}
	}
	width := float64(textWidth)
	if s.hasFigure() {
		width = splitFigureLeft - textMargin - figureMargin
	}
	return textBox{func(size float64) scene.Scene { return s.points(size, width, size) }, 42, Split.canvas().H}
}

func (s Slide) points(size, width, gap float64) scene.Scene {
	font := scene.Font{Size: size, Color: theme.Ink}
	var points []scene.Scene
	for _, point := range s.Points {
		bullet := scene.Scene{W: size / 4, H: size / 4}.Boxed(scene.Style{Fill: theme.Accent}, size/8).Centered(0, font.LineHeight())
		points = append(points, scene.Row(scene.Start, size/2, bullet, scene.Paragraph(point, font, width-size, scene.Start)))
	}
	return scene.Column(scene.Start, gap, points...)
}
