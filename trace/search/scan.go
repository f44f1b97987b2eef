package search

import (
	"bytes"
	"encoding/json"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

// scan is the fast path for a node's line. It reads the format's own fields, in any order,
// and declines all else, which encoding/json then reads or finds fault with.
func (r *nodeRecord) scan(line []byte) bool {
	s := jsonl.Scanner{Rest: line}
	for more := s.Expect('{'); more; more = s.NextField() {
		switch string(s.Key()) {
		case "type":
			s.Require(string(s.Text()) == "node")
			r.Type = "node"
		case "depth":
			r.Depth = new(s.Number())
		case "label":
			r.Label = scanText(&s)
		case "state":
			r.State = scanValue(&s)
		case "solution":
			r.Solution = s.Boolean()
		case "score":
			r.Score = scanValue(&s)
		case "line":
			r.Line = s.Number()
		case "call":
			r.Call = scanText(&s)
		case "chosen":
			r.Chosen = scanValue(&s)
		case "cut":
			s.Require(r.Cut == nil)
			r.Cut = scanCut(&s)
		default:
			return false
		}
	}
	return r.Type != "" && s.Done()
}

// scan is the fast path for a return's line.
func (r *returnRecord) scan(line []byte) bool {
	s := jsonl.Scanner{Rest: line}
	for more := s.Expect('{'); more; more = s.NextField() {
		switch string(s.Key()) {
		case "type":
			s.Require(string(s.Text()) == "return")
			r.Type = "return"
		case "depth":
			r.Depth = new(s.Number())
		case "value":
			r.Value = scanValue(&s)
		case "exit":
			r.Exit = scanText(&s)
		case "line":
			r.Line = s.Number()
		default:
			return false
		}
	}
	return r.Type != "" && s.Done()
}

func scanCut(s *jsonl.Scanner) *cutRecord {
	var r cutRecord
	for more := s.Expect('{'); more; more = s.NextField() {
		switch string(s.Key()) {
		case "reason":
			r.Reason = scanText(s)
		case "detail":
			r.Detail = scanText(s)
		case "saved":
			r.Saved = new(int64(s.Number()))
		default:
			s.Require(false)
		}
	}
	return &r
}

func scanText(s *jsonl.Scanner) text { return text(scanValue(s).String()) }

func scanValue(s *jsonl.Scanner) (v Value) {
	length, _ := measure(s.Rest)
	token := s.Take(length)
	s.Require(json.Valid(token) && v.UnmarshalJSON(bytes.TrimSpace(token)) == nil)
	return v
}
