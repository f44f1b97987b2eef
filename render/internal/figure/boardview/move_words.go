package boardview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// sliding counts the tiles that change their place.
func (m Move) sliding() int {
	return len(slices.DeleteFunc(m.Before.Motions(m.Dir), func(motion board.Motion) bool { return motion.From == motion.To }))
}

func (m Move) words(o view.Options) view.Words {
	after, merges := m.Before.Move(m.Dir)
	w := view.Words{
		Title:   o.Say("move.title", "Dir", m.Dir, "Sliding", m.sliding(), "Merges", merges),
		Warning: warning(o.Printer, m.Mistake), Note: o.Say("move.played", "Line", m.Played.Arrows()),
		Alt: o.Say("move.alt", "Before", boardInWords(o.Printer, m.Before), "After", boardInWords(o.Printer, after)),
	}
	switch {
	case m.faulty():
		w.Title = o.Say("move.title-faulty", "Dir", m.Dir, "Cells", len(after.Differences(m.Got)))
		if key := "mistake." + m.Mistake + ".title"; m.Got != after && o.Printer.Has(key) {
			w.Subtitle = o.Say("move.mistake", "What", o.Printer.Text(key))
		}
	case m.Style == trace.Rotate:
		w.Subtitle = o.Say("move.rotate", "Dir", m.Dir, "Degrees", 90*m.turns())
	}
	return w
}

func (m Move) keys(o view.Options) (keys []sheet.Key) {
	after, merges := m.Before.Move(m.Dir)
	if m.sliding() > 0 {
		arrow := scene.Scene{W: 28, H: 18, Items: []scene.Item{scene.Arrow(scene.Point{Y: 9}, scene.Point{X: 28, Y: 9}, theme.Ink, 2.2)}}
		keys = append(keys, sheet.Key{Sample: arrow, Words: o.Say("move.key-slides")})
	}
	switch {
	case m.faulty() && m.Got != after:
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: theme.Alert}), Words: o.Say("move.key-wrong")})
	case !m.faulty() && merges > 0:
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: theme.Accent}), Words: o.Say("move.key-merges")})
	}
	return keys
}
