//go:build !amd64 || purego

package grid

func slide(to, from *strip, rows, columns int, flip bool) (height int, top byte, merges int) {
	return slideWords(to, from, rows, columns, flip)
}

func stranded(s *strip, rows, columns int, rank byte) int {
	return strandedWords(s, rows, columns, rank)
}

func transpose(to, from *square, rows, columns int) { transposeWords(to, from, rows, columns) }
