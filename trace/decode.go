package trace

import (
	"encoding/json"
	"fmt"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/search"
)

// An optional is a field that a record may leave out or set to null.
type optional[T any] struct {
	value T
	given bool
}

func given[T any](value T) optional[T] { return optional[T]{value, true} }

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.given = string(data) != "null"
	if !o.given {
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
	ID      optional[search.ID]   `json:"id"`
	Parent  optional[search.ID]   `json:"parent"`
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
	Rule   string              `json:"rule"`
	Saved  optional[int64]     `json:"saved"`
	SameAs optional[search.ID] `json:"same_as"`
	Bound  int64               `json:"bound"`
	Best   optional[int64]     `json:"best"`
}

type summaryRecord struct {
	Answer optional[int64] `json:"answer"`
	Nodes  optional[int64] `json:"nodes"`
}

// parseHeader also reports whether the trace's boards are turned, as a rotating program holds them.
func parseHeader(line []byte) (h Header, turned bool, err error) {
	if err := jsonl.CheckVersion(line, formatName, formatVersion); err != nil {
		return h, false, err
	}
	var record headerRecord
	if err := jsonl.Decode(line, &record); err != nil {
		return h, false, err
	}
	h = Header{Size: record.Size.value, OwnPruning: !record.Prune.given, Mistake: record.Mistake}
	h.Settings, err = record.settings()
	return h, record.Boards == "turned", err
}

func (r headerRecord) settings() (s Settings, err error) {
	if !r.Depth.given {
		return s, jsonl.MissingField("header", "depth")
	}
	s.Depth = r.Depth.value
	usualStyle := Copy
	switch r.Boards {
	case "":
	case "turned":
		usualStyle = Rotate
	default:
		return s, fmt.Errorf(`field "boards": found %q, expected "turned"`, r.Boards)
	}
	s.Style, err = ParseStyle(r.Style.or(usualStyle.String()))
	if err != nil {
		return s, err
	}
	if usualStyle == Rotate && s.Style != Rotate {
		return s, fmt.Errorf("turned boards belong to the rotate style, not to %s", s.Style)
	}
	if r.Order.given {
		s.Order, err = board.ParseLine(r.Order.value)
		if err != nil {
			return s, fmt.Errorf(`field "order": %w`, err)
		}
	}
	for _, name := range r.Prune.value {
		rule, err := parseRule(name)
		if err != nil {
			return s, err
		}
		s.Prune |= RulesOf(rule)
	}
	return s, s.Validate()
}
