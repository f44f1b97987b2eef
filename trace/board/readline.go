package board

import (
	"fmt"
	"strings"
)

// ParseLine reads moves such as RDLUL. An empty text is the line of no moves.
func ParseLine(text string) (Line, error) {
	line := Line{}
	for _, letter := range strings.ToUpper(text) {
		d := strings.IndexRune(dirLetters, letter)
		if d < 0 {
			return nil, fmt.Errorf("move %d: found %q, expected U, D, L or R", len(line)+1, letter)
		}
		line = append(line, Dir(d))
	}
	return line, nil
}
