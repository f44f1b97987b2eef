package render

import (
	"fmt"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/advice"
	"github.com/tiletree/tiletree/trace/facts"
)

func (o Options) adviser() advice.Writer { return advice.Writer{Printer: o.printer(), Title: o.Title} }

// Mistakes lists entries of the catalogue of mistakes, a line for each.
func Mistakes(w io.Writer, mistakes []facts.Mistake, o DocumentOptions) error {
	return o.write(w, o.adviser().Catalogue(mistakes))
}

// Mistake explains one entry of the catalogue, with its counterexample and its fix.
func Mistake(w io.Writer, m facts.Mistake, o DocumentOptions) error {
	return o.write(w, o.adviser().Mistake(m))
}

// Check reports on a tested solution. For a wrong answer it walks through the counterexample and its likely cause.
func Check(w io.Writer, c facts.Check, o DocumentOptions) error {
	return o.write(w, o.adviser().Check(c))
}

// Diagnosis returns the verdict on a trace in one line of text, and then what is known about the cause of its fault.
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
