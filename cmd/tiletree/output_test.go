package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/cmd/internal/study"
)

// In these inputs, each ¤ is a user's text that a terminal would obey.
var inputsWithControls = []string{
	`{"type":"header","format":"tiletree-search","version":1,"title":"¤","goal":"max","omitted":["¤"],"rules":{"¤":"¤"},"source":{"name":"¤","text":"¤"}}
{"type":"node","depth":0,"state":{"¤":"¤","list":["¤"]},"call":"¤"}
{"type":"node","depth":1,"label":"¤","state":"¤","solution":true,"score":1,"line":1}
{"type":"return","depth":1,"value":"¤","exit":"¤","printed":"¤"}
{"type":"node","depth":1,"label":"¤2","cut":{"reason":"¤","detail":"¤"}}
{"type":"summary","answer":"¤","printed":"¤"}`,
	`{"type":"header","format":"tiletree-search","version":1}
{"type":"node","depth":0}
{"type":"summary","stopped":"¤"}`,
	`{"type":"header","format":"tiletree-trace","version":1,"depth":0,"mistake":"¤"}
{"type":"node","id":0,"board":[[2]]}
{"type":"summary","answer":2}`,
}

func TestUsersTextDoesNotCommandTheTerminal(t *testing.T) {
	const controls, inJSON = "\x1b[31m\a\u009b2J\r", `\u001b[31m\u0007\u009b2J\r`
	for _, input := range inputsWithControls {
		for _, args := range [][]string{
			{"solve"}, {"verify"}, {"stats", "--title", controls}, {"report"}, {"draw"}, {"explain"}, {"solve", controls}, {"draw", "--root", controls},
		} {
			var printed bytes.Buffer
			run(args, strings.NewReader(strings.ReplaceAll(input, "¤", inJSON)), &printed, &printed)
			if printed.Len() == 0 || bytes.ContainsFunc(printed.Bytes(), study.IsControl) {
				t.Errorf("%q prints %q", args, &printed)
			}
		}
	}
	var answer, screen bytes.Buffer
	run([]string{"solve"}, strings.NewReader(strings.ReplaceAll(inputsWithControls[0], "¤", `a\u001bb`)), &answer, t.Output())
	if want := `a\u001bb` + "\n"; answer.String() != want {
		t.Errorf("the answer is %q, want %q", &answer, want)
	}
	// JSON may hold this one as it is, and a write may end in the middle of it.
	filter := withoutControls(&screen)
	for _, part := range []string{"\"가\xc2", "\x9b\"\n"} {
		_, _ = io.WriteString(filter, part)
	}
	if err := filter.Close(); err != nil || screen.String() != "\"가\ufffd\"\n" {
		t.Errorf("a terminal gets %q, error %v", &screen, err)
	}
}
