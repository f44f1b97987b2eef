package record

import (
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A state says what the nodes show of the program.
type state struct {
	variables []*variable // all that the calls can see
	parts     []*part
	omitted   []*variable // they differ between calls, or may, and are not among the parts
	hidden    []*variable // the arguments that --show has taken out of the calls
	asked     bool        // the parts are those of --show
	bare      bool        // the only part is a list, which needs no name
	several   bool        // functions, whose name is then a part too
}

// A part is a variable, or else an expression of --show.
type part struct {
	name       string
	variable   *variable
	kept       *extent
	slots      *sequence
	expression *expression
}

// functionPart names the part that tells the calls of several functions apart. No variable can have this name.
const functionPart = "(function)"

// chooseState takes what --show names, or else all that differs between calls but for shared results.
func chooseState(variables []*variable, calls []*node, code listing, show []*expression) state {
	s := state{variables: variables, asked: len(show) > 0, several: slices.ContainsFunc(calls, func(n *node) bool { return n.plan != calls[0].plan })}
	for _, e := range show {
		p := &part{name: e.name, expression: e}
		if v := s.named(e.variable); v != nil {
			if p.variable, p.expression = v, nil; p.name == v.name {
				p.name = s.nameOf(v)
			}
		}
		if !slices.ContainsFunc(s.parts, func(other *part) bool { return other.name == p.name }) {
			s.parts = append(s.parts, p)
		}
	}
	// Nothing can be said of what lies beyond the end of a value that is cut short.
	mayDiffer := filter(variables, func(v *variable) bool {
		return v.differs() && (s.holds(v) || !v.isPassedDown(variables, calls)) || v.partial && (v.scope == probe.Argument || code.names[v.name])
	})
	for _, choose := range []func() []*variable{
		func() []*variable { return filter(mayDiffer, func(v *variable) bool { return v.belongs(calls, code) }) },
		func() []*variable { return filter(mayDiffer, func(v *variable) bool { return v.changes }) },
		func() []*variable {
			return filter(variables, func(v *variable) bool { return v.scope == probe.Argument })
		},
	} {
		if len(s.parts) == 0 {
			for _, v := range choose() {
				s.parts = append(s.parts, &part{name: s.nameOf(v), variable: v})
			}
		}
	}
	s.omitted = filter(mayDiffer, func(v *variable) bool { return !s.holds(v) })
	for _, p := range s.parts {
		if v := p.variable; v != nil {
			p.slots = sequenceOf(v, calls, code)
			p.kept = extentOf(v, v.hasLeftovers(calls[0].plan.function.Source), p.slots)
		}
	}
	return s
}

// isPassedDown reports whether a shared list is, in every call, the same as one of the arguments.
func (v *variable) isPassedDown(variables []*variable, calls []*node) bool {
	return v.scope != probe.Argument && isCompound(v.distinct[0].text) && slices.ContainsFunc(variables, func(argument *variable) bool {
		return argument.scope == probe.Argument && !argument.anew && !slices.ContainsFunc(calls, func(n *node) bool {
			a, b := n.valueOf(argument), n.valueOf(v)
			return a == nil || b == nil || a.text != b.text
		})
	})
}

// belongs reports whether a variable that may differ between calls is part of the state by default.
func (v *variable) belongs(calls []*node, code listing) bool {
	if v.changes {
		return v.anew || !v.collects(calls, code.tested[v.name])
	}
	// What only the code around the search changes, between searches, is no part of them unless they read it.
	return v.anew || v.differs() && (v.scope == probe.Argument || code.names[v.name])
}

func (v *variable) hasLeftovers(source *probe.Source) bool {
	return isC(source) && v.scope != probe.Global && (holdsLeftovers(v.distinct[0].text) || holdsLeftovers(v.distinct[len(v.distinct)-1].text))
}

func (s *state) holds(v *variable) bool {
	return slices.ContainsFunc(s.parts, func(p *part) bool { return p.variable == v })
}

// named returns the variable that a name means within a call. An argument hides any other of its name.
func (s *state) named(name string) *variable {
	for _, v := range s.variables {
		if name == v.name || name == v.qualifiedName() {
			return v
		}
	}
	return nil
}

func (s *state) nameOf(v *variable) string {
	if s.named(v.name) != v {
		return v.qualifiedName()
	}
	return v.name
}

func (s *state) namesOf(variables []*variable) (names []string) {
	for _, v := range variables {
		names = append(names, s.nameOf(v))
	}
	return names
}

func (v *variable) qualifiedName() string {
	if v.scope == probe.Field {
		return "self." + v.name
	}
	return string(v.scope) + "." + v.name
}

// valueAt returns what a call holds for the part at some place, or nothing.
func (s *state) valueAt(n *node, at int) probe.JSON {
	p := s.parts[at]
	if p.variable == nil {
		return n.shown[at]
	}
	v := n.valueOf(p.variable)
	if v == nil {
		return ""
	}
	if v.stored == "" {
		v.stored = p.kept.trim(v.text)
	}
	return v.stored
}

// fill sets the state of a call's visit.
func (s *state) fill(visit *search.Visit, n *node) {
	parts, chosen := make([]binding, 0, 8), []binding(nil)
	if s.several {
		parts = append(parts, binding{functionPart, quote(n.plan.function.Name)})
	}
	for i, p := range s.parts {
		text := limited(s.valueAt(n, i), search.MaxValueBytes/2/len(s.parts))
		if text == "" {
			continue
		}
		parts, visit.Partial = append(parts, binding{p.name, text}), visit.Partial || isPartial(text)
		if count, known := p.slots.chosenAt(n); known && count < p.kept.to {
			chosen = append(chosen, binding{s.partName(p), probe.JSON(strconv.Itoa(max(0, count-p.kept.from)))})
		}
	}
	if chosen != nil {
		visit.Chosen = search.Value(join('{', chosen))
	}
	switch {
	case len(parts) == 0:
	case s.bare:
		visit.State = search.Value(parts[0].text)
	default:
		visit.State = search.Value(join('{', parts))
	}
}

func (s *state) partName(p *part) string {
	if s.bare {
		return ""
	}
	return p.name
}

// describe adds to a header what it says of the states.
func (s *state) describe(header *search.Header, calls []*node) {
	s.bare = len(s.parts) == 1 && !s.several && !slices.ContainsFunc(calls, func(n *node) bool { return !isList(s.valueAt(n, 0)) })
	header.Omitted = s.namesOf(s.omitted)
	if s.several {
		header.Arguments = []string{functionPart}
	}
	origins := map[string][]int{}
	for _, p := range s.parts {
		if p.variable == nil {
			continue
		}
		p.kept.addOrigins(origins, s.partName(p))
		if p.variable.differs() && p.variable.isSpelt() {
			header.Arguments = append(header.Arguments, p.name)
		}
	}
	header.Arguments = append(header.Arguments, s.namesOf(filter(s.hidden, func(v *variable) bool { return v.anew && v.differs() }))...)
	if len(origins) > 0 {
		header.Origins = origins
	}
}
