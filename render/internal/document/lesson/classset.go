package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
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
			return set, phrase.Errorf("sheet %d: %w", i+1, err)
		}
		set.sheets = append(set.sheets, sheet)
	}
	for _, name := range chosen {
		if !slices.ContainsFunc(set.sheets, func(s studentSheet) bool { return s.asks(name) }) {
			return set, phrase.Errorf("the question %q suits none of these boards and settings: leave it out", name)
		}
	}
	return set, nil
}

// PageLabel numbers a page, counted from 0, and asks for the student's name.
func (s studentSheet) PageLabel(i int) string {
	return s.worksheet.Text("worksheet.page", "Sheet", s.Number, "Page", i+1, "Pages", len(s.Pages))
}

// Exercises returns those of all pages.
func (s studentSheet) Exercises() []exercise { return slices.Concat(s.Pages...) }

func (s studentSheet) asks(name string) bool {
	return slices.ContainsFunc(s.Exercises(), func(e exercise) bool { return e.name == name })
}

// KeyBoards returns the starting board, with the tiles to be circled marked, and the boards that are answers.
func (s studentSheet) KeyBoards() []page.Figure {
	w := s.worksheet
	if panel.IsLarge(w.Board) {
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

// Worksheets returns the students' pages, and after them the worked answers if asked.
// A sheet with more to follow has an even number of pages, so that nothing else is printed on its back.
func (c ClassSet) Worksheets(withAnswers bool) page.Page {
	sheets := slices.Clone(c.sheets)
	for i, s := range sheets {
		if len(s.Pages)%2 == 1 && (withAnswers || len(sheets) > 1) {
			sheets[i].Pages = append(slices.Clip(s.Pages), nil)
		}
	}
	data := map[string]any{"Sheets": sheets, "WithAnswers": withAnswers}
	return page.Page{Printer: c.Printer, Template: "report/worksheet.md.tmpl", Style: "worksheet", Data: data}
}

// Key returns the answers in brief, for whoever marks the sheets.
func (c ClassSet) Key() page.Page {
	data := map[string]any{"Sheets": c.sheets, "Title": c.title}
	return page.Page{Printer: c.Printer, Template: "report/key.md.tmpl", Style: "key", Data: data}
}

// A browser cannot number the pages of each sheet from 1, so the pages are cut here, by estimated heights.
// The lengths, in pixels, follow templates/page/worksheet.css.
const (
	mostPages               = 4
	paperWidth, paperHeight = 673, 935 // inside the margins of both A4 and Letter
	nameLine, titleLine     = 36, 40
	headingLine, textLine   = 32, 18
	writingLine             = 27
	figureZoom, figureGap   = 0.85, 8
)

// paperFont is larger than the style sheet's, since the reader's font may run wider than ours.
var paperFont = scene.Font{Size: 14.5}

// firstToGo are the exercises that a sheet leaves out if it would run past its pages, in that order.
var firstToGo = []string{"seen", "axis", "greedy", "bound", "size", "ceiling", "noop", "pairs", "lane", "order", "tree", "first-moves"}

// fill numbers the exercises and sets them on pages.
func (s *studentSheet) fill(chosen []string) error {
	all := s.worksheet.exercises(chosen)
	if len(all) == 0 {
		return phrase.Errorf("none of the chosen questions suits its board")
	}
	s.Pages = s.paginate(all)
	for _, spare := range firstToGo {
		if len(s.Pages) <= mostPages || len(chosen) > 0 {
			break
		}
		all = slices.DeleteFunc(all, func(e exercise) bool { return e.name == spare })
		s.Pages = s.paginate(all)
	}
	if len(s.Pages) > mostPages {
		return phrase.Errorf("the questions take %d pages, and a sheet has at most %d: choose fewer", len(s.Pages), mostPages)
	}
	return nil
}

func (s *studentSheet) paginate(all []exercise) [][]exercise {
	w := s.worksheet
	pages := [][]exercise{nil}
	used := nameLine + titleLine*textLines(s.Title, paperWidth*paperFont.Size/22) + heightBeside(s.Given, func(width float64) float64 {
		return textHeight(w.Text("puzzle.rules"), width)
	})
	noted := false
	for i, e := range all {
		e.Number = i + 1
		if e.aboutCuts && !noted {
			e.Question, noted = sentences(e.Question, w.Text("worksheet.cut-note")), true
		}
		height := e.height()
		if used+height > paperHeight {
			pages, used = append(pages, nil), nameLine
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], e)
		used += height
	}
	return pages
}

func (e exercise) height() float64 {
	parts := func(width float64) (height float64) {
		const leastRoom = 150 // or the line to write on starts below the words
		for i, p := range e.Parts {
			height += writingLine * float64(1+p.Lines)
			if text := e.Label(i) + p.Text; paperFont.Width(text)+leastRoom > width {
				height += textHeight(text, width)
			}
		}
		return height
	}
	if len(e.Blanks) == 0 {
		return headingLine + heightBeside(e.Given, func(width float64) float64 { return textHeight(e.Question, width) + parts(width) })
	}
	question := heightBeside(e.Given, func(width float64) float64 { return textHeight(e.Question, width) })
	return headingLine + question + printed(e.Blanks).H + figureGap + parts(paperWidth)
}

// heightBeside returns the height of words that have figures on their right.
func heightBeside(figures []page.Figure, words func(width float64) float64) float64 {
	if len(figures) == 0 {
		return words(paperWidth)
	}
	picture := printed(figures)
	return max(picture.H, words(max(paperWidth/4, paperWidth-picture.W-2*figureGap)))
}

func textLines(text string, width float64) float64 { return float64(len(paperFont.Wrap(text, width))) }

func textHeight(text string, width float64) float64 { return textLine*textLines(text, width) + 4 }

// printed sets figures as the style sheet does on paper.
func printed(figures []page.Figure) scene.Scene {
	const width = paperWidth / figureZoom
	pictures := make([]scene.Scene, len(figures))
	for i, figure := range figures {
		picture, _ := figure.Draw(page.ColumnWidth) // boards, lanes and frames cannot fail
		pictures[i] = picture.Scaled(min(1, width/picture.W))
	}
	return scene.Flow(scene.Start, width, figureGap, figureGap, pictures...).Scaled(figureZoom)
}
