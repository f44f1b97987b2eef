package plain

import "github.com/rivo/uniseg"

// Shorten cuts a text to at most some columns, between characters, and ends it with an ellipsis if it did.
func Shorten(text string, columns int) string {
	used, kept := 0, 0
	for rest, state := text, -1; rest != ""; {
		var width int
		_, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		used += width
		if used > columns {
			return text[:kept] + "…"
		}
		if used < columns {
			kept = len(text) - len(rest)
		}
	}
	return text
}
