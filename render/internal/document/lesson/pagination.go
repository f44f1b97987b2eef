package lesson

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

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
		return errors.New("none of the chosen questions suits its board")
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
		return fmt.Errorf("the questions take %d pages, and a sheet has at most %d: choose fewer", len(s.Pages), mostPages)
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

// heightBeside gives the height of words that have figures on their right.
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
