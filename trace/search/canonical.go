package search

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// appendCanonical appends one text for values that differ only in the order of keys, or in how
// numbers and strings are spelt. The library can do all of it, at three times the cost.
func appendCanonical(out []byte, v Value) []byte {
	switch {
	case v == "":
		return out
	case v[0] == '{':
		return appendCanonicalObject(out, v)
	case v[0] == '"' && !strings.Contains(string(v), `\`), hasOneSpelling(v):
		return append(out, v...)
	case v[0] == '[':
		out = append(out, '[')
		for rest := v[1:]; len(rest) > 0; {
			var item Value
			item, rest = rest.cut()
			out = append(appendCanonical(out, item), ',')
		}
		out[len(out)-1] = ']'
		return out
	}
	scalar := jsontext.Value(v)
	_ = scalar.Canonicalize(jsontext.CanonicalizeRawInts(false)) // what is no JSON stays as it is
	return append(out, scalar...)
}

// hasOneSpelling reports whether a value is free of objects, escapes, fractions, exponents and -0.
func hasOneSpelling(v Value) bool {
	for _, c := range []byte(v) {
		if c == '{' || c == '\\' || c == '.' || c == 'e' || c == 'E' {
			return false
		}
	}
	return !strings.Contains(string(v), "-0")
}

func appendCanonicalObject(out []byte, v Value) []byte {
	type field struct {
		name       string
		key, value Value
	}
	fields := make([]field, 0, 8)
	for rest := v[1:]; len(rest) > 1; {
		var f field
		f.key, rest = rest.cut()
		f.value, rest = rest.cut()
		f.name = f.key.String()
		fields = append(fields, f)
	}
	slices.SortStableFunc(fields, func(a, b field) int { return strings.Compare(a.name, b.name) })
	out = append(out, '{')
	for i, f := range fields {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendCanonical(out, f.key), ':')
		out = appendCanonical(out, f.value)
	}
	return append(out, '}')
}

// cut takes the first value, and the punctuation mark after it, off the inside of a list or an object.
func (v Value) cut() (first, rest Value) {
	length, _ := measure(v)
	return v[:length], v[min(length+1, len(v)):]
}

// measure returns the length of the JSON value with which a text starts, and how many lists and
// objects lie inside one another in it.
func measure[Text ~string | ~[]byte](text Text) (length, nesting int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			nesting = max(nesting, depth)
		case depth == 0 && (c == ']' || c == '}' || c == ',' || c == ':'):
			return i, nesting
		case c == ']' || c == '}':
			depth--
		}
	}
	return len(text), nesting
}
