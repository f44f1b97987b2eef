// Avx2gen writes the vector kernels that its arguments name. Each does to 32 lanes what its namesake
// in solver/internal/grid/words.go does to 8. Two packages that share no internal folder need them, so
// each gets its own output. This is a module of its own, so that building tiletree never needs avo.
package main

import (
	"flag"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	rowBytes = 32
	maxRows  = 64
)

func main() {
	ConstraintExpr("!purego")
	flag.Parse()
	kernels := map[string]func(){"slide": slide, "stranded": stranded, "transpose": transpose}
	for _, name := range flag.Args() {
		kernels[name]()
	}
	Generate()
}

// apply emits an instruction of two operands, in the assembler's order, into a new register.
func apply(instruction func(...Op), a, b Op) VecVirtual {
	result := YMM()
	instruction(a, b, result)
	return result
}

// apply3 is apply for the instructions that have no AVX-512 form, and so a fixed signature.
func apply3(instruction func(a, b, result Op), a, b Op) VecVirtual {
	result := YMM()
	instruction(a, b, result)
	return result
}

func zeros() VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

func load(m Mem) VecVirtual {
	v := YMM()
	VMOVDQU(m, v)
	return v
}

func argument(name string) Register { return Load(Param(name), GP64()) }

func rowAt(base Register, row int) Mem { return Mem{Base: base, Disp: row * rowBytes} }

func sumOfBytes(v, zero VecVirtual) GPVirtual {
	VPSADBW(zero, v, v)
	return fold(VPADDQ, v, 8)
}

// fold combines the 32 bytes of v, in halves down to the given number, into the start of a general register.
func fold(combine func(...Op), v VecVirtual, downTo int) GPVirtual {
	half, result := XMM(), GP64()
	VEXTRACTI128(U8(1), v, half)
	combine(half, v.AsX(), v.AsX())
	for bytes := 8; bytes >= downTo; bytes /= 2 {
		VPSRLDQ(U8(bytes), v.AsX(), half)
		combine(half, v.AsX(), v.AsX())
	}
	VMOVQ(v.AsX(), result)
	return result
}
