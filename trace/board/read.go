package board

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tiletree/tiletree/trace/board/internal/grammar"
	"github.com/tiletree/tiletree/trace/board/internal/plaintext"
)

// A Case is one board of a text, and the line on which it starts.
type Case struct {
	Board Board
	Line  int
}

// ReadCases reads every board of a text of up to 16 MiB, in the judge's format or as people
// paste it: from blogs, spreadsheets, tables and source code, in UTF-8, or UTF-16 with its mark.
// Without an error there is at least one board, and every row of numbers belongs to one.
// docs/input.md has the grammar. An error in the text is a [*ReadError].
func ReadCases(r io.Reader) ([]Case, error) {
	entries, err := ReadList(r, ListOptions{})
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(entries))
	for i, e := range entries {
		cases[i] = e.Case
	}
	return cases, nil
}

// Parse is [ReadCases] for a text that holds exactly one board, such as "2 2/4 4". In a text
// of one line every slash is a line break, and a lone number is a board of one cell.
func Parse(text string) (Board, error) {
	cases, err := ReadList(strings.NewReader(text), ListOptions{Argument: true})
	if err != nil {
		return Board{}, err
	}
	if len(cases) > 1 {
		return Board{}, &ReadError{Kind: "several-boards", Found: len(cases)}
	}
	return cases[0].Board, nil
}

// maxTextBytes is the most that ReadList takes in.
const maxTextBytes = 16 << 20

// An Entry is a case of a list of test boards, with what the list says about it.
type Entry struct {
	Case
	LastLine int
	HasSize  bool // the text states N

	// Published is the answer that the text gives for the board, if PublishedLine is not 0.
	Published     int64
	PublishedLine int

	// Err says why the case was skipped, under [ListOptions.KeepGoing]. It has no Board then.
	Err *ReadError
}

// ListOptions say how [ReadList] reads.
type ListOptions struct {
	// Argument reads the text as [Parse] does.
	Argument bool
	// KeepGoing skips the cases that are no boards. The error stays, but comes with every entry if any is a board.
	KeepGoing bool
}

// ReadList is [ReadCases] with more to say about each board.
func ReadList(r io.Reader, options ListOptions) ([]Entry, error) {
	text, garbled, err := readText(r, options)
	if err != nil {
		return nil, err
	}
	boards, textErr := grammar.Read(text, options.KeepGoing)
	if garbled {
		if line, matters := garbledLine(text); matters || textErr != nil {
			return nil, &ReadError{Kind: "not-utf8", Line: line}
		}
	}
	if textErr != nil {
		err = readError(textErr, &lineCursor{rest: text})
	}
	if len(boards) == 0 {
		return nil, err
	}
	entries := make([]Entry, len(boards))
	lines := &lineCursor{rest: text}
	for i, b := range boards {
		entries[i] = Entry{Case: Case{Line: b.Line}, LastLine: b.LastLine, HasSize: b.HasSize}
		if b.Err != nil {
			entries[i].Err = readError(b.Err, lines)
		} else {
			entries[i].Board = FromRanks(b.Size, b.Ranks)
		}
	}
	findPublished(entries, text)
	return entries, err
}

// readError makes the grammar's error fit to show. Calls that share a cursor come in the order of their lines.
func readError(found *grammar.Error, lines *lineCursor) *ReadError {
	const longest = 40
	e := ReadError(*found)
	if utf8.RuneCountInString(e.Text) > longest {
		e.Text = fmt.Sprintf("%.*s…", longest, e.Text)
	}
	e.StartsWithDash = strings.HasPrefix(strings.TrimLeft(lines.between(e.Line, e.Line+1), " \t"), "- ")
	return &e
}

// A lineCursor gives parts of a text by line number, moving only forward.
type lineCursor struct {
	rest   string
	passed int // lines
}

// between returns the lines from the one numbered from up to, but without, the one numbered to.
func (c *lineCursor) between(from, to int) string {
	skipTo := func(number int) {
		for ; c.passed+1 < number && c.rest != ""; c.passed++ {
			_, c.rest, _ = strings.Cut(c.rest, "\n")
		}
	}
	skipTo(from)
	start := c.rest
	skipTo(to)
	return start[:len(start)-len(c.rest)]
}

func readText(r io.Reader, options ListOptions) (text string, garbled bool, err error) {
	file, err := io.ReadAll(io.LimitReader(r, maxTextBytes+1))
	switch {
	case err != nil:
		return "", false, err
	case len(file) > maxTextBytes:
		return "", false, &ReadError{Kind: "long-text", Expected: maxTextBytes >> 20}
	case bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return "", false, &ReadError{Kind: "workbook"}
	}
	text, garbled = plaintext.Decode(file)
	if strings.Contains(text, "\x00") {
		return "", false, &ReadError{Kind: "binary"}
	}
	if typed := strings.TrimSpace(text); options.Argument && !strings.Contains(typed, "\n") {
		if _, err := strconv.Atoi(typed); err == nil {
			return "[[" + typed + "]]", garbled, nil
		}
		text = strings.ReplaceAll(text, "/", "\n")
	}
	return text, garbled, nil
}

// garbledLine returns the first line with bytes that were not UTF-8 and that may be a row or an answer: one with
// a digit, or next to another such line. Failing that it returns the first line with such bytes, which is a title.
func garbledLine(text string) (number int, matters bool) {
	at, previous := 0, -1
	for line := range strings.Lines(text) {
		at++
		if !strings.Contains(line, "\ufffd") {
			continue
		}
		if previous == at-1 || strings.ContainsAny(line, "0123456789") {
			return at, true
		}
		number, previous = cmp.Or(number, at), at
	}
	return number, false
}
