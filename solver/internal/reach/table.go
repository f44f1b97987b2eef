package reach

import (
	"sync"

	"github.com/zeebo/xxh3"
)

// maxKnown keeps a table under 100 MB. A full one starts afresh, which costs time but no exactness.
const maxKnown = 1_500_000

// A table holds the winning lines of finished positions, by their hashes. Its zero value is empty.
type table struct {
	mutex sync.Mutex
	lines map[xxh3.Uint128]int64
}

func (t *table) get(key xxh3.Uint128) (lines int64, found bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	lines, found = t.lines[key]
	return lines, found
}

func (t *table) put(key xxh3.Uint128, lines int64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch len(t.lines) {
	case 0:
		t.lines = map[xxh3.Uint128]int64{}
	case maxKnown:
		clear(t.lines)
	}
	t.lines[key] = lines
}
