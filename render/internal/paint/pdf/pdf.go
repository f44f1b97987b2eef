// Package pdf paints scenes as vector PDF, with text that can be searched and copied.
package pdf

import (
	"bytes"
	"context"
	"io"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	pointsPerPixel = 0.75
	largestPage    = 14400     // points on a side: viewers open nothing larger
	maxPieces      = 8_000_000 // fpdf holds the whole document in memory
)

// Write paints one page for each frame. The same frames give the same bytes.
func Write(ctx context.Context, w io.Writer, frames scene.Frames, palette *theme.Palette) error {
	if pieces := frames.Count * piecesOf(frames.Frame(frames.Count-1)); pieces > maxPieces {
		return phrase.Errorf("a PDF of %d lines, curves and squares is %w (the limit is %d million)", pieces, scene.ErrTooLarge, maxPieces/1_000_000)
	}
	doc := document{fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt"}), palette, map[*font.Face]bool{}}
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetCreator("tiletree", false)
	doc.SetAutoPageBreak(false, 0)
	doc.embed(font.Regular())
	doc.embed(font.Bold())
	for i := range frames.Count {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		s := frames.Frame(i)
		doc.SetSubject(s.Alt, true)
		doc.page(s)
	}
	return doc.Output(w)
}

func piecesOf(s scene.Scene) (pieces int) {
	for item := range s.Flat() {
		switch item := item.(type) {
		case scene.Mosaic:
			pieces += len(item.Squares)
		case scene.Shape:
			pieces += len(item.Outline().Steps)
		}
	}
	return pieces
}

type document struct {
	*fpdf.Fpdf
	palette  *theme.Palette
	embedded map[*font.Face]bool
}

// embed adds a face to the document if it is new, and returns its name there.
func (d document) embed(face *font.Face) (family, style string) {
	family = "NotoSansKR"
	switch face {
	case font.Bold():
		style = "B"
	case font.Mono():
		family = "GoMono"
	}
	if !d.embedded[face] {
		d.embedded[face] = true
		d.AddUTF8FontFromBytes(family, style, bytes.Clone(face.TTF)) // fpdf writes into what it is given
	}
	return family, style
}

// page scales by a transform, because fpdf rounds coordinates to a hundredth.
func (d document) page(s scene.Scene) {
	scale := min(pointsPerPixel, largestPage/max(s.W, s.H))
	d.AddPageFormat("P", fpdf.SizeType{Wd: s.W * scale, Ht: s.H * scale})
	d.path(scene.Rect{W: s.W * scale, H: s.H * scale, Style: scene.Style{Fill: theme.Paper}}.Outline())
	d.SetLineJoinStyle("round")
	d.TransformBegin()
	d.TransformScaleXY(100*scale, 0, 0)
	for item := range s.Flat() {
		switch item := item.(type) {
		case scene.Mosaic: // PDF has a short form for rectangles
			d.SetFillColor(d.rgb(item.Fill))
			for square := range item.Rects() {
				d.Rect(square.X, square.Y, square.W, square.H, "F")
			}
		case scene.Shape:
			d.path(item.Outline())
		case scene.Text:
			d.text(item)
		}
	}
	d.TransformEnd()
}

func (d document) rgb(c theme.Color) (r, g, b int) {
	rgba := d.palette[c].Opaque()
	return int(rgba.R), int(rgba.G), int(rgba.B)
}

func (d document) path(p scene.Path) {
	var mode string
	if p.Fill != theme.None {
		mode = "F"
		d.SetFillColor(d.rgb(p.Fill))
	}
	if p.Stroke != theme.None {
		mode += "D"
		d.SetDrawColor(d.rgb(p.Stroke))
		d.SetLineWidth(p.Width)
		d.SetDashPattern(p.Dashes(), 0)
	}
	for _, step := range p.Steps {
		switch step.Verb {
		case scene.Move:
			d.MoveTo(step.To.X, step.To.Y)
		case scene.Line:
			d.LineTo(step.To.X, step.To.Y)
		case scene.Curve:
			d.CurveBezierCubicTo(step.C1.X, step.C1.Y, step.C2.X, step.C2.Y, step.To.X, step.To.Y)
		case scene.Close:
			d.ClosePath()
		}
	}
	d.DrawPath(mode)
}

// text writes each run of letters in the face that has them.
func (d document) text(t scene.Text) {
	pen := t.Origin()
	letters := []rune(strings.Map(func(r rune) rune {
		if t.Face().Glyph(r).Missing {
			return '□' // fpdf panics on characters past U+FFFF
		}
		return r
	}, t.Words))
	for len(letters) > 0 {
		face, length := t.Face().Glyph(letters[0]).Face, 1
		for length < len(letters) && t.Face().Glyph(letters[length]).Face == face {
			length++
		}
		run := string(letters[:length])
		family, style := d.embed(face)
		d.SetFont(family, style, t.Size)
		d.SetTextColor(d.rgb(t.Color))
		d.Text(pen.X, pen.Y, run)
		pen.X += face.Width(run, t.Size)
		letters = letters[length:]
	}
}
