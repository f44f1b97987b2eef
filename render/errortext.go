package render

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// ErrorText returns an error's message in the options' language, as far as its parts have translations:
// each [board.ReadError], [search.LineError] and [phrase.Error], and a leading "standard input", "board" or "moves". A nil error gives "".
func ErrorText(err error, o Options) string {
	if err == nil {
		return ""
	}
	return o.inputName(o.translate(err))
}

func (o Options) translate(err error) string {
	var parts []error
	switch e := err.(type) { //nolint:errorlint // each level of the chain words its own part
	case *board.ReadError:
		return o.readError(e)
	case *search.LineError:
		return o.translate(phrase.Errorf("line %d: %w", e.Line, e.Err))
	case *phrase.Error:
		args := slices.Clone(e.Args)
		for i, arg := range args {
			if inner, isError := arg.(error); isError {
				args[i] = errors.New(o.translate(inner))
			}
		}
		return fmt.Errorf(o.printer().ErrorFormat(e.Format), args...).Error()
	case interface{ Unwrap() []error }:
		parts = e.Unwrap()
	case interface{ Unwrap() error }:
		parts = []error{e.Unwrap()}
	}
	text := err.Error()
	for _, part := range parts {
		if part != nil {
			text = strings.Replace(text, part.Error(), o.translate(part), 1)
		}
	}
	return text
}

func (o Options) readError(e *board.ReadError) string {
	p, key := o.printer(), "read."+e.Kind
	if o.Lang != Korean || !p.Has(key) {
		return e.Error()
	}
	cause := p.Text(key, "Found", e.Found, "Expected", e.Expected, "Place", e.Place,
		"Text", strconv.Quote(e.Text), "OtherLine", e.OtherLine)
	return p.Text("read-error", "Line", e.Line, "Cause", cause, "StartsWithDash", e.StartsWithDash)
}

// inputName translates the start of a message about an input that has no name of its own.
func (o Options) inputName(text string) string {
	for start, key := range map[string]string{"standard input: ": "input.standard", "board: ": "input.board", `moves "`: "input.moves"} {
		if strings.HasPrefix(text, start) {
			return strings.Replace(text, msg.For(msg.English).Text(key), o.printer().Text(key), 1)
		}
	}
	return text
}
