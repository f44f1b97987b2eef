// Package render turns traces and facts into figures, documents and terminal text.
// It never searches: exact values come to it as data or as a function.
// All of it is safe for concurrent use.
package render

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/msg"
)

// Options are what every renderer takes. The zero value is English, with the renderer's own title.
type Options struct {
	Lang Language
	// Title replaces the usual heading. It stays plain text in every format, whatever it holds.
	Title string
}

// A Language is the language of an output's words.
type Language string

// The languages.
const (
	English Language = msg.English
	Korean  Language = msg.Korean
)

// ParseLanguage reads "en" or "ko".
func ParseLanguage(code string) (Language, error) {
	if lang := Language(code); lang == English || lang == Korean {
		return lang, nil
	}
	return "", fmt.Errorf("unknown language %q: choose en or ko", code)
}

func (o Options) printer() *msg.Printer { return msg.For(string(o.Lang)) }
