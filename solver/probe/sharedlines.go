package probe

import "slices"

// A debugger knows lines and not columns. It stops once for all the ifs of a line, and then learns which line ran next.
// This file says where that stop is, and whether it shows how an if of C, C++ or Java went.

// A placement is where an if stands among the other code on its line.
type placement struct {
	*outliner
	index, then, rest int // the indexes of the if, of its body, and of what follows that body
	loop              int // of the innermost loop around it, or -1
	first             int // of the first token that may branch, past the heads of loops: the debugger stops there

	follows bool // other code precedes it
	heads   int  // the branches in the heads of loops that precede it
	unclear bool // the stop may not run just once before each run of the if
}

func (o *outliner) place(at int) *placement {
	p := &placement{outliner: o, index: at, then: o.after(at + 1), loop: o.innermost(at, "for", "while", "do"), first: at}
	p.rest = o.afterStatement(p.then)
	start := at
	for ; start > o.from && o.tokens[start-1].line == o.tokens[at].line; start-- {
		p.follows = p.follows || !o.is(start-1, "else", "}") || o.at(start-1) == "}" && o.at(start) != "else"
	}
	p.unclear = o.tokens[start:at].count(")") > o.tokens[start:at].count("(")
	for i := start; i < at; i++ {
		switch {
		case o.is(i, "for", "while"):
			head := o.tokens[i+1 : o.after(i+1)]
			uncounted := slices.ContainsFunc(o.tokens[i:i+1+len(head)], func(t token) bool { return t.text == "?" || t.branches })
			p.unclear = p.unclear || p.first < i || o.afterStatement(i) <= at || uncounted
			p.heads, i = p.heads+head.branchesOfHead(), i+len(head)
		case o.tokens[i].branches || o.is(i, "if", "switch", "?", "&&", "||", "!") || opposites[o.at(i)] != "": // Java branches to compute a truth value
			p.first = min(p.first, i)
		}
	}
	if outer := o.innermost(p.first, "if", "for", "while", "do", "switch"); outer >= 0 {
		ends := []int{o.afterStatement(outer), o.afterStatement(o.after(outer + 1))} // the second is that of an if's own body
		p.unclear = p.unclear || slices.ContainsFunc(ends, func(end int) bool { return p.first < end && end <= at })
	}
	return p
}

// branchesOfHead counts the tests in the brackets of a for or a while.
func (t tokens) branchesOfHead() int {
	parts := t.unbracketed().split(";")
	switch condition := parts[len(parts)/2]; {
	case len(condition.split(":")) > 1:
		return 1
	case slices.Contains([]string{"", "true", "1"}, condition.String()):
		return 0
	default:
		return 1 + condition.count("&&", "||", "and", "or")
	}
}

// ReadEarly reports whether other code runs between the probe's look at the if's variables and the if itself.
func (b Branch) ReadEarly() bool {
	p := b.placement
	if p == nil {
		return false
	}
	for i := p.first; i < p.index; i++ {
		if p.at(i) == "if" {
			i = p.after(i+1) - 1
		} else if !p.is(i, "{", "}", ";", "else", "continue", "break") {
			return true
		}
	}
	return false
}

// Hidden reports whether the probe cannot tell if it was this if that kept a recursive call from running.
// recurses reports whether a block makes such a call.
func (b Branch) Hidden(recurses func(Block) bool) bool {
	p := b.placement
	if p == nil {
		return recurses(b.Unseen)
	}
	calls := func(from, to int) bool { return from < to && recurses(p.block(p.tokens[from:to])) }
	end, guarded := p.afterLine(b.Test.Last), len(p.tokens)
	if b.InLoop {
		guarded = p.afterStatement(p.loop)
	} else if recurses(b.Then) {
		guarded = p.afterStatement(p.index)
	}
	// A call ends the test that is running, so it must not be another statement's.
	foreign := calls(guarded, end) || (b.Then.Breaks || !b.InLoop) && calls(p.first, p.index)
	// Where the if cuts, nothing that follows matters.
	cutting := [2]int{p.then, p.rest}
	if recurses(b.Then) {
		cutting = [2]int{p.rest, p.afterStatement(p.index)}
	}
	return p.unclear || foreign || p.mayBypass(min(end, guarded), cutting, calls) || b.waysMeet(cutting[0], recurses(b.Then))
}

// mayBypass reports whether anything but an if's plain test may get from the stop to an index without a recursive call.
func (p *placement) mayBypass(end int, ignored [2]int, calls func(from, to int) bool) bool {
	since := p.index // a call after this index has been made
	for i := p.first; i < end; i++ {
		bypasses := false
		switch word := p.at(i); {
		case ignored[0] <= i && i < ignored[1]:
		case word == "if":
			test := p.tokens[i+1 : p.after(i+1)].unbracketed()
			if first, _ := test.conjunction(); first != nil && !calls(i+2, i+2+len(first)) {
				i += 2 + len(first) // its && is an if of its own
			}
		case word == "else":
			since = max(since, i)
			bypasses = slices.Contains([]string{"continue", "break"}, p.tokens[i+1:p.afterStatement(i+1)].lastStatement())
		case p.is(i, "return", "throw", "goto", "switch"):
			bypasses = word != "return" || !calls(i, p.afterStatement(i))
		case p.is(i, "for", "while"):
			bypasses = calls(i, p.afterStatement(i))
		case p.is(i, "?", "&&", "||", "and", "or"):
			bypasses = calls(i, p.afterExpression(i))
		}
		if bypasses && !calls(since, i) {
			return true
		}
	}
	return false
}

// waysMeet reports whether a cut goes on at a line that has code of the other way too. The cut's way starts at an index.
func (b Branch) waysMeet(way int, inThen bool) bool {
	p, passed := b.placement, []Block{b.Else, b.Skipped}
	if inThen {
		passed = []Block{b.Then}
	}
	meets := func(i int) bool {
		return i < len(p.tokens) && p.tokens[i].line > b.Test.Last && slices.ContainsFunc(passed, func(b Block) bool { return b.Holds(p.tokens[i].line) })
	}
	afterLoop := len(p.tokens)
	if b.InLoop {
		afterLoop = p.afterStatement(p.loop)
	}
	for way < afterLoop && p.is(way, "{", "}", "else") {
		way++
	}
	if way < afterLoop && meets(way) {
		return true
	}
	if b.Then.Breaks && !inThen {
		passed = []Block{b.Loop}
	} else if b.Loop.First < b.Test.First {
		return false // the loop's head shows the way
	}
	return meets(afterLoop)
}
