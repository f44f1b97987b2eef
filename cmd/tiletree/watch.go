package main

import (
	"context"

	"github.com/tiletree/tiletree/cmd/tiletree/internal/progress"
	"github.com/tiletree/tiletree/trace"
)

// watchSearch gives a sink that shows how much of the full tree has been visited or cut. Call done after the search.
func watchSearch(ctx context.Context, depth int, sink trace.Sink) (watched trace.Sink, done func()) {
	counter := progress.Count(ctx, "nodes", trace.FullSize(depth))
	if counter == nil {
		return sink, func() {}
	}
	return countingSink{sink, counter}, counter.Done
}

type countingSink struct {
	trace.Sink
	counter *progress.Counter
}

func (s countingSink) Add(n trace.Node) error {
	s.counter.Add(1 + n.Cut.Saved)
	return s.Sink.Add(n)
}
