package trace

import (
	"strings"
	"testing"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

var usualLines = []string{
	`{"type":"node","id":0,"depth":0,"changed":false,"merges":0,"max":4,"best":4,"board":[[0,2],[2,4]]}`,
	`{"type":"node","id":70,"parent":9,"depth":2,"dir":"D","turns":1,"changed":true,"merges":12,"max":4,"best":8,"cut":{"rule":"seen","saved":4,"same_as":3}}`,
	`{"type":"node","id":6,"board":[[1024,8388608,0],[16777216,1,64],[0,0,4611686018427387904]],"cut":{"rule":"pairs","bound":16,"best":32}}`,
	`{"type":"node","id":1,"parent":0,"dir":"L","board":[[128,0],[2,16]]}`,
	`{"board": [[128, 0], [2, 16]], "dir": "L", "id": 1, "parent": 0, "type": "node"}`,
	`{"type":"node","id":1,"id":2,"cut":{"rule":"noop"},"cut":{"saved":20},"board":[[2]]}`,
}

// agreesWithJSON fails if the fast path takes a line and encoding/json reads it in any other way.
func agreesWithJSON(t *testing.T, line string) (taken bool) {
	t.Helper()
	var got, want nodeRecord
	root := board.FromRanks(2, []byte{0, 8, 2, 5}) // the fourth of the usual lines is its child
	c := completer{ancestors: []ancestor{{Node: Node{Board: root}}}}
	if !c.scanNode([]byte(line), &got) {
		return false
	}
	kind, err := new(jsonl.Reader).TypeOf([]byte(line))
	if err == nil {
		err = jsonl.Decode([]byte(line), &want)
	}
	if err != nil || kind != "node" || got != want {
		t.Fatalf("%s\nis scanned as %+v\nbut is a %q record %+v, error %v", line, got, kind, want, err)
	}
	return true
}

func TestUsualLinesTakeTheFastPath(t *testing.T) {
	for _, line := range usualLines {
		if !agreesWithJSON(t, line) {
			t.Errorf("declined %s", line)
		}
	}
}

func TestTheFastPathAgreesWithJSONAfterAnyEdit(t *testing.T) {
	edits := []string{"", "null", "true", "99999999999999999999", ".0", "e1", `\"`, `\u0041`, "[]", "],[", `,"type":"note"`, `,"board":[[4]]`}
	for b := range 256 {
		edits = append(edits, string([]byte{byte(b)}))
	}
	for _, line := range usualLines {
		for at := range len(line) {
			agreesWithJSON(t, line[:at])
			for _, edit := range edits {
				agreesWithJSON(t, line[:at]+edit+line[at:])
				agreesWithJSON(t, line[:at]+edit+line[at+1:])
			}
		}
	}
}

func FuzzScanNode(f *testing.F) {
	for _, line := range usualLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) { agreesWithJSON(t, strings.TrimSpace(line)) })
}
