package search

import (
	"bytes"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// The records as a file holds them.

type headerRecord struct {
	Type    string   `json:"type"`
	Format  string   `json:"format"`
	Version int      `json:"version"`
	Title   text     `json:"title,omitzero"`
	About   text     `json:"about,omitzero"`
	Goal    Goal     `json:"goal,omitzero"`
	Rules   ruleList `json:"rules,omitzero"`
	Source  Source   `json:"source,omitzero"`

	Recorded  tolerant[bool]             `json:"recorded,omitzero"`
	Omitted   tolerant[[]string]         `json:"omitted,omitzero"`
	Arguments tolerant[[]string]         `json:"arguments,omitzero"`
	Origins   tolerant[map[string][]int] `json:"origins,omitzero"`
}

type nodeRecord struct {
	Type     string     `json:"type"`
	Depth    *int       `json:"depth"`
	Label    text       `json:"label,omitzero"`
	State    Value      `json:"state,omitzero"`
	Solution bool       `json:"solution,omitzero"`
	Score    Value      `json:"score,omitzero"`
	Cut      *cutRecord `json:"cut,omitzero"`
	Line     int        `json:"line,omitzero"`

	Call    text           `json:"call,omitzero"`
	Chosen  Value          `json:"chosen,omitzero"`
	Partial tolerant[bool] `json:"partial,omitzero"`
	Cached  tolerant[bool] `json:"cached,omitzero"`
}

type cutRecord struct {
	Reason text   `json:"reason"`
	Detail text   `json:"detail,omitzero"`
	Saved  *int64 `json:"saved,omitzero"`
}

type returnRecord struct {
	Type    string `json:"type"`
	Depth   *int   `json:"depth"`
	Value   Value  `json:"value,omitzero"`
	Exit    text   `json:"exit,omitzero"`
	Line    int    `json:"line,omitzero"`
	Printed text   `json:"printed,omitzero"`
}

type summaryRecord struct {
	Type    string `json:"type"`
	Answer  Value  `json:"answer,omitzero"`
	Stopped string `json:"stopped,omitzero"`
	Printed text   `json:"printed,omitzero"`

	Stop tolerant[Stop] `json:"stop,omitzero"`
}

// A tolerant field is skipped if it has another type. Readers skip unknown fields,
// so a stored trace may use the name of a later one for something of its own.
type tolerant[T any] struct{ value T }

func (t tolerant[T]) MarshalJSON() ([]byte, error) {
	return json.Marshal(t.value, lenient, json.Deterministic(true))
}

func (t *tolerant[T]) UnmarshalJSON(data []byte) error {
	var value T
	if json.Unmarshal(data, &value, lenient) == nil {
		t.value = value
	}
	return nil
}

func tolerantOf[T any](value T) tolerant[T] { return tolerant[T]{value} }

// A text is a string field that takes any JSON value, since programs print labels such as 3 or [1,2].
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	var v Value
	err := v.UnmarshalJSON(data)
	*t = text(v.String())
	return err
}

// A ruleList is a JSON object whose order matters.
type ruleList []Rule

func (l ruleList) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, rule := range l {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, ValueOf(rule.Reason)+":"+ValueOf(rule.Why)...)
	}
	return append(out, '}'), nil
}

func (l *ruleList) UnmarshalJSON(data []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewReader(data), jsontext.AllowInvalidUTF8(true))
	wrong := errors.New(`field "rules": expected an object that gives each reason once, with a sentence`)
	start, err := decoder.ReadToken()
	if err != nil || start.Kind() != '{' && start.Kind() != 'n' {
		return wrong
	}
	for decoder.PeekKind() != '}' && string(data) != "null" {
		var pair [2]string
		for i := range pair {
			token, err := decoder.ReadToken()
			if err != nil || token.Kind() != '"' {
				return wrong
			}
			pair[i] = token.String()
		}
		*l = append(*l, Rule{pair[0], pair[1]})
	}
	return nil
}
