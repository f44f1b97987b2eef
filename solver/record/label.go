package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tiletree/tiletree/solver/probe"
)

// A site is a loop of a function, as the nodes that it made show it.
type site struct {
	plan *plan
	loop int // the first line of the innermost loop
}

// label names the choice that led to each node: the variables of the caller's loops, or the items that they find.
// Where there is no choice to name, a call is its own label.
func (r *Recording) label() {
	lines, sites := map[site]site{}, map[site][]*node{}
	for _, n := range r.nodes {
		n.visit.Label = n.visit.Call
		switch {
		case n.parent == nil:
		case !n.isCall() && n.guards[0].kind == breaks:
			n.visit.Label = "break"
		case !n.isCall() && n.guards[0].kind == returns:
			n.visit.Label = "return"
		default:
			line := site{n.parent.plan, n.line}
			if _, known := lines[line]; !known {
				lines[line] = site{plan: line.plan}
				if loops := line.plan.loopsAt(n.line); len(loops) > 0 {
					lines[line] = site{line.plan, loops[len(loops)-1].First}
				}
			}
			sites[lines[line]] = append(sites[lines[line]], n)
		}
	}
	for at, nodes := range sites {
		var choices []choice
		for _, loop := range at.plan.loopsAt(nodes[0].line) {
			choices = append(choices, choicesOf(loop, nodes)...)
		}
		for i, n := range nodes {
			if text := at.plan.labelOf(choices, i); text != "" {
				n.visit.Label = text
			}
		}
	}
}

// A choice is something that a loop picks, with its value at each node that the loop made.
type choice struct {
	name   string
	values []probe.JSON
	plain  bool // it is an item that the calls receive, and needs no name
}

func (p *plan) labelOf(choices []choice, node int) string {
	var chosen []binding
	for _, c := range choices {
		if text := c.values[node]; fitsAnEdge(text) && c.name != "_" {
			chosen = append(chosen, binding{c.name, text})
		}
	}
	if len(choices) == 1 && choices[0].plain {
		return p.spell(chosen[0].text)
	}
	text := p.assignments(chosen)
	for len(chosen) > 2 && utf8.RuneCountInString(text) > longestLabel {
		chosen = chosen[1:] // the inner loops tell siblings apart
		text = p.assignments(chosen)
	}
	return text
}

func fitsAnEdge(text probe.JSON) bool {
	return text != "" && isShort(text) && text[0] != '{' && !isPartial(text)
}

// choicesOf returns the variables of a loop, but in place of an index the items that it finds.
func choicesOf(loop probe.Loop, nodes []*node) (choices []choice) {
	source := nodes[0].parent.plan.function.Source
	for at, name := range loop.Variables {
		variable := choice{name: name, values: make([]probe.JSON, len(nodes))}
		for i, n := range nodes {
			if v := find(n.values, probe.LoopVariable, name); v != nil {
				variable.values[i] = v.text
			}
		}
		counts := at == 0 && len(loop.Variables) > 1 && mentions(textOf(source, probe.Block{First: loop.First, Last: loop.First}), "enumerate")
		if items := itemsFound(variable, textOf(source, loop.Block), nodes); items != nil && !counts {
			choices = append(choices, items...)
		} else if !counts || variable.isReceived(nodes) {
			choices = append(choices, variable)
		}
	}
	return choices
}

var (
	getter = regexp.MustCompile(`\.(?:get|at|charAt)\(([^()]*)\)`)
	own    = regexp.MustCompile(`\b(?:self\.|this\.|this->)`)
	lookup = regexp.MustCompile(`(?:\.|->)?(` + word.String() + `)(\[[^\[\]]+\])?\[\s*(` + word.String() + `)\s*\]\[?`)
)

// itemsFound returns what a loop's code looks up by an index, in lists that never change: coins[i], or edges[v][i].
// A row of a table may as well hold the costs of the choices, so its item counts only if the calls receive it and not the index.
func itemsFound(index choice, code string, nodes []*node) (items []choice) {
	for _, match := range lookup.FindAllStringSubmatch(own.ReplaceAllString(getter.ReplaceAllString(code, "[$1]"), ""), -1) {
		text, list, row := match[0], match[1], match[2]
		if match[3] != index.name || len(items) == 2 || slices.ContainsFunc(items, func(c choice) bool { return c.name == text }) {
			continue
		}
		if item, found := lookUp(text, list, nodes); found {
			if item.plain = item.isReceived(nodes); row == "" || item.plain && !index.isReceived(nodes) {
				items = append(items, item)
			}
		}
	}
	return items
}

// lookUp evaluates a subscript as each node's caller saw it. Part of a longer expression, such as .a[i], does not parse.
func lookUp(text, list string, nodes []*node) (item choice, found bool) {
	item = choice{name: text, values: make([]probe.JSON, len(nodes))}
	e, err := parseExpression("", text)
	if err != nil {
		return item, false
	}
	for i, n := range nodes {
		visible := slices.Concat(filter(n.values, isLoopVariable), slices.DeleteFunc(slices.Clone(n.parent.values), isLoopVariable))
		at := slices.IndexFunc(visible, func(v *value) bool { return v.of.name == list })
		if at < 0 || len(visible[at].of.distinct) != 1 {
			return item, false
		}
		// Starlark counts the bytes of a text, where the program may count characters.
		if whole := visible[at].text; i == 0 && isText(whole) && utf8.RuneCountInString(string(whole)) < len(whole) {
			return item, false
		}
		if item.values[i], err = e.evaluate(visible, nil); err != nil || !fitsAnEdge(item.values[i]) {
			return item, false
		}
	}
	return item, true
}

func isLoopVariable(v *value) bool { return v.of.scope == probe.LoopVariable }

// isReceived reports whether each of the nodes that is a call has the choice as one and the same argument, or at the end of one list.
func (c choice) isReceived(nodes []*node) bool {
	first := slices.IndexFunc(nodes, (*node).isCall)
	return first >= 0 && slices.ContainsFunc(nodes[first].values, func(candidate *value) bool {
		for i, n := range nodes {
			v := n.valueOf(candidate.of)
			if n.isCall() && (v == nil || !holdsLast(v, c.values[i])) {
				return false
			}
		}
		return candidate.of.differs()
	})
}

func holdsLast(v *value, item probe.JSON) bool {
	text, last := string(v.text), string(item)+"]"
	return v.of.scope == probe.Argument && v.text == item || text == "["+last || strings.HasSuffix(text, ","+last)
}
