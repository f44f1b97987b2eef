package trace_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tiletree/tiletree/trace"
)

const smallTrace = `{"type":"header","format":"tiletree-trace","version":1,"depth":1}
{"type":"node","id":0,"board":[[2,2],[0,4]]}
{"type":"node","id":1,"parent":0,"dir":"L","board":[[4,0],[4,0]]}
{"type":"summary","answer":4}
`

const smallTraceInFull = `{"type":"header","format":"tiletree-trace","version":1,"size":2,"depth":1,"style":"copy"}
{"type":"node","id":0,"depth":0,"changed":false,"merges":0,"max":4,"best":4,"board":[[2,2],[0,4]]}
{"type":"node","id":1,"parent":0,"depth":1,"dir":"L","changed":true,"merges":1,"max":4,"best":4,"board":[[4,0],[4,0]]}
{"type":"summary","answer":4,"nodes":2}
`

func ExampleReader_CopyTo() {
	r, err := trace.NewReader(strings.NewReader(smallTrace))
	if err != nil {
		log.Fatal(err)
	}
	var tree trace.Tree
	if err := r.CopyTo(context.Background(), &tree); err != nil {
		log.Fatal(err)
	}
	for n := range tree.All() {
		fmt.Printf("#%d %q %s\n", n.ID, tree.Line(n.ID), n.Board)
	}
	// Output:
	// #0 "" 2 2/0 4
	// #1 "L" 4 0/4 0
}

// rewritten reads a trace and writes it again, plain and in full.
func rewritten(file string) (string, error) {
	r, err := trace.NewReader(strings.NewReader(file))
	if err != nil {
		return "", err
	}
	var out bytes.Buffer
	err = r.CopyTo(context.Background(), trace.NewWriter(&out, trace.WriterOptions{}))
	return out.String(), err
}

func version1File(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The files under testdata/version1 stand for traces that users have stored: never rewrite them.
func TestStoredVersion1TracesOpenWhole(t *testing.T) {
	for stored, plain := range map[string]string{
		"copy.jsonl": "copy.jsonl", "copy.jsonl.gz": "copy.jsonl", "copy-no-boards.jsonl.zst": "copy.jsonl", "rotate.jsonl": "rotate.jsonl",
	} {
		if got, err := rewritten(version1File(t, stored)); err != nil || got != version1File(t, plain) {
			t.Errorf("%s does not read as %s (error %v)", stored, plain, err)
		}
	}
}

func TestReaderAcceptsWhatProgramsPrint(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(smallTrace)
	for name, file := range map[string]string{
		"fewest fields":   smallTrace,
		"no last newline": strings.TrimSpace(smallTrace),
		"CRLF and blanks": strings.ReplaceAll(smallTrace, "\n", "\r\n\r\n"),
		"byte order mark": "\ufeff" + smallTrace,
		"UTF-16":          utf16,
		"spaces":          strings.NewReplacer(",", ", ", ":", ": ").Replace(smallTrace),
		"unknown fields":  strings.ReplaceAll(smallTrace, `{"type"`, `{"note":{"id":[]},"type"`),
		"unknown records": strings.ReplaceAll(smallTrace, "\n", "\n"+`{"type":"log","id":"x","board":3}`+"\n"),
		"root's nulls":    strings.Replace(smallTrace, `"id":0`, `"id":0,"parent":null,"dir":null`, 1),
		"root's fillers":  strings.Replace(smallTrace, `"id":0`, `"id":0,"parent":-1,"dir":"-"`, 1),
		"replayed board":  strings.Replace(smallTrace, `,"board":[[4,0],[4,0]]`, "", 1),
	} {
		if got, err := rewritten(file); err != nil || got != smallTraceInFull {
			t.Errorf("%s: error %v, trace\n%s", name, err, got)
		}
		if !trace.Sniff(bufio.NewReader(strings.NewReader(file))) {
			t.Errorf("%s: not recognised as a trace", name)
		}
	}
}

func TestBoardsAreNotTakenForTraces(t *testing.T) {
	for _, text := range []string{"", "2\n2 2\n4 4\n", "{{2, 2}, {4, 4}}", `{"board": [[2]]}`} {
		if trace.Sniff(bufio.NewReader(strings.NewReader(text))) {
			t.Errorf("%q is taken for a trace", text)
		}
	}
}

func TestReaderNamesLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{smallTrace, "", "line 1: the trace is empty"},
		{smallTrace, "2\n2 2\n0 4\n", `line 1: not a trace: found "2"`},
		{`"version":1`, `"version":2,"size":"big"`, "line 1: the trace has format version 2, and this tiletree reads up to version 1"},
		{`tiletree-trace`, `other`, `line 1: found format "other"`},
		{`,"depth":1`, ``, `line 1: the header has no "depth"`},
		{`"depth":1`, `"depth":21`, `line 1: depth 21 is out of range`},
		{`"depth":1`, `"depth":1,"order":"UDL"`, `line 1: order "UDL" must name each`},
		{`"depth":1`, `"depth":1,"prune":["magic"]`, `line 1: unknown pruning rule "magic"`},
		{`"depth":1`, `"depth":1,"size":3`, `line 2: found a board of size 2, expected size 3`},
		{`,"board":[[2,2],[0,4]]`, ``, `line 2: the root has no "board"`},
		{`[0,4]`, `[0,2147483648]`, `line 2: the starting board holds 2147483648`},
		{`"id":1,`, ``, `line 3: the node has no "id"`},
		{`"id":1`, `"id":"one"`, `line 3: field "id": found a JSON string, expected a whole number`},
		{`"parent":0,`, ``, `line 3: the node has no "parent"`},
		{`"parent":0`, `"parent":7`, `line 3: a node is missing or out of order`},
		{`"dir":"L",`, ``, `line 3: the node has no "dir"`},
		{`"dir":"L"`, `"dir":"X"`, `line 3: field "dir": found "X"`},
		{`[4,0]]`, `[6,0]]`, `line 3: row 2, column 1: found 6`},
		{`[4,0]]`, `[4]]`, `line 3: row 2 has length 1`},
		{`"type":"node","id":1`, `'type':'node','id':1`, `line 3: not JSON`},
		{`"type":"node","id":1`, `"id":1`, `line 3: the record has no "type"`},
		{`"id":1`, `"id":1,"pad":"` + strings.Repeat("x", 1<<20) + `"`, `line 3: the line is longer than the limit of 1 MiB`},
		{`,"answer":4`, ``, `line 4: the summary has no "answer"`},
		{`{"type":"summary","answer":4}` + "\n", ``, `line 3: the trace is truncated`},
		{`"answer":4}` + "\n", `"ans`, `line 4: the trace is truncated`},
		{smallTrace, smallTrace + smallTrace, `line 5: found a header record out of place`},
	} {
		if _, err := rewritten(strings.Replace(smallTrace, c.old, c.new, 1)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestATraceCutAnywhereIsAnError(t *testing.T) {
	for _, file := range []string{strings.TrimSpace(smallTraceInFull), version1File(t, "copy.jsonl.gz"), version1File(t, "copy-no-boards.jsonl.zst")} {
		for length := len(file) - 1; length >= 0; length -= 1 + (len(file)-length)/50 {
			if _, err := rewritten(file[:length]); err == nil {
				t.Errorf("the first %d of %d bytes read as a whole trace", length, len(file))
			}
		}
	}
}
