//go:build !js

package graphviz

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"

	"github.com/tiletree/tiletree/render/internal/figure/graphviz/wasmcache"
)

func init() { wasmcache.Finish() }

// instance guards go-graphviz. It is one global instance, which two goroutines would corrupt, so no other package may import it.
var instance sync.Mutex

// layOut returns the graph as SVG.
func layOut(g Graph) (svg []byte, err error) {
	instance.Lock()
	defer instance.Unlock()
	ctx := context.Background() // a cancelled one would break every later layout
	engine, err := gvc.New(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	graph, err := cgraph.ParseBytes(g.source())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, engine.FreeLayout(ctx, graph), graph.Close()) }()
	place := func() { err = engine.Layout(ctx, graph, "dot") }
	if len(g.Widths)+len(g.Edges) <= briefLayout {
		place()
	} else {
		withoutBlockingOthers(place)
	}
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = engine.RenderData(ctx, graph, "svg", &out)
	return out.Bytes(), err
}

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
