package server

import (
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

const (
	maxCachedSearches = 64
	maxCachedBytes    = 128 << 20
	// idleAfter is how long after its last request the server hands its garbage back to the system.
	idleAfter = 2 * time.Second
)

// A cache keeps the searches that were used last. The very last stays, however large it is.
type cache struct {
	mu      sync.Mutex
	entries []cached // the latest first
}

type cached struct {
	key    any // comparable
	search *shown
}

func (c *cache) get(key any) *shown {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, entry := range c.entries {
		if entry.key == key {
			c.putFirst(entry)
			return entry.search
		}
	}
	return nil
}

func (c *cache) put(key any, s *shown) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.putFirst(cached{key, s})
}

func (c *cache) putFirst(latest cached) {
	kept, bytes := []cached{latest}, latest.search.bytes
	for _, entry := range slices.DeleteFunc(c.entries, func(e cached) bool { return e.key == latest.key }) {
		bytes += entry.search.bytes
		if bytes > maxCachedBytes || len(kept) == maxCachedSearches {
			break
		}
		kept = append(kept, entry)
	}
	c.entries = kept
}

// A sweeper frees memory once the server falls idle. Go collects only as a program allocates,
// and would otherwise hold a large search's garbage for minutes.
type sweeper struct {
	mu    sync.Mutex
	timer *time.Timer
}

// postpone starts the wait anew.
func (s *sweeper) postpone() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timer == nil {
		s.timer = time.AfterFunc(idleAfter, debug.FreeOSMemory)
	}
	s.timer.Reset(idleAfter)
}
