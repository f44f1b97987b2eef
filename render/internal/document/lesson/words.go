package lesson

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A writer names and draws things in one language. Every section of a lesson embeds one.
type writer struct{ *msg.Printer }

// sentences joins sentences into a paragraph, passing over empty ones.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// arrowsAndLetters gives a line as arrows to read, and as letters to type.
func arrowsAndLetters(line board.Line) string { return line.Arrows() + " (" + line.String() + ")" }

func mapped[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func arrows(dirs []board.Dir) []string { return mapped(dirs, board.Dir.Arrow) }

func ruleNames(rules []trace.Rule) []string {
	return mapped(rules, func(r trace.Rule) string { return "`" + r.String() + "`" })
}

// tally names tiles by value, largest first: "3 tiles of 128", "one 64".
func (w writer) tally(tiles []int64) []string {
	counts := map[int64]int{}
	for _, tile := range tiles {
		counts[tile]++
	}
	values := slices.Sorted(maps.Keys(counts))
	slices.Reverse(values)
	return mapped(values, func(tile int64) string { return w.Text("explain.tiles", "Tile", tile, "Count", counts[tile]) })
}

// moveCaption labels the board after a move, numbered from 1.
func moveCaption(number int, d board.Dir) string { return strconv.Itoa(number) + " " + d.Arrow() }

// captionAfter labels the board that a line leads to.
func (w writer) captionAfter(line board.Line) string {
	if len(line) == 0 {
		return w.Text("explain.start")
	}
	return line.Arrows()
}

// dirsWhere gives the directions that pass a test, in UDLR order.
func dirsWhere(keep func(board.Dir) bool) []board.Dir {
	dirs := board.Dirs()
	return slices.DeleteFunc(dirs[:], func(d board.Dir) bool { return !keep(d) })
}

// noopMoves gives the moves that leave a board as it is.
func noopMoves(b board.Board) []board.Dir {
	return dirsWhere(func(d board.Dir) bool { return b.Play(board.Line{d}) == b })
}

func stuck(b board.Board) bool { return len(noopMoves(b)) == 4 }
