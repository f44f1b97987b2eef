package advice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// An observedView shows what a watched program did.
type observedView struct {
	Writer
	*facts.Observation
	check checkView
}

// Seen gives the observation for its template, or nil if nothing was seen.
func (c checkView) Seen() *observedView {
	if c.Observed == nil || c.Observed.Kind == facts.ObservedUnknown {
		return nil
	}
	return &observedView{c.Writer, c.Observed, c}
}

// Unwatched says why nothing was seen, where the user can do something about it.
func (c checkView) Unwatched() string {
	if c.Observed == nil || !c.Printer.Has("observed.why."+c.Observed.Cause) {
		return ""
	}
	why := c.Printer.Text("observed.why."+c.Observed.Cause, "Why", page.Escape(c.Observed.Why))
	return c.Printer.Text("observed.unwatched", "Why", why)
}

// Sentence says what was seen.
func (o observedView) Sentence() string {
	var unplayed board.Dir
	if o.Kind == facts.ObservedSkipped {
		unplayed = o.check.Line[o.Depth]
	}
	return o.Printer.Text("observed.saw."+string(o.Kind), "InMove", o.InMove, "Depth", o.Depth, "Wanted", o.check.Depth,
		"Next", o.Depth+1, "Dir", unplayed, "Want", o.check.Want, "Got", o.check.Answer(), "Crash", page.Escape(o.Crash))
}

// Listing gives the lines of source, numbered, with an arrow at the one that is named. Their common indent is dropped, to fit a phone.
func (o observedView) Listing() string {
	if len(o.Source) == 0 {
		return ""
	}
	texts, indent := make([]string, len(o.Source)), longestQuoted
	for i, line := range o.Source {
		texts[i] = strings.ReplaceAll(line.Text, "\t", "    ")
		if code := strings.TrimLeft(texts[i], " "); code != "" {
			indent = min(indent, len(texts[i])-len(code))
		}
	}
	width := len(strconv.Itoa(o.Source[len(o.Source)-1].Number))
	for i, line := range o.Source {
		arrow := " "
		if line.Number == o.Line {
			arrow = ">"
		}
		texts[i] = fmt.Sprintf("%s %*d  %s", arrow, width, line.Number, texts[i][min(indent, len(texts[i])):])
	}
	return codeBlock(texts)
}

// IsWrongMove reports a wrong board that can be held against the right one, lane by lane.
func (o observedView) IsWrongMove() bool { return o.Nearest != nil && o.Nearest.Got.Size() > 0 }

// Numbers gives a grid that is no board.
func (o observedView) Numbers() string {
	if _, err := board.New(o.Got); err == nil || o.Got == nil {
		return ""
	}
	var rows []string
	for _, row := range o.Got {
		rows = append(rows, o.Row(row))
	}
	return codeBlock(rows)
}

// Boards gives the pictures of any observation but a wrong move.
func (o observedView) Boards() []page.Figure {
	caption := func(name string) string { return o.Printer.Text("observed.caption." + name) }
	got, _ := board.New(o.Got) // zero if there is none
	switch {
	case o.Kind == facts.ObservedSkipped:
		return o.lineUpToTheSkip()
	case o.Nearest != nil:
		return o.boardFigures("seen",
			panel.Panel{Caption: o.say("caption.before", "Arrow", o.Nearest.Dir.Arrow()), Board: o.Nearest.Before},
			panel.Panel{Caption: o.say("caption.expected"), Board: o.Nearest.Want})
	case got.Size() == 0:
		return nil
	case o.Kind == facts.ObservedRestore:
		return o.boardFigures("seen",
			panel.Panel{Caption: caption("parent"), Board: o.Before},
			panel.Panel{Caption: caption("left"), Board: o.LeftBehind},
			panel.Panel{Caption: o.say("caption.got"), Board: got, Look: scene.BoardLook{MarkColor: theme.Alert}})
	case o.Kind == facts.ObservedScore:
		return o.boardFigures("seen", panel.Panel{Caption: caption("held"), Board: got, Look: scene.BoardLook{Marked: largestCell(got)}})
	}
	return o.boardFigures("seen", panel.Panel{Caption: caption("held"), Board: got})
}

func (o observedView) lineUpToTheSkip() []page.Figure {
	line := o.check.Line[:o.Depth+1]
	panels := o.stripPanels(line, boardsAlong(o.check.Board, line))
	last := &panels[len(line)]
	last.Caption, last.Look.MarkColor = o.Printer.Text("observed.caption.unplayed", "Move", last.Caption), theme.Alert
	return o.boardFigures("seen", panels...)
}
