package search

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// A Value is the compact JSON text of a state, a score or a result. The empty Value stands for none.
type Value string

// ValueOf returns x as encoding/json writes it, or in quotes as fmt prints it if it has no JSON form.
// It is a copy, so the search may go on to change x.
func ValueOf(x any) Value {
	if x == nil {
		return ""
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(x); err != nil {
		return ValueOf(describeUnencodable(x))
	}
	return Value(strings.TrimSuffix(text.String(), "\n"))
}

// describeUnencodable prints only numbers in full: anything else may be cyclic.
func describeUnencodable(x any) string {
	switch x.(type) {
	case float32, float64, complex64, complex128:
		return fmt.Sprint(x)
	}
	return fmt.Sprintf("<%T>", x)
}

// String returns a string's own text, and any other value as JSON.
func (v Value) String() string {
	if !strings.HasPrefix(string(v), `"`) {
		return string(v)
	}
	if len(v) > 1 && !strings.Contains(string(v), `\`) {
		return string(v[1 : len(v)-1])
	}
	text, _ := jsontext.AppendUnquote(nil, v) // invalid UTF-8 is replaced, which is all that can be done
	return string(text)
}

// MarshalJSON returns the value itself, or null for none.
func (v Value) MarshalJSON() ([]byte, error) {
	if v == "" {
		return []byte("null"), nil
	}
	return []byte(v), nil
}

// UnmarshalJSON takes any JSON value, and null as none.
func (v *Value) UnmarshalJSON(data []byte) error {
	text := jsontext.Value(data)
	if !bytes.HasPrefix(data, []byte(`"`)) && slices.ContainsFunc(data, func(c byte) bool { return c <= ' ' }) {
		text = text.Clone()
		if err := text.Compact(); err != nil {
			return err
		}
	}
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	}
	*v = Value(text)
	if *v == "null" {
		*v = ""
	}
	return nil
}

func (v Value) isNumber() bool { return v != "" && (v[0] == '-' || '0' <= v[0] && v[0] <= '9') }

// A Goal says which scores are better. The zero Goal means Max.
type Goal string

// The goals.
const (
	Max Goal = "max"
	Min Goal = "min"
)

// Better reports whether score a beats score b. Any score beats none.
func (g Goal) Better(a, b Value) bool {
	switch {
	case a == b || a == "":
		return false
	case b == "":
		return true
	case g == Min:
		return less(a, b)
	}
	return less(b, a)
}

func less(a, b Value) bool {
	x, _ := strconv.ParseFloat(string(a), 64)
	y, _ := strconv.ParseFloat(string(b), 64)
	if x != y {
		return x < y
	}
	// Whole numbers past 2^53 can differ and still round to one float.
	i, aWhole := new(big.Int).SetString(string(a), 10)
	j, bWhole := new(big.Int).SetString(string(b), 10)
	return aWhole && bWhole && i.Cmp(j) < 0
}
