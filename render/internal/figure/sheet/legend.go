package sheet

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

const keyHeight, sampleGap, keyGapX, keyGapY = 26, 8, 26, 3

// A Key is one entry of the legend.
type Key struct {
	Sample scene.Scene
	Words  string // empty for a sample that speaks for itself

	// Sign, in Color, stands in for Sample where there is only text.
	Sign  string
	Color theme.Color
}

// legend sets the keys in columns, unless they fit one line or a fixed canvas needs the height.
func (s Sheet) legend(width float64) scene.Scene {
	if s.NoLegend {
		return scene.Scene{}
	}
	if s.Keyless {
		s.Keys = nil
	}
	var all, wordless []scene.Scene
	var worded []Key
	for _, key := range s.Keys {
		all = append(all, key.entry(key.Sample.W, width))
		if key.Words == "" {
			wordless = append(wordless, all[len(all)-1])
		} else {
			worded = append(worded, key)
		}
	}
	if s.Note != "" {
		note := scene.Paragraph(s.Note, scene.Quiet, width, scene.Middle).Centered(0, keyHeight)
		all, wordless = append(all, note), append(wordless, note)
	}
	flowing := scene.Flow(scene.Middle, width, keyGapX, keyGapY, all...)
	if s.Canvas.Fixed() || flowing.H <= keyHeight {
		return flowing
	}
	return scene.Column(scene.Middle, keyGapY, grid(worded, width), scene.Flow(scene.Middle, width, keyGapX, keyGapY, wordless...))
}

// grid sets keys in as many columns as fit, each with its samples and its words lined up.
func grid(keys []Key, width float64) (table scene.Scene) {
	for rows := 1; rows <= len(keys); rows++ {
		var columns []scene.Scene
		for group := range slices.Chunk(keys, rows) {
			sampleWidth := 0.0
			for _, key := range group {
				sampleWidth = max(sampleWidth, key.Sample.W)
			}
			var entries []scene.Scene
			for _, key := range group {
				entries = append(entries, key.entry(sampleWidth, width))
			}
			columns = append(columns, scene.Column(scene.Start, 2*keyGapY, entries...))
		}
		table = scene.Row(scene.Start, keyGapX, columns...)
		if table.W <= width {
			break
		}
	}
	return table
}

func (k Key) entry(sampleWidth, width float64) scene.Scene {
	const leastForWords = 120
	words := scene.Paragraph(k.Words, scene.Quiet, max(leastForWords, width-sampleWidth-sampleGap), scene.Start)
	return scene.Row(scene.Middle, sampleGap, k.Sample.Centered(sampleWidth, 0), words).Centered(0, keyHeight)
}

// SignKey returns the entry for a sign made of text.
func SignKey(sign, words string) Key {
	return Key{Sample: scene.Label(sign, scene.Strong), Sign: sign, Words: words}
}

// Swatch returns a patch of colour for a key.
func Swatch(style scene.Style) scene.Scene { return scene.Scene{W: 18, H: 18}.Boxed(style, 3) }
