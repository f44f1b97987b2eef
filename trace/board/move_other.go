//go:build !amd64 || purego

package board

func (b Board) fastestMove(d Dir) (after Board, merges int) { return b.move(d) }
