package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// A stage is one of the boards that tell a move.
type stage struct {
	caption string
	board   board.Board
	look    scene.BoardLook
	turned  bool
}

// beforeAndAfter gives the two boards of a move, with the tiles that merge marked on both.
func beforeAndAfter(b board.Board, d board.Dir) (before, after stage) {
	before, after = stage{board: b, look: scene.BoardLook{Motions: b.Motions(d)}}, stage{board: b.Play(board.Line{d})}
	for _, motion := range before.look.Motions {
		if motion.Merged {
			before.look.Marked, after.look.Marked = append(before.look.Marked, motion.From), append(after.look.Marked, motion.To)
		}
	}
	return before, after
}

// wrongStage marks the cells in which a board differs from the right one.
func wrongStage(caption string, got, want board.Board) stage {
	s := stage{caption: caption, board: got}
	if got != want {
		s.look = scene.BoardLook{Marked: want.Differences(got), MarkColor: theme.Alert, Frame: diagram.Look{Highlight: theme.Alert}.Frame()}
	}
	return s
}

func (s stage) scene(size boardSize) scene.Scene {
	font := scene.Strong
	if s.look.MarkColor != theme.None {
		font.Color = s.look.MarkColor
	}
	s.look.Side, s.look.NoNumbers, s.look.Tight = size.side, size.noNumbers, size.tight
	s.look.Dim = size.noNumbers && s.look.MarkColor == theme.Alert && s.look.Marked != nil // or red marks are lost among red tiles
	return scene.Column(scene.Middle, 5, scene.Label(s.caption, font), scene.Board(s.board, s.look))
}
