package stateview

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// Fill gives a card of the tree its state, and says how the node ended.
func (p Presenter) Fill(card *diagram.Node, id search.ID, d view.Detail) {
	n := p.tree.Node(id)
	if !d.NoPicture {
		p.fillPicture(card, n, d)
	}
	if n.IsCut() {
		card.Tag = p.ruleTag(n.Cut)
		card.Remark(p.evidence(n.Cut, d.Brevity)...)
	}
	// The badge's shape and colour tell the rule, so evidence as short as "12 + 7 > 15" says more than its name.
	if detail := scene.Clean(n.Cut.Detail); d.Brevity == view.Briefest && detail != "" && scene.Plain.Width(detail) <= shortEvidence {
		card.Tag.Name, card.Tag.Lines = "", []string{detail}
	}
	p.fillResult(card, n, d)
	p.markRejected(card, id, d.Rejected)
	p.fillReturn(card, n, d)
	ensureBody(card)
}

// FillState gives a card its state, and says whether that is a solution.
func (p Presenter) FillState(card *diagram.Node, id search.ID, d view.Detail) {
	n := p.tree.Node(id)
	p.fillPicture(card, n, d)
	p.fillResult(card, n, d)
	ensureBody(card)
}

// State paints one node's state, or gives an empty scene if it has none.
func (p Presenter) State(id search.ID) scene.Scene {
	picture := p.picture(id)
	if picture.parts == nil {
		return scene.Scene{}
	}
	return picture.Scene(diagram.Look{}).Padded(1, 1)
}

// ensureBody gives the edges of a card with nothing to show a dot to meet.
func ensureBody(card *diagram.Node) {
	if card.Picture == nil && card.Tag.Name == "" && card.Tag.Lines == nil {
		card.Picture = diagram.Dot{Side: 16}
	}
}

func (p Presenter) fillPicture(card *diagram.Node, n search.Node, d view.Detail) {
	picture := p.picture(n.ID)
	picture.colorsOnly = d.ColorsOnly
	switch {
	case picture.parts != nil:
		card.Picture = picture
		if picture.spells(n.Label) && card.ID != "" {
			card.Caption = number(n.ID)
		}
	case n.Label != "" && !n.IsCut(): // the label is all that there is to show
		card.Picture = textPicture(n.Label)
		card.Caption = ""
		if card.ID != "" {
			card.Caption = number(n.ID)
		}
	}
}

// fillResult marks a solution, and gives a score that the state does not show.
func (p Presenter) fillResult(card *diagram.Node, n search.Node, d view.Detail) {
	score := scene.Strong.Shorten(string(n.Score), widestBadge)
	badge := diagram.Tag{Shape: diagram.Rounded, Color: theme.Accent}
	switch {
	case d.Result && score != "" && !p.ownLine:
		badge.Name, score = p.say("best", "Score", score), ""
	case n.Solution && d.Brevity == view.Briefest:
		badge.Name = solutionSign
	case n.Solution:
		badge.Name = solutionSign + " " + p.say("solution")
	}
	if card.Tag.Name == "" && card.Tag.Lines == nil {
		card.Tag = badge
	} else if badge.Name != "" {
		card.Remark(badge.Name)
	}
	if picture, _ := card.Picture.(picture); score != "" && !picture.shows(score) {
		card.Remark(p.say("score", "Score", score))
	}
}

const solutionSign, shortEvidence = "✓", 110

func (p Presenter) fillReturn(card *diagram.Node, n search.Node, d view.Detail) {
	if d.Unfinished {
		return
	}
	if n.Exit != "" && n.Descendants == 0 && d.Brevity == view.Full {
		card.Remark(scene.Quiet.Clip(n.Exit, widestLabel))
	}
	if n.Value != "" {
		card.Remark(p.say("returns", "Value", scene.Quiet.Shorten(n.Value.String(), widestBadge), "Short", d.Brevity == view.Briefest))
	}
}

// evidence returns the lines under a cut's badge.
func (p Presenter) evidence(cut search.Cut, b view.Brevity) (lines []string) {
	if b <= view.Brief {
		lines = wrapped(cut.Detail, scene.Quiet, widestBadge, 3-int(b))
	}
	if b == view.Full && cut.Saved != nil && *cut.Saved > 0 {
		lines = append(lines, p.printer.Text("figure.stub.cuts", "Count", *cut.Saved))
	}
	return lines
}

// wrapped returns a text in at most so many lines of some width.
func wrapped(text string, f scene.Font, width float64, most int) []string {
	lines := f.Wrap(f.Clip(text, float64(most+1)*width), width)
	if len(lines) > most {
		lines = append(lines[:most-1], f.Clip(strings.Join(lines[most-1:], " "), width))
	}
	return lines
}
