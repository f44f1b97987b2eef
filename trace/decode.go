package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/tiletree/tiletree/trace/board"
)

// An optional is a field that a record may leave out or set to null.
type optional[T any] struct {
	value T
	given bool
}

func given[T any](value T) optional[T] { return optional[T]{value, true} }

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	if o.given = string(data) != "null"; !o.given {
		return nil
	}
	return json.Unmarshal(data, &o.value)
}

func (o optional[T]) or(fallback T) T {
	if o.given {
		return o.value
	}
	return fallback
}

type headerRecord struct {
	Depth   optional[int]      `json:"depth"`
	Size    optional[int]      `json:"size"`
	Style   optional[string]   `json:"style"`
	Order   optional[string]   `json:"order"`
	Prune   optional[[]string] `json:"prune"`
	Boards  string             `json:"boards"`
	Mistake string             `json:"mistake"`
}

type nodeRecord struct {
	ID      optional[ID]          `json:"id"`
	Parent  optional[ID]          `json:"parent"`
	Depth   optional[int]         `json:"depth"`
	Dir     optional[string]      `json:"dir"`
	Turns   optional[int]         `json:"turns"`
	Changed optional[bool]        `json:"changed"`
	Merges  optional[int]         `json:"merges"`
	Max     optional[int64]       `json:"max"`
	Best    optional[int64]       `json:"best"`
	Board   optional[board.Board] `json:"board"`
	Cut     optional[cutRecord]   `json:"cut"`
}

type cutRecord struct {
	Rule   string          `json:"rule"`
	Saved  optional[int64] `json:"saved"`
	SameAs optional[ID]    `json:"same_as"`
	Bound  int64           `json:"bound"`
	Best   optional[int64] `json:"best"`
}

type summaryRecord struct {
	Answer optional[int64] `json:"answer"`
	Nodes  optional[int64] `json:"nodes"`
}

// recordType is read on its own, because a record of an unknown type may use our field names for anything.
func recordType(line []byte) (string, error) {
	var record struct {
		Type string `json:"type"`
	}
	if err := decode(line, &record); err != nil {
		return "", err
	}
	if record.Type == "" {
		return "", missingField("record", "type")
	}
	return record.Type, nil
}

// decode is json.Unmarshal with errors that speak of the file, not of Go types.
func decode(line []byte, record any) error {
	err := json.Unmarshal(line, record)
	var (
		syntax   *json.SyntaxError
		mismatch *json.UnmarshalTypeError
	)
	switch {
	case errors.As(err, &syntax):
		return fmt.Errorf("not JSON: %w", err)
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return fmt.Errorf("found a JSON %s, expected an object", mismatch.Value)
	case errors.As(err, &mismatch):
		return fmt.Errorf("field %q: found a JSON %s, expected %s", mismatch.Field, mismatch.Value, describeKind(mismatch.Type.Kind()))
	}
	return err
}

func describeKind(kind reflect.Kind) string {
	switch kind {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "an array"
	case reflect.Struct:
		return "an object"
	default:
		return "a whole number"
	}
}

func missingField(record, field string) error {
	return fmt.Errorf("the %s has no %q", record, field)
}
