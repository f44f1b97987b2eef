package server

import (
	"slices"
	"sync"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

const (
	maxCachedSearches = 64
	maxCachedNodes    = 8_000_000 // about 200 MB
)

type searchKey struct {
	start board.Board
	depth int
	style trace.Style
	order string
	prune trace.Rules
}

// A cache keeps the searches that were used last. The very last stays, however large it is.
type cache struct {
	mu      sync.Mutex
	entries []cached // the latest first
}

type cached struct {
	key    searchKey
	search *search
}

func (c *cache) get(key searchKey) *search {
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

func (c *cache) put(key searchKey, s *search) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.putFirst(cached{key, s})
}

func (c *cache) putFirst(latest cached) {
	kept, nodes := []cached{latest}, latest.search.tree.Len()
	for _, entry := range slices.DeleteFunc(c.entries, func(e cached) bool { return e.key == latest.key }) {
		if nodes += entry.search.tree.Len(); nodes > maxCachedNodes || len(kept) == maxCachedSearches {
			break
		}
		kept = append(kept, entry)
	}
	c.entries = kept
}
