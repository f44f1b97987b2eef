package jvm

import (
	"slices"
	"strings"
)

// A machine reads a Java machine's memory. It never calls a method of the program.
type machine struct {
	*connection
	classes map[id]*class
	objects map[id]*object
	stops   int // so far: what was read at an earlier one may have changed
}

// An object is a string, an array or an instance, as it was last read.
type object struct {
	class    *class // of an instance
	length   int    // of an array
	text     string // of a string
	contents []value
	readAt   int  // the stop
	lost     bool // it could not be read
}

// maxObjects bounds what is remembered from one stop to the next.
const maxObjects = 1 << 16

func (m *machine) nextStop() {
	if m.stops++; len(m.objects) > maxObjects {
		clear(m.objects)
	}
}

// fetch reads the objects among some values together, with the first items of arrays.
func (m *machine) fetch(values []value, items int) {
	m.identify(values)
	asked := map[*object]func() []value{}
	for _, v := range values {
		o := m.objects[id(v.bits)]
		switch {
		case !v.isObject() || v.tag == 's' || asked[o] != nil:
		case v.tag == '[' && o.length > 0 && (o.readAt != m.stops || len(o.contents) < min(items, o.length)):
			asked[o] = m.ask(arrayValues, id(v.bits), 0, min(items, o.length)).items
		case v.tag != '[' && o.readAt != m.stops && (o.contents == nil || !o.class.isFixed()) && len(o.class.fields) > 0:
			asked[o] = m.ask(fieldValues, id(v.bits), idsOf(o.class.fields)).values
		}
	}
	for o, reply := range asked {
		o.contents, o.readAt = reply(), m.stops
		o.lost = len(o.contents) == 0
	}
}

// identify reads what cannot change about the objects that are new.
func (m *machine) identify(values []value) {
	var fresh []value
	var replies []*packet
	for _, v := range values {
		if v.isObject() && m.objects[id(v.bits)] == nil {
			question := objectType
			switch v.tag {
			case 's':
				question = stringValue
			case '[':
				question = arrayLength
			}
			m.objects[id(v.bits)] = &object{}
			fresh, replies = append(fresh, v), append(replies, m.ask(question, id(v.bits)))
		}
	}
	for i, v := range fresh {
		o, reply := m.objects[id(v.bits)], replies[i]
		switch v.tag {
		case 's':
			o.text = reply.string()
		case '[':
			o.length = reply.int()
		default:
			reply.byte()
			o.class = m.class(reply.id())
		}
		o.lost = reply.failed()
	}
}

// object returns the object of a value, or an empty one for null.
func (m *machine) object(v value) *object {
	if !v.isObject() {
		return &object{}
	}
	m.fetch([]value{v}, 1)
	return m.objects[id(v.bits)]
}

// field returns the first of some fields that an object has, or null.
func (m *machine) field(of value, names ...string) value {
	o := m.object(of)
	for _, name := range names {
		if o.class != nil && !o.lost {
			if at := slices.IndexFunc(o.class.fields, func(f field) bool { return f.name == name }); at >= 0 && at < len(o.contents) {
				return o.contents[at]
			}
		}
	}
	return value{}
}

func (m *machine) number(of value, names ...string) int {
	return int(int32(m.field(of, names...).bits))
}

// slice returns some items of an array, as far as that goes.
func (m *machine) slice(array value, from, count int) []value {
	if !array.isObject() || count <= 0 {
		return nil
	}
	m.identify([]value{array})
	o := m.objects[id(array.bits)]
	if count = min(count, o.length-from); count <= 0 || from < 0 {
		return nil
	}
	if o.readAt == m.stops && from+count <= len(o.contents) {
		return slices.Clone(o.contents[from : from+count])
	}
	return m.ask(arrayValues, id(array.bits), from, count).items()
}

var boxes = []string{"Integer", "Long", "Short", "Byte", "Character", "Boolean", "Double", "Float"}

func (c *class) isBox() bool {
	return strings.HasPrefix(c.name, "java.lang.") && slices.Contains(boxes, c.shortName())
}

// isTool tells a reader, a lambda or the like from data.
func (c *class) isTool() bool {
	return strings.HasPrefix(c.name, "java.io.") || strings.Contains(c.name, "$$Lambda") ||
		slices.Contains([]string{"java.util.Scanner", "java.util.StringTokenizer"}, c.name)
}

// isFixed reports whether the fields of a class's objects need be read only once.
func (c *class) isFixed() bool { return c.isBox() || c.isTool() }
