package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// transpose turns eight columns at a time, so that a narrow grid costs less.
func transpose() {
	window := GLOBL("window", RODATA|NOPTR) // read at the right place, it selects the first so many lanes
	for i, word := range [2 * rowBytes / 8]U64{^U64(0), ^U64(0), ^U64(0), ^U64(0)} {
		DATA(8*i, word)
	}

	TEXT("transposeAVX2", NOSPLIT, "func(to, from *byte, rows, columns int)")
	to, from, rows, columns, mask := argument("to"), argument("from"), argument("rows"), argument("columns"), GP64()
	LEAQ(window.Offset(rowBytes), mask)
	SUBQ(rows, mask)
	inside := load(Mem{Base: mask})

	Label("half")
	for _, interleave := range []func(...Op){VPUNPCKLBW, VPUNPCKHBW} {
		for r, column := range eightColumns(from, interleave) {
			VMOVDQU(apply3(VPAND, inside, column), rowAt(to, r))
		}
		ADDQ(U32(8*rowBytes), to)
		SUBQ(U8(8), columns)
		JLE(LabelRef("done"))
	}
	ADDQ(U8(rowBytes/2), from)
	JMP(LabelRef("half"))

	Label("done")
	VZEROUPPER()
	RET()
}

// eightColumns interleaves the 32 rows in runs of 1, 2, 4 and 8 bytes, until each register is a column.
func eightColumns(from Register, interleaveBytes func(...Op)) []VecVirtual {
	var v []VecVirtual
	for r := 0; r < 16; r += 2 {
		upper, lower := halfRows(from, r), halfRows(from, r+1)
		v = append(v, apply(interleaveBytes, lower, upper))
	}
	stages := [][2]func(...Op){{VPUNPCKLWD, VPUNPCKHWD}, {VPUNPCKLDQ, VPUNPCKHDQ}, {VPUNPCKLQDQ, VPUNPCKHQDQ}}
	for stage, interleave := range stages {
		var next []VecVirtual
		for i := range v {
			if partner := i | 1<<stage; partner != i {
				next = append(next, apply(interleave[0], v[partner], v[i]), apply(interleave[1], v[partner], v[i]))
			}
		}
		v = next
	}
	return v
}

// halfRows pairs half a row with the same half 16 rows down, since AVX2 shuffles each half of a register apart.
func halfRows(from Register, r int) VecVirtual {
	v := YMM()
	VBROADCASTI128(rowAt(from, r), v)
	VINSERTI128(U8(1), rowAt(from, r+16), v, v)
	return v
}
