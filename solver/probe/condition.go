package probe

import (
	"slices"
	"strings"
)

// How tightly a condition of C, C++ or Java holds together.
const (
	bindsAsOr = iota
	bindsAsAnd
	bindsTightly
)

var opposites = map[string]string{"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}

// negation returns the opposite of a condition as a person would say it, and how tightly that binds.
func (t tokens) negation() (string, int) {
	t = t.unbracketed()
	operators := t.operators()
	count := func(words ...string) (n int) {
		for _, i := range operators {
			if t.is(i, words...) {
				n++
			}
		}
		return n
	}
	comparison := slices.IndexFunc(operators, func(i int) bool { return opposites[t.at(i)] != "" })
	switch {
	case t.isLoose():
	case count("||", "or") > 0:
		return t.negateEach(bindsAsAnd, "||", "or")
	case count("&&", "and") > 0:
		return t.negateEach(bindsAsOr, "&&", "and")
	case count("==", "!=", "<", "<=", ">", ">=") == 1 && count("&", "|", "^", "instanceof") == 0:
		at := operators[comparison]
		return t[:at].String() + " " + opposites[t.at(at)] + " " + t[at+1:].String(), bindsTightly
	case len(operators) == 0:
		return "!" + t.String(), bindsTightly
	case len(operators) == 1 && t.is(0, "!", "not"):
		return t[1:].asOperand()
	}
	return "!(" + t.String() + ")", bindsTightly
}

// negateEach applies De Morgan's law to the operands of an operator, which has a sign and a word.
func (t tokens) negateEach(binds int, sign, word string) (string, int) {
	joint := map[int]string{bindsAsAnd: " && ", bindsAsOr: " || "}[binds]
	var parts []string
	for _, operand := range t.split(sign, word) {
		text, inner := operand.negation()
		// Brackets around && inside || are not needed, but people write them.
		if inner != bindsTightly && inner != binds {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, joint), binds
}

// asOperand returns a condition without brackets that && and || do not need, and how tightly it binds.
func (t tokens) asOperand() (string, int) {
	bare := t.unbracketed()
	switch {
	case bare.isLoose():
		return t.String(), bindsTightly
	case len(bare.split("||", "or")) > 1:
		return bare.String(), bindsAsOr
	case len(bare.split("&&", "and")) > 1:
		return bare.String(), bindsAsAnd
	}
	return bare.String(), bindsTightly
}

// isLoose reports whether an expression has an operator that binds less tightly than ||, such as ? or =.
func (t tokens) isLoose() bool {
	return slices.ContainsFunc(t.operators(), func(i int) bool { return t.is(i, "?", ",", ";") || t.assigns(i) })
}

func (t tokens) assigns(i int) bool {
	return strings.HasSuffix(t.at(i), "=") && opposites[t.at(i)] == ""
}

func (t tokens) unbracketed() tokens {
	for len(t) > 1 && t.at(0) == "(" && t.after(0) == len(t) {
		t = t[1 : len(t)-1]
	}
	return t
}

// operators returns the indexes of the operators that stand outside all brackets.
func (t tokens) operators() (found []int) {
	for i := 0; i < len(t); i = t.after(i) {
		if end := t.afterTypeArguments(i); end > i && t.is(end, "(", "{", "::") {
			i = end
		}
		plain := isName(t.at(i)) || strings.ContainsAny(t.at(i)[:1], `0123456789'"`) || t.is(i, "(", "[", "{", ".", "->", "::")
		if !plain || t.is(i, "and", "or", "not", "instanceof") {
			found = append(found, i)
		}
	}
	return found
}

// split returns the operands of some operators.
func (t tokens) split(words ...string) (operands []tokens) {
	from := 0
	for _, i := range t.operators() {
		if t.is(i, words...) {
			operands, from = append(operands, t[from:i]), i+1
		}
	}
	return append(operands, t[from:])
}

// conjunction parts a condition at its last &&, or returns nil if that is not its loosest operator.
func (t tokens) conjunction() (first, last tokens) {
	operands := t.split("&&", "and")
	if len(operands) == 1 || t.isLoose() || len(t.split("||", "or")) > 1 {
		return nil, nil
	}
	last = operands[len(operands)-1]
	return t[:len(t)-len(last)-1], last
}

// variables returns the names, and fields such as p.x, that a condition reads and does not set itself.
func (t tokens) variables() (names []string) {
	var set []string
	for i := range t {
		if !isName(t.at(i)) || t.is(i-1, ".", "->", "::") || t.is(i, "true", "false", "null", "and", "or", "not", "instanceof") {
			continue
		}
		name, end := t.at(i), i+1
		if t.is(end, ".", "->") && isName(t.at(end+1)) {
			name, end = name+t.at(end)+t.at(end+1), end+2
		}
		switch {
		case t.is(i-1, "++", "--") || t.is(end, "++", "--") || t.assigns(end):
			set = append(set, name)
		case !t.is(end, "(", "[", ".", "->", "::") && !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(set, name) })
}
