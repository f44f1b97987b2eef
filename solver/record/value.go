package record

import (
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A variable is a name in one scope, with each of its values kept once: most recur.
type variable struct {
	variableName
	values      map[probe.JSON]*value
	first, last *value
	history
}

type variableName struct {
	scope probe.Scope
	name  string
}

// A value equals another of its variable only if it is the same pointer.
type value struct {
	of      *variable
	text    probe.JSON
	stored  probe.JSON // as a state holds it, once that is known
	spelt   string     // as the calls spell it out; empty if they give its name
	seen    bool       // in a call of the search
	partial bool
}

type variableTable map[variableName]*variable

func (t variableTable) intern(reported []probe.Variable) []*value {
	values := make([]*value, len(reported))
	for i, r := range reported {
		name := variableName{r.Scope, r.Name}
		v := t[name]
		if v == nil {
			v = &variable{variableName: name, values: map[probe.JSON]*value{}}
			t[name] = v
		}
		if v.last == nil || v.last.text != r.Value {
			if v.last = v.values[r.Value]; v.last == nil {
				v.last = &value{of: v, text: r.Value, partial: isPartial(r.Value)}
				v.values[r.Value] = v.last
			}
		}
		if v.first == nil {
			v.first = v.last
		}
		values[i] = v.last
	}
	return values
}

func find(values []*value, scope probe.Scope, name string) *value {
	for _, v := range values {
		if v.of.name == name && v.of.scope == scope {
			return v
		}
	}
	return nil
}

// valueOf returns what a variable held when the call started, or nil.
func (n *node) valueOf(of *variable) *value {
	for _, v := range n.values {
		if v.of == of {
			return v
		}
	}
	return nil
}

// more stands where a value is cut short.
const more probe.JSON = `"…"`

// isPartial reports whether some of a value is cut short or could not be read.
func isPartial(text probe.JSON) bool {
	return strings.Contains(string(text), `"…`) || strings.Contains(string(text), `…"`)
}

func isList(text probe.JSON) bool     { return strings.HasPrefix(string(text), "[") }
func isText(text probe.JSON) bool     { return strings.HasPrefix(string(text), `"`) }
func isCompound(text probe.JSON) bool { return isList(text) || strings.HasPrefix(string(text), "{") }

func wholeNumber(text probe.JSON) (int, bool) {
	if isCompound(text) || isText(text) {
		return 0, false
	}
	number, err := strconv.Atoi(string(text))
	return number, err == nil
}

// A binding is a member of an object, or with no name an item of a list.
type binding struct {
	name string
	text probe.JSON
}

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// split returns the insides of a list or an object, which the probe's reader has found to be valid.
func split(text probe.JSON) (parts []binding) {
	if !isCompound(text) {
		return nil
	}
	d := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(d)
	d.Reset(strings.NewReader(string(text)), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	_, _ = d.ReadToken()
	for kind := d.PeekKind(); kind != ']' && kind != '}' && kind != 0; kind = d.PeekKind() {
		var part binding
		if !isList(text) {
			name, _ := d.ReadValue()
			part.name = search.Value(name).String()
		}
		item, _ := d.ReadValue()
		end := int(d.InputOffset())
		part.text = text[end-len(item) : end]
		parts = append(parts, part)
	}
	return parts
}

// join makes a list or an object, by its opening bracket.
func join(bracket byte, parts []binding) probe.JSON {
	text := append(make([]byte, 0, 64), bracket)
	for i, part := range parts {
		if i > 0 {
			text = append(text, ',')
		}
		if bracket == '{' {
			text, _ = jsontext.AppendQuote(text, part.name) // invalid UTF-8 is replaced
			text = append(text, ':')
		}
		text = append(text, part.text...)
	}
	if bracket == '{' {
		return probe.JSON(append(text, '}'))
	}
	return probe.JSON(append(text, ']'))
}

func quote(text string) probe.JSON {
	quoted, _ := jsontext.AppendQuote(nil, text) // invalid UTF-8 is replaced
	return probe.JSON(quoted)
}

func limited(text probe.JSON, bytes int) probe.JSON {
	if len(text) > bytes {
		return more
	}
	return text
}
