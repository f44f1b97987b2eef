// Package font measures and outlines text in the embedded typeface, so that a
// figure comes out the same on every machine. It is safe for concurrent use.
package font

import (
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/tiletree/tiletree/templates"
)

// Em is the size of the text in which glyphs are measured.
const Em = 1000

// A Face is the typeface in one weight.
type Face struct {
	TTF    []byte
	parsed *sfnt.Font
	glyphs sync.Map // rune → *Glyph
	// ascii holds some of them again where they are quicker to find, since fitting a figure measures its words many times.
	ascii [128]atomic.Pointer[Glyph]
}

// A Glyph is one character's shape. Its origin is on the baseline, and y grows downward.
type Glyph struct {
	Advance float64
	Outline sfnt.Segments
	Missing bool // the face lacks the character, and Outline is a box
}

var regular, bold = loader("fonts/NotoSansKR-Regular.ttf"), loader("fonts/NotoSansKR-Bold.ttf")

func loader(name string) func() *Face {
	return sync.OnceValue(func() *Face {
		ttf := must(templates.FS.ReadFile(name))
		return &Face{TTF: ttf, parsed: must(sfnt.Parse(ttf))}
	})
}

// must is for reading the embedded files, which the tests show to be sound.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Of gives the regular or the bold face.
func Of(isBold bool) *Face {
	if isBold {
		return bold()
	}
	return regular()
}

// Glyph gives a character's shape.
func (f *Face) Glyph(r rune) *Glyph {
	if uint(r) >= uint(len(f.ascii)) {
		return f.load(r)
	}
	g := f.ascii[r].Load()
	if g == nil {
		g = f.load(r)
		f.ascii[r].Store(g)
	}
	return g
}

func (f *Face) load(r rune) *Glyph {
	if g, found := f.glyphs.Load(r); found {
		return g.(*Glyph)
	}
	index := must(f.parsed.GlyphIndex(nil, r))
	g := &Glyph{
		Advance: float64(must(f.parsed.GlyphAdvance(nil, index, fixed.I(Em), font.HintingNone)).Round()),
		Outline: must(f.parsed.LoadGlyph(nil, index, fixed.I(Em), nil)),
		Missing: index == 0,
	}
	f.glyphs.Store(r, g)
	return g
}

// Width gives the length of one line of text.
func (f *Face) Width(text string, size float64) float64 {
	var width float64
	for _, r := range text {
		width += f.Glyph(r).Advance
	}
	return width * size / Em
}

// Missing gives the characters of a text that the typeface cannot draw.
func Missing(text string) string {
	var missing []rune
	for _, r := range text {
		if regular().Glyph(r).Missing {
			missing = append(missing, r)
		}
	}
	return string(missing)
}
