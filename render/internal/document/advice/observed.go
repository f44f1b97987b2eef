package advice

import (
	"slices"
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

// Seen returns the observation for its template, or nil if nothing was seen.
func (c checkView) Seen() *observedView {
	if c.Observed == nil || c.Observed.Kind == facts.ObservedUnknown {
		return nil
	}
	return &observedView{c.Writer, c.Observed, c}
}

// Unwatched says why nothing was seen, where the user can do something about it, with the code that ran if that is known.
func (c checkView) Unwatched() string {
	if c.Observed == nil || !c.Printer.Has("observed.why."+c.Observed.Cause) {
		return ""
	}
	why := c.Printer.Text("observed.why."+c.Observed.Cause, "Why", page.Escape(c.Observed.Why))
	text := c.Printer.Text("observed.unwatched", "Why", why)
	if o := (observedView{c.Writer, c.Observed, c}); o.Source != nil {
		text += "\n\n" + c.Printer.Text("observed.legend.unknown", "Steps", o.Steps) + "\n\n" + o.Listing()
	}
	return text
}

// Sentence says what was seen.
func (o observedView) Sentence() string {
	var unplayed board.Dir
	if o.Kind == facts.ObservedSkipped {
		unplayed = o.check.Line[o.Depth]
	}
	return o.Printer.Text("observed.saw."+string(o.Kind), "InMove", o.InMove, "InLoop", o.InLoop, "Depth", o.Depth, "Wanted", o.check.Depth, "Steps", o.Steps,
		"Next", o.Depth+1, "Dir", unplayed, "Want", o.check.Want, "Got", o.check.Answer(), "Crash", page.Escape(o.Crash))
}

// Origin says where a wrong answer comes from.
func (o observedView) Origin() string {
	a := o.Answer
	if a == nil {
		return ""
	}
	key := "set"
	switch {
	case a.Variable == "":
		key = "returned"
	case a.BeforeSearch:
		key = "set-before"
	}
	return o.Printer.Text("observed.origin."+key, "Name", page.Code(a.Variable), "Value", a.Value, "Line", a.Line, "Largest", a.Board.Max())
}

// Legend says which lines are listed, and what their marks mean.
func (o observedView) Legend() string {
	lane, vertical := 0, o.Nearest != nil && o.Nearest.Dir.Vertical()
	if o.IsWrongMove() {
		lane = o.Move(o.Nearest, "").Lane
	}
	marks := slices.ContainsFunc(o.Source, func(line facts.SourceLine) bool { return line.Marked })
	return o.Printer.Text("observed.legend."+string(o.Kind), "Marks", marks, "Lane", lane, "Vertical", vertical,
		"Counter", o.Counter != "", "Name", page.Code(o.Counter))
}

// Listing returns the lines of source, under the names of their files if those are not only the one that has been named.
func (o observedView) Listing() string {
	var parts []string
	for rest := o.Source; len(rest) > 0; {
		var lines []page.ListedLine
		file := rest[0].File
		for ; len(rest) > 0 && rest[0].File == file; rest = rest[1:] {
			lines = append(lines, page.ListedLine{Number: rest[0].Number, Text: quoted(rest[0].Text), Lit: rest[0].Marked})
		}
		if file != o.File || len(lines) < len(o.Source) {
			parts = append(parts, "**"+page.Escape(file)+"**")
		}
		parts = append(parts, page.Listing(lines))
	}
	return strings.Join(parts, "\n\n")
}

// IsWrongMove reports a wrong board that can be held against the right one, lane by lane.
func (o observedView) IsWrongMove() bool { return o.Nearest != nil && o.Nearest.Got.Size() > 0 }

// Numbers returns a grid that is no board.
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

// Boards returns the pictures of any observation but a wrong move.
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
		panels := []panel.Panel{{Caption: caption("held"), Board: got, Look: scene.BoardLook{Marked: largestCell(got)}}}
		if a := o.Answer; a != nil && a.Board.Size() > 0 {
			panels = append(panels, panel.Panel{Caption: o.Printer.Text("observed.caption.set", "Line", a.Line), Board: a.Board})
		}
		return o.boardFigures("seen", panels...)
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
