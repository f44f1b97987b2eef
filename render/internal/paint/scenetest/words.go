package scenetest

import (
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

// Words gives a picture's texts in painting order, with spaces between them.
func Words(s scene.Scene) string {
	var words []string
	for item := range s.Flat() {
		if text, isText := item.(scene.Text); isText {
			words = append(words, text.Words)
		}
	}
	return strings.Join(words, " ")
}

// WantWords fails a test unless a picture says each of some phrases.
func WantWords(t testing.TB, s scene.Scene, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words := Words(s); !strings.Contains(words, phrase) {
			t.Errorf("the figure lacks %q; it says: %s", phrase, words)
		}
	}
}

// NodePlaces gives the top left corner of each node's card, in painting order.
func NodePlaces(s scene.Scene) (places []scene.Point) {
	for item := range s.Flat() {
		if g, isGroup := item.(scene.Group); isGroup && g.Node != "" {
			places = append(places, g.At)
		}
	}
	return places
}
