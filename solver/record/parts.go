package record

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// more stands where a probe has shortened a value.
const more probe.JSON = `"…"`

// A part is an item of a list, or a member of an object.
type part struct {
	name  string
	value probe.JSON
}

// partsOf splits a list or an object, which the probe's reader has found to be valid.
func partsOf(value probe.JSON) (parts []part) {
	d := jsontext.NewDecoder(strings.NewReader(string(value)), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	_, _ = d.ReadToken()
	for kind := d.PeekKind(); kind != ']' && kind != '}' && kind != 0; kind = d.PeekKind() {
		var p part
		if value[0] == '{' {
			name, _ := d.ReadValue()
			p.name = search.Value(name).String()
		}
		item, _ := d.ReadValue()
		p.value = probe.JSON(item)
		parts = append(parts, p)
	}
	return parts
}

// join makes a list or an object, by its opening bracket.
func join(bracket byte, parts []part) probe.JSON {
	text := []byte{bracket}
	for i, p := range parts {
		if i > 0 {
			text = append(text, ',')
		}
		if bracket == '{' {
			text, _ = jsontext.AppendQuote(text, p.name) // invalid UTF-8 is replaced
			text = append(text, ':')
		}
		text = append(text, p.value...)
	}
	if bracket == '{' {
		return probe.JSON(append(text, '}'))
	}
	return probe.JSON(append(text, ']'))
}
