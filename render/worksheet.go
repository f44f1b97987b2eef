package render

import (
	"errors"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/lesson"
)

// Worksheet writes the lesson of [Report] as exercises, with the answers at the end.
func Worksheet(w io.Writer, t Walkthrough, o DocumentOptions) error {
	return Worksheets(w, ClassSet{Sheets: []Walkthrough{t}}, o)
}

// A ClassSet is a worksheet for each student.
type ClassSet struct {
	// Sheets holds a walkthrough for each. Its Explanation is enough; a Tree with a mistake adds an exercise on that.
	Sheets []Walkthrough
	// Questions names the exercises to ask. Without any, each sheet has all that its board allows and four pages hold.
	// An unknown name is an error, which lists the known ones.
	Questions []string
	// SeparateKey leaves the answers to [AnswerKey].
	SeparateKey bool
}

// Worksheets writes each student's numbered pages, and after them all the answers.
func Worksheets(w io.Writer, set ClassSet, o DocumentOptions) error {
	sheets, err := set.prepare(o)
	if err != nil {
		return err
	}
	return o.write(w, sheets.Worksheets(!set.SeparateKey))
}

// AnswerKey writes the answers to [Worksheets] in brief.
func AnswerKey(w io.Writer, set ClassSet, o DocumentOptions) error {
	sheets, err := set.prepare(o)
	if err != nil {
		return err
	}
	return o.write(w, sheets.Key())
}

func (set ClassSet) prepare(o DocumentOptions) (lesson.ClassSet, error) {
	if len(set.Sheets) == 0 {
		return lesson.ClassSet{}, errors.New("the class set has no sheets")
	}
	for _, sheet := range set.Sheets {
		err := validExplanation(sheet.Explanation)
		if sheet.Tree != nil {
			err = validWalkthrough(sheet)
		}
		if err != nil {
			return lesson.ClassSet{}, err
		}
	}
	return lesson.NewClassSet(o.printer(), o.Title, set.Sheets, set.Questions)
}
