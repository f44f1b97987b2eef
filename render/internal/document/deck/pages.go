package deck

import (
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
	splitFigureLeft         = 900
)

func (l Layout) canvas() sheet.Canvas {
	if l == Split {
		return sheet.Canvas{W: slideWidth - splitFigureLeft - figureMargin, H: slideHeight - pointsTop - 2*figureMargin}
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
	if s.Layout == Wide {
		page.Place(points.fitted(), textMargin, pointsTop)
		page.Place(s.Figure, figureMargin, wideFigureTop)
		return page
	}
	page.Place(points.fitted().Centered(0, points.height), textMargin, pointsTop)
	page.Place(s.Figure, splitFigureLeft, pointsTop+figureMargin/2)
	return page
}

func (s Slide) cover() scene.Scene {
	parts := []scene.Scene{s.titleBox().fitted(), scene.Scene{W: 200, H: 10}.Boxed(scene.Style{Fill: theme.Accent}, 0)}
	for _, point := range s.Points {
		parts = append(parts, scene.Paragraph(point, scene.Font{Size: 44, Color: theme.Muted}, textWidth, scene.Middle))
	}
	return scene.Column(scene.Middle, 40, parts...).Centered(slideWidth, slideHeight)
}
