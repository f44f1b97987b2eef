// Package advice writes for someone whose solution is wrong: the catalogue of
// mistakes, and what check, verify and diff have found.
package advice

import (
	"cmp"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Writer makes pages in one language. Templates call its exported methods.
type Writer struct {
	Printer *msg.Printer
	Title   string // replaces a page's own heading
}

func (w Writer) page(name string, data any) page.Page {
	return page.Page{Printer: w.Printer, Template: "advice/" + name + ".md.tmpl", Data: data}
}

func (w Writer) say(key string, namesAndValues ...any) string {
	return w.Printer.Text("advice."+key, namesAndValues...)
}

// Heading returns the user's title, or else the page's own.
func (w Writer) Heading(own string) string { return cmp.Or(page.Escape(w.Title), own) }

// About returns a mistake's title, what or fix.
func (w Writer) About(name, part string) string {
	return page.Escape(w.Printer.Text("mistake." + name + "." + part))
}

// Place names the node that some moves lead to.
func (w Writer) Place(line board.Line) string {
	if len(line) == 0 {
		return w.say("start")
	}
	return line.String()
}

// Dirs returns the names of some directions.
func (w Writer) Dirs(dirs board.Line) []string {
	var names []string
	for _, d := range dirs {
		names = append(names, w.Printer.Dir(d))
	}
	return names
}

// A SuspectView is a suspect with its place in the ranking, from 1, or 0 if it is alone.
type SuspectView struct {
	Writer
	facts.Suspect
	Rank int
}

// Ranked prepares suspects for the template that lists them.
func (w Writer) Ranked(suspects []facts.Suspect) []SuspectView {
	views := make([]SuspectView, len(suspects))
	for i, s := range suspects {
		views[i] = SuspectView{Writer: w, Suspect: s}
		if len(suspects) > 1 {
			views[i].Rank = i + 1
		}
	}
	return views
}

// FewOrders returns the move orders that fit, unless they are too many to say anything.
func (s SuspectView) FewOrders() []string {
	const mostListed = 6
	if len(s.Orders) > mostListed {
		return nil
	}
	return s.Orders
}

// DepthList returns the depths that fit, as words for a list.
func (s SuspectView) DepthList() []string {
	var depths []string
	for _, depth := range s.Depths {
		depths = append(depths, strconv.Itoa(depth))
	}
	return depths
}

// Judge returns a board as a block that can be pasted into a program.
func (Writer) Judge(b board.Board) string { return "```\n" + b.JudgeFormat() + "```" }

// Argument returns a board as a command's input. A large one is left to a file.
func (Writer) Argument(b board.Board) string {
	if panel.IsLarge(b) {
		return "board.txt"
	}
	return `--board "` + b.String() + `"`
}
