package raster

import (
	"bytes"
	"cmp"
	"context"
	"hash/maphash"
	"image"
	"image/color"
	"image/gif"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

const (
	stepDelay, lastDelay = 90, 400 // hundredths of a second
	blockSide            = 32      // of the squares in which changes are tracked
	gifColors            = 256
	maxFilmPixels        = 1024 << 20 // the encoder holds the changed part of every frame, at a byte for each pixel
)

// WriteGIF paints frames of one size as an animation that loops.
func WriteGIF(ctx context.Context, w io.Writer, frames scene.Frames, palette *theme.Palette, density float64) error {
	first := frames.Frame(0)
	width, height := pixels(first, density)
	if width*height*frames.Count > maxFilmPixels {
		return phrase.Errorf("a GIF of %d frames of %d×%d pixels is %w (the limit is %d megapixels in all)",
			frames.Count, width, height, scene.ErrTooLarge, maxFilmPixels>>20)
	}
	if err := Check(first, density); err != nil {
		return err
	}
	s := newScreen(newCanvas(first, palette, density))
	film := gif.GIF{Image: make([]*image.Paletted, frames.Count)}
	var colouring sync.WaitGroup // of one frame, while the next is painted
	defer colouring.Wait()
	for i := range frames.Count {
		if err := s.show(ctx, frames.Frame(i).Scaled(density)); err != nil {
			return err
		}
		colouring.Wait()
		changed := s.changed
		s.changed, s.spare = s.spare, changed
		colouring.Go(func() { film.Image[i] = paletted(changed, s.picture.Rect) })
		film.Delay, film.Disposal = append(film.Delay, stepDelay), append(film.Disposal, gif.DisposalNone)
	}
	colouring.Wait()
	film.Delay[frames.Count-1] = lastDelay
	return gif.EncodeAll(w, &film)
}

// A screen shows one frame after another. Little changes between them, so it paints only the items that touch a block whose items changed.
type screen struct {
	canvas                  // right only within those blocks
	shown   *image.RGBA     // the last frame
	blocks  image.Rectangle // all of them, as columns and rows
	hashes  []uint64        // by block, of the items that touch it, in their order
	seed    maphash.Seed
	changed []run // by the last frame
	spare   []run // room for those of the next
}

func newScreen(c canvas) *screen {
	return &screen{canvas: c, shown: image.NewRGBA(c.picture.Rect), blocks: blocksOf(c.picture.Rect), seed: maphash.MakeSeed()}
}

// A run is pixels of one colour in a row, from a point rightward.
type run struct {
	image.Point
	length int
	color  color.RGBA
}

func (s *screen) show(ctx context.Context, frame scene.Scene) error {
	type placed struct {
		scene.Item
		blocks image.Rectangle
	}
	var items []placed
	old := s.hashes
	s.hashes = make([]uint64, s.blocks.Dx()*s.blocks.Dy())
	for item := range frame.Flat() {
		hash, area := s.footprint(item)
		items = append(items, placed{item, blocksOf(area).Intersect(s.blocks)})
		for i := range s.indexes(items[len(items)-1].blocks) {
			s.hashes[i] = maphash.Comparable(s.seed, [2]uint64{s.hashes[i], hash})
		}
	}
	isStale := func(i int) bool { return old == nil || old[i] != s.hashes[i] }
	var stale []image.Rectangle
	for i := range s.indexes(s.blocks) {
		if isStale(i) {
			corner := image.Pt(i%s.blocks.Dx(), i/s.blocks.Dx()).Mul(blockSide)
			stale = append(stale, image.Rect(0, 0, blockSide, blockSide).Add(corner).Intersect(s.picture.Rect))
			s.clear(stale[len(stale)-1])
		}
	}
	err := s.paint(ctx, func(yield func(scene.Item) bool) {
		for _, item := range items {
			if slices.ContainsFunc(slices.Collect(s.indexes(item.blocks)), isStale) && !yield(item.Item) {
				return
			}
		}
	})
	s.changed = s.changed[:0]
	for _, area := range stale {
		s.changed = s.update(area, s.changed)
	}
	return err
}

// footprint returns a hash of an item, and an area outside which it paints nothing.
func (s *screen) footprint(item scene.Item) (hash uint64, area image.Rectangle) {
	around := func(p scene.Point, reach float64) image.Rectangle {
		const softEdge = 2
		return image.Rect(int(p.X), int(p.Y), int(p.X), int(p.Y)).Inset(-softEdge - int(math.Ceil(reach)))
	}
	switch item := item.(type) {
	case scene.Text:
		end := scene.Point{X: item.Origin().X + item.Width(item.Words), Y: item.At.Y}
		return maphash.Comparable(s.seed, item), around(scene.Point{X: item.Origin().X, Y: item.At.Y}, item.Size).Union(around(end, item.Size))
	case scene.Shape:
		var h maphash.Hash
		h.SetSeed(s.seed)
		path := item.Outline()
		maphash.WriteComparable(&h, path.Style)
		for _, step := range path.Steps {
			maphash.WriteComparable(&h, step)
			if step.Verb == scene.Curve { // a curve stays among its control points
				area = area.Union(around(step.C1, path.Width)).Union(around(step.C2, path.Width))
			}
			if step.Verb != scene.Close {
				area = area.Union(around(step.To, path.Width))
			}
		}
		return h.Sum64(), area
	}
	return 0, area
}

// blocksOf returns the columns and rows of the blocks that an area touches.
func blocksOf(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: area.Min.Div(blockSide), Max: area.Max.Add(image.Pt(blockSide-1, blockSide-1)).Div(blockSide)}
}

