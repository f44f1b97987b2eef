package probe

import "slices"

// outlineBraces adds the calls, loops and branches to functions of C, C++ or Java, of which a debugger knows only the lines.
// It reads brackets and keywords, not types or macros, which is enough to name loop variables and quote conditions.
func outlineBraces(text string, functions []*Function) {
	all := tokenize(text)
	for _, f := range functions {
		from := slices.IndexFunc(all, func(t token) bool { return t.line >= f.First })
		to := slices.IndexFunc(all, func(t token) bool { return t.line > f.Last })
		if to < 0 {
			to = len(all)
		}
		if from < 0 || from >= to {
			continue
		}
		if header, body := all.header(f.Name, from); header >= 0 {
			f.First, from = min(f.First, all[header].line), body // a debugger knows only where the code starts
		}
		o := outliner{tokens: all, f: f, from: from}
		if f.Name == "operator()" {
			o.nameLambda(to)
		}
		o.outline(to)
	}
}

// An outliner describes one function, whose tokens start at from among those of its file.
type outliner struct {
	tokens
	f    *Function
	from int
	self string // the parameter by which a lambda calls itself
}

func (o *outliner) outline(to int) {
	o.f.Calls = o.block(o.tokens[min(o.from, to):to]).Calls
	for i := o.from; i < to; i++ {
		switch {
		case o.is(i, "catch", "setjmp"):
			o.f.catches = true
		case o.at(i) == "return":
			o.f.returns = append(o.f.returns, o.block(o.tokens[i:o.afterStatement(i)]))
		case o.at(i) == "}" && i > 0 && o.tokens[i-1].line < o.tokens[i].line:
			o.f.closings = append(o.f.closings, o.tokens[i].line)
		case o.at(i+1) != "(":
		case o.at(i) == "if":
			o.f.Branches = append(o.f.Branches, o.branches(i)...)
		case o.at(i) == "for":
			loop := Loop{o.block(o.tokens[o.after(i+1):o.afterStatement(i)]), o.tokens[i+2:].loopVariables()}
			loop.First, loop.Last = o.tokens[i].line, max(loop.Last, o.tokens[i].line)
			o.f.Loops = append(o.f.Loops, loop)
		}
	}
}

// header returns the indexes of the name and the opening brace of a function that starts on or is open at the line of
// the token at an index, or -1.
func (t tokens) header(name string, at int) (header, body int) {
	last := at
	for last+1 < len(t) && t[last+1].line == t[at].line {
		last++
	}
	for i := last; i >= 0; i-- {
		if t.at(i) != name || t.at(i+1) != "(" {
			continue
		}
		for body = t.after(i + 1); isName(t.at(body)) || t.is(body, "->", "::", ",", "."); {
			body++ // past const, a result's type or throws
		}
		if t.at(body) == "{" && t.after(body) > at {
			return i, body
		}
	}
	return -1, -1
}

// nameLambda finds the dfs and the self of "dfs = [&](auto&& self, int i) {".
func (o *outliner) nameLambda(to int) {
	for i := o.from; i < to; i++ {
		if o.at(i) != "[" || !o.is(i-1, "=", "(") || o.at(o.after(i)) != "(" {
			continue
		}
		open := o.after(i)
		first := o.tokens[open+1 : max(open+1, o.after(open)-1)].split(",")[0]
		if slices.ContainsFunc(first, func(t token) bool { return t.text == "auto" }) {
			o.self = first[len(first)-1].text
		}
		switch {
		case o.at(i-1) == "=":
			o.f.Name = o.at(i - 2)
		case o.at(i-3) == "=" && o.self != "": // dfs = fix([&](auto self) {
			o.f.Name = o.at(i - 4)
		}
		return
	}
}

func (o *outliner) block(t tokens) Block {
	if t.at(0) == "{" && t.after(0) == len(t) {
		t = t[1:max(1, len(t)-1)]
	}
	if len(t) == 0 {
		return Block{}
	}
	b := Block{First: t[0].line, Last: t[len(t)-1].line}
	for i := range t {
		name, arguments := t.at(i), t.afterTypeArguments(i+1)
		called := t.at(arguments) == "(" && !t.is(t.after(arguments), "{", "const", "throws")
		// A function that is handed on, and a method reference, are calls to come.
		handed := t.is(i-1, "(", "::") && t.is(i+1, ",", ")")
		if called && name == o.self {
			name = o.f.Name
		}
		if isName(name) && (called || handed) && !slices.Contains(b.Calls, name) {
			b.Calls = append(b.Calls, name)
		}
	}
	last := t.lastStatement()
	b.Returns, b.Breaks = last == "return", last == "break"
	return b
}

// lastStatement returns the first word of the last statement.
func (t tokens) lastStatement() (word string) {
	if t.at(0) == "{" && t.after(0) == len(t) {
		t = t[1:max(1, len(t)-1)]
	}
	for i := 0; i < len(t); i = max(i+1, t.afterStatement(i)) {
		word = t.at(i)
	}
	return word
}

