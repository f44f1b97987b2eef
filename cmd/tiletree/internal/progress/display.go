// Package progress shows on a terminal that a command is still at work.
//
// A [Display] appears by itself once a command has been silent for a second, and makes
// way for whatever the command prints. Work that knows its size adds a bar with [Count].
package progress

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	patience = time.Second
	interval = 100 * time.Millisecond
)

// A Display is one line of a terminal. It is safe for concurrent use.
type Display struct {
	terminal io.Writer
	columns  func() int

	mu         sync.Mutex
	started    time.Time
	quietSince time.Time
	holds      int  // reads and writes under way
	midLine    bool // the command's last output left a line open
	stopped    bool
	painted    int // the width of what is on the screen
	spinner    *progressbar.ProgressBar
	counter    *Counter
}

// Start returns a display that paints on terminal, whose width columns gives, until it is stopped.
func Start(terminal io.Writer, columns func() int) *Display {
	now := time.Now()
	d := &Display{terminal: terminal, columns: columns, started: now, quietSince: now}
	go func() {
		for running := true; running; running = d.refresh() {
			time.Sleep(interval)
		}
	}()
	return d
}

// Stop erases the display for good. A nil display does nothing.
func (d *Display) Stop() {
	if d == nil {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stopped = true
	d.erase()
}

func (d *Display) refresh() (running bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopped || d.holds > 0 || d.midLine || time.Since(d.quietSince) < patience {
		return !d.stopped
	}
	// A line that wrapped could not be erased.
	line := []rune(fmt.Sprintf("%s  %s", d.status(), time.Since(d.started).Truncate(time.Second)))
	line = line[:min(len(line), max(d.columns()-1, 0))]
	d.painted = max(d.painted, len(line))
	fmt.Fprintf(d.terminal, "\r%-*s", d.painted, string(line))
	return true
}

func (d *Display) status() string {
	if d.counter != nil {
		_ = d.counter.bar.Set64(min(d.counter.done.Load(), d.counter.total-1)) // a full bar would stop drawing
		return textOf(d.counter.bar)
	}
	if d.spinner == nil {
		d.spinner = newBar("working", -1, progressbar.OptionSetSpinnerChangeInterval(0))
	}
	return textOf(d.spinner)
}

func (d *Display) erase() {
	if d.painted > 0 {
		fmt.Fprintf(d.terminal, "\r%s\r", strings.Repeat(" ", d.painted))
		d.painted = 0
	}
}

// newBar returns a bar that only composes its text, since the display decides when to paint.
func newBar(label string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetDescription(label), progressbar.OptionSetWidth(20),
		progressbar.OptionSetElapsedTime(false), progressbar.OptionSetPredictTime(false))...)
}

func textOf(bar *progressbar.ProgressBar) string {
	bar.Describe(bar.State().Description) // composes the text afresh
	return strings.TrimSpace(bar.String())
}
