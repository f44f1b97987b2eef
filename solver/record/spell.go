package record

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// The most characters that fit in a node of a figure, or beside it.
const (
	longestValue = 16
	longestList  = 24 // of arguments, or of loop variables
)

func isShort(text probe.JSON) bool {
	return len(text) <= 4*longestValue && utf8.RuneCountInString(string(text)) <= longestValue
}

// spellCalls writes each call as a textbook does, with names in place of lists and long values: go(board, 3).
// Where a function's calls would be too long, "…" stands for the arguments that do not tell them apart.
func (r *Recording) spellCalls(calls []*node) {
	for _, v := range r.state.variables {
		if v.scope == probe.Argument {
			calls[0].plan.spellArgument(v)
		}
	}
	for _, n := range calls {
		n.plan.abridged = n.plan.abridged || utf8.RuneCountInString(n.arguments(spelling)) > longestList
	}
	for _, n := range calls {
		n.visit.Call, n.visit.Cached = n.plan.function.Name+"("+n.arguments(spelling)+")", n.call.Cached
	}
}

// spellArgument leaves out the quotes of texts only if all are words. A text that never changes keeps its name.
func (p *plan) spellArgument(v *variable) {
	quoted := slices.ContainsFunc(v.distinct, func(value *value) bool { return isText(value.text) && !isWord(value.text) })
	for _, value := range v.distinct {
		switch {
		case isCompound(value.text), value.partial, !isShort(value.text), isText(value.text) && !v.differs():
		case isText(value.text) && quoted:
			value.spelt = string(value.text)
		default:
			value.spelt = p.spell(value.text)
		}
	}
}

func isWord(text probe.JSON) bool {
	inside := strings.TrimPrefix(search.Value(text).String(), "-") // as in -inf
	return inside != "" && word.FindString(inside) == inside
}

func spelling(v *value) string {
	if v.spelt == "" {
		return v.of.name
	}
	return v.spelt
}

func naming(v *value) string { return v.of.name }

func (n *node) arguments(write func(*value) string) string {
	var written []string
	for _, v := range n.values {
		switch {
		case v.of.scope != probe.Argument:
		case !n.plan.abridged || v.spelt != "" && v.of.differs():
			written = append(written, write(v))
		case len(written) == 0 || written[len(written)-1] != "…":
			written = append(written, "…")
		}
	}
	return strings.Join(written, ", ")
}

// spell returns a value as the function's language writes it, but words without quotes.
func (p *plan) spell(text probe.JSON) string {
	switch {
	case isCompound(text):
		var items []string
		for _, part := range split(text) {
			if item := p.spell(part.text); isList(text) {
				items = append(items, item)
			} else {
				items = append(items, part.name+": "+item)
			}
		}
		return string(text[:1]) + strings.Join(items, ", ") + string(text[len(text)-1:])
	case isText(text) && (isWord(text) || text == more):
		return search.Value(text).String()
	case pythonWords[text] != "" && isPython(p.function.Source):
		return pythonWords[text]
	}
	return string(text)
}

var pythonWords = map[probe.JSON]string{"true": "True", "false": "False", "null": "None"}

// assignments returns "r = 1, c = 2".
func (p *plan) assignments(bindings []binding) string {
	var parts []string
	for _, b := range bindings {
		if part := b.name + " = " + p.spell(b.text); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ", ")
}

// title has no words of its own, so that it suits a figure in any language.
// It names the parameters where the nodes show several values, or there are several searches.
func (r *Recording) title(roots []*node) string {
	root := roots[0]
	telling := filter(root.values, func(v *value) bool { return v.spelt != "" })
	if len(roots) == 1 && len(telling) < 2 {
		return fileOf(r.function.Source) + " · " + root.visit.Call
	}
	return fileOf(r.function.Source) + " · " + root.plan.function.Name + "(" + root.arguments(naming) + ")"
}
