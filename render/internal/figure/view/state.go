package view

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// State shows one node's state, as large as the canvas allows. It also gives it as a diagram, for DOT.
func State(p Presenter, id search.ID, words Words, o Options) (scene.Scene, diagram.Diagram, error) {
	const widestTitle = 600
	card := newCard(p, id, 0)
	p.FillState(&card, id, Detail{Canvas: o.Canvas, Brevity: Briefest, Unfinished: true})
	if p.Tree().State(id) == "" || card.Picture == nil {
		return scene.Scene{}, diagram.Diagram{}, fmt.Errorf("node #%d has no state to draw", id)
	}
	words.Title, words.Subtitle = o.Say("board.state", "Node", card.Caption), scene.Plain.Shorten(p.Tree().Header().Title, widestTitle)
	words.Alt, words.Note = "", ""
	d := diagram.Diagram{Sheet: o.NewSheet(words), Nodes: []diagram.Node{card}}
	d.Keys = d.SwatchKeys()
	return Filling(d.Sheet, card.Picture.Scene(diagram.Look{})), d, nil
}

// Filling gives the figure of a picture that is to take all the room that its words leave, however small it is.
func Filling(s sheet.Sheet, picture scene.Scene) scene.Scene {
	const sideOnPage = 320
	w, h := float64(sideOnPage), float64(sideOnPage)
	if s.Canvas.Fixed() {
		w, h = s.Room(picture.W, picture.H)
	}
	if zoom := min(w/picture.W, h/picture.H); zoom > 1 {
		picture = picture.Scaled(0.999 * zoom) // or rounding could make the words shrink
	}
	return s.Around(picture)
}

// Card paints one node as the tree does.
func Card(p TreePresenter, id search.ID, d Detail) scene.Scene {
	card := newCard(p, id, 0)
	p.Fill(&card, id, d)
	s, _ := card.Card()
	return s
}
