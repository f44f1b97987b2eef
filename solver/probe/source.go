package probe

import (
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	// Class and Parameters are given for Python only, in which a function can be called from outside. self is no parameter.
	Class      string
	Parameters []string
	Block
	Loops    []Loop
	Branches []Branch

	number int

	// Of C, C++ and Java:
	catches  bool // it may go on after an exception
	returns  []Block
	closings map[int]bool // the lines that start with a closing brace, and whether they have nothing else
}

// A Block is a run of lines. The zero Block holds none.
type Block struct {
	First, Last int
	Calls       []string // the names that it calls
	Returns     bool     // its last statement is a return
	Breaks      bool     // its last statement is a break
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
	Variables           []string // the plain variables of the condition, in order: x, or a field such as self.best
	Final               bool     // none of the function runs after it
	InLoop              bool
	Loop                Block // the innermost loop around it, a while too, with its head
	Skipped             Block // the rest of the loop, if Then ends in continue or break
	Unseen              Block // in Python, the calls of which the lines that run do not show whether this if skipped them

	placement *placement // in C, C++ and Java
}

// A Watch asks for the calls and returns of a function.
type Watch struct {
	Function *Function
	Lines    []int // also report these lines
	Tests    []int // also report these lines with the variables of loops and conditions, and the line that runs next after each
	Effects  bool  // also report the variables at each return
	Output   bool  // also keep what each call prints
	// Steps stands in a Watch of its own, with no Function. It asks for the steps of all the user's code in some stretches
	// of the run: each number, in rising order, is a count of calls and returns after which steps start or stop.
	Steps []int
}

// readSource returns a file's text in UTF-8 with plain line ends, or nothing.
func readSource(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what it cannot read
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
