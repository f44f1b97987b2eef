package probe

import (
	"maps"
	"slices"

	"github.com/tiletree/tiletree/solver/probe/internal/flow"
)

// A stopFinder chooses where a debugger stops in a watched function.
type stopFinder struct {
	Watch
	flow.Stops
	code flow.Code
}

// stopsIn returns the stops for a watch.
func stopsIn(w Watch, code flow.Code) flow.Stops {
	s := &stopFinder{Watch: w, code: code, Stops: flow.Stops{Lines: map[uint64]int{}, Returns: map[uint64]int{}, Tests: map[uint64]flow.TestStop{}}}
	tested, starts := map[int]bool{}, []int{}
	for _, b := range w.Function.Branches {
		if !slices.Contains(w.Tests, b.Test.First) {
			continue
		}
		if !tested[b.Test.First] { // else it shares the stop of an earlier if
			start := s.startOf(b)
			if start < 0 {
				continue
			}
			starts = append(starts, start)
			s.Stops.Tests[s.code[start].Address] = flow.TestStop{Line: b.Test.First, Variables: w.Function.testedOn(b.Test.First), Next: map[uint64]int{}}
		}
		for line := b.Test.First; line <= b.Test.Last; line++ {
			tested[line] = slices.Contains(w.Tests, line)
		}
	}
	for _, line := range w.Lines {
		if first := slices.IndexFunc(s.code, func(i flow.Instruction) bool { return i.Line == line }); first >= 0 && !tested[line] {
			s.Stops.Lines[s.code[first].Address] = line
		}
	}
	s.findReturns()
	for _, start := range starts {
		s.findNext(start, tested)
	}
	return s.Stops
}

// startOf returns the index of an instruction that runs once each time that an if does, before it decides; or -1.
func (s *stopFinder) startOf(b Branch) int {
	heads, jumps := b.placement.heads, []int(nil)
	for i, instruction := range s.code {
		if instruction.Flow == flow.Jumps && b.Test.Holds(instruction.Line) {
			jumps = append(jumps, s.code.Successors(i)...)
		}
		if instruction.Flow != flow.Branches || !b.Test.Holds(instruction.Line) {
			continue
		}
		// Most versions of GCC put a loop's test after its body, and jump there first.
		headsLast := heads == b.placement.heads && slices.ContainsFunc(jumps, func(to int) bool { return to > i && b.Test.Holds(s.code[to].Line) })
		if heads--; heads >= 0 && !headsLast {
			continue
		}
		// Where the if follows other code on its line, only its first branch is sure to be its own.
		for !b.placement.follows && i > 0 && b.Test.Holds(s.code[i-1].Line) && s.code[i-1].GoesOn() {
			i--
		}
		return i
	}
	return -1
}

// findReturns finds the return statements of machine code. All lead to one instruction that returns, by way of closing braces.
func (s *stopFinder) findReturns() {
	for i, instruction := range s.code {
		at, next := slices.IndexFunc(s.Function.returns, func(b Block) bool { return b.Holds(instruction.Line) }), s.code.Successors(i)
		if at < 0 || len(next) != 1 || instruction.Flow == flow.Branches {
			continue
		}
		statement, following := s.Function.returns[at], s.code[next[0]].Line
		if _, closes := s.Function.closings[following]; !statement.Holds(following) && (following == s.Function.Last || closes) {
			s.Returns[instruction.Address] = statement.First
		}
	}
}

// findNext fills in a test's Next. Stops are dear, so its exits become stops only if their ways meet before any other stop.
func (s *stopFinder) findNext(start int, tested map[int]bool) {
	// A mere jump is no exit, since compilers put it down to whatever line is near. Nor is a lone brace, whose destructors run either way.
	isExit := func(i int) bool {
		return s.isStop(i) || !tested[s.code[i].Line] && s.code[i].Flow != flow.Jumps && !s.Function.closings[s.code[i].Line]
	}
	ways, lines, apart := map[uint64]int{}, map[uint64]int{}, !s.Function.catches
	for _, exit := range s.code.Reach(s.code.Successors(start), isExit) {
		apart = apart && s.code[exit].Flow != flow.Switches
		if !isExit(exit) {
			continue
		}
		line, address := s.code[exit].Line, s.code[exit].Address
		if tested[line] || s.Stops.Lines[address] > 0 {
			line = 0 // the stop there speaks for itself
		}
		lines[address] = line
		for _, i := range s.code.Reach([]int{exit}, func(i int) bool { return s.isStop(i) || s.code[i].Flow == flow.Enters }) {
			other, met := ways[s.code[i].Address]
			apart = apart && (!met || other == line) && s.code[i].Flow != flow.Switches
			if s.isStop(i) || s.code[i].Flow == flow.Calls || s.code[i].Flow == flow.Enters {
				ways[s.code[i].Address] = line
			}
		}
	}
	if !apart {
		ways = lines
		s.Exits = append(s.Exits, slices.Sorted(maps.Keys(lines))...)
	}
	maps.Copy(s.Stops.Tests[s.code[start].Address].Next, ways)
}

func (s *stopFinder) isStop(i int) bool {
	address := s.code[i].Address
	return s.code[i].Flow == flow.Leaves || s.Stops.Lines[address]+s.Returns[address]+s.Stops.Tests[address].Line > 0
}
