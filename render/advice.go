package render

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tiletree/tiletree/render/internal/advice"
	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func (o Options) adviser() advice.Writer { return advice.Writer{Printer: o.printer(), Title: o.Title} }

// Mistakes lists entries of the catalogue of mistakes, a line for each.
func Mistakes(w io.Writer, mistakes []facts.Mistake, o DocumentOptions) error {
	for _, m := range mistakes {
		if err := o.knowsMistake(m.Name); err != nil {
			return err
		}
	}
	return o.write(w, o.adviser().Catalogue(mistakes))
}

// Mistake explains one entry of the catalogue, with its counterexample and its fix.
func Mistake(w io.Writer, m facts.Mistake, o DocumentOptions) error {
	if err := o.knowsMistake(m.Name); err != nil {
		return err
	}
	return o.writeWithInput(w, o.adviser().Mistake(m), m.Board)
}

// Check reports on a tested solution. For a wrong answer it walks through the counterexample and its likely cause.
func Check(w io.Writer, c facts.Check, o DocumentOptions) error {
	switch {
	case c.OK:
		return o.write(w, o.adviser().Check(c))
	case c.Failure == nil:
		return errors.New("the check has neither passed nor failed")
	}
	return o.writeWithInput(w, o.adviser().Check(c), c.Board)
}

// writeWithInput writes a page that holds a board to paste into a program. Text would
// indent it as it does all code, and many programs cannot read a line that starts with a space.
func (o DocumentOptions) writeWithInput(w io.Writer, p page.Page, input board.Board) error {
	var text strings.Builder
	if err := o.write(&text, p); err != nil {
		return err
	}
	flush := "\n" + strings.TrimSpace(input.JudgeFormat())
	_, err := io.WriteString(w, strings.Replace(text.String(), strings.ReplaceAll(flush, "\n", "\n  "), flush, 1))
	return err
}

// Diagnosis gives the verdict on a trace in one line of text, and then what is known about the cause of its fault.
// It ignores the Format of its options.
func Diagnosis(w io.Writer, d facts.Diagnosis, o DocumentOptions) error {
	if d.Fault == nil {
		_, err := fmt.Fprintln(w, o.printer().Text("advice.verify.ok", "Nodes", d.Nodes, "Answer", d.Answer))
		return err
	}
	if _, err := fmt.Fprintf(w, "wrong: %s\n\n", o.adviser().FaultLine(d.Fault)); err != nil {
		return err
	}
	o.Format = Text
	return o.write(w, o.adviser().Diagnosis(d))
}

func (o Options) knowsMistake(name string) error {
	if !o.printer().Has("mistake." + name + ".title") {
		return fmt.Errorf("unknown mistake %q", name)
	}
	return nil
}
