// Package font measures and outlines text in the embedded typefaces, so that a
// figure comes out the same on every machine. It is safe for concurrent use.
package font

import (
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/tiletree/tiletree/templates"
)

// Em is the size of the text in which glyphs are measured.
const Em = 1000

// A Face is a typeface in one weight.
type Face struct {
	Key      string // a letter that tells it from the other faces
	TTF      []byte
	fallback func() *Face // draws what this face lacks; may be nil
	parsed   *sfnt.Font
	glyphs   sync.Map // rune → *Glyph
	// ascii holds some of them again where they are quicker to find, since fitting a figure measures its words many times.
	ascii [128]atomic.Pointer[Glyph]
}

// A Glyph is one character's shape. Its origin is on the baseline, and y grows downward.
type Glyph struct {
	Face    *Face // the one that has the shape
	Advance float64
	Outline sfnt.Segments
	Missing bool // the face lacks the character, and Outline is a box
}

// The faces, each read when it is first needed. Mono has letters of one width, for code, and takes its Hangul from Regular.
var (
	Regular = sync.OnceValue(func() *Face { return newFace("r", must(templates.Font("NotoSansKR-Regular.ttf")), nil) })
	Bold    = sync.OnceValue(func() *Face { return newFace("b", must(templates.Font("NotoSansKR-Bold.ttf")), nil) })
	Mono    = sync.OnceValue(func() *Face { return newFace("m", gomono.TTF, Regular) })
)

func newFace(key string, ttf []byte, fallback func() *Face) *Face {
	return &Face{Key: key, TTF: ttf, fallback: fallback, parsed: must(sfnt.Parse(ttf))}
}

// must is for reading the embedded files, which the tests show to be sound.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Glyph returns a character's shape.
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
	if index == 0 && f.fallback != nil {
		return f.fallback().Glyph(r)
	}
	g := &Glyph{
		Face:    f,
		Advance: float64(must(f.parsed.GlyphAdvance(nil, index, fixed.I(Em), font.HintingNone)).Round()),
		Outline: must(f.parsed.LoadGlyph(nil, index, fixed.I(Em), nil)),
		Missing: index == 0,
	}
	f.glyphs.Store(r, g)
	return g
}

// Width returns the length of one line of text.
func (f *Face) Width(text string, size float64) float64 {
	var width float64
	for _, r := range text {
		width += f.Glyph(r).Advance
	}
	return width * size / Em
}

// Missing returns the characters of a text that the regular face cannot draw.
func Missing(text string) string {
	var missing []rune
	for _, r := range text {
		if Regular().Glyph(r).Missing {
			missing = append(missing, r)
		}
	}
	return string(missing)
}
