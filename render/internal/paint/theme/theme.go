// Package theme holds the colours of figures and pages. A picture names each
// colour by its job, and a palette says what that job looks like.
package theme

import (
	"fmt"
	"image/color"
	"strconv"

	"github.com/tiletree/tiletree/trace"
)

// A Color is a job that a colour does. The zero Color paints nothing.
type Color uint8

// The jobs. Ink, Muted, Accent, Alert and the rules' colours are legible as text on Paper.
const (
	None       Color = iota
	Paper            // the background
	Ink              // text
	Muted            // secondary text
	Line             // edges and frames
	Grid             // hairlines, and what lies between a board's cells
	Panel            // an empty cell, or a quiet box
	Dim              // a tile or bar that is not the point; its text is Ink
	Accent           // the line in question and its tiles
	AccentSoft       // a wash of Accent; its text is Ink
	Alert            // what is wrong or lost
	AlertSoft        // a wash of Alert; its text is Ink
	firstShade
	firstRule     = firstShade + ShadeCount
	firstTile     = firstRule + RuleCount
	firstRuleSoft = firstTile + tileCount
	firstTileSoft = firstRuleSoft + RuleCount
	firstTileInk  = firstTileSoft + tileCount
	colorCount    = firstTileInk + tileCount
)

// OnStrong is the colour of text on Accent, Alert or a rule's colour.
const OnStrong = Paper

// ShadeCount is the number of steps of [Shade].
const ShadeCount = 4

// RuleCount is the number of colours for rules.
const RuleCount = 5

const (
	tileCount = 16 // the tiles 1 to 32768
	tileCycle = 5  // larger tiles reuse this many of the last colours, so that neighbouring values still differ
)

// Rule returns a pruning rule's colour.
func Rule(r trace.Rule) Color { return firstRule + Color(r-trace.Noop) }

// NthRule returns the colour of any search's nth rule, from 0. The vivid ones come first.
func NthRule(n int) Color { return firstRule + [RuleCount]Color{3, 2, 4, 1, 0}[n%RuleCount] }

// Shade returns a step of a scale that fades away from Accent. Its text is Ink.
func Shade(step int) Color { return firstShade + Color(step) }

// Tile returns the fill of a cell that holds a [board.Rank].
func Tile(rank byte) Color {
	if rank == 0 {
		return Panel
	}
	return firstTile + tileIndex(rank)
}

// TileInk returns the colour of the number on [Tile].
func TileInk(rank byte) Color {
	if rank == 0 {
		return Ink
	}
	return firstTileInk + tileIndex(rank)
}

// Soft returns a wash of the colour, on which Ink is legible.
func (c Color) Soft() Color {
	switch {
	case c == Accent:
		return AccentSoft
	case c == Alert:
		return AlertSoft
	case c >= firstRule && c < firstRuleSoft:
		return c + firstRuleSoft - firstRule
	}
	return Panel
}

// TextOn returns the colour of text that stands on this colour.
func (c Color) TextOn() Color {
	switch {
	case c == Ink, c == Accent, c == Alert, c >= firstRule && c < firstTile:
		return OnStrong
	case c >= firstTile && c < firstRuleSoft:
		return c + firstTileInk - firstTile
	}
	return Ink
}

func tileIndex(rank byte) Color {
	if rank > tileCount {
		return Color(tileCount - tileCycle + (rank-tileCount-1)%tileCycle)
	}
	return Color(rank - 1)
}

// Colors returns every Color but None.
func Colors() []Color {
	all := make([]Color, colorCount-1)
	for i := range all {
		all[i] = Color(i + 1)
	}
	return all
}

var jobNames = [firstRule]string{
	"none", "paper", "ink", "muted", "line", "grid", "panel", "dim", "accent", "accent-soft", "alert", "alert-soft",
	"shade-0", "shade-1", "shade-2", "shade-3",
}

// String returns a name that is fit for CSS, such as "accent", "seen", "tile-64" or "on-tile-64".
func (c Color) String() string {
	switch {
	case c < firstRule:
		return jobNames[c]
	case c < firstTile:
		return (trace.Noop + trace.Rule(c-firstRule)).String()
	case c < firstRuleSoft:
		return "tile-" + strconv.Itoa(1<<(c-firstTile))
	case c < firstTileInk:
		return (c - firstRuleSoft + firstRule).String() + "-soft"
	}
	return "on-" + (c - firstTileInk + firstTile).String()
}

// An RGB is a colour as 0xRRGGBB.
type RGB uint32

// String returns the colour as "#rrggbb".
func (c RGB) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// Opaque returns the colour as the image packages take it.
func (c RGB) Opaque() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// A Palette gives each Color its look.
type Palette [colorCount]RGB
