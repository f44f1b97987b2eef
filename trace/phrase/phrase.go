// Package phrase makes errors that can be worded again in another language.
//
// The English format is the key: templates/errors gives its Korean, and render.ErrorText applies it.
package phrase

import "fmt"

// An Error remembers what its message was made from.
type Error struct {
	Format string
	Args   []any
	plain  error
}

// Errorf is [fmt.Errorf] for a message that has a translation. The format must be a constant, so that a test can find it.
func Errorf(format string, args ...any) error {
	return &Error{Format: format, Args: args, plain: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.plain.Error() }

// Unwrap returns an error that wraps what the format's %w verbs name.
func (e *Error) Unwrap() error { return e.plain }
