package scenetest

import (
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

func TestFlawsAreNoticed(t *testing.T) {
	word := scene.Label("overflow", scene.Plain)
	var collided, burst scene.Scene
	collided.Place(word, 0, 0)
	collided.Place(word, 20, 4)
	burst.Place(word, 0, 0)
	burst.Add(scene.Rect{W: word.W / 2, H: word.H, Style: scene.Style{Fill: theme.Dim}})
	clipped := word
	clipped.W /= 2
	for want, s := range map[string]scene.Scene{"overlaps": collided, "crosses": burst, "leaves": clipped} {
		if found := Flaws(s); len(found) != 1 || !strings.Contains(found[0], want) {
			t.Errorf("found %q, want one that %s", found, want)
		}
	}
}
