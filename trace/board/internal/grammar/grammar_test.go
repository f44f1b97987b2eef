package grammar

import (
	"fmt"
	"strings"
	"testing"
)

// outline returns each case as its lines and its size, or the kind and line of its error.
func outline(boards []Board) string {
	var cases []string
	for _, b := range boards {
		what := fmt.Sprintf("N=%d", b.Size)
		if b.Err != nil {
			what = fmt.Sprintf("%s@%d", b.Err.Kind, b.Err.Line)
		} else if !b.HasSize {
			what = fmt.Sprintf("%d×%[1]d", b.Size)
		}
		cases = append(cases, fmt.Sprintf("%d-%d %s", b.Line, b.LastLine, what))
	}
	return strings.Join(cases, ", ")
}

const good = "2\n2 0\n4 8\n"

func TestBoardsKnowTheirLinesAndWhetherTheSizeWasStated(t *testing.T) {
	boards, err := Read(good+"\n2 0\n\n4 8\nN = 2\n2 0/4 8\nnext\n2 2 0 4 8", false)
	if got, want := outline(boards), "1-3 N=2, 5-7 2×2, 9-9 N=2, 11-11 N=2"; err != nil || got != want {
		t.Errorf("got %s and error %v, want %s", got, err, want)
	}
}

func TestKeepGoing(t *testing.T) {
	for _, c := range [][2]string{
		{"3\n2 2 2\n4 4\n8 8 8\n" + good, "1-4 row-unlike-size@3, 5-7 N=2"},
		{"3\n2 2 2\n4 B C\n8 8 8\n" + good, "1-4 not-a-row@3, 5-7 N=2"},
		{"2\n2 2\n4\n" + good, "1-3 row-unlike-size@3, 4-6 N=2"},
		{good + "3\n\n" + good, "1-3 N=2, 4-4 row-unlike-size@6, 6-8 N=2"},
		{"2\n2 6\n4 4\n\n2\n2 2\n4 6\n\n" + good, "1-3 not-a-tile@2, 5-7 not-a-tile@7, 9-11 N=2"},
		{good + "16\nThe rule:\n4 4 4 4 goes\n8 8 0 0 left\n" + good + "16", "1-3 N=2, 6-7 not-a-tile@6, 8-10 N=2"},
		{"[[2,6],[4,8]]\n[[2,0],[4,8]]", "1-1 not-a-tile@1, 2-2 2×2"},
		{"2 6/4 8\n2 0/4 8", "1-1 not-a-tile@1, 2-2 2×2"},
		{"a: 2 6 4 8\nb: 2 0 4 8", "1-1 not-a-tile@1, 2-2 2×2"},

		// No part of a bad case passes for a board.
		{"3\n2 2\n4 4\n\n" + good, "1-3 row-unlike-size@2, 5-7 N=2"},
		{"3\n\n2 2\n\n4 4\n\n" + good, "1-5 row-unlike-size@3, 7-9 N=2"},
		{good + "8 8\n\n" + good, "1-4 extra-row@4, 6-8 N=2"},
		{"N = 3\n2 0\n4 8\n\n" + good, "2-3 board-unlike-size@2, 5-7 N=2"},

		// Errors that are no one case's leave every board.
		{"5\n" + good + good, "2-4 N=2, 5-7 N=2"},
		{good + "16\n" + good, "1-3 N=2, 5-7 N=2"},
		{"2\n2 6\n4 8", ""},
	} {
		boards, err := Read(c[0], true)
		if got := outline(boards); err == nil || got != c[1] {
			t.Errorf("%q: got %s and error %v, want %s", c[0], got, err, c[1])
		}
	}
}

func TestJunkIsNotReadClosely(t *testing.T) {
	for _, line := range []string{",,,,,,,,", "--------", "- - - -", "only words", "2024-01-01 request 17 took 32 ms", "17,23,5,99", "2,2", "1."} {
		for _, start := range []string{"", good + "2 6\n"} {
			s := &scanner{rest: start + strings.Repeat(line+"\n", 16*patience/len(line))}
			if boards, err := read(s, false); err == nil || boards != nil || s.slowBytes > maxNearRows+100 {
				t.Errorf("%q: read %d bytes closely, and got %s and error %v", line, s.slowBytes, outline(boards), err)
			}
		}
	}
}

func TestBoardsAfterLongProseAreFound(t *testing.T) {
	const sentence = "Some 12 words, and a date: 2024-01-01.\n"
	prose := strings.Repeat(sentence, patience/len(sentence)+10)
	for _, text := range []string{good, "// 3\n// . . .\n// . 2 .\n// . . .\n", "int[][] a = {{2, 0}, {4, 8}};\n", "| 2 | 0 |\n|---|---|\n| 4 | 8 |\n"} {
		if boards, err := Read(text+prose+text, false); err != nil || len(boards) != 2 || string(boards[0].Ranks) != string(boards[1].Ranks) {
			t.Errorf("%q: got %s and error %v", text, outline(boards), err)
		}
	}
}

// The scanner first pauses after patience bytes, which each shift puts at another place in a case.
func TestAPauseRefusesNoGoodList(t *testing.T) {
	const table = "Case\n| 1 | 2 | 3 |\n|---|---|---|\n| 0 | 2 | 4 |\n| 8 | 0 | 8 |\n| 2 | 2 | 0 |\n"
	for _, c := range []struct{ head, item string }{{"", table}, {"40\n", "Case\n2\n2,0\n4,8\n16\n"}} {
		for shift := range 3 * len(c.item) {
			s := &scanner{rest: c.head + strings.Repeat(c.item, 40), slowBytes: patience - shift}
			if boards, err := read(s, false); err != nil || len(boards) != 40 {
				t.Fatalf("%q at %d: got %d boards and error %v", c.item, shift, len(boards), err)
			}
		}
	}
}
