package probe

import (
	"cmp"
	"maps"
	"slices"
)

// A debugger cannot step through a program at any useful speed, so its probe lists a watched function's instructions,
// and is told the few at which to stop.

// An Instruction is one of machine code or of Java's bytecode.
type Instruction struct {
	Address uint64
	Line    int
	Flow    Flow
	Target  uint64 // of a jump or a branch
}

// A Flow says where the program goes after an instruction. The zero Flow goes on to the next.
type Flow string

// The flows.
const (
	Jumps    Flow = "jump"
	Branches Flow = "branch" // to the target or to the next
	Switches Flow = "switch" // to an address that is worked out at run time
	Calls    Flow = "call"   // and comes back
	Enters   Flow = "enter"  // calls a watched function
	Leaves   Flow = "return"
)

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

// code is the instructions of a watched function, in order of address.
type code struct {
	Watch
	Stops
	all []Instruction
}

// stopsIn returns the stops for a watch.
func stopsIn(w Watch, instructions []Instruction) Stops {
	c := &code{Watch: w, all: instructions, Stops: Stops{Lines: map[uint64]int{}, Returns: map[uint64]int{}, Tests: map[uint64]TestStop{}}}
	tested, starts := map[int]bool{}, []int{}
	for _, b := range w.Function.Branches {
		if !slices.Contains(w.Tests, b.Test.First) {
			continue
		}
		if !tested[b.Test.First] { // else it shares the stop of an earlier if
			start := c.startOf(b)
			if start < 0 {
				continue
			}
			starts = append(starts, start)
			c.Stops.Tests[c.all[start].Address] = TestStop{b.Test.First, w.Function.testedOn(b.Test.First), map[uint64]int{}}
		}
		for line := b.Test.First; line <= b.Test.Last; line++ {
			tested[line] = slices.Contains(w.Tests, line)
		}
	}
	for _, line := range w.Lines {
		if first := slices.IndexFunc(c.all, func(i Instruction) bool { return i.Line == line }); first >= 0 && !tested[line] {
			c.Stops.Lines[c.all[first].Address] = line
		}
	}
	c.findReturns()
	for _, start := range starts {
		c.findNext(start, tested)
	}
	return c.Stops
}

// startOf returns the index of an instruction that runs once each time that an if does, before it decides; or -1.
func (c *code) startOf(b Branch) int {
	heads, jumps := b.placement.heads, []int(nil)
	for i, instruction := range c.all {
		if instruction.Flow == Jumps && b.Test.Holds(instruction.Line) {
			jumps = append(jumps, c.successors(i)...)
		}
		if instruction.Flow != Branches || !b.Test.Holds(instruction.Line) {
			continue
		}
		// Most versions of GCC put a loop's test after its body, and jump there first.
		headsLast := heads == b.placement.heads && slices.ContainsFunc(jumps, func(to int) bool { return to > i && b.Test.Holds(c.all[to].Line) })
		if heads--; heads >= 0 && !headsLast {
			continue
		}
		// Where the if follows other code on its line, only its first branch is sure to be its own.
		for !b.placement.follows && i > 0 && b.Test.Holds(c.all[i-1].Line) && c.all[i-1].goesOn() {
			i--
		}
		return i
	}
	return -1
}

func (i Instruction) goesOn() bool { return i.Flow != Jumps && i.Flow != Switches && i.Flow != Leaves }

// findReturns finds the return statements of machine code. All lead to one instruction that returns, by way of closing braces.
func (c *code) findReturns() {
	for i, instruction := range c.all {
		at, next := slices.IndexFunc(c.Function.returns, func(b Block) bool { return b.Holds(instruction.Line) }), c.successors(i)
		if at < 0 || len(next) != 1 || instruction.Flow == Branches {
			continue
		}
		statement, following := c.Function.returns[at], c.all[next[0]].Line
		if _, closes := c.Function.closings[following]; !statement.Holds(following) && (following == c.Function.Last || closes) {
			c.Returns[instruction.Address] = statement.First
		}
	}
}

// findNext fills in a test's Next. Stops are dear, so its exits become stops only if their ways meet before any other stop.
func (c *code) findNext(start int, tested map[int]bool) {
	// A mere jump is no exit, since compilers put it down to whatever line is near. Nor is a lone brace, whose destructors run either way.
	isExit := func(i int) bool {
		return c.isStop(i) || !tested[c.all[i].Line] && c.all[i].Flow != Jumps && !c.Function.closings[c.all[i].Line]
	}
	ways, lines, apart := map[uint64]int{}, map[uint64]int{}, !c.Function.catches
	for _, exit := range c.reach(c.successors(start), isExit) {
		apart = apart && c.all[exit].Flow != Switches
		if !isExit(exit) {
			continue
		}
		line, address := c.all[exit].Line, c.all[exit].Address
		if tested[line] || c.Stops.Lines[address] > 0 {
			line = 0 // the stop there speaks for itself
		}
		lines[address] = line
		for _, i := range c.reach([]int{exit}, func(i int) bool { return c.isStop(i) || c.all[i].Flow == Enters }) {
			other, met := ways[c.all[i].Address]
			apart = apart && (!met || other == line) && c.all[i].Flow != Switches
			if c.isStop(i) || c.all[i].Flow == Calls || c.all[i].Flow == Enters {
				ways[c.all[i].Address] = line
			}
		}
	}
	if !apart {
		ways = lines
		c.Exits = append(c.Exits, slices.Sorted(maps.Keys(lines))...)
	}
	maps.Copy(c.Stops.Tests[c.all[start].Address].Next, ways)
}

func (c *code) isStop(i int) bool {
	address := c.all[i].Address
	return c.all[i].Flow == Leaves || c.Stops.Lines[address]+c.Returns[address]+c.Stops.Tests[address].Line > 0
}

// reach returns the indexes that the program can get to from some, going no further than those for which ends is true.
func (c *code) reach(from []int, ends func(int) bool) (reached []int) {
	seen := map[int]bool{}
	for ; len(from) > 0; from = from[1:] {
		if i := from[0]; !seen[i] {
			seen[i], reached = true, append(reached, i)
			if !ends(i) {
				from = append(from, c.successors(i)...)
			}
		}
	}
	return reached
}

func (c *code) successors(i int) (next []int) {
	instruction := c.all[i]
	if instruction.goesOn() && i+1 < len(c.all) {
		next = append(next, i+1)
	}
	target, inside := slices.BinarySearchFunc(c.all, instruction.Target, func(i Instruction, address uint64) int { return cmp.Compare(i.Address, address) })
	if inside && (instruction.Flow == Jumps || instruction.Flow == Branches) {
		next = append(next, target)
	}
	return next
}
