package stateview

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Keys explains the marks in the states, and the short forms of a solution and a return value.
func (p Presenter) Keys(cards []diagram.Node) (keys []sheet.Key) {
	var changed, bold, solution, value bool
	for _, card := range cards {
		picture, _ := card.Picture.(picture)
		changed, solution = changed || picture.marksChange(), solution || card.Tag.Name == solutionSign
		bold = bold || picture.boldensChange()
		value = value || slices.ContainsFunc(card.Remarks, func(r diagram.Remark) bool { return strings.HasPrefix(r.Text, "= ") })
	}
	if changed {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(changedStyle), Sign: "■", Color: theme.Accent, Words: p.say("key.changed")})
	}
	if bold && !changed {
		keys = append(keys, sheet.SignKey(p.say("key.bold-sign"), p.say("key.bold")))
	}
	if solution {
		keys = append(keys, diagram.Tag{Shape: diagram.Rounded, Color: theme.Accent, Name: solutionSign}.Key(p.say("solution")))
	}
	if value {
		keys = append(keys, sheet.SignKey("=", p.say("key.returns")))
	}
	return keys
}
