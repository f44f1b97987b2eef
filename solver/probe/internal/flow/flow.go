// Package flow describes the instructions of a watched function, and the ones at which a debugger stops.
//
// A debugger cannot step through a program at any useful speed, so its probe lists the instructions, and is told the few stops.
package flow

import (
	"cmp"
	"slices"
)

// An Instruction is one of machine code or of Java's bytecode.
type Instruction struct {
	Address uint64
	Line    int
	Flow    Kind
	Target  uint64 // of a jump or a branch
}

// A Kind says where the program goes after an instruction. The zero Kind goes on to the next.
type Kind string

// The kinds of flow.
const (
	Jumps    Kind = "jump"
	Branches Kind = "branch" // to the target or to the next
	Switches Kind = "switch" // to an address that is worked out at run time
	Calls    Kind = "call"   // and comes back
	Enters   Kind = "enter"  // calls a watched function
	Leaves   Kind = "return"
)

// GoesOn reports whether the next instruction may run next.
func (i Instruction) GoesOn() bool { return i.Flow != Jumps && i.Flow != Switches && i.Flow != Leaves }

// Code is the instructions of a function, in order of address.
type Code []Instruction

// Successors returns the indexes of the instructions that may run after one.
func (c Code) Successors(i int) (next []int) {
	if c[i].GoesOn() && i+1 < len(c) {
		next = append(next, i+1)
	}
	target, inside := slices.BinarySearchFunc(c, c[i].Target, func(i Instruction, address uint64) int { return cmp.Compare(i.Address, address) })
	if inside && (c[i].Flow == Jumps || c[i].Flow == Branches) {
		next = append(next, target)
	}
	return next
}

// Reach returns the indexes that the program can get to from some, going no further than those for which ends is true.
func (c Code) Reach(from []int, ends func(int) bool) (reached []int) {
	seen := map[int]bool{}
	for ; len(from) > 0; from = from[1:] {
		if i := from[0]; !seen[i] {
			seen[i], reached = true, append(reached, i)
			if !ends(i) {
				from = append(from, c.Successors(i)...)
			}
		}
	}
	return reached
}

// Stops says where a probe stops in one function, apart from where that starts and returns.
type Stops struct {
	Lines   map[uint64]int      `json:"lines"`   // the line to report at an address
	Returns map[uint64]int      `json:"returns"` // the line of a return statement, at its last instruction
	Tests   map[uint64]TestStop `json:"tests"`
	Exits   []uint64            `json:"exits"` // where there is nothing to do but look up a test's Next
}

// A TestStop is the start of an if statement.
type TestStop struct {
	Line      int      `json:"line"`
	Variables []string `json:"variables"`
	// Next tells the line that ran after the test from where the call is next seen: at a stop, or at the instruction
	// that called a watched function. It has 0 where there is no line to report, and nothing for the test's own calls.
	Next map[uint64]int `json:"next"`
}
