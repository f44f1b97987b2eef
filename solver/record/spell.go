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
	longestLabel = 24
	longestCall  = 26
	longestName  = 24
	longestTitle = 40
)

func isShort(text probe.JSON) bool {
	return len(text) <= 4*longestValue && utf8.RuneCountInString(string(text)) <= longestValue
}

// spellCalls writes each call as a textbook does, with names in place of lists and long values: go(board, 3).
// Where a function's calls would be too long, "…" stands for those names. If --show picks among the plain arguments, it stands for all the others.
func (r *Recording) spellCalls(calls []*node) {
	arguments := filter(r.state.variables, func(v *variable) bool { return v.scope == probe.Argument })
	for _, v := range arguments {
		calls[0].plan.spellArgument(v)
	}
	picks := r.state.asked && slices.ContainsFunc(arguments, func(v *variable) bool { return v.isSpelt() && r.state.holds(v) })
	r.state.hidden = filter(arguments, func(v *variable) bool { return picks && !r.state.holds(v) })
	for _, v := range r.state.hidden {
		for _, value := range v.distinct {
			value.spelt = ""
		}
	}
	for _, n := range calls {
		n.visit.Call, n.visit.Cached = n.write(spelling), n.call.Cached
		n.plan.abridged = n.plan.abridged || len(r.state.hidden) > 0 || utf8.RuneCountInString(n.visit.Call) > longestCall
	}
	for _, n := range calls {
		if n.plan.abridged {
			n.visit.Call = n.write(spelling)
		}
		if name := n.plan.function.Name; r.shortensName() {
			n.visit.Call = string([]rune(name)[:longestName/2]) + "…" + strings.TrimPrefix(n.visit.Call, name)
		}
	}
}

// shortensName reports whether only the title has the function's whole name. Several functions keep theirs, which may start alike.
func (r *Recording) shortensName() bool {
	return len(r.members) == 1 && utf8.RuneCountInString(r.members[0].Name) > longestName
}

// spellArgument leaves out the quotes of texts only if all are words. A text that never changes keeps its name.
func (p *plan) spellArgument(v *variable) {
	quoted := slices.ContainsFunc(v.distinct, func(value *value) bool { return isText(value.text) && !isWord(value.text) })
	linked := v.anew && (isLinked(v.distinct[0].text) || v.hasNames())
	for _, value := range v.distinct {
		switch {
		case linked && isCompound(value.text) && !isList(value.text):
			value.spelt = p.spellLinked(value.text)
		case isCompound(value.text), value.partial, !isShort(value.text), isText(value.text) && !v.differs():
		case isText(value.text) && quoted:
			value.spelt = string(value.text)
		default:
			value.spelt = p.spell(value.text)
		}
	}
}

// isSpelt reports whether the calls spell out every value of a variable.
func (v *variable) isSpelt() bool {
	return !slices.ContainsFunc(v.distinct, func(value *value) bool { return value.spelt == "" })
}

// hasNames reports whether a variable's objects each start with a text of their own, as the vertices of a graph may.
func (v *variable) hasNames() bool {
	names := map[probe.JSON]bool{}
	for _, value := range v.distinct {
		members := split(value.text)
		if len(members) < 2 || isList(value.text) || !isText(members[0].text) || names[members[0].text] {
			return false
		}
		names[members[0].text] = true
	}
	return true
}

// isLinked reports whether an object leads to others with the same members, as the nodes of a tree or a list do.
func isLinked(text probe.JSON) bool {
	sameName := func(a, b binding) bool { return a.name == b.name }
	members := split(text)
	return !isList(text) && slices.ContainsFunc(members, func(member binding) bool {
		if children := split(member.text); isList(member.text) && len(children) > 0 {
			member = children[0]
		}
		return member.text[0] == '{' && slices.EqualFunc(split(member.text), members, sameName)
	})
}

// spellLinked returns the first plain member of such an object, {key: 4, …}, or nothing.
func (p *plan) spellLinked(text probe.JSON) string {
	for _, member := range split(text) {
		if !isCompound(member.text) && member.text != "null" && fitsAnEdge(member.text) {
			return "{" + member.name + ": " + p.spell(member.text) + ", …}"
		}
	}
	return ""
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

// write returns a call with its arguments in some form.
func (n *node) write(form func(*value) string) string {
	written := make([]string, 0, 8)
	for _, v := range n.values {
		switch {
		case v.of.scope != probe.Argument:
		case !n.plan.abridged || v.spelt != "":
			written = append(written, form(v))
		case len(written) == 0 || written[len(written)-1] != "…":
			written = append(written, "…")
		}
	}
	return n.plan.function.Name + "(" + strings.Join(written, ", ") + ")"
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
// It names the parameters unless the only root has one plain value to show.
func (r *Recording) title(roots []*node) string {
	call := roots[0].visit.Call
	if len(roots) > 1 || roots[0].plan.abridged || r.shortensName() || len(filter(roots[0].values, func(v *value) bool { return v.spelt != "" })) > 1 {
		call = roots[0].write(naming)
	}
	if title := fileOf(r.function.Source) + " · " + call; utf8.RuneCountInString(title) <= longestTitle {
		return title
	}
	return call
}
