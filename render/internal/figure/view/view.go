// Package view decides what the figures of a search show: the tree, the icicle and the graph of
// distinct states, each folded until it fits. It knows no puzzle; a [Presenter] draws the states and has the words.
package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// Options are what every view takes. Only Printer is needed.
type Options struct {
	Printer  *msg.Printer
	Title    string // replaces the view's own
	Bare     bool   // no title and subtitle, for a page that has its own words
	NoLegend bool
	Plain    bool // no node numbers and no exit conditions, as in a textbook
	// Canvas is the room to fold into. For a page, give the column's width alone.
	Canvas sheet.Canvas
}

// OnPage returns the options for a figure in a document's column, which has its own words around it.
func OnPage(printer *msg.Printer, width float64) Options {
	return Options{Printer: printer, Bare: true, Canvas: sheet.Canvas{W: width}}
}

// Say returns one of the figures' messages.
func (o Options) Say(key string, namesAndValues ...any) string {
	return o.Printer.Text("figure."+key, namesAndValues...)
}

// NewSheet starts the words around a figure. The warning stays whatever the options say.
func (o Options) NewSheet(w Words) sheet.Sheet {
	return sheet.Sheet{
		Title: cmp.Or(scene.Clean(o.Title), w.Title), Subtitle: w.Subtitle, Warning: w.Warning, Note: w.Note, Alt: w.Alt,
		Bare: o.Bare, NoLegend: o.NoLegend, Canvas: o.Canvas,
	}
}

// A Direction is the way in which levels follow each other.
type Direction string

// The directions. The zero Direction is Downward, unless the other fits a fixed canvas better.
const (
	Downward  Direction = "TB"
	Rightward Direction = "LR"
)

// downwardIfLegible is the zero Direction for a tree that textbooks draw downward: it turns only if it must.
const downwardIfLegible Direction = "TB?"

func (d Direction) arrangements(canvas sheet.Canvas) []diagram.Arrangement {
	switch {
	case d == Rightward:
		return []diagram.Arrangement{diagram.Sideways}
	case !canvas.Fixed():
		return []diagram.Arrangement{diagram.Downward}
	case d == Downward:
		return []diagram.Arrangement{diagram.Downward, diagram.DownwardWide}
	}
	return []diagram.Arrangement{diagram.Downward, diagram.DownwardWide, diagram.Sideways}
}

// FitDiagram describes a diagram under each reduction in turn, and arranges it in every way that d allows, until one is legible.
// It returns that diagram and its reduction.
func FitDiagram[R sheet.Reduction](canvas sheet.Canvas, d Direction, reductions []R, describe func(R) diagram.Diagram) (diagram.Diagram, R) {
	type reduced struct {
		diagram.Diagram
		by R
	}
	best := sheet.Fit(canvas, reductions, func(r R) (figures []reduced) {
		described := describe(r)
		hasPorts := slices.ContainsFunc(described.Edges, func(e diagram.Edge) bool { return e.Label != "" })
		for _, a := range d.arrangements(canvas) {
			if !hasPorts || a != diagram.DownwardWide {
				described.Arrangement = a
				figures = append(figures, reduced{described, r})
			}
			if d == downwardIfLegible && described.Legible(described.Scale()) {
				return figures[len(figures)-1:]
			}
		}
		return figures
	})
	return best.Diagram, best.by
}

func number(id search.ID) string { return "#" + strconv.Itoa(int(id)) }

// State shows one node's state, as large as the canvas allows. It also returns it as a diagram, for DOT.
func State(p Presenter, id search.ID, words Words, o Options) (scene.Scene, diagram.Diagram, error) {
	const widestTitle = 600
	card := o.newCard(p, id, 0)
	p.FillState(&card, id, Detail{Canvas: o.Canvas, Unfinished: true})
	if _, isDot := card.Picture.(diagram.Dot); isDot || card.Picture == nil || p.Tree().State(id) == "" && !p.Tree().Node(id).IsCut() {
		return scene.Scene{}, diagram.Diagram{}, fmt.Errorf("node #%d has no state to draw", id)
	}
	words.Title, words.Subtitle = o.Say("board.state", "Node", card.Heading()), scene.Plain.Clip(p.Tree().Header().Title, widestTitle)
	words.Alt, words.Note = "", ""
	d := diagram.Diagram{Sheet: o.NewSheet(words), Nodes: []diagram.Node{card}}
	d.Keys = d.SwatchKeys()
	return Filling(d.Sheet, card.Picture.Scene(diagram.Look{})), d, nil
}

// Filling returns the figure of a picture that is to take all the room that its words leave, however small it is.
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
	card := Options{}.newCard(p, id, 0)
	d.NoLegend = true
	p.Fill(&card, id, d)
	s, _ := card.Card()
	return s
}
