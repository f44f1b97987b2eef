package probe

import (
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// A Source is one of the user's own files.
type Source struct {
	Path string
	Text string // empty if the file was not found
	// Optimised is set if the compiler optimised it: calls may then be missing, and values wrong.
	Optimised bool
}

// A Function is a function or method of the user's, with an outline of its statements.
type Function struct {
	Source *Source `json:"-"`
	Name   string  // without its class
	Block
	Wrapped  bool // by a decorator, which may answer a call without running it
	Loops    []Loop
	Branches []Branch

	number int
}

// A Block is a run of lines. The zero Block holds none.
type Block struct {
	First, Last int
	Calls       []string // the names that it calls
	Returns     bool     // its last statement is a return
}

// Holds reports whether a line is one of the block's.
func (b Block) Holds(line int) bool { return line > 0 && b.First <= line && line <= b.Last }

// A Loop is a for statement or a comprehension. Its Calls are those of its body.
type Loop struct {
	Block
	Variables []string
}

// A Branch is an if statement.
type Branch struct {
	Test                Block
	Condition, Negation string
	Then, Else          Block
	// InLoop and Skipped are given for Python only, the one language in which watching lines is cheap.
	InLoop  bool
	Skipped Block // the rest of the loop, if Then ends in continue or break
}

// A Watch asks for the calls and returns of a function.
type Watch struct {
	Function *Function
	Lines    []int // also report these lines
	Tests    []int // in Python, also report these lines with the loop variables, and the line that runs next after each
	Effects  bool  // also report the variables at each return
}

// readSource gives a file's text in UTF-8 with plain line ends, or nothing.
func readSource(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	if !utf8.Valid(data) {
		// Korean editions of Windows save in this encoding. Its decoder replaces what it cannot read.
		data, _ = korean.EUCKR.NewDecoder().Bytes(data)
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
}
