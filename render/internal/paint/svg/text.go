package svg

import (
	"fmt"
	"strconv"

	"golang.org/x/image/font/sfnt"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

// Fonts whose letters are 0.6 of their size wide, as Go Mono's are, or narrower.
const monoFamilies = `'Go Mono',Menlo,Consolas,'DejaVu Sans Mono','Liberation Mono',monospace`

var anchors = map[scene.Align]string{scene.Middle: ` text-anchor="middle"`, scene.End: ` text-anchor="end"`}

func (p painter) text(t scene.Text) {
	attributes := p.style(scene.Style{Fill: t.Color})
	if p.palette != nil {
		if font.Missing(t.Words) == "" {
			p.outlines(t, attributes)
			return
		}
	}
	switch {
	case t.Mono:
		attributes += ` font-family="` + monoFamilies + `"`
	case p.palette != nil:
		attributes += ` font-family="` + fontFamilies + `"` // the reader's fonts may have what ours lacks
	}
	if t.Bold && !t.Mono {
		attributes += ` font-weight="700"`
	}
	fmt.Fprintf(p, `<text x="%s" y="%s" font-size="%s"%s%s>%s</text>`+"\n",
		number(t.At.X), number(t.Origin().Y), number(t.Size), anchors[t.Align], attributes, escape(t.Words))
}

func (p painter) outlines(t scene.Text, attributes string) {
	fmt.Fprintf(p, `<g aria-label="%s"%s%s>`, escape(t.Words), transform(t.Origin(), t.Size/font.Em), attributes)
	x := 0.0
	for _, r := range t.Words {
		glyph := t.Face().Glyph(r)
		if len(glyph.Outline) > 0 {
			fmt.Fprintf(p, `<use xlink:href="#%s" x="%s"/>`, glyphID(r, glyph), number(x))
		}
		x += glyph.Advance
	}
	fmt.Fprintln(p, "</g>")
}

// glyphID is the same in every file, so that two files pasted into one page agree.
func glyphID(r rune, glyph *font.Glyph) string { return glyph.Face.Key + strconv.Itoa(int(r)) }

// defineGlyphs writes the outline of each character of the scene once.
func (p painter) defineGlyphs(s scene.Scene) {
	defined := map[string]bool{}
	fmt.Fprintln(p, "<defs>")
	for item := range s.Flat() {
		t, _ := item.(scene.Text)
		for _, r := range t.Words {
			glyph := t.Face().Glyph(r)
			if id := glyphID(r, glyph); !defined[id] && len(glyph.Outline) > 0 {
				defined[id] = true
				fmt.Fprintf(p, `<path id="%s" d="%s"/>`+"\n", id, outlineData(glyph.Outline))
			}
		}
	}
	fmt.Fprintln(p, "</defs>")
}

func outlineData(outline sfnt.Segments) []byte {
	var data []byte
	for _, segment := range outline {
		data = append(data, "MLQC"[segment.Op])
		for i, at := range segment.Args[:max(1, segment.Op)] {
			if i > 0 {
				data = append(data, ' ')
			}
			data = fmt.Appendf(data, "%d %d", at.X.Round(), at.Y.Round())
		}
	}
	return data
}
