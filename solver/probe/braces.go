package probe

import "slices"

// outlineBraces adds the calls, loops and branches to functions of C, C++ or Java, of which a debugger knows only the lines.
// It reads brackets and keywords, not types or macros, which is enough to name loop variables and quote conditions.
func outlineBraces(text string, functions []*Function) {
	all := tokenize(text)
	for _, f := range functions {
		from, to := all.afterLine(f.First-1), all.afterLine(f.Last)
		if from >= to {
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
	o.f.closings = map[int]bool{}
	for i := o.from; i < to; i++ {
		switch {
		case o.is(i, "catch", "setjmp"):
			o.f.catches = true
		case o.at(i) == "return":
			o.f.returns = append(o.f.returns, o.block(o.tokens[i:o.afterStatement(i)]))
		case o.at(i) == "}" && i > 0 && o.tokens[i-1].line < o.tokens[i].line:
			o.f.closings[o.tokens[i].line] = o.afterLine(o.tokens[i].line) == i+1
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
	for i := t.afterLine(t[at].line) - 1; i >= 0; i-- {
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
	p := o.place(at)
	test := o.tokens[at+2 : max(at+2, p.then-1)]
	b := Branch{Test: o.block(o.tokens[at:p.then]), Then: o.body(p.then, p.rest), placement: p}
	b.Test.Calls = o.block(test).Calls
	b.quote(test)
	if o.at(p.rest) == "else" {
		b.Else = o.body(p.rest+1, o.afterStatement(p.rest+1))
	}
	if p.loop >= 0 {
		last := o.afterStatement(p.loop)
		b.InLoop, b.Loop = true, o.block(o.tokens[p.loop:last])
		if o.innermost(at, "switch") > p.loop {
			b.Then.Breaks, b.Else.Breaks = false, false
		}
		if b.Then.Breaks || o.tokens[p.then:p.rest].lastStatement() == "continue" {
			b.Skipped = o.block(o.remainder(p.rest, last))
		}
	}
	b.Final = !b.InLoop && o.remainder(o.afterStatement(at), o.afterLine(o.f.Last)) == nil
	// "if (fits(x) && solve(x))" holds a second branch, whose body has no line of its own.
	first, last := test.conjunction()
	if first == nil {
		return []Branch{b}
	}
	inner := Branch{Test: o.block(o.tokens[at : at+2+len(first)]), Then: Block{Calls: o.block(last).Calls}, InLoop: b.InLoop, Loop: b.Loop, placement: p}
	inner.Test.Calls = o.block(first).Calls
	inner.quote(first)
	return []Branch{b, inner}
}

func (b *Branch) quote(condition tokens) {
	b.Condition, b.Variables = condition.String(), condition.variables()
	b.Negation, _ = condition.negation()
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

// remainder returns what may run from the end of an if's body to the end of its loop.
func (t tokens) remainder(from, to int) (rest tokens) {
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
	if o.onLine(b.Last).count("return") > o.tokens[from:to].onLine(b.Last).count("return") {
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
