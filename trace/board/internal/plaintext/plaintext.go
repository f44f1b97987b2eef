// Package plaintext turns a file into text that a parser can take at face value.
package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text with \n line breaks and plain spaces, digits and punctuation.
// The file is UTF-8, or UTF-16 with a byte order mark. Bytes that are neither become U+FFFD, and garbled is then set.
func Decode(file []byte) (text string, garbled bool) {
	decoded, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), file) // neither decoder fails
	text, garbled = string(decoded), !utf8.Valid(decoded)
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	for i := range len(text) { // most files need no mapping, which is slow
		if c := text[i]; c > '~' || c < ' ' && c != '\n' && c != '\t' {
			return text[:i] + strings.Map(plainRune, text[i:]), garbled
		}
	}
	return text, garbled
}

// plainRune returns the ASCII character that r looks like, or -1 for one that cannot be seen.
func plainRune(r rune) rune {
	const endOfFile, hangulFiller = 0x1a, 0x3164 // typed as Ctrl-Z, and as an invisible space
	switch {
	case r >= ' ' && r <= '~' || r == '\n' || r == '\t', r >= '가' && r <= '힣', r >= 'À' && r <= 'ɏ':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case strings.ContainsRune("\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsSpace(r) || r == hangulFiller:
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == endOfFile:
		return -1
	case unicode.Is(unicode.Pd, r) || strings.ContainsRune("−─━═", r):
		return '-'
	case strings.ContainsRune("│┃║", r):
		return '|'
	case r >= '─' && r <= '╿':
		return '+'
	case strings.ContainsRune("·・∙ㆍ", r):
		return '.'
	case strings.ContainsRune("‘’“”", r):
		return '"'
	case r == '、':
		return ','
	}
	return r
}
