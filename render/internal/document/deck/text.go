package deck

import (
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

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
	if s.Layout == Wide {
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
