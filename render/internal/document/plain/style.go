package plain

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

var (
	styleCode     = regexp.MustCompile("\x1b\\[[0-9;]*m")
	trailingSpace = regexp.MustCompile(" +\n")
)

// Strip takes the colours and styles out of a text, and the trailing spaces that they painted.
func Strip(text string) string { return trailingSpace.ReplaceAllString(withoutStyles(text), "\n") }

func withoutStyles(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return styleCode.ReplaceAllString(text, "")
}

// OneLine makes a user's text safe to print: line breaks become spaces, and other control characters go.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, strings.Join(strings.Fields(text), " "))
}

// Width returns the columns that a line takes; Hangul takes two for each syllable.
func Width(line string) int { return uniseg.StringWidth(withoutStyles(line)) }

// PadLeft aligns a line to the right of width columns.
func PadLeft(line string, width int) string { return padding(line, width) + line }

// PadRight aligns a line to the left of width columns.
func PadRight(line string, width int) string { return line + padding(line, width) }

func padding(line string, width int) string { return strings.Repeat(" ", max(0, width-Width(line))) }

// Bold returns text in bold.
func Bold(text string) string { return "\x1b[1m" + text + "\x1b[22m" }

// Faint returns text that recedes.
func Faint(text string) string { return "\x1b[2m" + text + "\x1b[22m" }

// Paint returns text on a fill. It sets both colours, so it suits dark and light terminals alike.
func Paint(text string, ink, fill theme.Color) string {
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm%s\x1b[39;49m", cubeIndex(ink), cubeIndex(fill), text)
}

// cubeIndex returns the nearest colour of the 6×6×6 cube, which more terminals have than true colour.
func cubeIndex(c theme.Color) int {
	level := func(channel uint8) int {
		if channel < 48 {
			return 0
		}
		return max(1, (int(channel)-35)/40) // the levels are 0, 95, 135, 175, 215 and 255
	}
	rgb := theme.Light[c].Opaque()
	return 16 + 36*level(rgb.R) + 6*level(rgb.G) + level(rgb.B)
}

// Shorten cuts a text to at most some columns, between characters, and ends it with an ellipsis if it did.
func Shorten(text string, columns int) string {
	used, kept := 0, 0
	for rest, state := text, -1; rest != ""; {
		var width int
		_, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		used += width
		if used > columns {
			return text[:kept] + "…"
		}
		if used < columns {
			kept = len(text) - len(rest)
		}
	}
	return text
}
