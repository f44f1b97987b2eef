package svg

import (
	"fmt"
	"strconv"

	"golang.org/x/image/font/sfnt"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

var anchors = map[scene.Align]string{scene.Middle: ` text-anchor="middle"`, scene.End: ` text-anchor="end"`}

func (p painter) text(t scene.Text) {
	attributes := p.style(scene.Style{Fill: t.Color})
	if p.palette != nil {
		if font.Missing(t.Words) == "" {
			p.outlines(t, attributes)
			return
		}
		attributes += ` font-family="` + fontFamilies + `"` // the reader's fonts may have what ours lacks
	}
	if t.Bold {
		attributes += ` font-weight="700"`
	}
	fmt.Fprintf(p, `<text x="%s" y="%s" font-size="%s"%s%s>%s</text>`+"\n",
		number(t.At.X), number(t.Origin().Y), number(t.Size), anchors[t.Align], attributes, escape(t.Words))
}

func (p painter) outlines(t scene.Text, attributes string) {
	fmt.Fprintf(p, `<g aria-label="%s"%s%s>`, escape(t.Words), transform(t.Origin(), t.Size/font.Em), attributes)
	x := 0.0
	for _, r := range t.Words {
		glyph := font.Of(t.Bold).Glyph(r)
		if len(glyph.Outline) > 0 {
			fmt.Fprintf(p, `<use xlink:href="#%s" x="%s"/>`, glyphID(r, t.Bold), number(x))
		}
		x += glyph.Advance
	}
	fmt.Fprintln(p, "</g>")
}

// glyphID is the same in every file, so that two files pasted into one page agree.
func glyphID(r rune, bold bool) string {
	if bold {
		return "b" + strconv.Itoa(int(r))
	}
	return "r" + strconv.Itoa(int(r))
}

// defineGlyphs writes the outline of each character of the scene once.
func (p painter) defineGlyphs(s scene.Scene) {
	defined := map[string]bool{}
	fmt.Fprintln(p, "<defs>")
	for item := range s.Flat() {
		t, _ := item.(scene.Text)
		for _, r := range t.Words {
			id, outline := glyphID(r, t.Bold), font.Of(t.Bold).Glyph(r).Outline
			if !defined[id] && len(outline) > 0 {
				defined[id] = true
				fmt.Fprintf(p, `<path id="%s" d="%s"/>`+"\n", id, outlineData(outline))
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
