package probe

import "io"

// An Ending says how the program ended.
type Ending struct {
	Stdout, Stderr string // of a long stream, only its start and its end
	Result         JSON   // of the expression that ran in place of the program, if one did
	// Failure is nil if the program ended with status 0, by a call of exit too.
	Failure  error
	TimedOut bool // the runner stopped it
	// Crash names the uncaught exception or the fatal signal, if there was one.
	Crash    string
	Overflow bool // the crash is one of too deep a recursion
	// Stack is where it crashed, innermost first, in the user's own files only. A deep stack is cut short.
	Stack []Frame
	// Lost says why the probe failed before the end, if it did.
	Lost string
	// DepthLimit is the depth past which a debugger let the program run on unwatched, if it did.
	DepthLimit int
}

// MaxOutput is the most bytes that a program may write to standard output. It leaves room for a debugging print at every node.
const MaxOutput = 16 << 20

// Gap stands for the middle of a long stream.
const Gap = "\n…\n"

const excerptEnd = 2 << 10

// An Excerpt keeps both ends of a stream: Java names an exception first, Python last, and an answer follows debugging prints.
type Excerpt struct {
	Overflow func()    // if set, it is called once there are more than MaxOutput bytes
	Echo     io.Writer // if set, it gets the whole stream

	start, end []byte
	written    int
}

// Write never fails.
func (e *Excerpt) Write(p []byte) (int, error) {
	if e.Echo != nil {
		_, _ = e.Echo.Write(p) // the program runs on, seen or not
	}
	room := min(len(p), excerptEnd-len(e.start))
	e.start, e.end = append(e.start, p[:room]...), append(e.end, p[room:]...)
	if extra := len(e.end) - excerptEnd; extra > 0 {
		e.end = append(e.end[:0], e.end[extra:]...)
	}
	e.written += len(p)
	if e.written > MaxOutput && e.Overflow != nil {
		e.Overflow()
	}
	return len(p), nil
}

func (e *Excerpt) String() string {
	if e.written > 2*excerptEnd {
		return string(e.start) + Gap + string(e.end)
	}
	return string(e.start) + string(e.end)
}
