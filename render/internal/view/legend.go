package view

import (
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// chip gives a word or a number on a patch of colour.
func chip(words string, fill, ink theme.Color) scene.Scene {
	return scene.Label(words, scene.Strong.In(ink)).Padded(5, 1).Centered(22, 0).Boxed(scene.Style{Fill: fill}, 3)
}

// swatch gives a patch of colour for a legend.
func swatch(style scene.Style) scene.Scene { return scene.Scene{W: 18, H: 18}.Boxed(style, 3) }

func tileText(tile int64) string { return strconv.FormatInt(tile, 10) }

func textKey(sign, words string) sheet.Key {
	return sheet.Key{Sample: scene.Label(sign, scene.Strong), Sign: sign, Words: words}
}

// ruleKeys vouches for no rule of a faulty search.
func (o Options) ruleKeys(t *trace.Tree, rules trace.Rules) []sheet.Key {
	var keys []sheet.Key
	for _, rule := range rules.List() {
		words := o.say("rule." + rule.String())
		if t.Header().Mistake != "" {
			words = o.say("rule.faulty")
		}
		keys = append(keys, RuleTag(rule).Key(words))
	}
	return keys
}

// tileKeys explains the colours of boards that have no numbers.
func (o Options) tileKeys(d diagram.Diagram) []sheet.Key {
	if !d.Boards.NoNumbers {
		return nil
	}
	var present [256]bool
	for _, n := range d.Nodes {
		for _, rank := range []byte(n.Board.Ranks()) {
			present[rank] = true
		}
	}
	if !slices.Contains(present[1:], true) {
		return nil
	}
	var chips []scene.Scene
	for rank := byte(1); rank < 64; rank++ {
		if present[rank] {
			chips = append(chips, chip(tileText(board.Tile(rank)), theme.Tile(rank), theme.TileInk(rank)))
		}
	}
	const width = 520
	return []sheet.Key{{Sample: scene.Flow(scene.Start, width, 2, 2, chips...)}}
}
