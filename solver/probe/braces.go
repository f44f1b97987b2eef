package probe

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
		if header := all[:from+1].lastHeader(f.Name); header >= 0 && (all.at(from-1) == "{" || all.at(from) == "{") {
			f.First = all[header].line // a debugger knows only where the body starts
		}
		if f.Name == "operator()" {
			f.Name = all[from:to].lambdaName(f.Name)
		}
		f.Calls = all[from:to].block().Calls
		for i := from; i < to; i++ {
			switch {
			case all.at(i+1) != "(":
			case all.at(i) == "if":
				f.Branches = append(f.Branches, all.branch(i))
			case all.at(i) == "for":
				f.Loops = append(f.Loops, Loop{all[all.after(i+1):all.afterStatement(i)].block(), all[i+2:].loopVariables()})
			}
		}
	}
}

// lastHeader gives the index of a function's name if the tokens end in its header and one token more, else -1.
func (t tokens) lastHeader(name string) int {
	for i := len(t) - 3; i >= 0 && !slices.Contains([]string{";", "{", "}"}, t.at(i)); i-- {
		if t.at(i) == name && t.at(i+1) == "(" {
			return i
		}
	}
	return -1
}

// lambdaName gives the dfs of "dfs = [&](int i) {".
func (t tokens) lambdaName(otherwise string) string {
	for i := range t {
		if t.at(i+1) == "=" && t.at(i+2) == "[" {
			return t.at(i)
		}
	}
	return otherwise
}

func (t tokens) block() Block {
	if t.at(0) == "{" && t.after(0) == len(t) {
		t = t[1:max(1, len(t)-1)]
	}
	if len(t) == 0 {
		return Block{}
	}
	b := Block{First: t[0].line, Last: t[len(t)-1].line}
	for i := range t {
		arguments := t.afterTypeArguments(i + 1)
		defined := slices.Contains([]string{"{", "const", "throws"}, t.at(t.after(arguments)))
		called := t.at(arguments) == "(" && !defined
		// A lambda that is handed itself, and a method reference, are calls to come.
		handed := (t.at(i-1) == "(" || t.at(i-1) == "::") && (t.at(i+1) == "," || t.at(i+1) == ")")
		if isName(t.at(i)) && (called || handed) && !slices.Contains(b.Calls, t.at(i)) {
			b.Calls = append(b.Calls, t.at(i))
		}
	}
	for i := 0; i < len(t); i = max(i+1, t.afterStatement(i)) {
		b.Returns = t.at(i) == "return"
	}
	return b
}

func (t tokens) branch(at int) Branch {
	body := t.after(at + 1)
	test, end := t[at+2:max(at+2, body-1)], t.afterStatement(body)
	b := Branch{Test: t[at:body].block(), Condition: test.String(), Negation: test.negation(), Then: t.body(body, end)}
	if t.at(end) == "else" {
		b.Else = t.body(end+1, t.afterStatement(end+1))
	}
	return b
}

// body gives the block between two indexes. If its last line has another return, a return on that line may be
// either, so the block does not claim the line.
func (t tokens) body(from, to int) Block {
	b := t[from:to].block()
	sharesLine := func(other token) bool { return other.line == b.Last && other.text == "return" }
	if slices.ContainsFunc(t[:from], sharesLine) || slices.ContainsFunc(t[to:], sharesLine) {
		b.Last--
	}
	return b
}

// negation gives the opposite of a condition, without brackets where that is plainly the same.
func (t tokens) negation() string {
	var operators []int
	for i := 0; i < len(t); i = t.after(i) {
		joins := slices.Contains([]string{"(", "[", ".", "->", "::"}, t.at(i))
		spelt := slices.Contains([]string{"and", "or", "not", "instanceof"}, t.at(i))
		if spelt || !joins && !isName(t.at(i)) && !strings.ContainsAny(t.at(i)[:1], `0123456789'"`) {
			operators = append(operators, i)
		}
	}
	if len(operators) == 0 {
		return "!" + t.String()
	}
	at := operators[0]
	opposite := map[string]string{"==": " != ", "!=": " == "}[t.at(at)]
	switch {
	case len(operators) == 1 && at == 0 && t.at(0) == "!":
		return t[1:].String()
	case len(operators) == 1 && opposite != "":
		return t[:at].String() + opposite + t[at+1:].String()
	}
	return "!(" + t.String() + ")"
}

// loopVariables gives the names that the head of a for statement sets: i of "int i = 0;", x and y of "auto [x, y] :".
func (t tokens) loopVariables() (names []string) {
	for i := 0; i < len(t) && !slices.Contains([]string{";", ":", ")"}, t.at(i)); i = t.after(i) {
		switch {
		case isName(t.at(i)) && (t.at(i+1) == "=" || t.at(i+1) == ":"):
			names = append(names, t.at(i))
		case t.at(i) == "[" && t.at(t.after(i)) == ":":
			for k := i + 1; k < t.after(i)-1; k += 2 {
				names = append(names, t.at(k))
			}
		}
	}
	return names
}

func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first == '_' || unicode.IsLetter(first)
}
