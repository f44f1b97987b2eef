package progress

import (
	"context"
	"sync/atomic"

	"github.com/schollz/progressbar/v3"
)

type displayKey struct{}

// NewContext returns a context whose work is shown on d.
func NewContext(ctx context.Context, d *Display) context.Context {
	return context.WithValue(ctx, displayKey{}, d)
}

// A Counter counts steps of work. It is safe for concurrent use, and a nil one does nothing.
type Counter struct {
	display *Display
	bar     *progressbar.ProgressBar
	total   int64
	done    atomic.Int64
}

// Count shows a bar of total steps until [Counter.Done]. It returns nil where nobody would see
// the bar: without a display, for a single step, or inside work that is counted already.
func Count(ctx context.Context, label string, total int64) *Counter {
	d, _ := ctx.Value(displayKey{}).(*Display)
	if d == nil || total < 2 {
		return nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.counter != nil || d.stopped {
		return nil
	}
	d.counter = &Counter{display: d, bar: newBar(label, total, progressbar.OptionShowCount()), total: total}
	return d.counter
}

// Add counts finished steps.
func (c *Counter) Add(steps int64) {
	if c != nil {
		c.done.Add(steps)
	}
}

// Done takes the bar away.
func (c *Counter) Done() {
	if c == nil {
		return
	}
	c.display.mu.Lock()
	defer c.display.mu.Unlock()
	if c.display.counter == c {
		c.display.counter = nil
	}
}
