//go:build !js

package graphviz

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestALongLayoutLeavesOtherGoroutinesRunning(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(70))
	collections := func() int64 {
		var stats debug.GCStats
		debug.ReadGCStats(&stats)
		return stats.NumGC
	}
	withoutBlockingOthers(func() {
		// The call keeps its thread, and a collection would wait for it: another goroutine needs a second thread, and no collection.
		before, done := collections(), make(chan bool)
		go func() {
			for range 64 {
				garbage = make([]byte, 1<<20)
			}
			close(done)
		}()
		<-done
		if threads, collected := runtime.GOMAXPROCS(0), collections()-before; threads != 2 || collected != 0 {
			t.Errorf("during the call there are %d threads and %d collections; want 2 and 0", threads, collected)
		}
	})
	if percent, threads := debug.SetGCPercent(70), runtime.GOMAXPROCS(0); percent != 70 || threads != 1 {
		t.Errorf("after the call, GOGC is %d and GOMAXPROCS %d; want 70 and 1", percent, threads)
	}
}

var garbage []byte