func (s *screen) indexes(blocks image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
			for x := blocks.Min.X; x < blocks.Max.X; x++ {
				if !yield(y*s.blocks.Dx() + x) {
					return
				}
			}
		}
	}
}

// update copies an area from the canvas to what is shown, and appends the pixels that this changes.
func (s *screen) update(area image.Rectangle, changed []run) []run {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := s.picture.PixOffset(area.Min.X, y), s.picture.PixOffset(area.Max.X, y)
		now, was := s.picture.Pix[from:to], s.shown.Pix[from:to]
		if bytes.Equal(now, was) {
			continue
		}
		for i := 0; i < len(now); i += 4 {
			if [4]byte(now[i:]) == [4]byte(was[i:]) {
				continue
			}
			at, c := image.Pt(area.Min.X+i/4, y), color.RGBA{now[i], now[i+1], now[i+2], now[i+3]}
			if last := len(changed) - 1; last >= 0 && changed[last].color == c && changed[last].Add(image.Pt(changed[last].length, 0)) == at {
				changed[last].length++
			} else {
				changed = append(changed, run{at, 1, c})
			}
		}
		copy(was, now)
	}
	return changed
}

// paletted holds the changed pixels of a picture in their commonest colours, and is transparent elsewhere.
// Flat colours stay exact, and only the soft edges of shapes are rounded off.
// Its bounds are whole blocks, so that a pixel more or less makes no difference, and are never empty.
func paletted(changed []run, picture image.Rectangle) *image.Paletted {
	var area image.Rectangle
	uses := map[color.RGBA]int{}
	for _, r := range changed {
		area = area.Union(image.Rect(r.X, r.Y, r.X+r.length, r.Y+1))
		uses[r.color] += r.length
	}
	commonest := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B}))
	})
	colors, nearest := color.Palette{color.Transparent}, map[color.RGBA]uint8{}
	for _, c := range commonest {
		if len(colors) < gifColors {
			nearest[c] = uint8(len(colors))
			colors = append(colors, c)
		} else {
			nearest[c] = uint8(1 + colors[1:].Index(c))
		}
	}
	blocks := blocksOf(cmp.Or(area, image.Rect(0, 0, 1, 1)))
	frame := image.NewPaletted(image.Rectangle{Min: blocks.Min.Mul(blockSide), Max: blocks.Max.Mul(blockSide)}.Intersect(picture), colors)
	for _, r := range changed {
		pixels, index := frame.Pix[frame.PixOffset(r.X, r.Y):][:r.length], nearest[r.color]
		for i := range pixels {
			pixels[i] = index
		}
	}
	return frame
}
