package lesson

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
)

// markedPanel gives a board on which the marked tiles stand out, and the others fade.
func markedPanel(caption string, b board.Board, marked []board.Cell) panel.Panel {
	return panel.Panel{Caption: caption, Board: b, Look: scene.BoardLook{Marked: marked, Dim: len(marked) > 0}}
}

func (w writer) board(name, caption string, b board.Board, marked []board.Cell) page.Figure {
	return markedPanel(caption, b, marked).Figure(w.Printer, name)
}

// move draws one move with its arrows. The panels stand in for it as text, and where it would be too small to read.
func (w writer) move(name string, m boardview.Move, panels ...panel.Panel) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			picture, _ := m.Figure(view.OnPage(w.Printer, width))
			if picture.W > width || picture.SmallestText() < scene.SmallestNumber {
				return page.Joined(name, panel.Figures(w.Printer, name, panels...)).Draw(width)
			}
			return picture, nil
		},
		Text: func(width int) plain.Block { return panel.Text(w.Printer, width, panels...) },
	}
}
