package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// group is the number of rows that one sweep pushes onto the lanes: as many as the registers allow.
const group = 4

// secondsAt is the distance in rows from a tile to its mask, in the scratch space between the two passes.
const secondsAt = maxRows + group

func slide() {
	TEXT("slideAVX2", 0, "func(to, wall *byte, step, rows int) (height int, top byte, merges int)")
	scratch := GP64()
	LEAQ(AllocLocal((2*secondsAt+1)*rowBytes).Offset(rowBytes), scratch)
	ANDQ(I8(-rowBytes), scratch)
	zero := zeros()
	markPairs(scratch, zero)
	pack(scratch, zero)
	VZEROUPPER()
	RET()
}

func markPairs(scratch Register, zero VecVirtual) {
	Comment("Away from the wall: double the second tile of each pair. A lane with none waiting holds 0xff.")
	from, step, rows, out := argument("wall"), argument("step"), argument("rows"), GP64()
	MOVQ(scratch, out)
	waiting, largest, merges := apply(VPCMPEQB, zero, zero), zeros(), zeros()

	Label("mark")
	ranks := load(rowAt(from, 0))
	second := apply(VPCMPEQB, ranks, waiting)
	VPBLENDVB(apply(VPCMPEQB, ranks, zero), waiting, ranks, waiting)
	VPOR(second, waiting, waiting)
	VPSUBB(second, ranks, ranks)
	VPMAXUB(ranks, largest, largest)
	VPSUBB(second, merges, merges)
	VMOVDQU(ranks, rowAt(out, 0))
	VMOVDQU(second, rowAt(out, secondsAt))
	ADDQ(step, from)
	ADDQ(U8(rowBytes), out)
	DECQ(rows)
	JNZ(LabelRef("mark"))

	Comment("Fill the last group with empty rows.")
	for r := range group - 1 {
		VMOVDQU(zero, rowAt(out, r))
		VMOVDQU(zero, rowAt(out, secondsAt+r))
	}
	Store(fold(VPMAXUB, largest, 1).As8(), Return("top"))
	Store(sumOfBytes(merges, zero), Return("merges"))
}

func pack(scratch Register, zero VecVirtual) {
	Comment("Back toward the wall: drop the first tile of each pair, and push the others onto their lanes.")
	to, end, in, at := argument("to"), GP64(), argument("rows"), GP64()
	MOVQ(to, end)
	DECQ(in)
	ANDQ(I8(-group), in)
	SHLQ(U8(5), in)
	ADDQ(scratch, in)
	absorbed, lengths := zeros(), zeros()

	Label("group")
	var keep, pushed [group]VecVirtual
	for i := range group {
		r := group - 1 - i
		pushed[i] = load(rowAt(in, r))
		empty := apply(VPCMPEQB, pushed[i], zero)
		keep[i] = apply(VPCMPEQB, apply3(VPOR, empty, absorbed), zero)
		VPAND(empty, absorbed, absorbed)
		VPOR(rowAt(in, secondsAt+r), absorbed, absorbed)
		VPSUBB(keep[i], lengths, lengths)
	}
	MOVQ(to, at)
	JMP(LabelRef("more"))

	Label("sweep")
	for i, v := range push(at, keep, pushed, zero, func(r int) VecVirtual { return load(rowAt(at, r)) }) {
		VMOVDQA(v, pushed[i])
	}
	ADDQ(U32(group*rowBytes), at)
	Label("more")
	CMPQ(at, end)
	JB(LabelRef("sweep"))

	Comment("What was pushed off the end makes new rows.")
	push(at, keep, pushed, zero, func(int) VecVirtual { return zero })
	ADDQ(U32(group*rowBytes), end)
	SUBQ(U32(group*rowBytes), in)
	CMPQ(in, scratch)
	JAE(LabelRef("group"))

	height := fold(VPMAXUB, lengths, 1)
	MOVBQZX(height.As8(), height)
	Store(height, Return("height"))
}

// push passes a group of rows through a group of pushes. In the lanes that a push keeps,
// each row takes the tile of the row before it. It gives the tiles that go on to the next rows.
func push(at Register, keep, pushed [group]VecVirtual, zero VecVirtual, row func(int) VecVirtual) [group]VecVirtual {
	for r := range group {
		ranks := row(r)
		for i := range group {
			if ranks == zero && pushed[i] == zero {
				continue
			}
			next := YMM()
			VPBLENDVB(keep[i], pushed[i], ranks, next)
			pushed[i], ranks = ranks, next
		}
		VMOVDQU(ranks, rowAt(at, r))
	}
	return pushed
}
