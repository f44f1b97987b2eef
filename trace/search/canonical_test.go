package search

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

func canonical(v Value) string { return string(appendCanonical(nil, v)) }

// FuzzCanonical requires a value to equal the library's respelling of it, and to keep its meaning.
func FuzzCanonical(f *testing.F) {
	f.Add(`{"b":[1.0,{"\u0079":"e","x":{}},[]],"a":[true,1e2,[-0],"\/"]}`)
	f.Add(`[{`)
	f.Fuzz(func(t *testing.T, text string) {
		canonical(Value(text)) // no text may panic
		var v Value
		respelt := jsontext.Value(text)
		if respelt.Canonicalize(jsontext.CanonicalizeRawInts(false)) != nil || v.UnmarshalJSON([]byte(strings.TrimSpace(text))) != nil || v == "" {
			return
		}
		got := jsontext.Value(canonical(v))
		if string(got) != canonical(Value(respelt)) {
			t.Fatalf("%s differs from %s", v, respelt)
		}
		if err := got.Canonicalize(jsontext.CanonicalizeRawInts(false)); err != nil || string(got) != string(respelt) {
			t.Fatalf("%s became %s: %v", v, got, err)
		}
	})
}
