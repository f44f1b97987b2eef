// Package raster paints scenes as PNG and as animated GIF.
package raster

import (
	"context"
	"image"
	"image/draw"
	"image/png"
	"io"
	"iter"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	maxPixels = 64 << 20 // 256 MiB while it is painted
	maxSide   = 32767    // what browsers and most viewers open
)

// Check says whether a scene can be painted at some pixels to each of its units.
func Check(s scene.Scene, density float64) error {
	if w, h := pixels(s, density); w > maxSide || h > maxSide || w*h > maxPixels {
		return phrase.Errorf("an image of %d×%d pixels is %w (the limit is %d megapixels, and %d on a side)",
			w, h, scene.ErrTooLarge, maxPixels>>20, maxSide)
	}
	return nil
}

func pixels(s scene.Scene, density float64) (w, h int) {
	return int(math.Ceil(s.W) * density), int(math.Ceil(s.H) * density)
}

// WritePNG paints a scene at some pixels to each of its units.
func WritePNG(ctx context.Context, w io.Writer, s scene.Scene, palette *theme.Palette, density float64) error {
	if err := Check(s, density); err != nil {
		return err
	}
	c := newCanvas(s, palette, density)
	c.clear(c.picture.Rect)
	if err := c.paint(ctx, s.Scaled(density).Flat()); err != nil {
		return err
	}
	return png.Encode(w, c.picture)
}

type canvas struct {
	*gg.Context
	picture *image.RGBA
	palette *theme.Palette
}

func newCanvas(s scene.Scene, palette *theme.Palette, density float64) canvas {
	picture := image.NewRGBA(image.Rectangle{Max: image.Pt(pixels(s, density))})
	c := canvas{gg.NewContextForRGBA(picture), picture, palette}
	c.SetLineCapButt()
	return c
}

func (c canvas) clear(area image.Rectangle) {
	draw.Draw(c.picture, area, image.NewUniform(c.palette[theme.Paper].Opaque()), image.Point{}, draw.Src)
}

func (c canvas) paint(ctx context.Context, items iter.Seq[scene.Item]) error {
	for item := range items {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		switch item := item.(type) {
		case scene.Shape:
			c.path(item.Outline())
		case scene.Text:
			c.text(item)
		}
	}
	return nil
}

func (c canvas) path(p scene.Path) {
	var at scene.Point
	for _, step := range p.Steps {
		switch step.Verb {
		case scene.Move:
			c.MoveTo(step.To.X, step.To.Y)
		case scene.Line:
			if step.To != at { // gg strokes a piece of no length as a blot
				c.LineTo(step.To.X, step.To.Y)
			}
		case scene.Curve:
			c.CubicTo(step.C1.X, step.C1.Y, step.C2.X, step.C2.Y, step.To.X, step.To.Y)
		case scene.Close:
			c.ClosePath()
		}
		at = step.To
	}
	if p.Fill != theme.None {
		c.SetColor(c.palette[p.Fill].Opaque())
		c.FillPreserve()
	}
	if p.Stroke != theme.None {
		c.SetColor(c.palette[p.Stroke].Opaque())
		c.SetLineWidth(p.Width)
		c.SetDash(p.Dashes()...)
		c.StrokePreserve()
	}
	c.ClearPath()
}

// text fills the same outlines that an SVG file holds.
func (c canvas) text(t scene.Text) {
	pen, scale := t.Origin(), t.Size/font.Em
	for _, r := range t.Words {
		glyph := t.Face().Glyph(r)
		for _, segment := range glyph.Outline {
			var x, y [3]float64
			for i, at := range segment.Args {
				x[i], y[i] = pen.X+float64(at.X)/64*scale, pen.Y+float64(at.Y)/64*scale
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				c.MoveTo(x[0], y[0])
			case sfnt.SegmentOpLineTo:
				c.LineTo(x[0], y[0])
			case sfnt.SegmentOpQuadTo:
				c.QuadraticTo(x[0], y[0], x[1], y[1])
			case sfnt.SegmentOpCubeTo:
				c.CubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
		pen.X += glyph.Advance * scale
	}
	c.SetColor(c.palette[t.Color].Opaque())
	c.Fill()
}
