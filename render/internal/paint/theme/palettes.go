package theme

import (
	"fmt"
	"math"
	"strings"
)

// The three palettes. From 2 to 1024 the tiles grow steadily darker, so that their order
// survives colour blindness and a grey printer; blue is kept for the accent.
var (
	Light = palette(
		Palette{
			Paper: 0xffffff, Ink: 0x1b2029, Muted: 0x565f6d, Line: 0x848d9b, Grid: 0xd5d9e0, Panel: 0xf3f4f7, Dim: 0xd9dde4,
			Accent: 0x0b57c2, AccentSoft: 0xd6e6fd, Alert: 0xbe2a1c, AlertSoft: 0xfde0db,
		},
		[ShadeCount]RGB{0xb9c6db, 0xecd9a0, 0xfbf0c8, 0xf1f1ee},
		[RuleCount]RGB{0x5f6673, 0x8a6400, 0x00786a, 0xb8470b, 0x9a3a9e},
		[tileCount]RGB{
			0xe9e4cf, 0xfdeeb8, 0xfcd97e, 0xfbbb5e, 0xf79750, 0xee7350, 0xcc3d4d, 0xa82966,
			0x7f2478, 0x55237d, 0x2f2260, 0x0f4c5c, 0x13705f, 0x3d7a2a, 0x6b6410, 0x5c3d1e,
		})
	Dark = palette(
		Palette{
			Paper: 0x14171d, Ink: 0xf2f4f8, Muted: 0xa9b2c0, Line: 0x737e8f, Grid: 0x39404c, Panel: 0x20252e, Dim: 0x424a58,
			Accent: 0x74b3ff, AccentSoft: 0x1c3a63, Alert: 0xff8d7e, AlertSoft: 0x57241f,
		},
		[ShadeCount]RGB{0x46566f, 0x54482a, 0x37301c, 0x23262b},
		[RuleCount]RGB{0xa9b2c0, 0xe3c24f, 0x4fd1b9, 0xffa062, 0xe59aea},
		[tileCount]RGB{
			0xd9d5c3, 0xf3e5b2, 0xf2d07a, 0xf1b35b, 0xed904d, 0xe56e4d, 0xc43948, 0xad3270,
			0x8a3590, 0x613aa0, 0x403a94, 0x14657a, 0x13755f, 0x3d752a, 0x6f6812, 0x7a5028,
		})
	Print = palette(
		Palette{
			Paper: 0xffffff, Ink: 0x000000, Muted: 0x444444, Line: 0x777777, Grid: 0xbbbbbb, Panel: 0xfafafa, Dim: 0xdddddd,
			Accent: 0x000000, AccentSoft: 0xcccccc, Alert: 0x333333, AlertSoft: 0xe6e6e6,
		},
		[ShadeCount]RGB{0xa8a8a8, 0xc8c8c8, 0xe0e0e0, 0xf2f2f2},
		[RuleCount]RGB{0x666666, 0x666666, 0x666666, 0x666666, 0x666666},
		[tileCount]RGB{
			0xeeeeee, 0xe4e4e4, 0xd2d2d2, 0xc0c0c0, 0xadadad, 0x9a9a9a, 0x878787, 0x707070,
			0x5e5e5e, 0x4c4c4c, 0x3a3a3a, 0x282828, 0x111111, 0x555555, 0x333333, 0x1c1c1c,
		})
)

// palette completes p with the shades, the rules and the tiles. A tile's number is in Ink or Paper, whichever stands out more.
func palette(p Palette, shades [ShadeCount]RGB, rules [RuleCount]RGB, tiles [tileCount]RGB) *Palette {
	copy(p[firstShade:], shades[:])
	copy(p[firstRule:], rules[:])
	copy(p[firstTile:], tiles[:])
	for i, rule := range rules {
		p[firstRuleSoft+Color(i)] = mix(p[Paper], rule, 0.08)
	}
	for i, tile := range tiles {
		p[firstTileSoft+Color(i)] = fade(tile, p[Paper], 1.05*contrast(p[Dim], p[Paper]))
		ink := p[Ink]
		if contrast(tile, p[Paper]) > contrast(tile, ink) {
			ink = p[Paper]
		}
		p[firstTileInk+Color(i)] = ink
	}
	return &p
}

// fade keeps a colour's hue, and takes it toward the paper until it stands out by no more than some contrast.
func fade(c, paper RGB, most float64) RGB {
	share := 1.0
	for contrast(mix(paper, c, share), paper) > most {
		share *= 0.9
	}
	return mix(paper, c, share)
}

// mix returns base with a share of tint stirred in.
func mix(base, tint RGB, share float64) RGB {
	var mixed RGB
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(base>>shift&0xff), float64(tint>>shift&0xff)
		mixed |= RGB(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// contrast returns the WCAG 2 contrast ratio of two colours, from 1 to 21.
func contrast(a, b RGB) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c RGB) float64 {
	rgb := c.Opaque()
	return 0.2126*linear(rgb.R) + 0.7152*linear(rgb.G) + 0.0722*linear(rgb.B)
}

func linear(channel uint8) float64 {
	v := float64(channel) / 255
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

// Var returns the CSS expression for a colour on a page that includes [StyleSheet].
func (c Color) Var() string { return "var(--tt-" + c.String() + ")" }

// Declarations returns a palette as the CSS custom properties that [Color.Var] refers to.
func (p *Palette) Declarations() string {
	var css strings.Builder
	for _, c := range Colors() {
		fmt.Fprintf(&css, "--tt-%s:%s;", c, p[c])
	}
	return css.String()
}

// StyleSheet makes a page's colours follow the reader: light, dark, or grey on paper.
func StyleSheet() string {
	return fmt.Sprintf(":root{%s}\n@media (prefers-color-scheme:dark){:root{%s}}\n@media print{:root{%s}}\n",
		Light.Declarations(), Dark.Declarations(), Print.Declarations())
}
