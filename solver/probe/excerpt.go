package probe

import "io"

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
