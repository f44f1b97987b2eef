package jvm

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/solver/probe"
)

// A frame is a method at work in a thread that is held.
type frame struct {
	thread, id id
	location
	method *method // nil unless it is the user's
}

// A variable has a value that is not copied yet.
type variable struct {
	scope probe.Scope
	name  string
	value value
}

// A copied variable is as the wire has it.
type copied struct {
	Scope probe.Scope
	Name  string
	Value jsontext.Value
}

// frames returns some frames of a thread, counted from the innermost, or none if there are not so many.
func (t *tracer) frames(thread id, from, count int) (frames []frame) {
	reply := t.ask(threadFrames, thread, from, count)
	for range reply.count() {
		f := frame{thread: thread, id: reply.id(), location: reply.location()}
		f.method = t.methods[f.location.method]
		frames = append(frames, f)
	}
	return frames
}

// A choice says which variables are wanted, by name.
type choice func(name string) bool

func everything(string) bool { return true }

// among chooses the variables that some names start with, as p.x does with p.
func among(names []string) choice {
	return func(wanted string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Split(name, ".")[0] == wanted })
	}
}

// localsOf asks for some of the arguments and locals that have a value in a frame of the user's. Each one halts the whole machine.
func (t *tracer) localsOf(f frame, wanted choice) func() []variable {
	var found []variable
	var slots []any
	for _, l := range f.method.locals {
		if l.from <= f.index && f.index < l.to && wanted(l.name) {
			scope := probe.Local
			if l.isArgument {
				scope = probe.Argument
			}
			found, slots = append(found, variable{scope: scope, name: l.name}), append(slots, l.slot, l.tag)
		}
	}
	if len(found) == 0 {
		return func() []variable { return nil }
	}
	return filledBy(t.ask(localValues, f.thread, f.id, len(found), slots), found)
}

func filledBy(reply *packet, variables []variable) func() []variable {
	return func() []variable {
		values := reply.values()
		for i := range min(len(values), len(variables)) {
			variables[i].value = values[i]
		}
		return variables[:min(len(values), len(variables))]
	}
}

// visible returns some of what a frame of the user's can see, the innermost scope first.
func (t *tracer) visible(f frame, wanted choice) (all []variable) {
	asked := []func() []variable{t.localsOf(f, func(name string) bool {
		return wanted(name) || name == "this" && slices.ContainsFunc(f.method.class.fields, func(own field) bool {
			return wanted(own.name) || strings.HasPrefix(own.name, "this$")
		})
	})}
	for _, c := range t.users {
		if slices.ContainsFunc(c.statics, func(static field) bool { return wanted(static.name) }) {
			asked = append(asked, filledBy(t.ask(staticValues, c.id, idsOf(c.statics)), t.staticsOf(c)))
		}
	}
	all = asked[0]()
	if at := slices.IndexFunc(all, func(v variable) bool { return v.name == "this" }); at >= 0 {
		all = slices.Concat(all[:at], all[at+1:], t.fieldsOf(all[at].value))
	}
	for _, statics := range asked[1:] {
		all = append(all, statics()...)
	}
	return all
}

// staticsOf names a class's static variables, with the class where one that loaded earlier has taken the name.
func (t *tracer) staticsOf(c *class) (statics []variable) {
	for _, f := range c.statics {
		v := variable{scope: probe.Global, name: f.name}
		if t.owners[f.name] != c {
			v.name = c.name[strings.LastIndexAny(c.name, ".$")+1:] + "." + f.name
		}
		statics = append(statics, v)
	}
	return statics
}

// fieldsOf returns the fields of an object, and of the one around it if its class is an inner one.
func (t *tracer) fieldsOf(this value) (fields []variable) {
	o := t.object(this)
	var outer []variable
	for i, v := range o.contents {
		switch name := o.class.fields[i].name; {
		case strings.HasPrefix(name, "this$"):
			outer = t.fieldsOf(v)
		default:
			fields = append(fields, variable{probe.Field, name, v})
		}
	}
	for _, v := range outer {
		if slices.ContainsFunc(fields, func(own variable) bool { return own.name == v.name }) {
			v.name = "outer." + v.name
		}
		fields = append(fields, v)
	}
	return fields
}

// named returns those of some variables that have one of some names, such as x, this.x, p.x or a.length, in a new scope.
func (t *tracer) named(variables []variable, scope probe.Scope, names []string) (found []variable) {
	for _, name := range names {
		path, ofThis := strings.CutPrefix(name, "this.")
		base, member, _ := strings.Cut(path, ".")
		at := slices.IndexFunc(variables, func(v variable) bool { return v.name == base && (!ofThis || v.scope == probe.Field) })
		if at < 0 {
			continue
		}
		v := variables[at].value
		if member == "length" && v.tag == '[' && v.isObject() {
			v = value{'I', uint64(t.object(v).length)}
		} else if member != "" {
			v = t.field(v, member)
		}
		if scope != probe.Tested || t.isScalar(v) {
			found = append(found, variable{scope, name, v})
		}
	}
	return found
}

func (t *tracer) isScalar(v value) bool {
	return primitiveSizes[v.tag] > 0 || v.isObject() && (v.tag == 's' || v.tag != '[' && t.object(v).class.isBox())
}

func (t *tracer) copyAll(variables []variable) []copied {
	values := make([]value, len(variables))
	for i, v := range variables {
		values[i] = v.value
	}
	t.fetch(values, maxFlat)
	all := make([]copied, len(variables))
	for i, v := range variables {
		all[i] = copied{v.scope, v.name, jsontext.Value(t.encode(v.value))}
	}
	return all
}
