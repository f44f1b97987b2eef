package view

import (
	"strconv"

	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/trace"
)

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
