package child

// A head keeps the start of what is written to it, and calls full if there is more.
type head struct {
	kept  []byte
	limit int
	full  func()
}

func (h *head) Write(p []byte) (int, error) {
	room := min(len(p), h.limit-len(h.kept))
	if h.kept = append(h.kept, p[:room]...); room < len(p) {
		h.full()
	}
	return len(p), nil
}

// An excerpt keeps both ends of a stream: Java names an exception first, and Python last.
type excerpt struct {
	start, end []byte
	shortened  bool
}

const excerptEnd = 2 << 10

func (e *excerpt) Write(p []byte) (int, error) {
	room := min(len(p), excerptEnd-len(e.start))
	e.start, e.end = append(e.start, p[:room]...), append(e.end, p[room:]...)
	if extra := len(e.end) - excerptEnd; extra > 0 {
		e.end, e.shortened = append(e.end[:0], e.end[extra:]...), true
	}
	return len(p), nil
}

func (e *excerpt) String() string {
	if e.shortened {
		return string(e.start) + "\n…\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}
