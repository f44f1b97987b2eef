package jvm

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe/internal/flow"
)

// A class is what cannot change about a type.
type class struct {
	id      id
	name    string  // as in java.util.Map$Entry
	fields  []field // of its objects, the inherited ones too
	statics []field
	path    string // of its source, if it is the user's
}

type field struct {
	id   id
	name string
}

// The modifiers of fields and methods.
const (
	isStatic    = 0x8
	isBridge    = 0x40
	isSynthetic = 0x1000
	isConstant  = 0x4000 // of an enum
)

func (m *machine) class(of id) *class {
	if m.classes[of] != nil {
		return m.classes[of]
	}
	signature, fields, parent := m.ask(typeSignature, of), m.ask(typeFields, of), m.ask(superclass, of)
	c := &class{id: of, name: strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(signature.string(), "L"), ";"), "/", ".")}
	m.classes[of] = c
	// A search often extends Thread for the sake of a deep stack, and has no use for its fields.
	if above := parent.id(); above != 0 && m.class(above).name != "java.lang.Thread" {
		c.fields = slices.Clone(m.class(above).fields)
	}
	for range fields.count() {
		f, _, modifiers := field{fields.id(), fields.string()}, fields.string(), fields.int()
		switch {
		case modifiers&isStatic == 0:
			f.name = strings.TrimPrefix(f.name, "val$") // a captured variable
			if hidden := slices.IndexFunc(c.fields, func(other field) bool { return other.name == f.name }); hidden >= 0 {
				c.fields[hidden].name = "super." + f.name
			}
			c.fields = append(c.fields, f)
		case modifiers&(isSynthetic|isConstant) == 0:
			c.statics = append(c.statics, f)
		}
	}
	return c
}

// libraryClass returns a class of the JDK that has loaded.
func (m *machine) libraryClass(name string) *class {
	found := m.ask(classesBySignature, "L"+strings.ReplaceAll(name, ".", "/")+";")
	found.count()
	found.byte()
	return m.class(found.id())
}

func (c *class) shortName() string { return c.name[strings.LastIndexByte(c.name, '.')+1:] }

func (c *class) isLibrary() bool {
	return slices.ContainsFunc(libraries, func(prefix string) bool { return strings.HasPrefix(c.name, prefix) })
}

var libraries = []string{"java.", "javax.", "jdk.", "sun.", "com.sun."}

func idsOf(fields []field) []any {
	ids := []any{len(fields)}
	for _, f := range fields {
		ids = append(ids, f.id)
	}
	return ids
}

type method struct {
	class           *class
	id              id
	name, signature string
	modifiers       int
	lines           []lineStart // in order of index
	locals          []local
	hasLocals       bool   // it was compiled with -g
	watch           *watch // nil unless it is watched
}

type lineStart struct {
	index uint64
	line  int
}

// A local is a variable of a method, and the instructions at which it has a value.
type local struct {
	name       string
	tag        byte
	slot       int
	from, to   uint64
	isArgument bool
}

// methodsOf returns the methods of a class that have code.
func (m *machine) methodsOf(c *class) (methods []*method) {
	listed := m.ask(typeMethods, c.id)
	var tables [][2]*packet
	for range listed.count() {
		f := &method{class: c, id: listed.id(), name: listed.string(), signature: listed.string(), modifiers: listed.int()}
		methods, tables = append(methods, f), append(tables, [2]*packet{m.ask(lineTable, c.id, f.id), m.ask(variableTable, c.id, f.id)})
	}
	for i, f := range methods {
		lines, locals := tables[i][0], tables[i][1]
		lines.bytes(16)
		for range lines.count() {
			f.lines = append(f.lines, lineStart{lines.number(8), lines.int()})
		}
		slices.SortStableFunc(f.lines, func(a, b lineStart) int { return cmp.Compare(a.index, b.index) })
		argumentSlots := locals.int()
		for range locals.count() {
			from, name, tag, length, slot := locals.number(8), locals.string(), (locals.string() + "L")[0], locals.int(), locals.int()
			f.locals = append(f.locals, local{name, tag, slot, from, from + uint64(length), slot < argumentSlots})
		}
		slices.SortStableFunc(f.locals, func(a, b local) int { return a.slot - b.slot })
		f.hasLocals = !locals.failed()
	}
	return slices.DeleteFunc(methods, func(f *method) bool { return len(f.lines) == 0 || f.modifiers&isBridge != 0 })
}

func (f *method) at(index uint64) location { return location{f.class.id, f.id, index} }

func (f *method) lineAt(index uint64) (line int) {
	for _, start := range f.lines {
		if start.index <= index {
			line = start.line
		}
	}
	return line
}

// result returns the letter of the type that the method returns.
func (f *method) result() byte {
	_, result, _ := strings.Cut(f.signature, ")")
	return (result + "V")[0]
}

func (m *machine) instructionsOf(f *method) (all flow.Code) {
	reply := m.ask(bytecodes, f.class.id, f.id)
	size := reply.count()
	code := slices.Concat(reply.bytes(size), make([]byte, 16)) // so that no operand lies past the end
	for at := 0; at < size; at += max(1, lengthAt(code, at)) {
		i := flow.Instruction{Address: uint64(at), Line: f.lineAt(uint64(at))}
		switch op := code[at]; {
		case op == 0xa7: // goto
			i.Flow, i.Target = flow.Jumps, uint64(at+int(int16(binary.BigEndian.Uint16(code[at+1:]))))
		case 0x99 <= op && op <= 0xa6, op == 0xc6, op == 0xc7: // if
			i.Flow, i.Target = flow.Branches, uint64(at+int(int16(binary.BigEndian.Uint16(code[at+1:]))))
		case op == 0xaa, op == 0xab, op == 0xbf, op == 0xc8: // switch, throw, and a far goto
			i.Flow = flow.Switches
		case 0xac <= op && op <= 0xb1:
			i.Flow = flow.Leaves
		case 0xb6 <= op && op <= 0xba:
			i.Flow = flow.Calls
		}
		all = append(all, i)
	}
	return all
}

// lengths has the length of each instruction by its operation, sixteen to a string. A dot stands for one that varies.
const lengths = "" +
	"1111111111111111" + "2323322222111111" + "1111111111111111" + "1111112222211111" +
	"1111111111111111" + "1111111111111111" + "1111111111111111" + "1111111111111111" +
	"1111311111111111" + "1111111113333333" + "3333333332..1111" + "1133333335532311" +
	"3311.43355"

func lengthAt(code []byte, at int) int {
	operands := (at + 4) &^ 3 // of a switch
	operand := func(i int) int { return int(int32(binary.BigEndian.Uint32(code[operands+4*i:]))) }
	switch op := code[at]; {
	case op == 0xaa:
		return operands - at + 12 + 4*(operand(2)-operand(1)+1)
	case op == 0xab:
		return operands - at + 8 + 8*operand(1)
	case op == 0xc4 && code[at+1] == 0x84: // wide, of an increment
		return 6
	case op == 0xc4:
		return 4
	case int(op) < len(lengths):
		return int(lengths[op] - '0')
	}
	return 1
}
