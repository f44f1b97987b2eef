package raster

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	stepDelay, lastDelay = 90, 400 // hundredths of a second
	gifColors            = 256
	maxFilmPixels        = 1024 << 20 // the encoder holds the changed part of every frame, at a byte for each pixel
)

// WriteGIF paints frames of one size as an animation that loops.
func WriteGIF(ctx context.Context, w io.Writer, frames scene.Frames, palette *theme.Palette, density float64) error {
	width, height := pixels(frames.Frame(0), density)
	if width*height*frames.Count > maxFilmPixels {
		return phrase.Errorf("a GIF of %d frames of %d×%d pixels is %w (the limit is %d megapixels in all)",
			frames.Count, width, height, scene.ErrTooLarge, maxFilmPixels>>20)
	}
	var film gif.GIF
	var previous *image.RGBA
	for i := range frames.Count {
		picture, err := paint(ctx, frames.Frame(i), palette, density)
		if err != nil {
			return err
		}
		film.Image = append(film.Image, paletted(picture, previous))
		film.Delay, film.Disposal = append(film.Delay, stepDelay), append(film.Disposal, gif.DisposalNone)
		previous = picture
	}
	film.Delay[frames.Count-1] = lastDelay
	return gif.EncodeAll(w, &film)
}

// paletted keeps the pixels that differ from the previous frame, if there is one, in their commonest
// colours. Flat colours stay exact, and only the soft edges of shapes are rounded off.
func paletted(picture, previous *image.RGBA) *image.Paletted {
	var changed []image.Point
	uses := map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		from, to := y*picture.Stride, (y+1)*picture.Stride
		if previous != nil && bytes.Equal(picture.Pix[from:to], previous.Pix[from:to]) {
			continue
		}
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); previous == nil || c != previous.RGBAAt(x, y) {
				changed = append(changed, image.Pt(x, y))
				uses[c]++
			}
		}
	}
	commonest := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B}))
	})
	colors := color.Palette{color.Transparent}
	for _, c := range commonest[:min(len(commonest), gifColors-1)] {
		colors = append(colors, c)
	}
	nearest := map[color.RGBA]uint8{}
	for _, c := range commonest {
		nearest[c] = uint8(1 + colors[1:].Index(c))
	}
	frame := image.NewPaletted(boundsOf(changed).Intersect(picture.Rect), colors)
	for _, at := range changed {
		frame.SetColorIndex(at.X, at.Y, nearest[picture.RGBAAt(at.X, at.Y)])
	}
	return frame
}

// boundsOf returns a rectangle around some points, on a coarse grid so that a pixel more or less makes no difference. It is never empty.
func boundsOf(points []image.Point) image.Rectangle {
	const step = 32
	block := func(p image.Point) image.Rectangle { return image.Rect(0, 0, step, step).Add(p.Div(step).Mul(step)) }
	if len(points) == 0 {
		return block(image.Point{})
	}
	bounds := block(points[0])
	for _, p := range points {
		bounds = bounds.Union(block(p))
	}
	return bounds
}
