package search

import (
	"fmt"

	"github.com/tiletree/tiletree/trace/phrase"
)

// DefaultMaxNodes is the usual limit on the nodes of one trace.
const DefaultMaxNodes = 5_000_000

// The limits of the format.
const (
	MaxDepth      = 100_000
	MaxValueBytes = 256 << 10 // of one state or value, as compact JSON

	maxNesting   = 32        // lists and objects inside one another, in one state or value
	maxSaved     = 1 << 53   // of all cuts together; a browser counts exactly up to here
	maxTextBytes = 256 << 20 // of a store's distinct states, labels and other texts
)

// ErrTooManyNodes is wrapped by the error for a trace that passes its limit.
var ErrTooManyNodes = phrase.Errorf("too many nodes to trace")

// errTooMuchText is the error of a [Store] whose distinct states and labels pass their limit.
var errTooMuchText = fmt.Errorf("the distinct states and labels pass the limit of %d MiB: trace smaller states, or fewer nodes", maxTextBytes>>20)

// Limit returns a sink that passes at most maxNodes nodes on to sink.
func Limit(sink Sink, maxNodes int64) Sink { return &limitedSink{Sink: sink, maxNodes: maxNodes} }

type limitedSink struct {
	Sink
	maxNodes, nodes int64
}

func (l *limitedSink) Add(v Visit) error {
	l.nodes++
	if l.nodes > l.maxNodes {
		return phrase.Errorf("%w: the limit is %d", ErrTooManyNodes, l.maxNodes)
	}
	return l.Sink.Add(v)
}
