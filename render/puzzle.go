package render

import (
	"strings"

	"github.com/tiletree/tiletree/trace/facts"
)

// PuzzleWords gives the words in which the built-in puzzles label their searches.
// A key that is not one of theirs comes back as it is.
func PuzzleWords(lang Language) facts.Words { return wordsUnder("puzzle.", lang) }

// RecordWords is [PuzzleWords] for the notes of a recording.
func RecordWords(lang Language) facts.Words { return wordsUnder("record.", lang) }

func wordsUnder(prefix string, lang Language) facts.Words {
	printer := Options{Lang: lang}.printer()
	return func(key string, namesAndValues ...any) string {
		if !strings.HasPrefix(key, prefix) || !printer.Has(key) {
			return key
		}
		return printer.Text(key, namesAndValues...)
	}
}
