package graphviz

import (
	"runtime"
	"runtime/debug"
)

// briefLayout is the most boxes and edges, together, whose layout is too short to hold anything up.
const briefLayout = 500

// withoutBlockingOthers lets other goroutines, such as the one that handles Ctrl-C, run during a long
// call into WebAssembly. Go cannot interrupt such a call, so a garbage collection would stop them all
// and wait for its end; and with one thread to run goroutines, none would get a turn.
func withoutBlockingOthers(call func()) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	runtime.GC() // makes room, since nothing is freed during the call
	if runtime.GOMAXPROCS(0) == 1 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	}
	call()
}
