package progress

import (
	"context"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A screen is a terminal of 50 columns whose user types once a minute.
type screen struct {
	mu     sync.Mutex
	text   []rune
	cursor int
}

func (*screen) Fd() uintptr { return 0 }

func (*screen) Read([]byte) (int, error) {
	time.Sleep(time.Minute)
	return 0, io.EOF
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range string(p) {
		switch {
		case r == '\r':
			for s.cursor > 0 && s.text[s.cursor-1] != '\n' {
				s.cursor--
			}
		case s.cursor < len(s.text):
			s.text[s.cursor] = r
			s.cursor++
		default:
			s.text = append(s.text, r)
			s.cursor++
		}
	}
	return len(p), nil
}

// after lets time pass and then matches the whole screen against a pattern.
func (s *screen) after(t *testing.T, wait time.Duration, pattern string) {
	t.Helper()
	time.Sleep(wait)
	s.mu.Lock()
	defer s.mu.Unlock()
	if shown := strings.TrimRight(string(s.text), " "); !regexp.MustCompile("^" + pattern + "$").MatchString(shown) {
		t.Errorf("the screen shows %q, want %s", shown, pattern)
	}
}

func onScreen(t *testing.T, test func(*testing.T, *screen, *Display)) {
	synctest.Test(t, func(t *testing.T) {
		s := new(screen)
		d := Start(s, func() int { return 50 })
		test(t, s, d)
		d.Stop()
		time.Sleep(time.Minute)
	})
}

const aWhile = patience + interval*3/2

func TestItAppearsAfterASecondAndLeavesNothing(t *testing.T) {
	onScreen(t, func(t *testing.T, s *screen, d *Display) {
		s.after(t, patience-interval/2, "")
		s.after(t, 2*interval, ". working +1s")
		d.Stop()
		s.after(t, aWhile, "")
	})
}

func TestItMakesWayForOutput(t *testing.T) {
	onScreen(t, func(t *testing.T, s *screen, d *Display) {
		out := d.Share(s)
		s.after(t, aWhile, ".*working.*")
		_, _ = io.WriteString(out, "an open")
		s.after(t, aWhile, "an open")
		_, _ = io.WriteString(out, " line\n")
		s.after(t, patience/2, "an open line\n")
		s.after(t, aWhile, "an open line\n.*working.*")
	})
}

func TestItWaitsWhileTheUserTypes(t *testing.T) {
	onScreen(t, func(t *testing.T, s *screen, d *Display) {
		go func() { _, _ = d.Share(s).Read(nil) }()
		s.after(t, time.Minute+patience/2, "")
		s.after(t, aWhile, ".*working.*")
	})
}

func TestTheOutermostCountIsShown(t *testing.T) {
	onScreen(t, func(t *testing.T, s *screen, d *Display) {
		ctx := NewContext(t.Context(), d)
		boards := Count(ctx, "boards", 8)
		boards.Add(2)
		inner := Count(ctx, "nodes", 100)
		inner.Add(1)
		inner.Done()
		s.after(t, aWhile, `boards +25% .*\(2/8\) +1s`)
		boards.Done()
		s.after(t, aWhile, ". working +2s")
		Count(ctx, strings.Repeat("long ", 20), 8)
		s.after(t, aWhile, "(long ){9}long")
	})
}

func TestCountingNeedsNoDisplay(t *testing.T) {
	c := Count(context.Background(), "boards", 8)
	c.Add(1)
	c.Done()
	if c != nil {
		t.Error("got a counter that nobody sees")
	}
}