// branches describes the if statement at an index.
func (o *outliner) branches(at int) []Branch {
	body := o.after(at + 1)
	test, end := o.tokens[at+2:max(at+2, body-1)], o.afterStatement(body)
	b := Branch{Test: o.block(o.tokens[at:body]), Then: o.body(body, end)}
	b.Test.Calls = o.block(test).Calls
	b.quote(test)
	if o.at(end) == "else" {
		b.Else = o.body(end+1, o.afterStatement(end+1))
	}
	plain := o.placeOnLine(&b, at)
	if loop := o.innermost(at, "for", "while", "do"); loop >= 0 && plain {
		last := o.afterStatement(loop)
		b.InLoop, b.Loop = true, o.block(o.tokens[loop:last])
		inSwitch, jump := o.innermost(at, "switch") > loop, o.tokens[body:end].lastStatement()
		if jump == "continue" || jump == "break" && !inSwitch {
			b.Skipped = o.block(o.rest(end, last))
		}
		// Only a visit to the loop's head shows that a break was not taken, and an if on that line hides the visit.
		if inSwitch || o.countOnLine(o.tokens[loop].line, "if") > 0 {
			b.Then.Breaks, b.Else.Breaks = false, false
		}
	}
	// "if (fits(x) && solve(x))" holds a second branch, whose body has no line of its own.
	operands := test.split("&&", "and")
	if len(operands) == 1 || test.isLoose() || len(test.split("||", "or")) > 1 {
		return []Branch{b}
	}
	last := operands[len(operands)-1]
	first := test[:len(test)-len(last)-1]
	inner := Branch{Test: o.block(o.tokens[at : at+2+len(first)]), Then: Block{Calls: o.block(last).Calls}, InLoop: b.InLoop, Loop: b.Loop}
	inner.Test.Calls = o.block(first).Calls
	inner.quote(first)
	return []Branch{b, inner}
}

func (b *Branch) quote(condition tokens) {
	b.Condition, b.Variables = condition.String(), condition.variables()
	b.Negation, _ = condition.negation()
}

// placeOnLine notes what precedes an if on its line. It reports whether a debugger, which knows lines alone,
// can tell that if's jumps from any others.
func (o *outliner) placeOnLine(b *Branch, at int) bool {
	plain := true
	for i := at - 1; i >= 0 && o.tokens[i].line == b.Test.First; i-- {
		b.follows = b.follows || !o.is(i, "else", "}") || o.at(i) == "}" && o.at(i+1) != "else"
		if o.is(i, "for", "while") {
			b.heads++
			plain = plain && o.afterStatement(i) > at
		}
		endless := o.at(i) == ";" && o.at(i+1) == ";" || o.at(i) == "while" && o.is(i+2, "true", "1")
		plain = plain && !endless && !o.is(i, "?", "&&", "||", "switch")
	}
	ifs := 0
	for line := b.Test.First; line <= b.Test.Last; line++ {
		ifs += o.countOnLine(line, "if")
	}
	b.obscured = !plain || ifs > 1
	return !b.obscured
}

func (t tokens) countOnLine(line int, word string) (count int) {
	i, _ := slices.BinarySearchFunc(t, line, func(t token, line int) int { return t.line - line })
	for ; i < len(t) && t[i].line == line; i++ {
		if t[i].text == word {
			count++
		}
	}
	return count
}

// innermost returns the index of the nearest statement around an index that starts with one of some words, or -1.
func (o *outliner) innermost(at int, words ...string) int {
	for i := at - 1; i >= o.from; i-- {
		if o.is(i, words...) && o.afterStatement(i) > at {
			return i
		}
	}
	return -1
}

// rest returns what may run from the end of an if's body to the end of its loop.
func (t tokens) rest(from, to int) (rest tokens) {
	for i := from; i < to; {
		switch t.at(i) {
		case "else":
			i = max(i+1, t.afterStatement(i+1))
		case "}":
			i++
		default:
			end := min(to, max(i+1, t.afterStatement(i)))
			rest, i = append(rest, t[i:end]...), end
		}
	}
	return rest
}

// body returns the block between two indexes. If its last line has another return, a return on that line may be
// either, so the block does not claim the line.
func (o *outliner) body(from, to int) Block {
	b := o.block(o.tokens[from:to])
	if o.countOnLine(b.Last, "return") > o.tokens[from:to].countOnLine(b.Last, "return") {
		b.Last--
	}
	return b
}

// loopVariables returns the names that the head of a for statement sets: i of "int i = 0;" and of a macro's "i, n",
// x and y of "auto [x, y] :".
func (t tokens) loopVariables() (names []string) {
	for i := 0; i < len(t) && !t.is(i, ";", ":", ")"); i = t.after(i) {
		switch {
		case isName(t.at(i)) && (t.is(i+1, "=", ":") || i == 0 && t.at(1) == ","):
			names = append(names, t.at(i))
		case t.at(i) == "[" && t.at(t.after(i)) == ":":
			for k := i + 1; k < t.after(i)-1; k += 2 {
				names = append(names, t.at(k))
			}
		}
	}
	return names
}
