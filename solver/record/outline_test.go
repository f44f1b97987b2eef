package record

import (
	"fmt"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/trace/search"
)

// An outline is a sink that gives a line to each node: label, @line of the call, state, and after => how it returned.
// The Store under it refuses a malformed trace.
type outline struct {
	search.Store
	lines []string
	open  []int
}

func (o *outline) Add(v search.Visit) error {
	line := fmt.Sprintf("%s%s @%d %s", strings.Repeat("  ", v.Depth), v.Label, v.Line, string(v.State))
	if v.Cut.Reason != "" {
		line += "cut: " + v.Cut.Reason
	}
	if v.Solution {
		line += " SOLUTION"
	}
	o.open, o.lines = append(o.open[:v.Depth], len(o.lines)), append(o.lines, line)
	return o.Store.Add(v)
}

func (o *outline) Return(r search.Return) error {
	o.lines[o.open[r.Depth]] += strings.TrimRight(fmt.Sprintf(" => %s@%d %s", string(r.Value), r.Line, r.Exit), " ")
	return o.Store.Return(r)
}

type lockedBuilder struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *lockedBuilder) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuilder) String() string { return b.text.String() }
