package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/facts"
)

// A ClassSet is a worksheet for each of some boards, and their answers.
type ClassSet struct {
	writer
	title  string
	sheets []studentSheet
}

// A studentSheet is one student's exercises.
type studentSheet struct {
	Title  string
	Number int           // 0 for the only sheet
	Given  []page.Figure // the starting board
	Pages  [][]exercise

	worksheet worksheet
}

// NewClassSet makes the sheets. Without chosen questions, a sheet has all that its board allows and its pages hold.
func NewClassSet(printer *msg.Printer, title string, boards []facts.Walkthrough, chosen []string) (ClassSet, error) {
	set := ClassSet{writer: writer{printer}, title: plain.OneLine(title)}
	if err := checkQuestions(chosen); err != nil {
		return set, err
	}
	for i, b := range boards {
		sheet := studentSheet{Title: set.title, worksheet: worksheet{explanation: explanation{set.writer, b.Explanation}, tree: b.Tree}}
		w := &sheet.worksheet
		if len(boards) > 1 {
			sheet.Number, w.prefix = i+1, fmt.Sprint("sheet-", i+1, "-")
		}
		if sheet.Title == "" {
			sheet.Title = set.Text("worksheet.title", "Size", w.Board.Size(), "Depth", w.Depth)
		}
		if w.needsStart() {
			sheet.Given = []page.Figure{w.board(w.prefix+"start", w.Text("explain.start"), w.Board, nil)}
		}
		if err := sheet.fill(chosen); err != nil {
			return set, fmt.Errorf("sheet %d: %w", i+1, err)
		}
		set.sheets = append(set.sheets, sheet)
	}
	for _, name := range chosen {
		if !slices.ContainsFunc(set.sheets, func(s studentSheet) bool { return s.asks(name) }) {
			return set, fmt.Errorf("the question %q suits none of these boards and settings: leave it out", name)
		}
	}
	return set, nil
}

// PageLabel numbers a page, counted from 0, and asks for the student's name.
func (s studentSheet) PageLabel(i int) string {
	return s.worksheet.Text("worksheet.page", "Sheet", s.Number, "Page", i+1, "Pages", len(s.Pages))
}

// Exercises gives those of all pages.
func (s studentSheet) Exercises() []exercise { return slices.Concat(s.Pages...) }

func (s studentSheet) asks(name string) bool {
	return slices.ContainsFunc(s.Exercises(), func(e exercise) bool { return e.name == name })
}

// KeyBoards gives the starting board, with the tiles to be circled marked, and the boards that are answers.
func (s studentSheet) KeyBoards() []page.Figure {
	w := s.worksheet
	if !w.byHand() {
		return nil
	}
	start := markedPanel(w.Text("explain.start"), w.Board, nil)
	if s.asks("sources") {
		start = markedPanel(start.Caption, w.Board, w.Shortest.Sources)
	}
	boards := []page.Figure{w.thumbnail("start", start)}
	for _, e := range s.Exercises() {
		boards = append(boards, e.KeyBoards...)
	}
	return boards
}

// Worksheets gives the students' pages, and after them the worked answers if asked.
func (c ClassSet) Worksheets(withAnswers bool) page.Page {
	data := map[string]any{"Sheets": c.sheets, "WithAnswers": withAnswers}
	return page.Page{Printer: c.Printer, Template: "report/worksheet.md.tmpl", Style: "worksheet", Data: data}
}

// Key gives the answers in brief, for whoever marks the sheets.
func (c ClassSet) Key() page.Page {
	data := map[string]any{"Sheets": c.sheets, "Title": c.title}
	return page.Page{Printer: c.Printer, Template: "report/key.md.tmpl", Style: "key", Data: data}
}
