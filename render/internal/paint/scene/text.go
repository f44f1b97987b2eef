package scene

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// TextSize is the size of ordinary text.
const TextSize = 16

// A Font is the look of some text.
type Font struct {
	Size  float64
	Bold  bool
	Mono  bool // letters of one width, for code; never bold
	Color theme.Color
}

// The usual fonts.
var (
	Plain  = Font{Size: TextSize, Color: theme.Ink}
	Strong = Font{Size: TextSize, Color: theme.Ink, Bold: true}
	Quiet  = Font{Size: TextSize, Color: theme.Muted}
	Code   = Font{Size: TextSize, Color: theme.Ink, Mono: true}
)

// In returns the font in another colour.
func (f Font) In(c theme.Color) Font {
	f.Color = c
	return f
}

// Face returns the face that draws the font's letters.
func (f Font) Face() *font.Face {
	switch {
	case f.Mono:
		return font.Mono()
	case f.Bold:
		return font.Bold()
	}
	return font.Regular()
}

// Width returns the length of a text on one line.
func (f Font) Width(text string) float64 { return f.Face().Width(text, f.Size) }

// LineHeight returns the distance from one line to the next.
func (f Font) LineHeight() float64 { return 1.25 * f.Size }

// An Align says which part of a thing lies at the place given for it.
type Align float64

// The alignments, as shares of the thing's length.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// A Text is one line of words. At is level with the middle of its digits.
type Text struct {
	At    Point
	Align Align
	Words string
	Font
}

// Origin returns the left end of the text's baseline.
func (t Text) Origin() Point {
	const halfDigit = 0.366
	return Point{t.At.X - float64(t.Align)*t.Width(t.Words), t.At.Y + halfDigit*t.Size}
}

func (t Text) under(g Group) Item {
	t.At, t.Size = g.point(t.At), t.Size*g.Scale
	return t
}

// Label returns one line of text as a scene of its size.
func Label(words string, f Font) Scene { return alignedLabel(words, f, Middle) }

// The alignment matters on a page, where the reader's font may be wider or narrower than ours.
func alignedLabel(words string, f Font, align Align) Scene {
	w, h := f.Width(words), f.LineHeight()
	return Scene{W: w, H: h, Items: []Item{Text{Point{w * float64(align), h / 2}, align, words, f}}}
}

// Paragraph returns text broken into lines of at most some width. It takes any text: see [Clean].
func Paragraph(words string, f Font, width float64, align Align) Scene {
	wrapped := f.Wrap(Clean(words), width)
	if n := float64(len(wrapped)); n > 1 && align == Middle {
		// Centred lines look best at about equal lengths.
		even := f.Wrap(Clean(words), min(width, f.Width(words)/n+3*f.Size))
		if len(even) == len(wrapped) && strings.Join(even, " ") == strings.Join(wrapped, " ") {
			wrapped = even
		}
	}
	var lines []Scene
	for _, line := range wrapped {
		lines = append(lines, alignedLabel(line, f, align))
	}
	return Column(align, 0, lines...)
}

// Wrap breaks text at spaces, and within a word only where that alone is too long.
func (f Font) Wrap(text string, width float64) []string {
	if text != "" && f.Width(text) <= width {
		return []string{text}
	}
	var lines []string
	for rest := []rune(text); len(rest) > 0; {
		end, lastSpace := 0, 0
		for used := 0.0; end < len(rest); end++ {
			if rest[end] == ' ' {
				lastSpace = end
			}
			used += f.Width(string(rest[end]))
			if used > width+0.01 && end > 0 {
				break
			}
		}
		next := end
		if end < len(rest) && lastSpace > 0 {
			end, next = lastSpace, lastSpace+1
		}
		lines, rest = append(lines, string(rest[:end])), rest[next:]
	}
	return lines
}

// Shorten makes any text fit one line of some width. It drops the middle, since similar texts differ at either end.
func (f Font) Shorten(text string, width float64) string {
	text = Clean(text)
	if f.Width(text) <= width {
		return text
	}
	letters, head, tail := []rune(text), 0, 0
	for room := width - f.Width("…"); ; {
		next, kept := letters[head], &head
		if 2*tail < head {
			next, kept = letters[len(letters)-1-tail], &tail
		}
		room -= f.Width(string(next))
		if room < 0 {
			return strings.TrimSpace(string(letters[:head])) + "…" + strings.TrimSpace(string(letters[len(letters)-tail:]))
		}
		*kept++
	}
}

// Clip is like [Font.Shorten], but drops the end: code that lacks its middle reads as other code.
func (f Font) Clip(text string, width float64) string {
	text = Clean(text)
	if f.Width(text) <= width {
		return text
	}
	room := width - f.Width("…")
	for i, letter := range text {
		room -= f.Width(string(letter))
		if room < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// Clean makes any text fit for a picture: one line, no control characters, and Hangul in whole syllables.
func Clean(text string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '\u00a0':
			return ' '
		case unicode.IsControl(r), r == '\ufffe', r == '\uffff':
			return -1
		}
		return r
	}, text)))
}

// SmallestText returns the size of the scene's smallest text, or infinity if it has none.
func (s Scene) SmallestText() float64 {
	smallest := math.Inf(1)
	for item := range s.Flat() {
		if text, isText := item.(Text); isText {
			smallest = min(smallest, text.Size)
		}
	}
	return smallest
}
