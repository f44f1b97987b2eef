package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

func stranded() {
	TEXT("strandedAVX2", NOSPLIT, "func(s *byte, rows int, rank byte) (tiles int)")
	from, rows, wanted := argument("s"), argument("rows"), YMM()
	VMOVD(Load(Param("rank"), GP32()), wanted.AsX())
	VPBROADCASTB(wanted.AsX(), wanted)
	zero, waiting, matches, firsts := zeros(), zeros(), zeros(), zeros()

	Label("row")
	ranks := load(rowAt(from, 0))
	match := apply(VPCMPEQB, ranks, wanted)
	first := apply3(VPANDN, match, waiting)
	VPAND(apply(VPCMPEQB, ranks, zero), waiting, waiting)
	VPOR(first, waiting, waiting)
	VPSUBB(match, matches, matches)
	VPSUBB(first, firsts, firsts)
	ADDQ(U8(rowBytes), from)
	DECQ(rows)
	JNZ(LabelRef("row"))

	Comment("A tile is stranded if it is the first of a pair that has no second.")
	unpaired := apply(VPSUBB, apply(VPSUBB, firsts, matches), firsts)
	Store(sumOfBytes(unpaired, zero), Return("tiles"))
	VZEROUPPER()
	RET()
}
