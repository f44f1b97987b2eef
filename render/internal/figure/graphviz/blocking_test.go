package graphviz

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestALongLayoutLeavesOtherGoroutinesRunning(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(70))
	holds := func(when string, wantPercent, wantThreads int) {
		percent := debug.SetGCPercent(wantPercent)
		if threads := runtime.GOMAXPROCS(0); percent != wantPercent || threads != wantThreads {
			t.Errorf("%s the call, GOGC is %d and GOMAXPROCS %d; want %d and %d", when, percent, threads, wantPercent, wantThreads)
		}
	}
	withoutBlockingOthers(func() { holds("during", -1, 2) })
	holds("after", 70, 1)
}
