package theme

import (
	"testing"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

var palettes = map[string]*Palette{"light": Light, "dark": Dark, "print": Print}

func TestTextHasEnoughContrast(t *testing.T) {
	pairs := [][2]Color{
		{Ink, Paper}, {Muted, Paper}, {Accent, Paper}, {Alert, Paper}, {Ink, Panel}, {Muted, Panel},
		{Ink, Dim}, {Ink, AccentSoft}, {Accent, AccentSoft}, {Ink, AlertSoft}, {Alert, AlertSoft},
	}
	for _, rule := range trace.AllRules.List() {
		pairs = append(pairs, [2]Color{Rule(rule), Paper}, [2]Color{Rule(rule), Rule(rule).Soft()})
	}
	for step := range ShadeCount {
		pairs = append(pairs, [2]Color{Ink, Shade(step)})
	}
	for rank := range byte(64) {
		pairs = append(pairs, [2]Color{TileInk(rank), Tile(rank)}, [2]Color{Ink, Tile(rank).Soft()})
	}
	for name, p := range palettes {
		for _, pair := range pairs {
			if got := contrast(p[pair[0]], p[pair[1]]); got < 4.5 {
				t.Errorf("%s: %s on %s has contrast %.2f, want 4.5", name, pair[0], pair[1], got)
			}
		}
		if got := contrast(p[Line], p[Paper]); got < 3 {
			t.Errorf("%s: lines have contrast %.2f, want 3", name, got)
		}
	}
}

func TestTheJudgesTilesKeepTheirOrderWithoutHue(t *testing.T) {
	for name, p := range palettes {
		for tile := int64(2); tile < 1024; tile *= 2 {
			if luminance(p[Tile(board.Rank(tile))]) <= luminance(p[Tile(board.Rank(2*tile))]) {
				t.Errorf("%s: %d is not darker than %d", name, 2*tile, tile)
			}
		}
	}
}

func TestPrintIsGrey(t *testing.T) {
	for _, c := range Colors() {
		if rgb := Print[c].Opaque(); rgb.R != rgb.G || rgb.G != rgb.B {
			t.Errorf("%s is %s", c, Print[c])
		}
	}
}
