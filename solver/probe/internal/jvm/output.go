package jvm

import "unicode/utf16"

// All text on its way to standard output passes a BufferedWriter: System.out's own, a PrintWriter's or the program's.
// It counts as printed there, however much later it is flushed.

// writeMethods returns the methods by which text enters a BufferedWriter, with the letters of their arguments.
func (t *tracer) writeMethods() map[location]string {
	if t.writes == nil {
		t.writes = map[location]string{}
		arguments := map[string]string{"(I)V": "LI", "([CII)V": "L[II", "(Ljava/lang/String;II)V": "LLII"}
		for _, f := range t.methodsOf(t.libraryClass("java.io.BufferedWriter")) {
			if f.name == "write" && arguments[f.signature] != "" {
				t.writes[f.at(0)] = arguments[f.signature]
			}
		}
	}
	return t.writes
}

// written returns what a call of one of those methods adds to standard output.
func (t *tracer) written(f frame) string {
	slots := []any{len(t.writes[f.location])}
	for slot, tag := range []byte(t.writes[f.location]) {
		slots = append(slots, slot, tag)
	}
	arguments := t.ask(localValues, f.thread, f.id, slots).values()
	switch {
	case len(arguments) < 2 || !t.leadsToStdout(arguments[0]):
		return ""
	case len(arguments) < 4:
		return characters(arguments[1:])
	}
	from, count := int(int32(arguments[2].bits)), int(int32(arguments[3].bits))
	if arguments[1].tag == '[' {
		return characters(t.slice(arguments[1], from, min(count, maxCells)))
	}
	units := utf16.Encode([]rune(t.object(arguments[1]).text))
	if from < 0 || count < 0 || from+count > len(units) {
		return "" // it throws
	}
	return string(utf16.Decode(units[from : from+count]))
}

func (t *tracer) leadsToStdout(writer value) bool {
	if leads, known := t.writers[writer]; known {
		return leads
	}
	end := writer
	for range 2 * maxNesting {
		next := t.field(end, "se", "out", "fd")
		if !next.isObject() {
			break
		}
		end, t.writers[next] = next, false // the text is counted before it gets there
	}
	descriptors := t.libraryClass("java.io.FileDescriptor")
	for _, f := range descriptors.statics {
		if f.name == "out" {
			stdout := t.ask(staticValues, descriptors.id, 1, f.id).values()
			t.writers[writer] = len(stdout) == 1 && stdout[0].bits == end.bits
		}
	}
	return t.writers[writer]
}
