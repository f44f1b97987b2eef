package diagram

import (
	"strconv"

	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// Key gives the legend's entry for tags that look like this one.
func (t Tag) Key(words string) sheet.Key {
	key := sheet.Key{Sample: t.scene(theme.None), Sign: t.Name, Color: t.Color, Words: words}
	if t.Shape == Stack {
		key.Sample.H -= stackDepth / 2 // nearly level with its words, yet clear of the next line
	}
	if key.Sign == "" {
		key.Sign = t.Lines[0]
	}
	return key
}

// EdgeKey gives the legend's entry for edges that look like e.
func EdgeKey(e Edge, words string) sheet.Key {
	sample := scene.Scene{W: 28, H: 20}
	sample.Add(scene.Polyline(e.style(), scene.Point{Y: 10}, scene.Point{X: 28, Y: 10}))
	sign := "━━"
	if e.Dashed {
		sign = "- - -"
	}
	return sheet.Key{Sample: sample, Sign: sign, Color: e.Highlight, Words: words}
}

// PendingKey gives the legend's entry for pending nodes.
func PendingKey(words string) sheet.Key {
	return sheet.Key{Sample: placeholder(24, 22), Sign: pendingSign, Words: words}
}

// TileKeys gives the legend's entry for the colours of boards that have no numbers, if it needs one.
func (d Diagram) TileKeys() []sheet.Key {
	var chips []scene.Scene
	for _, rank := range d.unnumberedRanks() {
		number := scene.Label(rankText(rank), scene.Strong.In(theme.TileInk(rank)))
		chips = append(chips, number.Padded(5, 1).Centered(22, 0).Boxed(scene.Style{Fill: theme.Tile(rank)}, 3))
	}
	if chips == nil {
		return nil
	}
	const widest = 600
	return []sheet.Key{{Sample: scene.Flow(scene.Middle, widest, 2, 2, chips...)}}
}

func (d Diagram) unnumberedRanks() (ranks []byte) {
	if !d.Boards.NoNumbers {
		return nil
	}
	var present [256]bool
	for _, n := range d.Nodes {
		for _, rank := range []byte(n.Board.Ranks()) {
			present[rank] = true
		}
	}
	for rank := byte(1); rank != 0; rank++ {
		if present[rank] {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

func rankText(rank byte) string { return strconv.FormatInt(board.Tile(rank), 10) }
