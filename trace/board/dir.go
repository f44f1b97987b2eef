package board

import "strings"

// A Dir is the direction of a move.
type Dir uint8

// The four directions, in the UDLR order that breaks every tie.
const (
	Up Dir = iota
	Down
	Left
	Right
)

// Dirs returns the four directions in UDLR order.
func Dirs() [4]Dir { return [4]Dir{Up, Down, Left, Right} }

// Opposite returns the other direction on the same axis.
func (d Dir) Opposite() Dir { return d ^ 1 }

// Vertical reports whether d is Up or Down.
func (d Dir) Vertical() bool { return d == Up || d == Down }

// String returns U, D, L or R, and ? for any other value.
func (d Dir) String() string { return [...]string{"U", "D", "L", "R", "?"}[min(d, Right+1)] }

// Arrow returns ↑, ↓, ← or →, and ? for any other value.
func (d Dir) Arrow() string { return [...]string{"↑", "↓", "←", "→", "?"}[min(d, Right+1)] }

// MarshalText returns the direction's letter.
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// A Line is a sequence of moves.
type Line []Dir

// String returns the moves' letters, as in RDLUL.
func (l Line) String() string { return l.join(Dir.String, "") }

// Arrows returns the moves as arrows with spaces between them.
func (l Line) Arrows() string { return l.join(Dir.Arrow, " ") }

// MarshalText returns the moves' letters.
func (l Line) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

func (l Line) join(name func(Dir) string, separator string) string {
	names := make([]string, len(l))
	for i, d := range l {
		names[i] = name(d)
	}
	return strings.Join(names, separator)
}
