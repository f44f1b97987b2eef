//go:build !js

package graphviz

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"testing"
)

func TestALongLayoutLeavesOtherGoroutinesRunning(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(70))
	withoutBlockingOthers(func() {
		var done atomic.Bool
		go func() {
			for range 64 { // enough to start a collection, which would wait for the call
				garbage = make([]byte, 1<<20)
			}
			done.Store(true)
		}()
		if !spinUntil(&done) {
			t.Error("another goroutine did not finish during the call")
		}
	})
	if percent, threads := debug.SetGCPercent(70), runtime.GOMAXPROCS(0); percent != 70 || threads != 1 {
		t.Errorf("after the call, GOGC is %d and GOMAXPROCS %d; want 70 and 1", percent, threads)
	}
}

var garbage []byte

// spinUntil stands for WebAssembly: Go cannot interrupt a nosplit function either. It gives up after some seconds.
//
//go:nosplit
//go:noinline
func spinUntil(done *atomic.Bool) bool {
	for range int64(3e10) {
		if done.Load() {
			return true
		}
	}
	return false
}
