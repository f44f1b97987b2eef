package jsonl

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"

	"github.com/tiletree/tiletree/trace/phrase"
)

// ErrNoSummary is the fault of a file that ends early, between two records.
var ErrNoSummary = phrase.Errorf("the trace is truncated: it ends without a summary")

// ErrNoNodes is the fault of a trace that is all header and summary.
var ErrNoNodes = phrase.Errorf("the trace has no nodes")

// TypeOf returns the type of the record on the line last read.
// It is read on its own, because a record of an unknown type may use our field names for anything.
func (r *Reader) TypeOf(line []byte) (string, error) {
	var record struct {
		Type string `json:"type"`
	}
	err := Decode(line, &record)
	switch {
	case err != nil && r.unterminated && line[0] == '{' && line[len(line)-1] != '}':
		return "", phrase.Errorf("the trace is truncated: it ends in the middle of a record")
	case err != nil:
		return "", err
	case record.Type == "":
		return "", MissingField("record", "type")
	}
	return record.Type, nil
}

// Header returns the line of the first record, which must be a header.
func (r *Reader) Header() ([]byte, error) {
	line, err := r.Next()
	switch {
	case errors.Is(err, io.EOF):
		return nil, phrase.Errorf("the trace is empty")
	case err != nil:
		return nil, err
	case line[0] != '{':
		return nil, phrase.Errorf("not a trace: found %.40q, expected a header as a JSON object", line)
	}
	kind, err := r.TypeOf(line)
	if err == nil && kind != "header" {
		err = fmt.Errorf("found a %q record, expected the header", kind)
	}
	return line, err
}

// CheckVersion must pass before a header's other fields are read, since a later version may give them new meanings.
func CheckVersion(header []byte, format string, latest int) error {
	var record struct {
		Format  string `json:"format"`
		Version *int   `json:"version"`
	}
	if err := Decode(header, &record); err != nil {
		return err
	}
	switch {
	case record.Format != format:
		return fmt.Errorf("found format %q, expected %q", record.Format, format)
	case record.Version == nil:
		return MissingField("header", "version")
	case *record.Version > latest:
		return phrase.Errorf("the trace has format version %d, and this tiletree reads up to version %d: install a newer one", *record.Version, latest)
	case *record.Version < 1:
		return fmt.Errorf("found version %d, expected %d", *record.Version, latest)
	}
	return nil
}

// Decode is json.Unmarshal with errors that speak of the file, not of Go types.
func Decode(line []byte, record any) error {
	err := json.Unmarshal(line, record)
	var (
		syntax   *json.SyntaxError
		mismatch *json.UnmarshalTypeError
	)
	switch {
	case errors.As(err, &syntax):
		return phrase.Errorf("not JSON: %w", err)
	case !errors.As(err, &mismatch):
		return err
	case mismatch.Field == "":
		mismatch = withField(mismatch, line, record)
	}
	if mismatch.Field == "" {
		return fmt.Errorf("found a JSON %s, expected an object", mismatch.Value)
	}
	return fmt.Errorf("field %q: found a JSON %s, expected %s", mismatch.Field, mismatch.Value, describeKind(mismatch.Type.Kind()))
}

// withField tries a line's fields one by one: from Go 1.27 on, an error from a field's own UnmarshalJSON does not name it.
func withField(mismatch *json.UnmarshalTypeError, line []byte, record any) *json.UnmarshalTypeError {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(line, &fields) // what is no object has none
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		alone, _ := json.Marshal(map[string]json.RawMessage{name: fields[name]}) // it was JSON a moment ago
		if found, isWrong := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(alone, record)); isWrong {
			found.Field = name
			return found
		}
	}
	return mismatch
}

func describeKind(kind reflect.Kind) string {
	switch kind {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "an array"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a whole number"
	}
}

// MissingField is the fault of a record that lacks a required field.
func MissingField(record, field string) error {
	return fmt.Errorf("the %s has no %q", record, field)
}

// OutOfPlace is the fault of a second header, or of a record after the summary.
func OutOfPlace(kind string) error {
	return fmt.Errorf("found a %s record out of place: a file holds one header, its nodes and one summary", kind)
}
