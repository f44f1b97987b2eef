//go:build !purego

package grid

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../../trace/board/internal/avx2gen . -out ../../../../solver/internal/grid/avx2_amd64.s slide stranded transpose

// useAVX2 is also off under GODEBUG=cpu.avx2=off.
var useAVX2 = cpu.X86.HasAVX2

func slide(to, from *strip, rows, columns int, flip bool) (height int, top byte, merges int) {
	switch {
	case !useAVX2:
		return slideWords(to, from, rows, columns, flip)
	case flip:
		return slideAVX2(to, &from[rows-1], -stripWidth, rows)
	default:
		return slideAVX2(to, &from[0], stripWidth, rows)
	}
}

func stranded(s *strip, rows, columns int, rank byte) int {
	if useAVX2 {
		return strandedAVX2(s, rows, rank)
	}
	return strandedWords(s, rows, columns, rank)
}

func transpose(to, from *square, rows, columns int) {
	if useAVX2 {
		transposeAVX2(to, from, rows, columns)
	} else {
		transposeWords(to, from, rows, columns)
	}
}

//go:noescape
func slideAVX2(to *strip, wall *row, step, rows int) (height int, top byte, merges int)

//go:noescape
func strandedAVX2(s *strip, rows int, rank byte) (tiles int)

//go:noescape
func transposeAVX2(to, from *square, rows, columns int)
