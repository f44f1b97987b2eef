package record

import (
	"math"
	"math/big"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// supplied is what expressions have beyond Starlark's own names.
var supplied = starlark.StringDict{
	"sum": starlark.NewBuiltin("sum", sum), "true": starlark.True, "false": starlark.False, "null": starlark.None,
}

func sum(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (total starlark.Value, err error) {
	var items starlark.Iterable
	total = starlark.MakeInt(0)
	if err := starlark.UnpackPositionalArgs(b.Name(), args, named, 1, &items, &total); err != nil {
		return nil, err
	}
	for item := range starlark.Elements(items) {
		if truth, isBool := item.(starlark.Bool); isBool { // which Python counts as a number
			item = starlark.MakeInt(map[starlark.Bool]int{true: 1}[truth])
		}
		if total, err = starlark.Binary(syntax.PLUS, total, item); err != nil {
			return nil, err
		}
	}
	return total, nil
}

// An object is a struct or a map, which JSON does not tell apart: it takes both s.board and memo[3].
type object struct{ *starlark.Dict }

func (o object) Type() string { return "object" }

func (o object) Attr(name string) (starlark.Value, error) {
	if member, found, _ := o.Dict.Get(starlark.String(name)); found {
		return member, nil
	}
	return o.Dict.Attr(name)
}

func (o object) Get(key starlark.Value) (starlark.Value, bool, error) {
	return o.Dict.Get(starlark.String(keyOf(key)))
}

func (o object) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return o.Dict.CompareSameType(op, other.(object).Dict, depth)
}

// keyOf returns a key as the probes write it.
func keyOf(key starlark.Value) string { return search.Value(toJSON(key, 0)).String() }

func fromJSON(text probe.JSON) starlark.Value {
	switch {
	case isList(text):
		var items []starlark.Value
		for _, part := range split(text) {
			items = append(items, fromJSON(part.text))
		}
		return starlark.NewList(items)
	case isCompound(text):
		members := object{starlark.NewDict(0)}
		for _, part := range split(text) {
			_ = members.SetKey(starlark.String(part.name), fromJSON(part.text)) // a string is always a valid key
		}
		return members
	case text == `"inf"`:
		return starlark.Float(math.Inf(1))
	case text == `"-inf"`:
		return starlark.Float(math.Inf(-1))
	case isText(text):
		return starlark.String(search.Value(text).String())
	case supplied[string(text)] != nil:
		return supplied[string(text)]
	}
	if small, isSmall := wholeNumber(text); isSmall {
		return starlark.MakeInt(small)
	}
	if whole, isWhole := new(big.Int).SetString(string(text), 10); isWhole {
		return starlark.MakeBigInt(whole)
	}
	number, _ := strconv.ParseFloat(string(text), 64)
	return starlark.Float(number)
}

func toJSON(v starlark.Value, nesting int) probe.JSON {
	const deepest, mostItems = 12, 5000
	if nesting > deepest {
		return more
	}
	var parts []binding
	switch v := v.(type) {
	case starlark.NoneType:
		return "null"
	case starlark.Bool:
		return probe.JSON(strconv.FormatBool(bool(v)))
	case starlark.Int:
		return probe.JSON(v.String())
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			return quote(map[string]string{"+inf": "inf", "-inf": "-inf", "nan": "nan"}[v.String()])
		}
		return probe.JSON(v.String())
	case starlark.String:
		return quote(string(v))
	case starlark.IterableMapping:
		for _, pair := range v.Items() {
			parts = append(parts, binding{keyOf(pair[0]), toJSON(pair[1], nesting+1)})
		}
		return join('{', parts)
	case starlark.Iterable:
		for item := range starlark.Elements(v) {
			if len(parts) == mostItems {
				return join('[', append(parts, binding{text: more}))
			}
			parts = append(parts, binding{text: toJSON(item, nesting+1)})
		}
		return join('[', parts)
	}
	return quote("…" + v.Type())
}
